//! Pages on Linux and macOS, whose kernels commit an anonymous mapping as it is touched.

use std::ffi::{c_int, c_void};
use std::io;
use std::ops::Range;
use std::ptr::{self, NonNull};

const PROTECTION: c_int = libc::PROT_READ | libc::PROT_WRITE;
const FLAGS: c_int = libc::MAP_PRIVATE | libc::MAP_ANON | libc::MAP_NORESERVE;

pub struct Pages {
    start: NonNull<u8>,
    size: usize,
}

impl Pages {
    pub fn reserve(size: usize) -> io::Result<Self> {
        // SAFETY: given no address, the kernel picks a range that nothing else uses.
        let start = unsafe { libc::mmap(ptr::null_mut(), size, PROTECTION, FLAGS, -1, 0) };
        if start == libc::MAP_FAILED {
            return Err(io::Error::last_os_error());
        }
        let start = NonNull::new(start.cast()).expect("`mmap` never picks address zero");
        Ok(Self { start, size })
    }

    pub fn start(&self) -> NonNull<u8> {
        self.start
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Gives whole pages back to the system. Returns whether it took them, so that they are zero.
    #[cfg(target_os = "linux")]
    pub fn release(&mut self, range: Range<usize>) -> bool {
        // SAFETY: the range is part of this mapping, and `&mut self` shows that nothing refers to
        // the contents that are dropped.
        unsafe { libc::madvise(self.part(&range), range.len(), libc::MADV_DONTNEED) == 0 }
    }

    /// Gives whole pages back to the system. Returns whether it took them, so that they are zero.
    ///
    /// Only Linux promises zeros after `madvise`, so fresh pages are mapped over the old ones.
    #[cfg(not(target_os = "linux"))]
    pub fn release(&mut self, range: Range<usize>) -> bool {
        let flags = FLAGS | libc::MAP_FIXED;
        // SAFETY: `MAP_FIXED` replaces only the range, which is part of this mapping, and
        // `&mut self` shows that nothing refers to its contents.
        let mapped =
            unsafe { libc::mmap(self.part(&range), range.len(), PROTECTION, flags, -1, 0) };
        if mapped == libc::MAP_FAILED {
            // POSIX lets a failed call remove the old pages, after which no access would be safe.
            std::alloc::handle_alloc_error(std::alloc::Layout::new::<u8>());
        }
        true
    }

    /// Asks for huge pages, which the system is free to refuse.
    #[cfg(target_os = "linux")]
    pub fn prefer_huge(&mut self, range: Range<usize>) {
        // SAFETY: the range is part of this mapping, and the advice changes none of its contents.
        unsafe { libc::madvise(self.part(&range), range.len(), libc::MADV_HUGEPAGE) };
    }

    fn part(&self, range: &Range<usize>) -> *mut c_void {
        assert!(range.start <= range.end && range.end <= self.size);
        self.start.as_ptr().wrapping_add(range.start).cast()
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: this is the whole mapping that `reserve` made, and no borrow of it outlives it.
        unsafe { libc::munmap(self.start.as_ptr().cast(), self.size) };
    }
}
