//! Inputs, results and branches in an unoptimised build, where each handler is one operation.
//!
//! Nearly every operation uses these, so they go to the frame directly. With no optimiser, each
//! function on the way there would copy its arguments to the host's stack. Only the self-checks
//! take that way, for its assertions.

use super::{HostPointer, Registers};
use crate::exec::interpreter::outcome::{Exit, Flow, Outcome};
use crate::lower::bytecode::{Bits, Encoded, Slot};
use crate::memory::{load, store};

impl<'m> Registers<'_, 'm> {
    /// An input of the current operation.
    #[inline(always)]
    pub fn read<T: Bits>(&self, input: Encoded<Slot>) -> T {
        #[cfg(self_checks)]
        self.part(input).bytes(8);
        // SAFETY: the validator has found the slot to be inside the frame, which is in the stack.
        T::from_slot(unsafe { load(self.fp.add(input.get().0 as usize)) })
    }

    /// Where the current operation's first input leads.
    #[inline(always)]
    pub fn locate_base(&self, base: Encoded<Slot>) -> Result<HostPointer<'m>, Exit> {
        self.locate(self.read(base))
    }

    #[inline(always)]
    pub fn read_at_once(&self, input: Encoded<Slot>) -> u64 {
        self.read(input)
    }

    /// Ends an operation with its result.
    #[inline(always)]
    pub fn give<T: Bits>(&mut self, result: Encoded<Slot>, value: T) -> Outcome {
        #[cfg(self_checks)]
        self.part(result).bytes(8);
        // SAFETY: the slot is in the stack, as for `read`, and `entry::run` borrows that
        // exclusively.
        unsafe { store(self.fp.add(result.get().0 as usize), value.to_slot()) };
        Ok(Flow::Next)
    }

    /// Comes after each operation that has not jumped.
    #[inline(always)]
    pub fn fall_through(&mut self) {
        self.ip = self.ip.wrapping_offset(1);
    }

    /// Jumps to the current instruction's target, which it must have.
    #[inline(always)]
    pub fn jump_if(&mut self, is_taken: bool) -> Outcome {
        #[cfg(self_checks)]
        assert!(self.instruction().distance().is_some());
        if !is_taken {
            return Ok(Flow::Next);
        }
        let distance = *self.instruction().distance_bits() as i32 as isize;
        self.ip = self.ip.wrapping_byte_offset(distance);
        self.land()
    }
}
