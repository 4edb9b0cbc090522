//! A hint to the processor's cache.

/// Asks for the cache line there, without waiting for it. The pointer may lead anywhere.
#[inline(always)]
pub fn prefetch(pointer: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: the instruction needs SSE, which is part of x86-64, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(pointer.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = pointer;
}
