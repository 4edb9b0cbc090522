//! All that depends on the operating system or the processor.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use memmap2::{MmapMut, MmapOptions};

/// A multiple of every ordinary page size in use. Linux aligns a mapping to this if its size is a
/// multiple of it.
pub const HUGE_PAGE: u64 = 2 << 20;

#[derive(Debug, thiserror::Error)]
#[error("cannot reserve {} MiB of address space: {cause}", bytes >> 20)]
pub struct ReserveError {
    bytes: u64,
    cause: std::io::Error,
}

/// Fails if a cap on address space leaves too little for the host's own allocations, whose failure
/// would abort it.
pub fn require_spare_room() -> Result<(), ReserveError> {
    Table::<u8>::new(96 << 20).map(drop)
}

/// A zero-filled array whose pages cost nothing until they are touched, and which never moves.
pub struct Table<T> {
    pages: MmapMut,
    length: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Table<T> {
    pub fn new(length: u64) -> Result<Self, ReserveError> {
        let bytes = length.max(1) * size_of::<T>() as u64;
        let pages = usize::try_from(bytes)
            .map_err(std::io::Error::other)
            .and_then(|bytes| MmapOptions::new().len(bytes).no_reserve_swap().map_anon())
            .map_err(|cause| ReserveError { bytes, cause })?;
        Ok(Self {
            length: pages.len() / size_of::<T>(),
            pages,
            element: PhantomData,
        })
    }

    /// Asks for huge pages, which cost fewer faults and fewer misses of the TLB. The system is free
    /// to refuse.
    pub fn prefer_huge_pages(&self, range: Range<usize>) {
        #[cfg(target_os = "linux")]
        self.pages
            .advise_range(
                memmap2::Advice::HugePage,
                range.start * size_of::<T>(),
                size_of_val(&self[range]),
            )
            .ok();
        #[cfg(not(target_os = "linux"))]
        let _ = range;
    }

    /// Zeroes the elements, and gives their pages back to the system where that pays.
    pub fn clear(&mut self, range: Range<usize>) {
        // Part of a huge page cannot be given back without breaking up the rest.
        const PAGE: usize = HUGE_PAGE as usize;
        const WORTH_A_SYSTEM_CALL: usize = 4 * PAGE;
        let start = range.start * size_of::<T>();
        let end = range.end * size_of::<T>();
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
        // SAFETY: the mapping is aligned to a page and holds `length` elements, for which any bits
        // are valid.
        unsafe { std::slice::from_raw_parts(self.pages.as_ptr().cast(), self.length) }
    }
}

impl<T: Pod> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and the mapping is borrowed exclusively.
        unsafe { std::slice::from_raw_parts_mut(self.pages.as_mut_ptr().cast(), self.length) }
    }
}

/// Returns whether the pages now read as zero.
#[cfg(target_os = "linux")]
fn release(pages: &mut MmapMut, range: Range<usize>) -> bool {
    let length = pages[range.clone()].len();
    // SAFETY: dropping pages changes their contents, which the exclusive borrow lets nobody else
    // see, and the indexing above has shown that the range lies inside the mapping.
    unsafe {
        pages
            .unchecked_advise_range(memmap2::UncheckedAdvice::DontNeed, range.start, length)
            .is_ok()
    }
}

/// macOS does not promise zeros after `madvise`, and Windows cannot decommit part of a mapped
/// section.
#[cfg(not(target_os = "linux"))]
fn release(_pages: &mut MmapMut, _range: Range<usize>) -> bool {
    false
}

/// Asks for the value's cache line, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction needs SSE, which is part of x86-64.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(
            std::ptr::from_ref(value).cast(),
        );
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
