//! Jumps, calls and returns, and the fuel that they spend.

use super::Registers;
use super::host_memory::{HostBytes, HostPointer};
use crate::exec::interpreter::outcome::{Exit, Flow, Outcome};
use crate::exec::pc::Pc;
use crate::exec::profiler::FrameHeight;
use crate::exec::thread::ReturnPoint;
use crate::lower::bytecode::Slot;

impl<'m> Registers<'_, 'm> {
    /// Whether the debugger wants a pause at each IL instruction of this frame.
    #[inline(always)]
    pub fn is_stepping(&self) -> bool {
        self.rp.addr() < self.environment.steps_below
    }

    #[inline(always)]
    pub fn pc(&self) -> Pc {
        Pc(self.ip.addr().wrapping_sub(self.environment.code.addr()) as u32)
    }

    #[inline(always)]
    pub fn frame_height(&self) -> FrameHeight {
        FrameHeight(self.rp.addr())
    }

    /// Returns whether there is fuel left.
    #[inline(always)]
    pub fn spend(&mut self, amount: u64) -> bool {
        self.environment.fuel = self.environment.fuel.wrapping_sub(amount as i64);
        self.environment.fuel >= 0
    }

    /// Takes one of the jumps that follow a `Switch`. The validator has found `last + 1` of them.
    #[inline(always)]
    pub fn switch(&mut self, index: u64, last: u32) -> Outcome {
        self.ip = self
            .ip
            .wrapping_add(1 + index.min(u64::from(last)) as usize);
        self.jump_if(true)
    }

    /// Gives back the target of the current instruction's call, and sooner if that is the usual one.
    #[inline(always)]
    pub fn foresee(&mut self, target: u32) -> u32 {
        self.environment.forecasts.confirm(self.ip.addr(), target)
    }

    /// Enters the code at `target`, with a frame that starts at `start` in this one.
    #[inline(always)]
    pub fn call(&mut self, start: Slot, target: Pc) -> Outcome {
        #[cfg(self_checks)]
        assert!(start.0 >= 16);
        let frame = self.fp.wrapping_add(start.0 as usize);
        if frame > self.environment.stack_limit {
            std::hint::cold_path();
            return Err(Exit::StackOverflow);
        }
        let return_point = ReturnPoint {
            pc: self.pc(),
            frame: (self.fp.addr() - self.environment.stack_start.addr()) as u32,
        };
        let free = self.rp;
        self.rp = free.wrapping_add(1);
        self.fp = frame;
        self.go_to(target);
        self.environment.regions.return_points.assert_item(free);
        // SAFETY: the validator makes each call advance the frame, which was found above to be
        // within the limit. `Parts` promises room for a return point for every such frame.
        unsafe { free.write(return_point) };
        self.land()
    }

    /// Enters the code at `target` with this same frame, to whose start the arguments move.
    #[inline(always)]
    pub fn tail_call(&mut self, arguments: HostBytes<'m>, target: Pc) -> Outcome {
        self.slot(Slot::FIRST)
            .bytes(arguments.size)
            .copy_from(arguments);
        self.go_to(target);
        self.land()
    }

    #[inline(always)]
    pub fn return_nothing(&mut self) -> Outcome {
        self.leave();
        Ok(Flow::Jumped)
    }

    #[inline(always)]
    pub fn return_word(&mut self, value: u64) -> Outcome {
        let result = self.leave();
        self.slot(result).write(0, value);
        Ok(Flow::Jumped)
    }

    /// A caller that has come through a forged function pointer may have left less room than the
    /// value takes. The copy then leaves its frame, and perhaps the stack, by `MAX_FRAME` at most,
    /// and `entry` asserts that as much guest memory follows.
    #[inline(always)]
    pub fn return_bytes(&mut self, value: HostBytes<'m>) -> Outcome {
        let result = self.leave();
        let start = HostPointer::new(self.slot(result).host, self.environment.regions.memory);
        start.bytes(value.size).copy_from(value);
        Ok(Flow::Jumped)
    }

    /// Goes back to the caller, and gives the slot in its frame that takes the result.
    #[inline(always)]
    fn leave(&mut self) -> Slot {
        self.rp = self.rp.wrapping_sub(1);
        self.environment.regions.return_points.assert_item(self.rp);
        // SAFETY: lowered code runs only above a return point, since both `call` and the machine
        // push one before they enter any.
        let return_point = unsafe { self.rp.read() };
        self.fp = self
            .environment
            .stack_start
            .wrapping_add(return_point.frame as usize);
        self.go_to(return_point.pc);
        let result = self.instruction().destination();
        self.ip = self.ip.wrapping_add(1);
        result
    }

    #[inline(always)]
    fn go_to(&mut self, target: Pc) {
        self.ip = self.environment.code.wrapping_add(target.0 as usize).cast();
    }

    /// Ends a jump or call that has been made.
    #[inline(always)]
    pub(super) fn land(&mut self) -> Outcome {
        if self.spend(1) {
            Ok(Flow::Jumped)
        } else {
            std::hint::cold_path();
            Err(Exit::OutOfFuel)
        }
    }
}
