//! How the host pauses the program, and how it ends one that runs too long.

use std::time::Duration;

use super::parts::Machine;
use crate::exec::debugging::Stepping;
use crate::exec::limits::TimeLimit;
use crate::exec::pc::Pc;
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::lower::Mode;
use crate::lower::bytecode::{Op, operands};
use crate::runtime::{DeclaredSite, ThreadId};

impl Machine {
    pub fn mode(&self) -> Mode {
        self.linker.mode()
    }

    /// How long lowering has taken so far, with the loading of types that it needs.
    pub fn time_lowering(&self) -> Duration {
        self.linker.time_lowering
    }

    pub fn is_idle(&self) -> bool {
        self.scheduler.current() == ThreadId::MAIN && self.thread.stack.depth() == 0
    }

    /// From now on the program's methods can pause and show their variables. The machine must be
    /// idle.
    pub fn observe(&mut self) {
        debug_assert!(self.is_idle());
        self.linker.observe();
    }

    /// Replaces all breakpoints, in the code that is lowered already and in any that will be.
    pub fn set_breakpoints(&mut self, sites: impl IntoIterator<Item = DeclaredSite>) {
        self.debugging.set_breakpoints(sites);
        self.linker
            .mark_breakpoints(Pc::of(0), &self.runtime.types, &self.debugging);
    }

    /// Which of its `FrameInfo::stacks` is the evaluation stack of the frame at `depth`. That is
    /// known only for the innermost frame, when it is paused before an IL instruction.
    pub fn stack_number(&self, depth: usize) -> Option<u32> {
        let instruction = self.linker.code.at(self.thread.stack.pc());
        let is_paused_frame = self.debugging.viewed.is_none() && depth == self.thread.stack.depth();
        if !is_paused_frame || instruction.op != Op::Step {
            return None;
        }
        let operands::Step { stack, .. } = instruction.operands();
        Some(stack)
    }

    pub fn set_time_limit(&mut self, limit: Option<TimeLimit>) {
        self.limits.set_time_limit(limit);
        self.runtime.types.allowance.deadline = self.limits.deadline();
    }

    /// Looks at the clock and the interrupter, and writes output that has waited. Whatever takes
    /// long must call this now and then.
    pub fn poll(&mut self) -> Result<(), Trap> {
        self.refuel();
        if self.scheduler.is_turn_over() {
            self.limits.ration(self.scheduler.reprieve());
        }
        if self.limits.is_interrupted() {
            // Where it can, the program pauses instead of ending.
            if !self.mode().is_observed {
                return Err(Fatal::new(FatalKind::Interrupted, "interrupted").into());
            }
            self.debugging.step(Stepping::NextInstruction);
        }
        self.require_allowance()?;
        self.process.console.flush_if_stale()?;
        Ok(())
    }

    /// Fails if the time or the host's memory has run out.
    pub fn require_allowance(&self) -> Result<(), Trap> {
        self.limits.require_allowance(&self.runtime)
    }
}
