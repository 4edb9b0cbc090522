//! The machine's part in calls: finding code and natives on first use, making delegates, and taking
//! up what a call of its own was for.

use crate::exec::dispatch_table::Answer;
use crate::exec::event::{Event, Outcome};
use crate::exec::machine::Machine;
use crate::exec::native::{NativeId, NativeTable};
use crate::exec::pc::Pc;
use crate::exec::scheduler::{Awaited, Wait};
use crate::exec::thread::{Purpose, Standing};
use crate::exec::trap::{Fatal, Trap};
use crate::lower::bytecode::{Op, Slot, TableNumber, operands};
use crate::memory::{Address, BadAddress};
use crate::runtime::{Function, FunctionId, Selector, SelectorId, delegate};
use crate::types::{MethodId, Problem, TypeId};

/// The operand of a `Native` instruction is zero until the native has been looked up.
fn encode_native(native: NativeId) -> u32 {
    native.0 + 1
}

#[inline]
fn decode_native(operand: u32) -> Option<NativeId> {
    operand.checked_sub(1).map(NativeId)
}

impl Machine {
    #[inline]
    pub(super) fn call_native(
        &mut self,
        natives: &NativeTable,
        call: operands::Native,
    ) -> Result<(), Trap> {
        let native = match decode_native(call.native) {
            Some(known) => known,
            None => self.link_native(natives, call.result)?,
        };
        natives.call(self, native, call.result.0)
    }

    /// Finds the native for the stub that is running, and writes its number into the instruction.
    #[cold]
    fn link_native(&mut self, natives: &NativeTable, result: Slot) -> Result<NativeId, Trap> {
        let method = self.frame_info(self.running_code()).method();
        let Some(native) = natives.find(&self.runtime.types, method) else {
            let name = self.runtime.types.method_path(method);
            let message = format!("`{name}` is a runtime method that cilvm lacks");
            return Err(Problem::unsupported(message).into());
        };
        let pc = self.thread.stack.pc();
        // `check` must hear that the result has no tag.
        match natives.calculation(native).filter(|_| !self.mode().checks) {
            Some(calculation) => self
                .linker
                .code
                .replace_by_calculation(pc, result, calculation),
            None => self.linker.code.update(pc, |call| {
                call.update(|call: &mut operands::Native| call.native = encode_native(native));
            }),
        }
        Ok(native)
    }

    /// The caller's call has come to the prelude, because its function had no final code yet.
    pub(super) fn link_caller(&mut self) -> Result<(), Trap> {
        let caller_depth = self.thread.stack.depth() - 1;
        let (call, _) = self.thread.stack.position_at(caller_depth);
        match self.entry_for_call(call) {
            Ok(entry) => {
                self.thread.stack.jump_to(entry);
                Ok(())
            }
            Err(trap) => {
                // The callee never started, so the failure is the caller's.
                self.unwind_to(caller_depth);
                Err(trap)
            }
        }
    }

    /// Where this call goes. If that is final code, later calls go there straight.
    fn entry_for_call(&mut self, call: Pc) -> Result<Pc, Trap> {
        let instruction = self.linker.code.original_at(call);
        if instruction.op == Op::CallVirtual {
            let operands::CallVirtual { row, .. } = instruction.operands();
            let receiver = self.runtime.memory.pointer(self.thread.stack.fp());
            return self.entry_for_virtual_call(row, receiver);
        }
        let operands::Call { function, .. } = instruction.operands();
        if let Some(draft) = self.draft_for_call(function)? {
            return Ok(draft);
        }
        let entry = self.link(function)?;
        self.linker.code.aim_call(call, entry);
        Ok(entry)
    }

    fn entry_for_virtual_call(&mut self, row: SelectorId, receiver: Address) -> Result<Pc, Trap> {
        let Selector::Virtual(method) = self.runtime.selectors[row] else {
            unreachable!("lowering names the row of a virtual method")
        };
        let function = self.virtual_function(method, self.type_of(receiver)?)?;
        if let Some(draft) = self.draft_for_call(function)? {
            return Ok(draft);
        }
        let entry = self.link(function)?;
        let column = TableNumber::of(self.runtime.memory.pointer(receiver));
        let table = &mut self.linker.dispatch_table;
        table.set(row, column, Answer::entry(entry));
        Ok(entry)
    }

    /// The function that a virtual call of `method` reaches on an object of type `ty`.
    pub(super) fn virtual_function(
        &mut self,
        method: MethodId,
        ty: TypeId,
    ) -> Result<FunctionId, Trap> {
        let types = &mut self.runtime.types;
        let target = self.linker.implementation(types, ty, method)?;
        Ok(self.runtime.function_for_object(target)?)
    }

    /// Has the function lowered that the program is about to call through a pointer.
    pub(super) fn link_pointer(&mut self, pointer: Address) -> Result<(), Trap> {
        let (id, _) = self.function_at(pointer)?;
        match self.draft_for_call(id)? {
            Some(draft) => self.linker.lend_draft(id, draft),
            None => drop(self.link(id)?),
        }
        Ok(())
    }

    fn function_at(&self, pointer: Address) -> Result<(FunctionId, Function), Trap> {
        match self.runtime.function_at(pointer) {
            Some(found) => Ok(found),
            None if pointer.is_null() => Err(BadAddress(pointer).into()),
            None => {
                let detail = format!("{pointer} was called, and is no function pointer");
                Err(Fatal::access_violation(detail).into())
            }
        }
    }

    pub(super) fn bind_delegate(&mut self, bind: operands::BindDelegate) -> Result<(), Trap> {
        let object = self.address_in(bind.delegate);
        let target = self.address_in(bind.target);
        let pointer = self.address_in(bind.function);
        let (_, function) = self.function_at(pointer)?;
        let argument_count = bind.argument_count as usize;
        let binding = self.runtime.binding(function, target, argument_count)?;
        let memory = &mut self.runtime.memory;
        memory.write(object + delegate::TARGET, target.0)?;
        memory.write(object + delegate::METHOD, pointer.0)?;
        self.aim_delegate(object, target, binding.entry, binding.takes_receiver)?;
        self.thread.stack.go_to_next_instruction();
        Ok(())
    }

    /// The machine's innermost call has returned.
    pub(super) fn finish_machine_call(&mut self) -> Outcome {
        // The prelude's `Call` takes its result in the first slot of the frame that has returned.
        let result = self.thread.stack.fp();
        let calls = self.thread.stack.machine_calls();
        let call = *calls.last().expect("only the machine's calls return here");
        if let Purpose::Host { .. } = call.purpose
            && self.host_calls.last() != Some(&self.scheduler.current())
        {
            self.begin_wait(Wait::for_ever(Awaited::HostCall), false)?;
        }
        self.unwind_to(call.caller_depth);
        match call.purpose {
            Purpose::Host { was_paused_at_step } => {
                self.thread.is_paused_at_step = was_paused_at_step;
                self.end_host_call();
                Ok(Some(Event::Returned(result)))
            }
            Purpose::Thread => {
                self.retire_thread();
                self.run_next_thread(Standing::Within)?;
                Ok(None)
            }
            Purpose::Initialize(initializer) => {
                let exception = self.runtime.memory.pointer(result);
                self.finish_initializer(initializer, exception)?;
                Ok(None)
            }
            Purpose::Describe {
                exception,
                escaped_to,
            } => {
                let text = self.runtime.memory.pointer(result);
                self.unwind_unhandled(exception, escaped_to, text)
            }
            Purpose::Throw | Purpose::Filter(_) => {
                Err(Fatal::corrupt("code that cannot return has returned").into())
            }
        }
    }
}
