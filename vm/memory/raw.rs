//! Follows raw pointers, in ways that cost little even in an unoptimised build.
//!
//! There `read_unaligned` is a chain of calls that ends in `memcpy`, and `*pointer` comes with two
//! checks, whereas an access through a reference is one instruction.
#![allow(
    clippy::transmute_ptr_to_ref,
    reason = "`&*` is what brings the checks"
)]

#[cfg(not(optimized))]
use std::mem::transmute;

use bytemuck::Pod;

#[cfg(not(optimized))]
#[repr(C, packed)]
struct Unaligned<T>(T);

/// # Safety
/// As for [`std::ptr::read_unaligned`].
#[inline(always)]
pub unsafe fn load<T: Pod>(pointer: *const u8) -> T {
    // SAFETY: the caller vouches for the bytes, an `Unaligned` may lie at any address, and any
    // bytes are a valid `T`.
    unsafe {
        cfg_select! {
            optimized => pointer.cast::<T>().read_unaligned(),
            _ => transmute::<*const u8, &Unaligned<T>>(pointer).0,
        }
    }
}

/// # Safety
/// As for [`std::ptr::write_unaligned`].
#[inline(always)]
pub unsafe fn store<T: Pod>(pointer: *mut u8, value: T) {
    // SAFETY: as for `load`, and the reference lasts only as long as the write.
    unsafe {
        cfg_select! {
            optimized => pointer.cast::<T>().write_unaligned(value),
            _ => transmute::<*mut u8, &mut Unaligned<T>>(pointer).0 = value,
        }
    }
}

/// # Safety
/// As for `&*pointer`.
#[inline(always)]
pub unsafe fn reference<'a, T>(pointer: *const T) -> &'a T {
    // SAFETY: a reference is laid out as a pointer is, and the caller vouches for the rest.
    unsafe {
        cfg_select! {
            optimized => &*pointer,
            _ => transmute::<*const T, &T>(pointer),
        }
    }
}
