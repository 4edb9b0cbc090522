//! Operations on vectors.
//!
//! A vector is moved 16 bytes at a time, since a wide load would wait for narrower stores.

use super::definition::define_operations;
use crate::exec::interpreter::outcome::{Exit, NEXT};
use crate::vectors;

define_operations! {
    Lanes(registers, result, first, second, third, kernel) {
        if let Some(kernel) = vectors::kernel(kernel.get()) {
            let (first, second) = (registers.window(first), registers.window(second));
            kernel(registers.window(result), first, second, registers.window(third));
        }
        NEXT
    }
    CopyVector(registers, result, value, size) {
        let size = size.get();
        registers.frame_bytes(result, size).copy_vector_from(registers.frame_bytes(value, size));
        NEXT
    }
    ConstVector(registers, result, first, second, third, fourth) {
        registers.window(result).write([first.get(), second.get(), third.get(), fourth.get()]);
        NEXT
    }
    LoadVector(registers, result, base, offset, size) {
        let size = size.get();
        let from = registers.locate_bytes(registers.read(base), offset.get(), u64::from(size))?;
        registers.frame_bytes(result, size).copy_vector_from(from);
        NEXT
    }
    StoreVector(registers, base, value, offset, size) {
        let size = size.get();
        let to = registers.locate_bytes(registers.read(base), offset.get(), u64::from(size))?;
        to.copy_vector_from(registers.frame_bytes(value, size));
        NEXT
    }
    RequireAligned(registers, pointer, alignment) {
        if registers.read::<u64>(pointer) & u64::from(alignment.get().wrapping_sub(1)) != 0 {
            return Err(Exit::Slow);
        }
        NEXT
    }
}
