//! Guest memory that has been found to be there, and so is read and written with no further check.
//! Only `Registers` makes these pointers.

use std::marker::PhantomData;
use std::ptr;

use bytemuck::Pod;

use crate::exec::interpreter::bounds::Bounds;
use crate::memory::{load, store};

/// The host's address for a place in guest memory. At least `2 * NEAR` bytes are mapped behind it.
#[derive(Clone, Copy)]
pub struct HostPointer<'m> {
    pub(super) host: *mut u8,
    /// What accesses through it must stay in.
    region: Bounds,
    memory: PhantomData<&'m mut [u8]>,
}

impl<'m> HostPointer<'m> {
    #[inline(always)]
    pub(super) fn new(host: *mut u8, region: Bounds) -> Self {
        Self {
            host,
            region,
            memory: PhantomData,
        }
    }

    /// The caller checks that the new place is in guest memory too.
    #[inline(always)]
    pub(super) fn plus(self, bytes: usize) -> Self {
        Self::new(self.host.wrapping_add(bytes), self.region)
    }

    /// The caller has checked that all of them are in guest memory.
    #[inline(always)]
    pub(super) fn bytes(self, size: usize) -> HostBytes<'m> {
        #[cfg(self_checks)]
        self.region.assert_bytes(self.host, size);
        HostBytes { start: self, size }
    }

    /// `offset` must be a small constant, or an operand that the validator has checked.
    #[inline(always)]
    pub fn read<T: Pod>(self, offset: u32) -> T {
        #[cfg(self_checks)]
        self.assert_reaches(offset, size_of::<T>());
        // SAFETY: `Memory` maps `2 * NEAR` spare bytes behind the last guest address, and the
        // offset is no larger.
        unsafe { load(self.host.add(offset as usize)) }
    }

    /// Reads a word here and now. The compiler would turn a choice between two words into one
    /// between their addresses, and the load would then wait for the condition.
    #[cfg(optimized)]
    #[inline(always)]
    pub fn read_at_once(self) -> u64 {
        #[repr(C, packed)]
        struct Unaligned(u64);

        #[cfg(self_checks)]
        self.assert_reaches(0, size_of::<u64>());
        // SAFETY: the bytes are mapped, as for `read`, and the type needs no alignment.
        unsafe { self.host.cast::<Unaligned>().read_volatile().0 }
    }

    /// `offset` must be as for `read`.
    #[inline(always)]
    pub fn write<T: Pod>(self, offset: u32, value: T) {
        #[cfg(self_checks)]
        self.assert_reaches(offset, size_of::<T>());
        // SAFETY: the bytes are mapped, as for `read`, and `entry::run` borrows the memory
        // exclusively, so no reference sees them change.
        unsafe { store(self.host.add(offset as usize), value) }
    }

    #[cfg(self_checks)]
    #[inline]
    fn assert_reaches(self, offset: u32, size: usize) {
        let reach = offset as usize + size;
        assert!(
            reach as u64 <= 2 * crate::memory::NEAR,
            "an access reaches too far beyond its pointer"
        );
        self.region.assert_bytes(self.host, reach);
    }
}

/// Some bytes of guest memory, all of which are known to be there.
#[derive(Clone, Copy)]
pub struct HostBytes<'m> {
    pub(super) start: HostPointer<'m>,
    pub(super) size: usize,
}

impl HostBytes<'_> {
    /// Copies as many bytes as the shorter of the two has. They may overlap.
    #[inline(always)]
    pub fn copy_from(self, source: Self) {
        let size = self.size.min(source.size);
        // Words, because a wider load would wait for the separate stores that made the value.
        match size {
            8..=16 => self.copy_words(source, [0, size - 8]),
            17..=32 => self.copy_words(source, [0, 8, size - 16, size - 8]),
            // SAFETY: `Registers` checked both ranges when it made them, or the validator did if
            // they lie in a frame, and neither is shorter than `size`.
            _ => unsafe { ptr::copy(source.start.host, self.start.host, size) },
        }
    }

    /// Copies the first and the last 16 bytes, if both have so many.
    #[inline(always)]
    pub fn copy_vector_from(self, source: Self) {
        if let Some(last) = self.size.min(source.size).min(32).checked_sub(16) {
            let low: [u32; 4] = source.start.read(0);
            let high: [u32; 4] = source.start.read(last as u32);
            self.start.write(0, low);
            self.start.write(last as u32, high);
        }
    }

    /// Zeroes them all if they are from 16 to 64 bytes.
    #[inline(always)]
    pub fn zero_few(self) {
        if let Some(last) = self.size.min(64).checked_sub(16) {
            self.start.write(0, [0u32; 4]);
            self.start.write(last.min(16) as u32, [0u32; 4]);
            self.start.write(last.min(32) as u32, [0u32; 4]);
            self.start.write(last as u32, [0u32; 4]);
        }
    }

    #[inline(always)]
    pub fn fill(self, byte: u8) {
        let word = u64::from_ne_bytes([byte; 8]);
        let size = self.size;
        match size {
            8..=16 => self.write_words([0, size - 8], [word; 2]),
            17..=32 => self.write_words([0, 8, size - 16, size - 8], [word; 4]),
            // SAFETY: `Registers` checked the whole range when it made it, or the validator did if
            // it lies in a frame.
            _ => unsafe { self.start.host.write_bytes(byte, size) },
        }
    }

    // These two loop with `while`, since an iterator's call that is not inlined would take the
    // arrays' addresses, and so cost the handler its tail call.

    #[inline(always)]
    fn copy_words<const N: usize>(self, source: Self, offsets: [usize; N]) {
        let mut words = [0u64; N];
        let mut index = 0;
        while index < N {
            words[index] = source.start.read(offsets[index] as u32);
            index += 1;
        }
        self.write_words(offsets, words);
    }

    #[inline(always)]
    fn write_words<const N: usize>(self, offsets: [usize; N], words: [u64; N]) {
        let mut index = 0;
        while index < N {
            self.start.write(offsets[index] as u32, words[index]);
            index += 1;
        }
    }
}
