//! The types that a native's result can have, other than enums.

use super::arguments::Pointer;
use super::call::NativeCall;
use super::signature::NativeType;
use crate::check::Tag;
use crate::exec::Trap;
use crate::lower::bytecode::Bits;
use crate::memory::Address;

/// A type that a native's result can have.
pub trait Returned {
    /// What the result is in C#.
    const TYPE: NativeType;

    /// Puts the value in the stub's slot for the result. This may allocate.
    fn give(self, call: &mut NativeCall) -> Result<(), Trap>;
}

/// An object that exists already, or null.
#[derive(Clone, Copy)]
pub struct Object(pub Address);

/// A string that exists already, or null. A native returns Rust's text to make a new one.
#[derive(Clone, Copy)]
pub struct StringObject(pub Address);

macro_rules! plain_results {
    ($($ty:ty: $native_type:ident, $to_slot:expr;)*) => {$(
        impl Returned for $ty {
            const TYPE: NativeType = NativeType::$native_type;

            #[inline]
            fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
                call.set_result($to_slot(self), Tag::NONE);
                Ok(())
            }
        }
    )*};
}

plain_results! {
    bool: Bool, bool::to_slot;
    i32: Int32, i32::to_slot;
    i64: Int64, i64::to_slot;
    u64: UInt64, u64::to_slot;
    isize: NativeInt, |number| number as u64;
    Address: NativeInt, |Address(bits)| bits;
    f32: Float32, f32::to_slot;
    f64: Float64, f64::to_slot;
    Object: Object, |Object(Address(bits))| bits;
    StringObject: String, |StringObject(Address(bits))| bits;
}

impl Returned for () {
    const TYPE: NativeType = NativeType::Void;

    #[inline]
    fn give(self, _: &mut NativeCall) -> Result<(), Trap> {
        Ok(())
    }
}

impl<T: Returned> Returned for Result<T, Trap> {
    const TYPE: NativeType = T::TYPE;

    #[inline]
    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        self?.give(call)
    }
}

/// `None` is null, zero or -1: whichever the library takes for "there is none".
impl<T: Returned + Nullable> Returned for Option<T> {
    const TYPE: NativeType = T::TYPE;

    #[inline]
    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        match self {
            Some(value) => value.give(call),
            None => T::NONE.give(call),
        }
    }
}

/// A result that a native may wrap in an `Option`.
pub trait Nullable {
    /// The bits that stand for `None`.
    const NONE: i64 = 0;
}

impl Nullable for Object {}
impl Nullable for String {}
impl Nullable for Vec<u16> {}

/// A position among elements, as an `int`.
#[derive(Clone, Copy)]
pub struct Index(pub usize);

impl Returned for Index {
    const TYPE: NativeType = NativeType::Int32;

    #[inline]
    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        (self.0 as i32).give(call)
    }
}

impl Nullable for Index {
    const NONE: i64 = -1;
}

impl Returned for Pointer {
    const TYPE: NativeType = NativeType::Pointer;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        call.set_result(self.address.0, self.tag);
        Ok(())
    }
}

impl Returned for String {
    const TYPE: NativeType = NativeType::String;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        Vec::from_iter(self.encode_utf16()).give(call)
    }
}

impl Returned for Vec<u16> {
    const TYPE: NativeType = NativeType::String;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        StringObject::allocate(call, &self).give(call)
    }
}

impl StringObject {
    pub fn allocate(call: &mut NativeCall, units: &[u16]) -> Result<Self, Trap> {
        call.count_work(units.len() as u64);
        call.machine.allocate_string(units).map(Self)
    }
}
