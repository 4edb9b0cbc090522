//! Operations on slots alone, and jumps.

use super::definition::define_operations;
use crate::exec::interpreter::outcome::{Exit, NEXT};

define_operations! {
    Nop(_registers) {
        NEXT
    }
    Move(registers, result, value) {
        registers.give(result, registers.read::<u64>(value))
    }
    Const(registers, result, value) {
        registers.give(result, value.get())
    }
    AddScaled(registers, result, base, index, size) {
        let base: u64 = registers.read(base);
        let bytes = registers.read::<u64>(index).wrapping_mul(u64::from(size.get()));
        registers.give(result, base.wrapping_add(bytes))
    }
    Select(registers, result, condition, first, second) {
        let holds = registers.read::<u64>(condition) != 0;
        let first = registers.read_at_once(first);
        let second = registers.read_at_once(second);
        registers.give(result, std::hint::select_unpredictable(holds, first, second))
    }
    Calculate(registers, result, first, second, third, native) {
        let Some(calculation) = registers.environment.calculations.get(native.get() as usize) else {
            return NEXT;
        };
        let bits = calculation(registers.read(first), registers.read(second), registers.read(third));
        registers.give(result, bits)
    }
    FrameAddress(registers, result, place) {
        let address = registers.address_of(registers.part(place));
        registers.give(result, address.0)
    }
    Receive(registers, result, index) {
        registers.give(result, registers.environment.received[index.get() as usize & 1])
    }
    Step(registers, has_breakpoint) {
        if has_breakpoint.get() || registers.is_stepping() {
            return Err(Exit::Slow);
        }
        NEXT
    }
    Count(registers, length, is_own) {
        let pc = registers.pc();
        let height = registers.frame_height();
        let meter = &mut registers.environment.meter;
        if !meter.try_count(length.get().into(), is_own.get(), pc, height) {
            return Err(Exit::Slow);
        }
        NEXT
    }
    Jump(registers) {
        registers.jump_if(true)
    }
    Switch(registers, index, count) {
        registers.switch(registers.read(index), count.get())
    }
}
