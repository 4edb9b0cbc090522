//! The program's values as Rust sees them.

use std::fmt;

use super::reference::{Reference, Unusable};
use crate::heap::Heap;
use crate::memory::Address;

/// A value of the program. An enum appears as its integer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// What a `void` method returns.
    Void,
    /// `bool`
    Bool(bool),
    /// `char`, one UTF-16 unit.
    Char(u16),
    /// `int8`
    I8(i8),
    /// `uint8`
    U8(u8),
    /// `int16`
    I16(i16),
    /// `uint16`
    U16(u16),
    /// `int32`
    I32(i32),
    /// `uint32`
    U32(u32),
    /// `int64`
    I64(i64),
    /// `uint64`
    U64(u64),
    /// `float32`
    F32(f32),
    /// `float64`
    F64(f64),
    /// A native integer or an unmanaged pointer, which the collector does not follow.
    Native(Address),
    /// An object, or null.
    Reference(Reference),
    /// A managed pointer.
    ByRef(Reference),
    /// A value type's fields, in order of offset.
    Struct(Vec<Field>),
    /// Only as an argument: a string, passed as `ldstr` would load it.
    Literal(String),
    /// A reference that is past its last use, and that the collector no longer updates.
    Dead,
}

/// A field of an object or a struct.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// As declared.
    pub name: String,
    /// The declared type, as `Type.ToString` gives it.
    pub type_name: String,
    /// From the object's reference, or from the start of the struct.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// What it holds.
    pub value: Value,
}

impl Value {
    /// The null reference.
    pub const NULL: Self = Self::Reference(Reference::NULL);

    /// What a reference, a pointer or a native integer holds now, which is good until the next
    /// collection.
    ///
    /// `None` for any other value, and for a reference or a managed pointer whose object has been
    /// collected.
    pub fn address(&self) -> Option<Address> {
        match self {
            Self::Native(address) => Some(*address),
            Self::Reference(reference) | Self::ByRef(reference) => reference.address(),
            _ => None,
        }
    }

    /// Fails if a reference in it cannot be used in this heap.
    pub(crate) fn require_usable(&self, heap: &Heap) -> Result<(), Unusable> {
        match self {
            Self::Reference(reference) | Self::ByRef(reference) => {
                reference.address_in(heap)?;
            }
            Self::Struct(fields) => {
                for field in fields {
                    field.value.require_usable(heap)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// An integer of any width, a `char` or a `bool`.
    pub fn integer(&self) -> Option<i128> {
        Some(match *self {
            Self::Bool(value) => value.into(),
            Self::I8(value) => value.into(),
            Self::U8(value) => value.into(),
            Self::I16(value) => value.into(),
            Self::Char(value) | Self::U16(value) => value.into(),
            Self::I32(value) => value.into(),
            Self::U32(value) => value.into(),
            Self::I64(value) => value.into(),
            Self::U64(value) => value.into(),
            Self::Native(value) => (value.0 as i64).into(),
            _ => return None,
        })
    }

    /// A struct's field.
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Struct(fields) = self else {
            return None;
        };
        fields
            .iter()
            .find(|field| field.name == name)
            .map(|field| &field.value)
    }
}

macro_rules! conversions {
    ($($source:ty => $variant:ident,)*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions! {
    bool => Bool,
    i8 => I8,
    u8 => U8,
    i16 => I16,
    u16 => U16,
    i32 => I32,
    u32 => U32,
    i64 => I64,
    u64 => U64,
    f32 => F32,
    f64 => F64,
    &str => Literal,
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Dead => f.write_str("dead (past its last use)"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Char(unit) => match char::from_u32((*unit).into()) {
                Some(character) => write!(f, "{character:?}"),
                None => write!(f, "'\\u{{{unit:x}}}'"),
            },
            Self::F32(value) => write!(f, "{value:?}"),
            Self::F64(value) => write!(f, "{value:?}"),
            Self::Literal(text) => write!(f, "{text:?}"),
            Self::Native(address) => write!(f, "{address}"),
            Self::Reference(reference) | Self::ByRef(reference) => write!(f, "{reference}"),
            Self::Struct(fields) => {
                let fields: Vec<_> = fields
                    .iter()
                    .map(|field| format!("{} = {}", field.name, field.value))
                    .collect();
                write!(f, "{{ {} }}", fields.join(", "))
            }
            _ => write!(f, "{}", self.integer().unwrap_or_default()),
        }
    }
}
