//! Starts the calls that the machine itself makes, and drops frames.

use super::parts::Machine;
use crate::check::Tag;
use crate::exec::pc::Pc;
use crate::exec::scheduler::Awaited;
use crate::exec::thread::{MachineCall, Purpose};
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::memory::{Address, Extent};
use crate::runtime::{Function, FunctionId, ThreadId};
use crate::types::KnownMethod;

impl Machine {
    /// Prepares a call that takes no arguments, on top of whatever is paused.
    pub fn begin_call(&mut self, function: Function) -> Result<(), Trap> {
        self.begin_blank_call(function, 0, 0)?;
        Ok(())
    }

    /// Prepares a call whose arguments the host is still to write, and gives the address of
    /// `reserved_size` bytes that are the host's until the call has ended. The frame, with the
    /// arguments at its start, follows them.
    pub fn begin_blank_call(
        &mut self,
        function: Function,
        reserved_size: usize,
        arguments_size: usize,
    ) -> Result<Address, Trap> {
        self.debugging.viewed = None;
        let purpose = Purpose::Host {
            was_paused_at_step: self.thread.is_paused_at_step,
        };
        let entry = self.entry_of(function)?;
        let reserved = self.stack_top();
        let arguments = Extent::sized(reserved + reserved_size as u64, arguments_size as u64);
        self.enter_code(purpose, entry, arguments)?;
        self.thread.is_paused_at_step = false;
        self.host_calls.push(self.scheduler.current());
        // A slot may have the tag of an earlier pointer to the same address.
        if self.checking.checker().is_some() {
            for slot in (reserved.0..arguments.end.0).step_by(size_of::<u64>()) {
                self.set_tag(Address(slot), 0, Tag::NONE);
            }
        }
        Ok(reserved)
    }

    /// The host's innermost call has returned or failed.
    pub(in crate::exec) fn end_host_call(&mut self) {
        self.host_calls.pop();
        self.scheduler.wake_all(Awaited::HostCall);
    }

    /// Writes a managed pointer for such a call. `check` holds it to the object that it leads into.
    pub fn set_byref(&mut self, slot: Address, pointer: Address) {
        let runtime = &mut self.runtime;
        runtime.memory.set_pointer(slot, pointer);
        if let Some(checker) = self.checking.checker_mut()
            && let Some(object) = runtime.heap.object_around(&runtime.memory, pointer)
        {
            let tag = checker.object_tag(runtime, object);
            checker.set_tag(slot, pointer.0, tag);
        }
    }

    /// Starts one of the methods that the library has for the runtime's own use.
    pub(in crate::exec) fn call_library(
        &mut self,
        purpose: Purpose,
        method: KnownMethod,
        arguments: &[u64],
    ) -> Result<(), Trap> {
        let method = self.runtime.types.known_method(method, &[])?;
        let entry = self.entry_of(Function::Method(method))?;
        self.call_code(purpose, entry, arguments)
    }

    pub(super) fn entry_of(&mut self, function: Function) -> Result<Pc, Trap> {
        let id = self.runtime.function(function)?;
        // The host may be timing a method of the user's from its first call.
        if !self.runtime.types.is_user_method(function.method())
            && let Some(draft) = self.draft_for_call(id)?
        {
            return Ok(draft);
        }
        self.link(id)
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
        self.enter_code(
            purpose,
            entry,
            Extent::sized(fp, size_of_val(arguments) as u64),
        )?;
        for (index, &bits) in (0..).zip(arguments) {
            self.runtime.memory.set(fp + 8 * index, bits);
        }
        Ok(())
    }

    /// The new frame starts where its arguments do.
    fn enter_code(&mut self, purpose: Purpose, entry: Pc, arguments: Extent) -> Result<(), Trap> {
        let stack = &mut self.thread.stack;
        if arguments.end > stack.limit() {
            return Err(self.stack_overflow());
        }
        let call = MachineCall {
            caller_depth: stack.depth(),
            purpose,
            is_at_initializer_check: self.linker.code.has_raised_check(stack.pc()),
        };
        stack.enter(call, entry, arguments.start);
        Ok(())
    }

    /// Fails if the innermost frame reaches further than its stack has room.
    pub(in crate::exec) fn require_room(&self) -> Result<(), Trap> {
        if self.stack_top() > self.thread.stack.local_blocks().start {
            return Err(self.stack_overflow());
        }
        Ok(())
    }

    pub(in crate::exec) fn stack_overflow(&self) -> Trap {
        let help = match self.scheduler.current() {
            ThreadId::MAIN | ThreadId::FINALIZER => "if the recursion does end, raise --max-stack",
            _ => "if the recursion does end, give its thread a larger `maxStackSize`",
        };
        let overflow = Fatal::new(FatalKind::StackOverflow, "Stack overflow.");
        overflow.with_help(help).into()
    }

    pub(in crate::exec) fn draft_for_call(&mut self, id: FunctionId) -> Result<Option<Pc>, Trap> {
        if !self.linker.has_use_for_draft(id, &self.runtime) {
            return Ok(None);
        }
        let serves_user = self.linker.asks_whom_it_serves(id) && self.program_site().is_some();
        self.linker
            .draft_for_call(id, serves_user, &mut self.runtime, &self.limits)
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
        if self.mode().tracks_bits && depth < self.thread.stack.depth() {
            let (_, first_dropped) = self.thread.stack.position_at(depth + 1);
            let dropped = Extent::new(first_dropped, self.stack_top().max(first_dropped));
            self.tell_checker(|checker, _, _| checker.clear_frames(dropped));
        }
        let checker = self.checking.checker();
        if checker.is_some_and(|checker| checker.has_frames_from(lowest)) {
            self.tell_checker(|checker, _, site| checker.unwind_frames(lowest, site));
        }
        self.thread.stack.unwind_to(depth);
    }
}
