//! All that depends on the operating system or the processor.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use memmap2::{MmapMut, MmapOptions};

#[derive(Debug, thiserror::Error)]
#[error("cannot reserve {} MiB of address space: {cause}", bytes >> 20)]
pub struct ReserveError {
    bytes: u64,
    cause: std::io::Error,
}

/// A zero-filled array whose pages cost nothing until they are touched, and which never moves.
pub struct Table<T> {
    pages: MmapMut,
    element: PhantomData<T>,
}

impl<T: Pod> Table<T> {
    pub fn new(length: u64) -> Result<Self, ReserveError> {
        let bytes = length.max(1) * size_of::<T>() as u64;
        let pages = usize::try_from(bytes)
            .map_err(std::io::Error::other)
            .and_then(|bytes| MmapOptions::new().len(bytes).no_reserve_swap().map_anon())
            .map_err(|cause| ReserveError { bytes, cause })?;
        Ok(Self { pages, element: PhantomData })
    }

    /// Zeroes the elements, and gives their pages back to the system where that pays.
    pub fn clear(&mut self, range: Range<usize>) {
        // A multiple of every page size in use.
        const PAGE: usize = 64 << 10;
        const WORTH_A_SYSTEM_CALL: usize = 1 << 20;
        let (start, end) = (range.start * size_of::<T>(), range.end * size_of::<T>());
        let whole_pages = start.next_multiple_of(PAGE)..end / PAGE * PAGE;
        if end - start >= WORTH_A_SYSTEM_CALL && release(&mut self.pages, whole_pages.clone()) {
            self.pages[start..whole_pages.start].fill(0);
            self.pages[whole_pages.end..end].fill(0);
        } else {
            self.pages[start..end].fill(0);
        }
    }
}

impl<T: Pod> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        bytemuck::cast_slice(&self.pages)
    }
}

impl<T: Pod> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        bytemuck::cast_slice_mut(&mut self.pages)
    }
}

/// Returns whether the pages now read as zero.
#[cfg(target_os = "linux")]
fn release(pages: &mut MmapMut, range: Range<usize>) -> bool {
    let length = pages[range.clone()].len();
    // SAFETY: dropping pages changes their contents, which the exclusive borrow lets nobody else see, and the
    // indexing above has shown that the range lies inside the mapping.
    unsafe { pages.unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, range.start, length).is_ok() }
}

/// macOS does not promise zeros after `madvise`, and Windows cannot decommit part of a mapped section.
#[cfg(not(target_os = "linux"))]
fn release(_pages: &mut MmapMut, _range: Range<usize>) -> bool {
    false
}

/// Asks for the byte's cache line, without waiting for it.
#[inline(always)]
pub fn prefetch(byte: &u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction needs SSE, which is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(std::ptr::from_ref(byte).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = byte;
}
