//! The program's values as Rust sees them.

use std::fmt;

use super::inputs::{Array, Ref};
use super::reference::{Reference, Unusable};
use crate::heap::{Heap, HeapId};
use crate::memory::Address;
use crate::metadata::Primitive;
use crate::types::TypeId;

/// An array shows at most this many of its elements.
const SHOWN_ELEMENTS: usize = 8;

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
    /// Only as an argument: a new string, which the collector can move.
    String(String),
    /// Only as an argument: a new array, or a span of one.
    Array(Array),
    /// Only as an argument: what [`structure`](Self::structure) makes.
    Fields(Vec<(String, Value)>),
    /// Only as an argument: what [`of_type`](Self::of_type) makes.
    Typed(String, Box<Value>),
    /// Only as an argument: a variable that is passed by reference.
    Ref(Ref),
    /// A reference that is past its last use, and that the collector no longer updates.
    Dead,
}

/// A field of an object or a struct.
#[derive(Clone, PartialEq)]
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
    pub(super) origin: Origin,
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Field")
            .field("name", &self.name)
            .field("type_name", &self.type_name)
            .field("offset", &self.offset)
            .field("size", &self.size)
            .field("value", &self.value)
            .finish()
    }
}

/// What a field knows of the struct that it was read from, so that the struct can be passed back.
#[derive(Clone, Default)]
pub(super) struct Origin {
    /// A type's id means something only to the machine with that heap.
    pub owner: Option<(HeapId, TypeId)>,
    /// If the struct is a buffer, its elements after the one that the field is.
    pub further_elements: Option<Box<Array>>,
}

/// Equal structs from two machines are equal.
impl PartialEq for Origin {
    fn eq(&self, other: &Self) -> bool {
        self.further_elements == other.further_elements
    }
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
            Self::Typed(_, value) => value.require_usable(heap)?,
            Self::Ref(variable) => variable.get().require_usable(heap)?,
            _ => {}
        }
        Ok(())
    }

    /// The type of a struct that has been read from the machine with this heap.
    pub(super) fn struct_type(&self, heap: &Heap) -> Option<TypeId> {
        let Self::Struct(fields) = self else {
            return None;
        };
        let (own_heap, ty) = fields.first()?.origin.owner?;
        (own_heap == heap.id).then_some(ty)
    }

    /// The type of a number, a `bool` or a `char`.
    pub(super) fn primitive(&self) -> Option<Primitive> {
        Some(match self {
            Self::Bool(_) => Primitive::Bool,
            Self::Char(_) => Primitive::Char,
            Self::I8(_) => Primitive::I1,
            Self::U8(_) => Primitive::U1,
            Self::I16(_) => Primitive::I2,
            Self::U16(_) => Primitive::U2,
            Self::I32(_) => Primitive::I4,
            Self::U32(_) => Primitive::U4,
            Self::I64(_) => Primitive::I8,
            Self::U64(_) => Primitive::U8,
            Self::F32(_) => Primitive::R4,
            Self::F64(_) => Primitive::R8,
            Self::Native(_) => Primitive::I,
            _ => return None,
        })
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

    /// A `float32` or a `float64`.
    pub fn float(&self) -> Option<f64> {
        match *self {
            Self::F32(value) => Some(value.into()),
            Self::F64(value) => Some(value),
            _ => None,
        }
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
            Self::Literal(text) | Self::String(text) => write!(f, "{text:?}"),
            Self::Native(address) => write!(f, "{address}"),
            Self::Reference(reference) | Self::ByRef(reference) => write!(f, "{reference}"),
            Self::Struct(fields) => {
                write_fields(f, fields.iter().map(|field| (&field.name, &field.value)))
            }
            Self::Fields(fields) => {
                write_fields(f, fields.iter().map(|(name, value)| (name, value)))
            }
            Self::Array(array) => {
                let shown = array.iter().take(SHOWN_ELEMENTS);
                let mut elements: Vec<String> = shown.map(|element| element.to_string()).collect();
                if array.len() > SHOWN_ELEMENTS {
                    elements.push(format!("{} more", array.len() - SHOWN_ELEMENTS));
                }
                write!(f, "[{}]", elements.join(", "))
            }
            Self::Typed(name, value) => write!(f, "({name}){value}"),
            Self::Ref(variable) => match variable.get() {
                Self::Void => f.write_str("out _"),
                value => write!(f, "ref {value}"),
            },
            _ => write!(f, "{}", self.integer().unwrap_or_default()),
        }
    }
}

fn write_fields<'a>(
    f: &mut fmt::Formatter,
    fields: impl Iterator<Item = (&'a String, &'a Value)>,
) -> fmt::Result {
    let fields: Vec<String> = fields
        .map(|(name, value)| format!("{name} = {value}"))
        .collect();
    write!(f, "{{ {} }}", fields.join(", "))
}
