//! Calls and returns.

use super::definition::define_operations;
use super::objects::look_up;
use crate::exec::interpreter::outcome::Exit;
use crate::exec::interpreter::registers::Registers;
use crate::exec::pc::Pc;
use crate::memory::{Address, FUNCTIONS};
use crate::runtime::delegate;

define_operations! {
    Call(registers, arguments, entry) {
        registers.call(arguments.get(), Pc(entry.get()))
    }
    CallVirtual(registers, arguments, row) {
        let target = look_up(registers, row.get(), registers.read(arguments))?;
        let target = Pc(registers.foresee(target));
        registers.call(arguments.get(), target)
    }
    CallIndirect(registers, arguments, pointer) {
        let target = entry_of(registers, registers.read(pointer))?;
        let target = Pc(registers.foresee(target.0));
        registers.call(arguments.get(), target)
    }
    CallDelegate(registers, arguments) {
        let frame = arguments.get();
        let callee = registers.locate(registers.read(arguments))?;
        let target = entry_of(registers, callee.read(delegate::ENTRY as u32))?;
        registers.part(arguments).write(0, callee.read::<u64>(delegate::RECEIVER as u32));
        // A callee with no receiver starts one slot later. The field may be forged.
        let skipped = callee.read::<u32>(delegate::SKIP as u32) & 8;
        // A `Pc` has that bit to spare.
        let both = registers.foresee(target.0 | skipped);
        registers.call(frame.plus(both & 8), Pc(both & !8))
    }
    TailCall(registers, arguments, pointer, size) {
        let target = entry_of(registers, registers.read(pointer))?;
        registers.tail_call(registers.frame_bytes(arguments, size.get()), target)
    }
    Return(registers, value) {
        registers.return_word(registers.read(value))
    }
    ReturnVoid(registers) {
        registers.return_nothing()
    }
    ReturnBlock(registers, value, size) {
        registers.return_bytes(registers.frame_bytes(value, size.get()))
    }
}

/// The code that a function pointer leads to. The machine lowers it if there is none yet, and
/// reports a pointer that is no function's.
#[inline(always)]
fn entry_of(registers: &Registers, pointer: u64) -> Result<Pc, Exit> {
    let function = FUNCTIONS.index(Address(pointer));
    match registers.environment.entries.get(function) {
        Some(&entry) if entry != Pc::NO_CODE => Ok(entry),
        _ => Err(Exit::Slow),
    }
}
