//! The loop's view of the machine, which touches memory and bytecode with no bounds check.
//!
//! These facts make that sound. Debug builds assert each where it is relied on, against `bounds`.
//! - Code comes from `lower`, whose validator has found every slot to be inside a frame of at most
//!   `MAX_FRAME` bytes, every jump inside its method, and each method to end with an instruction
//!   that does not fall through. Slots therefore come here as `Encoded` operands of that code.
//! - A frame starts only at or below `stack_limit`, which is `MAX_FRAME` before the stack's end.
//! - Every call advances the frame by 16 bytes or more, so the return points cannot outgrow their
//!   table.
//! - Any address that comes from the guest goes through `locate`.
//!
//! This file has the operands and results of operations, `control` has jumps, calls and returns,
//! and `memory` has all else that the guest can address.

mod control;
mod host_memory;
mod memory;

pub use host_memory::HostPointer;
pub use memory::BYTES_PER_STARTS_WORD;

use host_memory::HostBytes;

use super::outcome::{Exit, Flow, NEXT, Outcome, Stopped};
use super::state::{Environment, Pointers, Threaded};
use crate::exec::thread::ReturnPoint;
use crate::lower::bytecode::{Bits, Encoded, Instruction, Precision, Slot};
use crate::memory::Address;

/// The inputs of an instruction that are the result of the one before it, and so need not be read
/// from the frame. It is a set of bits and no struct, so that it can be a generic argument.
pub type Forwarded = u8;

pub const NONE_FORWARDED: Forwarded = 0;

/// The set of just one input: the first is at position 1.
#[inline(always)]
pub const fn forwarded(position: u8) -> Forwarded {
    1 << position
}

/// The latest floating-point results. They go from one handler to the next in registers, because a
/// number that is stored and loaded again arrives three times later than one that is added.
#[derive(Clone, Copy)]
pub struct Carried {
    pub double: f64,
    pub single: f32,
}

impl Carried {
    pub const NOTHING: Self = Self {
        double: 0.0,
        single: 0.0,
    };
}

/// Where a handler has the result of an instruction. This is known when the handler is compiled.
#[derive(Clone, Copy)]
enum ResultPlace {
    /// An earlier handler made it, and has passed it on if it is a floating-point number.
    Carried,
    Given(u64),
    InFrame,
}

/// Keeps the compiler from merging this path with a similar one, which would cost the hot path
/// registers.
#[inline(always)]
fn keep_apart() {
    std::hint::black_box(());
}

pub struct Registers<'e, 'm> {
    ip: *const Threaded,
    fp: *mut u8,
    /// Where `BASE` is in the host.
    memory: *mut u8,
    pub(super) environment: &'e mut Environment<'m>,
    rp: *mut ReturnPoint,
    carried: Carried,
    /// Of the current instruction in its run.
    position: isize,
    forwarded: Forwarded,
    previous_result: ResultPlace,
    current_result: ResultPlace,
}

impl<'e, 'm> Registers<'e, 'm> {
    /// # Safety
    /// `memory` and the environment must describe one machine, which nothing else uses meanwhile.
    /// The pointers must be at an instruction of its validated code, at a frame that starts at or
    /// below the stack's limit, and just above the return points that lead there.
    #[inline(always)]
    pub unsafe fn new(
        pointers: Pointers,
        memory: *mut u8,
        environment: &'e mut Environment<'m>,
        carried: Carried,
    ) -> Self {
        Self {
            ip: pointers.ip,
            fp: pointers.fp,
            memory,
            environment,
            rp: pointers.rp,
            carried,
            position: 0,
            forwarded: NONE_FORWARDED,
            previous_result: ResultPlace::InFrame,
            current_result: ResultPlace::Carried,
        }
    }

    /// Whatever is carried is in the frame too, so the loop can be entered at any instruction.
    /// `before` is the code up to the current one.
    pub fn restore_carried(&mut self, before: &[Threaded]) {
        if self.instruction().is_carried_into
            && let Some(previous) = before.last()
        {
            let bits = self.slot(previous.instruction.destination()).read(0);
            self.carried = Carried {
                double: Bits::from_slot(bits),
                single: Bits::from_slot(bits),
            };
        }
    }

    /// Goes to the current instruction's handler.
    #[inline(always)]
    pub fn dispatch(self) {
        #[cfg(debug_assertions)]
        self.assert_at_instruction();
        // SAFETY: `ip` is at an instruction, as `new` requires and every jump preserves, and
        // `fusion` chose the handler beside it for the instructions from there on.
        unsafe {
            ((*self.ip).handler)(
                self.ip,
                self.fp,
                self.memory,
                self.environment,
                self.rp,
                self.carried.double,
                self.carried.single,
            )
        }
    }

    #[cfg(debug_assertions)]
    #[inline(never)]
    fn assert_at_instruction(&self) {
        self.environment.regions.code.assert_item(self.ip);
    }

    /// Leaves the registers where the loop takes them up again.
    #[inline(always)]
    pub fn suspend(&mut self) {
        self.environment.suspended = Pointers {
            ip: self.ip,
            fp: self.fp,
            rp: self.rp,
        };
    }

    #[inline(always)]
    pub fn stop(&mut self, exit: Exit) -> Stopped {
        let mut leave = |exit: Exit| {
            std::hint::cold_path();
            self.environment.exit = Some(exit);
            self.suspend();
            keep_apart();
        };
        // Separate paths, so that the hot path need not prepare a reason that they would share.
        match exit {
            Exit::BadAddress(offset) => leave(Exit::BadAddress(offset)),
            Exit::OutOfFuel => leave(Exit::OutOfFuel),
            other => leave(other),
        }
        Stopped
    }

    /// Comes before each operation of a run.
    #[inline(always)]
    pub fn begin(&mut self, forwarded: Forwarded) {
        self.forwarded = forwarded;
        self.previous_result = self.current_result;
        self.current_result = ResultPlace::InFrame;
    }

    /// Comes after each operation that has not jumped.
    #[inline(always)]
    pub fn fall_through(&mut self) -> Flow {
        self.ip = self.ip.wrapping_add(1);
        self.position += 1;
        Flow::Next
    }

    #[inline(always)]
    pub fn instruction(&self) -> &'m Instruction {
        #[cfg(debug_assertions)]
        self.environment.regions.code.assert_item(self.ip);
        // SAFETY: `ip` is at an instruction, since the validator lets no jump and no fall-through
        // leave a method. `entry::run` borrows the code, so it neither changes nor moves.
        unsafe { &(*self.ip).instruction }
    }

    /// An input of the current operation.
    #[inline(always)]
    pub fn read<T: Bits>(&self, input: Encoded<Slot>) -> T {
        let is_forwarded = self.forwarded & forwarded(input.position()) != 0;
        match (is_forwarded, self.previous_result, T::PRECISION) {
            (true, ResultPlace::Given(bits), _) => T::from_slot(bits),
            (true, ResultPlace::Carried, Some(Precision::Double)) => {
                T::from_slot(self.carried.double.to_slot())
            }
            (true, ResultPlace::Carried, Some(Precision::Single)) => {
                T::from_slot(self.carried.single.to_slot())
            }
            _ => T::from_slot(self.part(input).read(0)),
        }
    }

    /// Ends an operation with its result.
    #[inline(always)]
    pub fn give<T: Bits>(&mut self, result: Encoded<Slot>, value: T) -> Outcome {
        let bits = value.to_slot();
        self.part(result).write(0, bits);
        self.current_result = ResultPlace::Given(bits);
        match T::PRECISION {
            Some(Precision::Double) => self.carried.double = Bits::from_slot(bits),
            Some(Precision::Single) => self.carried.single = Bits::from_slot(bits),
            None => {}
        }
        NEXT
    }

    /// The place in the frame that an operand names.
    #[inline(always)]
    pub fn part(&self, place: Encoded<Slot>) -> HostPointer<'m> {
        self.slot(place.get())
    }

    /// `size` must be the instruction's `ByteCount` operand, which the validator has checked.
    #[inline(always)]
    pub fn frame_bytes(&self, start: Encoded<Slot>, size: u32) -> HostBytes<'m> {
        self.part(start).bytes(size as usize)
    }

    #[inline(always)]
    pub fn frame_start(&self) -> Address {
        self.address_of(self.slot(Slot::FIRST))
    }

    #[inline(always)]
    fn slot(&self, slot: Slot) -> HostPointer<'m> {
        let host = self.fp.wrapping_add(slot.0 as usize);
        HostPointer::new(host, self.environment.regions.stack)
    }
}
