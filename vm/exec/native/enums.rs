//! Enums that Rust shares with the library's C#, and that cross as an `int`.

use super::arguments::Argument;
use super::call::NativeCall;
use super::results::Returned;
use super::signature::{EnumMembers, NativeType};
use crate::exec::Trap;
use crate::memory::Address;
use crate::types::ExceptionKind;

/// [`shared_enum`] and [`shared_flags`] implement this. A test compares the members with the
/// library's, for each enum that is in a native's signature.
pub trait SharedEnum: Copy {
    /// The full name of the library's enum.
    const NAME: &'static str;

    fn members() -> EnumMembers;
    fn from_code(code: i32) -> Option<Self>;
    fn code(self) -> i32;

    /// Throws `ArgumentException` for a number that names no member.
    #[inline]
    fn from_argument(code: i32) -> Result<Self, Trap> {
        Self::from_code(code).ok_or_else(|| unknown_code(code, Self::NAME))
    }
}

#[cold]
fn unknown_code(code: i32, name: &str) -> Trap {
    Trap::throw(ExceptionKind::Argument, format!("{code} is no {name}."))
}

impl<E: SharedEnum> Argument for E {
    const TYPE: NativeType = NativeType::Enum {
        name: E::NAME,
        members: E::members,
    };

    #[inline]
    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        E::from_argument(i32::read(call, slot)?)
    }
}

impl<E: SharedEnum> Returned for E {
    const TYPE: NativeType = <E as Argument>::TYPE;

    #[inline]
    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        self.code().give(call)
    }
}

/// Declares an enum that the library has too, or with `impl` gives numbers to the variants of one
/// that is declared elsewhere.
macro_rules! shared_enum {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident as $library_name:literal {
            $($(#[$variant_attribute:meta])* $variant:ident $(= $code:expr)?,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $($(#[$variant_attribute])* $variant $(= $code)?,)*
        }

        $crate::exec::native::shared_enum! {
            impl $name as $library_name { $($variant = Self::$variant as i32,)* }
        }
    };
    (impl $name:ident as $library_name:literal { $($variant:ident = $code:expr,)* }) => {
        impl $crate::exec::native::SharedEnum for $name {
            const NAME: &'static str = $library_name;

            fn members() -> Vec<(&'static str, i32)> {
                vec![$((stringify!($variant), $code)),*]
            }

            #[inline]
            fn from_code(code: i32) -> Option<Self> {
                match code {
                    $(_ if code == $code => Some(Self::$variant),)*
                    _ => None,
                }
            }

            #[inline]
            fn code(self) -> i32 {
                match self {
                    $(Self::$variant => $code,)*
                }
            }
        }
    };
}

/// Pairs a `bitflags` type with one of the library's `[Flags]` enums. Unknown bits are kept.
macro_rules! shared_flags {
    ($name:ident as $library_name:literal) => {
        impl $crate::exec::native::SharedEnum for $name {
            const NAME: &'static str = $library_name;

            fn members() -> Vec<(&'static str, i32)> {
                let flags = Self::all().iter_names();
                flags.map(|(name, flag)| (name, flag.bits())).collect()
            }

            fn from_code(code: i32) -> Option<Self> {
                Some(Self::from_bits_retain(code))
            }

            fn code(self) -> i32 {
                self.bits()
            }
        }
    };
}

pub(crate) use {shared_enum, shared_flags};
