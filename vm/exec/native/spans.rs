//! Spans as a native's parameters. Their elements may be unaligned, so they are lent as bytes.

use std::marker::PhantomData;

use bytemuck::Pod;

use super::arguments::Argument;
use super::call::NativeCall;
use super::signature::NativeType;
use crate::exec::Trap;
use crate::memory::Address;

/// A span starts with its byref, and its length follows.
pub const SPAN_LENGTH_OFFSET: u64 = 8;

#[derive(Clone, Copy)]
pub struct ReadOnlySpan<T> {
    slot: Address,
    /// In elements. A forged negative length counts as zero.
    pub length: usize,
    element: PhantomData<T>,
}

impl<T: Argument> Argument for ReadOnlySpan<T> {
    const TYPE: NativeType = NativeType::ReadOnlySpan(&T::TYPE);

    #[inline]
    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        let length: i32 = call.machine.runtime.memory.get(slot + SPAN_LENGTH_OFFSET);
        Ok(Self {
            slot,
            length: length.max(0) as usize,
            element: PhantomData,
        })
    }
}

impl<T: Pod> ReadOnlySpan<T> {
    fn size(self) -> u64 {
        (self.length * size_of::<T>()) as u64
    }

    #[inline]
    pub fn bytes<'c>(self, call: &'c NativeCall) -> Result<&'c [u8], Trap> {
        call.bytes_through(self.slot, self.size())
    }

    pub fn to_vec(self, call: &NativeCall) -> Result<Vec<T>, Trap> {
        Ok(bytemuck::pod_collect_to_vec(self.bytes(call)?))
    }
}

#[derive(Clone, Copy)]
pub struct Span<T>(ReadOnlySpan<T>);

impl<T: Argument> Argument for Span<T> {
    const TYPE: NativeType = NativeType::Span(&T::TYPE);

    #[inline]
    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        ReadOnlySpan::read(call, slot).map(Self)
    }
}

impl<T: Pod> Span<T> {
    /// The length in elements, once all of them have been found readable.
    pub fn checked_length(self, call: &NativeCall) -> Result<usize, Trap> {
        call.any_bytes_through(self.0.slot, self.0.size())?;
        Ok(self.0.length)
    }

    #[inline]
    pub fn bytes_mut<'c>(self, call: &'c mut NativeCall) -> Result<&'c mut [u8], Trap> {
        call.bytes_through_mut(self.0.slot, self.0.size())
    }

    /// Writes to the start of the span, or writes nothing if the span is too short.
    pub fn write_if_fits(self, call: &mut NativeCall, items: &[T]) -> Result<(), Trap> {
        if items.len() <= self.0.length {
            let bytes: &[u8] = bytemuck::cast_slice(items);
            let target = call.bytes_through_mut(self.0.slot, bytes.len() as u64)?;
            target.copy_from_slice(bytes);
        }
        Ok(())
    }
}
