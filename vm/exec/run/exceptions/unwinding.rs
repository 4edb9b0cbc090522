//! The second pass: drops frames up to the goal that the search found, and stops at each `finally`
//! on the way.
//!
//! While a `finally` runs, the goal is kept in its frame as a number. That is guest memory, so the
//! goal is checked against the stack each time that it comes back.

use crate::exec::event::Outcome;
use crate::exec::machine::Machine;
use crate::exec::pc::Pc;
use crate::exec::thread::{MachineCall, Purpose, UnwindGoal};
use crate::exec::trap::{Fatal, Trap};
use crate::lower::Catches;
use crate::memory::Address;

fn lost_goal() -> Trap {
    Fatal::corrupt("a `finally` block's record of where to go next was overwritten").into()
}

impl Machine {
    /// Goes to the next `finally` on the way to the goal, or else to the goal. It starts from the
    /// clauses around the current instruction, which after a `finally` are the ones outside it.
    pub(in crate::exec::run) fn unwind(&mut self, exception: Address, goal: UnwindGoal) -> Outcome {
        for depth in (goal.depth()..=self.thread.stack.depth()).rev() {
            let call = self.thread.stack.machine_call_from(depth).copied();
            let at_this_call = UnwindGoal::MachineCall {
                caller_depth: depth,
            };
            if goal == at_this_call {
                return self.abandon(call.ok_or_else(lost_goal)?);
            }
            // The search passes no call of the machine's except one that throws.
            if call.is_some_and(|call| !matches!(call.purpose, Purpose::Throw)) {
                break;
            }
            if let Some(handler) = self.next_handler(depth, goal) {
                self.unwind_to(depth);
                self.thread.stack.jump_to(handler);
                self.thread.received = [exception.0, goal.to_slot()];
                self.limits.charge_slow_step();
                return Ok(None);
            }
        }
        Err(lost_goal())
    }

    /// The start of the innermost handler of the frame at `depth` that is a `finally` or the goal.
    fn next_handler(&self, depth: usize, goal: UnwindGoal) -> Option<Pc> {
        let frame = self.frame(depth)?;
        let clauses = &frame.info.clauses;
        let next = frame.enclosing_clauses().find(|&clause| {
            clauses[clause as usize].catches == Catches::Finally
                || goal == UnwindGoal::Handler { depth, clause }
        })?;
        Some(frame.pc_of(clauses[next as usize].handler?))
    }

    /// Ends a call of the machine's that an exception has escaped from. A filter has then said no,
    /// and anything else fails with the unhandled exception.
    fn abandon(&mut self, call: MachineCall) -> Outcome {
        if let Purpose::Filter(_) = call.purpose {
            self.unwind_to(call.callee_depth());
            return self.end_filter(false);
        }
        self.unwind_to(call.caller_depth);
        self.thread.is_paused_at_step = false;
        if let Purpose::Host { was_paused_at_step } = call.purpose {
            self.thread.is_paused_at_step = was_paused_at_step;
            self.end_host_call();
        }
        match self.thread.exceptions.take_unhandled() {
            Some(fatal) => Err(fatal.into()),
            None => Err(lost_goal()),
        }
    }
}
