//! Guest memory that has been found to be there, and so is read and written with no further check.

use std::marker::PhantomData;
use std::ptr;

use bytemuck::Pod;

use crate::memory::NEAR;

/// A position in guest memory, with at least `2 * NEAR` bytes behind it.
#[derive(Clone, Copy)]
pub struct Spot<'m> {
    pub(super) host: *mut u8,
    memory: PhantomData<&'m mut [u8]>,
}

impl<'m> Spot<'m> {
    #[inline(always)]
    pub(super) fn new(host: *mut u8) -> Self {
        Self { host, memory: PhantomData }
    }

    /// Lowering keeps the offsets in instructions to about `NEAR`.
    #[inline(always)]
    pub fn read<T: Pod>(self, offset: u32) -> T {
        debug_assert!(u64::from(offset) + size_of::<T>() as u64 <= 2 * NEAR);
        // SAFETY: a spot has that much mapped memory behind it, and any bytes are a valid `T`.
        unsafe { self.host.add(offset as usize).cast::<T>().read_unaligned() }
    }

    #[inline(always)]
    pub fn write<T: Pod>(self, offset: u32, value: T) {
        debug_assert!(u64::from(offset) + size_of::<T>() as u64 <= 2 * NEAR);
        // SAFETY: as for reading; the loop holds the machine exclusively, so no reference sees the change.
        unsafe { self.host.add(offset as usize).cast::<T>().write_unaligned(value) }
    }
}

/// Some bytes of guest memory, all of which are known to be there.
#[derive(Clone, Copy)]
pub struct Block<'m> {
    pub(super) start: Spot<'m>,
    pub(super) size: usize,
}

impl Block<'_> {
    /// Copies the shorter of the two. They may overlap.
    #[inline(always)]
    pub fn copy_from(self, source: Self) {
        let size = self.size.min(source.size);
        // Words, because a wider load would wait for the separate stores that made the value.
        match size {
            8..=16 => self.copy_words(source, [0, size - 8]),
            17..=32 => self.copy_words(source, [0, 8, size - 16, size - 8]),
            // SAFETY: both blocks were checked for their whole size when they were made.
            _ => unsafe { ptr::copy(source.start.host, self.start.host, size) },
        }
    }

    #[inline(always)]
    fn copy_words<const N: usize>(self, source: Self, offsets: [usize; N]) {
        let words = offsets.map(|offset| source.start.read::<u64>(offset as u32));
        offsets.into_iter().zip(words).for_each(|(offset, word)| self.start.write(offset as u32, word));
    }

    #[inline(always)]
    pub fn fill(self, byte: u8) {
        let (word, size) = (u64::from_ne_bytes([byte; 8]), self.size as u32);
        match self.size {
            8..=16 => [0, size - 8].into_iter().for_each(|offset| self.start.write(offset, word)),
            17..=32 => [0, 8, size - 16, size - 8].into_iter().for_each(|offset| self.start.write(offset, word)),
            // SAFETY: the block was checked for its whole size when it was made.
            _ => unsafe { self.start.host.write_bytes(byte, self.size) },
        }
    }
}
