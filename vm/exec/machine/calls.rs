//! Starts the calls that the machine itself makes, and drops frames.

use super::parts::Machine;
use crate::exec::pc::Pc;
use crate::exec::thread::{MachineCall, Purpose};
use crate::exec::trap::{Fatal, Trap};
use crate::runtime::{Function, FunctionId};
use crate::types::KnownMethod;

impl Machine {
    /// Prepares a call on top of whatever is paused. Each argument takes whole slots.
    pub fn begin_call(&mut self, function: Function, arguments: &[u64]) -> Result<(), Trap> {
        let purpose = Purpose::Host {
            was_paused_at_step: self.thread.is_paused_at_step,
        };
        self.call_function(purpose, function, arguments)?;
        self.thread.is_paused_at_step = false;
        Ok(())
    }

    /// Starts one of the methods that the library has for the runtime's own use.
    pub(in crate::exec) fn call_library(
        &mut self,
        purpose: Purpose,
        method: KnownMethod,
        arguments: &[u64],
    ) -> Result<(), Trap> {
        let method = self.runtime.types.known_method(method, &[])?;
        self.call_function(purpose, Function::Method(method), arguments)
    }

    fn call_function(
        &mut self,
        purpose: Purpose,
        function: Function,
        arguments: &[u64],
    ) -> Result<(), Trap> {
        let id = self.runtime.function(function)?;
        let entry = self.link(id)?;
        self.call_code(purpose, entry, arguments)
    }

    /// Starts the code at `entry` in a new frame above the current one, with these slots at its
    /// start.
    pub(in crate::exec) fn call_code(
        &mut self,
        purpose: Purpose,
        entry: Pc,
        arguments: &[u64],
    ) -> Result<(), Trap> {
        let fp = self.stack_top();
        let stack = &mut self.thread.stack;
        if fp + size_of_val(arguments) as u64 > stack.limit() {
            return Err(Fatal::stack_overflow().into());
        }
        let call = MachineCall {
            caller_depth: stack.depth(),
            purpose,
            is_at_initializer_check: self.linker.code.has_raised_check(stack.pc()),
        };
        stack.enter(call, entry, fp);
        for (index, &bits) in (0..).zip(arguments) {
            self.runtime.memory.set(fp + 8 * index, bits);
        }
        Ok(())
    }

    /// Where the function's code starts. It is lowered now if this is its first call.
    pub(in crate::exec) fn link(&mut self, function: FunctionId) -> Result<Pc, Trap> {
        self.linker
            .link(function, &mut self.runtime, &self.limits, &self.debugging)
    }

    /// Drops the frames above the one at `depth`, and with them their pins and variables.
    pub(in crate::exec) fn unwind_to(&mut self, depth: usize) {
        let (_, kept_frame) = self.thread.stack.position_at(depth);
        let lowest = kept_frame + 1;
        let checker = self.checking.checker();
        if checker.is_some_and(|checker| checker.has_frames_from(lowest)) {
            self.tell_checker(|checker, _, site| checker.unwind_frames(lowest, site));
        }
        self.thread.stack.unwind_to(depth);
    }
}
