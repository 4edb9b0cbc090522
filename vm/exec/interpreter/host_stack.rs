//! Bounds how much of the host's stack the handlers take in a build where some call their
//! successor, and do not jump.
//!
//! A handler looks after each jump, call and return, and lowering puts at most `MAX_STRAIGHT`
//! instructions between two of those. Once the allowance is used up it returns to the loop, which
//! starts afresh.

/// With `MAX_STRAIGHT` frames on top, even those of an unoptimised build, it fits a thread's
/// smallest usual stack.
const ALLOWANCE: usize = 16 << 10;

/// The lowest position at which a handler may go on to the next, for a loop that is entered here.
#[inline(always)]
pub fn floor() -> usize {
    position().saturating_sub(ALLOWANCE)
}

/// The host's stack pointer. It is read from the register, since a function that takes a local's
/// address can no longer end in a jump.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[inline(always)]
pub fn position() -> usize {
    let position: usize;
    // SAFETY: the instruction only copies the stack pointer to another register.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::asm!(
            "mov {}, rsp",
            out(reg) position,
            options(pure, nomem, nostack, preserves_flags),
        );
        #[cfg(target_arch = "aarch64")]
        std::arch::asm!(
            "mov {}, sp",
            out(reg) position,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    position
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
#[inline(always)]
pub fn position() -> usize {
    let local = 0u8;
    (&raw const local).addr()
}
