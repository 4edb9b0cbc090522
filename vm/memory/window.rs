//! A few bytes of a frame, for code that must not be `unsafe` itself.

use std::marker::PhantomData;

use bytemuck::Pod;

use super::raw::{load, store};

/// The bytes that a window has.
const SIZE: usize = 32;

/// Windows may overlap, as cells may.
#[derive(Clone, Copy)]
pub struct Window<'m>(*mut u8, PhantomData<&'m mut [u8; SIZE]>);

impl<'m> Window<'m> {
    pub fn over(bytes: &'m mut [u8; SIZE]) -> Self {
        Self(bytes.as_mut_ptr(), PhantomData)
    }

    /// # Safety
    /// For as long as it lives, 32 bytes from `start` must be mapped, and have no reference to them.
    #[inline(always)]
    pub unsafe fn new(start: *mut u8) -> Self {
        Self(start, PhantomData)
    }

    #[inline(always)]
    pub fn read<T: Pod>(self) -> T {
        const { assert!(size_of::<T>() <= SIZE) };
        // SAFETY: the value lies within the window, for which its maker has vouched.
        unsafe { load(self.0) }
    }

    #[inline(always)]
    pub fn write<T: Pod>(self, value: T) {
        const { assert!(size_of::<T>() <= SIZE) };
        // SAFETY: as for `read`, and no reference sees the bytes change.
        unsafe { store(self.0, value) }
    }
}
