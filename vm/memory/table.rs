//! Huge arrays, of which only the touched parts cost memory.

use std::io;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;

use super::pages::{HUGE_PAGE, Pages};
use super::raw::{load, store};

#[derive(Debug, thiserror::Error)]
#[error("cannot reserve {} MiB of address space: {cause}", bytes >> 20)]
pub struct ReserveError {
    bytes: u64,
    cause: io::Error,
}

/// Fails if a cap on address space leaves too little for the host's own allocations, whose failure
/// would abort it.
pub fn require_spare_room() -> Result<(), ReserveError> {
    Table::<u8>::new(96 << 20)?;
    Ok(())
}

/// A zero-filled array whose pages cost nothing until they are touched, and which never moves.
pub struct Table<T> {
    pages: Pages,
    /// All that the pages hold.
    elements: *mut [T],
}

// SAFETY: a table is the only owner of its pages, as a `Vec` is of its buffer, and the system lets
// any thread use or free them.
unsafe impl<T: Send> Send for Table<T> {}

// SAFETY: a shared table gives out only shared slices.
unsafe impl<T: Sync> Sync for Table<T> {}

impl<T: Pod> Table<T> {
    pub fn new(length: u64) -> Result<Self, ReserveError> {
        let bytes = length.max(1) * size_of::<T>() as u64;
        let pages = usize::try_from(bytes)
            .map_err(io::Error::other)
            .and_then(Pages::reserve)
            .map_err(|cause| ReserveError { bytes, cause })?;
        debug_assert!(pages.start().cast::<T>().is_aligned());
        let first = pages.start().cast().as_ptr();
        let elements = std::ptr::slice_from_raw_parts_mut(first, pages.size() / size_of::<T>());
        Ok(Self { pages, elements })
    }

    /// Zeroes the elements, and gives their pages back to the system where that pays.
    pub fn clear(&mut self, range: Range<usize>) {
        // Part of a huge page cannot be given back without breaking up the rest.
        const PAGE: usize = HUGE_PAGE as usize;
        const WORTH_A_SYSTEM_CALL: usize = 4 * PAGE;
        let start = range.start * size_of::<T>();
        let end = range.end * size_of::<T>();
        let whole_pages = start.next_multiple_of(PAGE)..end / PAGE * PAGE;
        let is_released =
            end - start >= WORTH_A_SYSTEM_CALL && self.pages.release(whole_pages.clone());
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(self);
        if is_released {
            bytes[start..whole_pages.start].fill(0);
            bytes[whole_pages.end..end].fill(0);
        } else {
            bytes[start..end].fill(0);
        }
    }
}

impl Table<u8> {
    /// For bytes that will be touched without gaps. The range must start on a page.
    #[cfg(target_os = "linux")]
    pub fn prefer_huge_pages(&mut self, range: Range<usize>) {
        self.pages.prefer_huge(range);
    }

    /// The value that starts at `offset`, which need not be aligned.
    #[inline(always)]
    pub fn load<V: Pod>(&self, offset: usize) -> V {
        self.assert_holds(offset, size_of::<V>());
        // SAFETY: the bytes have just been found to be the table's.
        unsafe { load(self.elements.cast::<u8>().add(offset)) }
    }

    #[inline(always)]
    pub fn store<V: Pod>(&mut self, offset: usize, value: V) {
        self.assert_holds(offset, size_of::<V>());
        // SAFETY: as for `load`, and the table is borrowed exclusively.
        unsafe { store(self.elements.cast::<u8>().add(offset), value) }
    }

    #[inline(always)]
    fn assert_holds(&self, offset: usize, size: usize) {
        let length = self.elements.len();
        assert!(
            size <= length && offset <= length - size,
            "an access leaves its table"
        );
    }
}

impl<T: Pod> Deref for Table<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        // SAFETY: the pages are aligned and hold the elements, for which any bits are valid.
        unsafe { &*self.elements }
    }
}

impl<T: Pod> DerefMut for Table<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`, and the table is borrowed exclusively.
        unsafe { &mut *self.elements }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_can_lie_at_any_offset_up_to_the_end() {
        let mut table = Table::<u8>::new(4096).unwrap();
        for offset in [0, 3, table.len() - 8] {
            table.store(offset, 0x0807_0605_0403_0201u64.to_le());
            assert_eq!(table[offset..][..8], [1, 2, 3, 4, 5, 6, 7, 8]);
            assert_eq!(table.load::<[u8; 3]>(offset + 5), [6, 7, 8]);
        }
    }

    #[test]
    #[should_panic = "leaves its table"]
    fn a_load_may_not_straddle_the_end() {
        let table = Table::<u8>::new(4096).unwrap();
        table.load::<u64>(table.len() - 7);
    }

    #[test]
    #[should_panic = "leaves its table"]
    fn a_store_may_not_wrap_round() {
        Table::<u8>::new(4096).unwrap().store(usize::MAX - 3, 0u64);
    }

    #[test]
    fn clearing_zeroes_exactly_the_range() {
        const LENGTH: usize = 4 << 20;
        let mut table = Table::<u32>::new(LENGTH as u64).unwrap();
        for range in [5..9, 3..LENGTH - 3, 0..LENGTH] {
            table.fill(1);
            table.clear(range.clone());
            let is_right = |(index, &value)| (value == 0) == range.contains(&index);
            assert!(table.iter().enumerate().all(is_right), "{range:?}");
        }
    }
}
