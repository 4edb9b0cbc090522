//! Address space from the operating system, which costs memory only where it is touched.
//!
//! Each system's `Pages` keeps the same promises: the range starts on a page and never moves, every
//! byte of it can be read and written at any time, and a byte is zero until it is written.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::Pages;
#[cfg(windows)]
pub use windows::Pages;

/// A multiple of every ordinary page size in use.
pub const HUGE_PAGE: u64 = 2 << 20;

#[cfg(test)]
mod tests {
    use super::*;

    const PAGE: usize = HUGE_PAGE as usize;

    fn bytes_of(pages: &mut Pages) -> &mut [u8] {
        // SAFETY: every byte of the range can be accessed, and `pages` is borrowed exclusively.
        unsafe { std::slice::from_raw_parts_mut(pages.start().as_ptr(), pages.size()) }
    }

    #[test]
    fn a_range_far_larger_than_the_memory_can_be_touched_anywhere() {
        let size = (64 << 30) + 1;
        let mut pages = Pages::reserve(size).unwrap();
        let bytes = bytes_of(&mut pages);
        for offset in [0, 1 << 20, 40 << 30, size - 1] {
            assert_eq!(bytes[offset], 0);
            bytes[offset] = 7;
            assert_eq!(std::hint::black_box(&*bytes)[offset], 7);
        }
    }

    #[test]
    fn released_pages_are_zero_and_their_neighbours_are_kept() {
        let mut pages = Pages::reserve(4 * PAGE).unwrap();
        bytes_of(&mut pages).fill(1);
        assert!(pages.release(PAGE..3 * PAGE));
        let bytes = bytes_of(&mut pages);
        assert!(bytes[..PAGE].iter().all(|&byte| byte == 1));
        assert!(bytes[PAGE..3 * PAGE].iter().all(|&byte| byte == 0));
        assert!(bytes[3 * PAGE..].iter().all(|&byte| byte == 1));
    }

    #[test]
    fn more_than_the_address_space_is_an_error() {
        assert!(Pages::reserve(1 << 62).is_err());
    }
}
