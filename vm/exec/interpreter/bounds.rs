//! The regions that the loop's unchecked pointers must stay in, for a build that checks itself
//! to assert. In other builds these types are empty, and their methods do nothing.
#![cfg_attr(
    not(self_checks),
    allow(dead_code, unused_variables, reason = "only the self-checks assert")
)]

/// A range of host addresses.
#[derive(Clone, Copy)]
pub struct Bounds {
    #[cfg(self_checks)]
    start: usize,
    #[cfg(self_checks)]
    size: usize,
}

impl Bounds {
    #[inline(always)]
    pub fn new(start: *const u8, size: u64) -> Self {
        Self {
            #[cfg(self_checks)]
            start: start.addr(),
            #[cfg(self_checks)]
            size: size as usize,
        }
    }

    #[inline(always)]
    pub fn of<T>(items: &[T]) -> Self {
        Self::new(items.as_ptr().cast(), size_of_val(items) as u64)
    }

    #[inline(always)]
    #[cfg_attr(self_checks, track_caller)]
    pub fn assert_bytes(self, start: *const u8, size: usize) {
        #[cfg(self_checks)]
        {
            let room = self.size.checked_sub(start.addr().wrapping_sub(self.start));
            assert!(
                room.is_some_and(|room| size <= room),
                "an access leaves its region"
            );
        }
    }

    /// Asserts that `item` is one of the items of the slice that these bounds were made of.
    #[inline(always)]
    #[cfg_attr(self_checks, track_caller)]
    pub fn assert_item<T>(self, item: *const T) {
        #[cfg(self_checks)]
        {
            self.assert_bytes(item.cast(), size_of::<T>());
            let offset = item.addr() - self.start;
            assert!(
                offset.is_multiple_of(size_of::<T>()),
                "an access straddles two items"
            );
        }
    }
}

#[derive(Clone, Copy)]
pub struct Regions {
    /// All guest memory, with the spare bytes behind it.
    pub memory: Bounds,
    pub stack: Bounds,
    pub code: Bounds,
    pub return_points: Bounds,
    pub object_starts: Bounds,
    pub cards: Bounds,
    pub clusters: Bounds,
}
