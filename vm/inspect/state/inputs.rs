//! The values that Rust builds to pass to the program. They belong to no machine, and become
//! objects only when a call is made.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bytemuck::NoUninit;

use super::decoding::number_from_bytes;
use super::reference::Reference;
use super::value::Value;
use crate::memory::Address;
use crate::metadata::Primitive;

/// What a [`Value::Array`] holds. It is made from a slice, an array, a `Vec` or an iterator.
#[derive(Clone, PartialEq)]
pub struct Array(pub(super) Elements);

#[derive(Clone, PartialEq)]
pub(super) enum Elements {
    /// As they lie in an array of that type, so that a large buffer costs only its size.
    Packed {
        ty: Primitive,
        bytes: Vec<u8>,
    },
    Values(Vec<Value>),
}

impl Array {
    fn packed<T: NoUninit>(ty: Primitive, numbers: &[T]) -> Self {
        let bytes = bytemuck::cast_slice(numbers).to_vec();
        Self(Elements::Packed { ty, bytes })
    }

    pub(super) fn len(&self) -> usize {
        match &self.0 {
            Elements::Packed { ty, bytes } => bytes.len() / packed_size(*ty),
            Elements::Values(values) => values.len(),
        }
    }

    pub(super) fn get(&self, index: usize) -> Cow<'_, Value> {
        match &self.0 {
            Elements::Packed { ty, bytes } => {
                Cow::Owned(number_from_bytes(*ty, &bytes[index * packed_size(*ty)..]))
            }
            Elements::Values(values) => Cow::Borrowed(&values[index]),
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Cow<'_, Value>> {
        (0..self.len()).map(|index| self.get(index))
    }
}

fn packed_size(ty: Primitive) -> usize {
    ty.fixed_size().expect("only numbers are packed")
}

impl<T: Into<Value>> FromIterator<T> for Array {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let values = items.into_iter().map(Into::into).collect();
        Self(Elements::Values(values))
    }
}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// A type whose slices, arrays and `Vec`s convert to a [`Value`]. A type of your own that converts
/// to one needs only an empty `impl`.
pub trait Element: Clone + Into<Value> {
    #[doc(hidden)]
    fn array_of(items: &[Self]) -> Array {
        items.iter().cloned().collect()
    }
}

/// A variable for a `ref`, `out` or `in` parameter, or for a struct's `this`. After the call it has
/// what the method left there, also if the method threw.
///
/// Its clones are the same variable. The objects that a call leaves in it stay alive as long as it
/// holds them.
#[derive(Clone)]
pub struct Ref(Arc<Mutex<Value>>);

impl Ref {
    /// A variable that starts with this value.
    pub fn new(value: impl Into<Value>) -> Self {
        Self(Arc::new(Mutex::new(value.into())))
    }

    /// A variable of whatever type the parameter has, which starts as zero or null.
    pub fn out() -> Self {
        Self::new(Value::Void)
    }

    /// What it holds now. One from [`out`](Self::out) holds [`Value::Void`] until it has been
    /// passed.
    pub fn get(&self) -> Value {
        self.lock().clone()
    }

    pub(super) fn set(&self, value: Value) {
        *self.lock() = value;
    }

    fn lock(&self) -> MutexGuard<'_, Value> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Two are equal if they are the same variable.
impl PartialEq for Ref {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Ref {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}

impl Value {
    /// A struct with these fields, in any order. Those that are left out are zero or null.
    pub fn structure<N: Into<String>>(fields: impl IntoIterator<Item = (N, Value)>) -> Self {
        let fields = fields.into_iter().map(|(name, value)| (name.into(), value));
        Self::Fields(fields.collect())
    }

    /// The value as one of the type with this name. That decides what a box holds, which overload
    /// is called, and what a type parameter stands for.
    pub fn of_type(self, name: impl Into<String>) -> Self {
        Self::Typed(name.into(), Box::new(self))
    }
}

macro_rules! numbers {
    ($($number:ty => $variant:ident as $primitive:ident,)*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::$variant(number)
            }
        }

        impl Element for $number {
            fn array_of(items: &[Self]) -> Array {
                Array::packed(Primitive::$primitive, items)
            }
        }
    )*};
}

numbers! {
    bool => Bool as Bool,
    i8 => I8 as I1,
    u8 => U8 as U1,
    i16 => I16 as I2,
    u16 => U16 as U2,
    i32 => I32 as I4,
    u32 => U32 as U4,
    i64 => I64 as I8,
    u64 => U64 as U8,
    f32 => F32 as R4,
    f64 => F64 as R8,
}

macro_rules! conversions {
    ($($source:ty => $convert:expr,)*) => {$(
        impl From<$source> for Value {
            fn from(source: $source) -> Self {
                let convert: fn($source) -> Self = $convert;
                convert(source)
            }
        }

        impl Element for $source {}
    )*};
}

conversions! {
    char => from_char,
    isize => |number| Value::Native(Address(number as u64)),
    usize => |number| Value::U64(number as u64).of_type("native uint"),
    Address => Value::Native,
    &str => |text| Value::Literal(text.to_owned()),
    String => Value::String,
    &String => |text| Value::String(text.clone()),
    Reference => Value::Reference,
    &Reference => |reference| Value::Reference(reference.clone()),
    Array => Value::Array,
    Ref => Value::Ref,
    &Ref => |variable| Value::Ref(variable.clone()),
    &Value => Value::clone,
}

impl Element for Value {}

/// A character that takes two UTF-16 units can only be a string.
fn from_char(character: char) -> Value {
    match u16::try_from(character) {
        Ok(unit) => Value::Char(unit),
        Err(_) => Value::Literal(character.to_string()),
    }
}

/// `None` is null, which a nullable value takes too.
impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(option: Option<T>) -> Self {
        option.map_or(Self::NULL, Into::into)
    }
}

impl<T: Element> Element for Option<T> {}

macro_rules! sequences {
    ($([$($generics:tt)*] $sequence:ty,)*) => {$(
        impl<T: Element, $($generics)*> From<$sequence> for Value {
            fn from(items: $sequence) -> Self {
                Self::Array(T::array_of(&items[..]))
            }
        }

        impl<T: Element, $($generics)*> Element for $sequence {}
    )*};
}

sequences! {
    [] &[T],
    [] Vec<T>,
    [] &Vec<T>,
    [const N: usize] [T; N],
    [const N: usize] &[T; N],
}

macro_rules! tuples {
    ($(($($item:ident $index:tt),*))*) => {$(
        /// A `ValueTuple`.
        impl<$($item: Into<Value>),*> From<($($item),*)> for Value {
            fn from(tuple: ($($item),*)) -> Self {
                Self::structure([$((stringify!($item), tuple.$index.into())),*])
            }
        }

        impl<$($item: Element),*> Element for ($($item),*) {}
    )*};
}

tuples! {
    (Item1 0, Item2 1)
    (Item1 0, Item2 1, Item3 2)
    (Item1 0, Item2 1, Item3 2, Item4 3)
}
