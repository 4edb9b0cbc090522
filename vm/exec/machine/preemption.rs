//! Switches out a thread that could go on: when its turn is over, or at a point that the seed picks.

use super::parts::Machine;
use crate::exec::context::Context;
use crate::exec::recent_stacks::StackFacts;
use crate::exec::scheduler::Point;
use crate::exec::thread::Standing;
use crate::exec::trap::Trap;

impl Machine {
    /// The interpreter has run out of fuel where a jump or a call has landed. If the thread cannot
    /// be switched out there, it has been left so little fuel that it soon comes back.
    pub(in crate::exec) fn end_turn_if_over(&mut self) -> Result<(), Trap> {
        if !self.scheduler.is_turn_over() || !self.linker.code.is_stop(self.thread.stack.pc()) {
            return Ok(());
        }
        let methods = self.call_sites().map(|site| site.method);
        if Context::of(methods, &self.runtime.types) != Context::Runtime
            && let Some(next) = self.scheduler.give_way()
        {
            self.switch_to(next, Standing::Before)?;
        }
        Ok(())
    }

    /// Goes on after an instruction that has written its result, and that may have collected, woken
    /// the finalizer's thread or yielded.
    #[inline]
    pub(in crate::exec) fn go_on_or_give_way(&mut self) -> Result<(), Trap> {
        if self.runtime.heap.finalization.has_queued()
            || self.scheduler.is_finalizer_due()
            || self.scheduler.is_yielding
        {
            return self.give_way_after_instruction();
        }
        self.thread.stack.go_to_next_instruction();
        Ok(())
    }

    #[inline(never)]
    fn give_way_after_instruction(&mut self) -> Result<(), Trap> {
        self.summon_finalizer()?;
        let is_yielding = std::mem::take(&mut self.scheduler.is_yielding);
        if is_yielding {
            self.scheduler.wake_sleepers(self.virtual_time());
        }
        if (is_yielding || self.scheduler.is_finalizer_due())
            && let Some(next) = self.scheduler.give_way()
        {
            return self.switch_to(next, Standing::After);
        }
        self.thread.stack.go_to_next_instruction();
        Ok(())
    }

    /// For a native that is about to synchronise. If another thread runs first, this fails with a
    /// trap that has the native called again afterwards.
    #[inline]
    pub fn offer_switch(&mut self) -> Result<(), Trap> {
        if std::mem::take(&mut self.thread.has_given_way) || !self.scheduler.heeds_points() {
            return Ok(());
        }
        let facts = self.stack_facts();
        self.switch_at_point(facts, facts.context == Context::Program)
    }

    /// As [`offer_switch`](Self::offer_switch), for a point that is known.
    pub(super) fn switch_at_point(&mut self, facts: StackFacts, is_own: bool) -> Result<(), Trap> {
        let stack = facts.id;
        if facts.context != Context::Runtime
            && let Some(next) = self.scheduler.give_way_at(Point { stack, is_own })
        {
            self.thread.has_given_way = true;
            self.switch_to(next, Standing::Within)?;
            return Err(Trap::Retry);
        }
        Ok(())
    }

    pub(super) fn stack_facts(&mut self) -> StackFacts {
        self.recent_stacks
            .facts_of(&self.thread.stack, &self.linker.code, &self.runtime.types)
    }
}
