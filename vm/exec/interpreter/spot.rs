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
        Self {
            host,
            memory: PhantomData,
        }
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
        // SAFETY: as for reading; the loop holds the machine exclusively, so no reference sees the
        // change.
        unsafe {
            self.host
                .add(offset as usize)
                .cast::<T>()
                .write_unaligned(value)
        }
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
        // Plain loops, since a call that is not inlined would take these arrays' addresses and cost
        // the tail call.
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

    #[inline(always)]
    pub fn fill(self, byte: u8) {
        let word = u64::from_ne_bytes([byte; 8]);
        let size = self.size;
        match size {
            8..=16 => self.write_words([0, size - 8], [word; 2]),
            17..=32 => self.write_words([0, 8, size - 16, size - 8], [word; 4]),
            // SAFETY: the block was checked for its whole size when it was made.
            _ => unsafe { self.start.host.write_bytes(byte, self.size) },
        }
    }
}
