//! The types that a native's parameters can have, other than spans and enums.

use std::marker::PhantomData;
use std::ops::Range;

use bytemuck::Pod;

use super::call::NativeCall;
use super::signature::NativeType;
use crate::check::Tag;
use crate::exec::Trap;
use crate::lower::bytecode::Bits;
use crate::memory::{Address, Extent};

/// A type that a native's parameter can have.
pub trait Argument: Sized {
    /// What the parameter is in C#.
    const TYPE: NativeType;

    /// Reads the argument from its slot in the stub's frame. This never allocates.
    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap>;
}

macro_rules! plain_arguments {
    ($($ty:ty: $native_type:ident, $from_slot:expr;)*) => {$(
        impl Argument for $ty {
            const TYPE: NativeType = NativeType::$native_type;

            #[inline]
            fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
                Ok($from_slot(call.load(slot)))
            }
        }
    )*};
}

plain_arguments! {
    bool: Bool, bool::from_slot;
    u8: Byte, |bits| bits as u8;
    u16: Char, |bits| bits as u16;
    i32: Int32, i32::from_slot;
    i64: Int64, i64::from_slot;
    u64: UInt64, u64::from_slot;
    isize: NativeInt, |bits| bits as isize;
    usize: NativeUInt, |bits| bits as usize;
    Address: NativeInt, Address;
    f32: Float32, f32::from_slot;
    f64: Float64, f64::from_slot;
}

/// A `void*`, with the tag by which `check` follows it.
#[derive(Clone, Copy)]
pub struct Pointer {
    pub address: Address,
    pub tag: Tag,
}

impl Pointer {
    pub const NULL: Self = Self {
        address: Address::NULL,
        tag: Tag::NONE,
    };

    /// There is a tag only under `check`.
    pub fn new(address: Address, tag: Option<Tag>) -> Self {
        Self {
            address,
            tag: tag.unwrap_or_default(),
        }
    }
}

impl Argument for Pointer {
    const TYPE: NativeType = NativeType::Pointer;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Ok(Self {
            address: Address(call.load(slot)),
            tag: call.machine.tag_at(slot),
        })
    }
}

/// A reference, which may be null or forged.
#[derive(Clone, Copy)]
pub struct ObjectArgument {
    slot: Address,
}

impl Argument for ObjectArgument {
    const TYPE: NativeType = NativeType::Object;

    #[inline]
    fn read(_: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Ok(Self { slot })
    }
}

impl ObjectArgument {
    /// Where the object is until the next allocation.
    #[inline]
    pub fn address(self, call: &NativeCall) -> Address {
        Address(call.load(self.slot))
    }

    /// Where the reference itself is.
    pub fn slot(self) -> Address {
        self.slot
    }
}

/// A reference to a string, which may be null or forged.
#[derive(Clone, Copy)]
pub struct StringArgument {
    slot: Address,
}

impl Argument for StringArgument {
    const TYPE: NativeType = NativeType::String;

    #[inline]
    fn read(_: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Ok(Self { slot })
    }
}

impl StringArgument {
    /// Where the string is until the next allocation.
    pub fn address(self, call: &NativeCall) -> Address {
        Address(call.load(self.slot))
    }

    pub fn units(self, call: &NativeCall) -> Result<Vec<u16>, Trap> {
        let units = call.machine.read_string(self.address(call))?;
        call.count_work(units.len() as u64);
        Ok(units)
    }

    /// A surrogate without a partner becomes U+FFFD.
    pub fn text(self, call: &NativeCall) -> Result<String, Trap> {
        Ok(String::from_utf16_lossy(&self.units(call)?))
    }
}

/// A `ref byte`: the first of as many bytes as other arguments say.
#[derive(Clone, Copy)]
pub struct ByRef {
    slot: Address,
}

impl Argument for ByRef {
    const TYPE: NativeType = NativeType::ByRef(&NativeType::Byte);

    #[inline]
    fn read(_: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Ok(Self { slot })
    }
}

impl ByRef {
    /// Where it points until the next allocation.
    #[inline]
    pub fn address(self, call: &NativeCall) -> Address {
        Address(call.load(self.slot))
    }

    #[inline]
    pub fn bytes<'c>(self, call: &'c NativeCall, size: u64) -> Result<&'c [u8], Trap> {
        call.bytes_through(self.slot, size)
    }

    /// For a native that only copies them, or that says afterwards which of them it has used.
    #[inline]
    pub fn any_bytes<'c>(self, call: &'c NativeCall, size: u64) -> Result<&'c [u8], Trap> {
        call.any_bytes_through(self.slot, size)
    }

    /// These of the bytes have decided the native's result.
    pub fn used(self, call: &NativeCall, offsets: Range<u64>) -> Result<(), Trap> {
        let start = self.address(call);
        call.machine
            .check_written(Extent::new(start + offsets.start, start + offsets.end))
    }

    #[inline]
    pub fn bytes_mut<'c>(self, call: &'c mut NativeCall, size: u64) -> Result<&'c mut [u8], Trap> {
        call.bytes_through_mut(self.slot, size)
    }
}

/// An `out T`.
#[derive(Clone, Copy)]
pub struct Out<T> {
    slot: Address,
    target: PhantomData<T>,
}

impl<T: Argument> Argument for Out<T> {
    const TYPE: NativeType = NativeType::ByRef(&T::TYPE);

    #[inline]
    fn read(_: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Ok(Self {
            slot,
            target: PhantomData,
        })
    }
}

impl<T: Pod> Out<T> {
    pub fn set(self, call: &mut NativeCall, value: T) -> Result<(), Trap> {
        let target = call.bytes_through_mut(self.slot, size_of::<T>() as u64)?;
        target.copy_from_slice(bytemuck::bytes_of(&value));
        Ok(())
    }
}
