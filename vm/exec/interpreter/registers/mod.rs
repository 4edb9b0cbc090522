//! The loop's view of the machine, which touches memory and bytecode with no bounds check.
//!
//! These facts make that sound. The self-checks assert each where it is relied on, against
//! `bounds`.
//! - Code comes from `lower`, whose validator has found every slot to be inside a frame of at most
//!   `MAX_FRAME` bytes, every jump inside its method, and each method to end with an instruction
//!   that does not fall through. Slots therefore come here as `Encoded` operands of that code.
//! - A frame starts only at or below `stack_limit`, beyond which guest memory goes on for
//!   twice `MAX_FRAME`.
//! - Every call advances the frame by 16 bytes or more, so the return points cannot outgrow their
//!   table.
//! - Any address that comes from the guest goes through `locate`.
//!
//! This file has the frame, `control` has jumps, calls and returns, and `memory` has all else that
//! the guest can address. Inputs, results and branches are in `runs`, or in an unoptimised build in
//! `singly`.

mod control;
mod host_memory;
mod memory;
#[cfg(optimized)]
mod progress;
#[cfg(optimized)]
mod runs;
#[cfg(not(optimized))]
mod singly;

pub use host_memory::HostPointer;
pub use memory::BYTES_PER_STARTS_WORD;
#[cfg(optimized)]
pub use progress::{Carried, Forwarded, NONE_FORWARDED, SAME_BASE, USED_UP, forwarded};

use host_memory::HostBytes;

use super::state::{Environment, Pointers, Threaded};
use crate::exec::thread::ReturnPoint;
use crate::lower::bytecode::{Encoded, Instruction, Slot};
use crate::memory::{Address, Window, reference};

pub struct Registers<'e, 'm> {
    ip: *const Threaded,
    fp: *mut u8,
    /// Where `BASE` is in the host.
    memory: *mut u8,
    pub(super) environment: &'e mut Environment<'m>,
    rp: *mut ReturnPoint,
    #[cfg(optimized)]
    run: progress::Progress<'m>,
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
    ) -> Self {
        Self {
            ip: pointers.ip,
            fp: pointers.fp,
            memory,
            environment,
            rp: pointers.rp,
            #[cfg(optimized)]
            run: progress::Progress::at(pointers.ip),
        }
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
    pub fn instruction(&self) -> &'m Instruction {
        #[cfg(self_checks)]
        self.environment.regions.code.assert_item(self.ip);
        // SAFETY: `ip` is at an instruction, since the validator lets no jump and no fall-through
        // leave a method. `entry::run` borrows the code, so it neither changes nor moves.
        &unsafe { reference(self.ip) }.instruction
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
    pub fn window(&self, start: Encoded<Slot>) -> Window<'m> {
        // SAFETY: the slot is in a frame, behind which far more than a window is mapped, and
        // `entry::run` borrows the memory exclusively.
        unsafe { Window::new(self.part(start).bytes(32).start.host) }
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
