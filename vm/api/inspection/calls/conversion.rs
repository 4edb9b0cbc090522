//! Converts the program's values to Rust's types. No conversion changes a value.

use std::any::type_name;

use crate::api::lookup::suggestion;
use crate::api::{Error, ErrorKind, Vm};
use crate::inspect::state::{Reference, Sequence, Value, field_of, unwrapped};
use crate::memory::Address;

/// A type that a [`Value`] converts to, with [`Vm::convert`] or [`Vm::call_as`].
///
/// For a struct of your own, read each field with [`Vm::convert_field`].
pub trait FromValue: Sized {
    /// Fails with an error of kind `Usage` if the value is no such thing.
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error>;
}

impl Vm {
    /// As [`call`](Self::call), with the result [converted](Self::convert).
    pub fn call_as<T: FromValue>(&mut self, method: &str, arguments: &[Value]) -> Result<T, Error> {
        let result = self.call(method, arguments)?;
        let converted = self.convert(result);
        converted.map_err(|error| within(&format!("the result of `{method}`"), error))
    }

    /// The value as one of Rust's. It looks through a box, a managed pointer, a nullable value and
    /// a [`Ref`](crate::Ref).
    pub fn convert<T: FromValue>(&mut self, value: impl Into<Value>) -> Result<T, Error> {
        T::from_value(self, &value.into())
    }

    /// A field of a struct or an object, [converted](Self::convert).
    pub fn convert_field<T: FromValue>(
        &mut self,
        value: impl Into<Value>,
        name: &str,
    ) -> Result<T, Error> {
        let owner = self.unwrap_value(&value.into())?;
        let field = field_of(&mut self.machine, &owner, name).map_err(|known| {
            let message = format!("{} has no field `{name}`", self.heap().describe(&owner));
            Error::usage(message, suggestion(name, known.iter().map(String::as_str)))
        })?;
        self.convert(field)
            .map_err(|error| within(&format!("the field `{name}`"), error))
    }

    fn unwrap_value(&mut self, value: &Value) -> Result<Value, Error> {
        unwrapped(&mut self.machine, value)
            .map_err(|reason| Error::usage(format!("the reference cannot be used: {reason}"), None))
    }

    fn sequence_in(&mut self, value: &Value, wanted: &str) -> Result<Sequence, Error> {
        let value = self.unwrap_value(value)?;
        Sequence::of(&mut self.machine, &value).ok_or_else(|| self.no_such_thing(&value, wanted))
    }

    fn no_such_thing(&self, value: &Value, wanted: &str) -> Error {
        let help = (*value == Value::NULL).then(|| "an `Option` takes null too".to_owned());
        Error::usage(
            format!("{} is no {wanted}", self.heap().describe(value)),
            help,
        )
    }
}

/// Says in which part of a larger value a conversion has failed.
fn within(part: &str, error: Error) -> Error {
    if *error.kind() != ErrorKind::Usage {
        return error;
    }
    let diagnostic = &error.diagnostics()[0];
    Error::usage(
        format!("in {part}, {}", diagnostic.message),
        diagnostic.help.clone(),
    )
}

fn unfit<T>(value: &Value, predicate: &str) -> Error {
    Error::usage(format!("{value} {predicate} `{}`", type_name::<T>()), None)
}

fn integer<T: TryFrom<i128>>(value: &Value) -> Option<Result<T, Error>> {
    let converted = match *value {
        Value::Bool(_) => return None,
        // A native integer is only bits, and may as well be unsigned.
        Value::Native(Address(bits)) => {
            T::try_from((bits as i64).into()).or_else(|_| T::try_from(bits.into()))
        }
        _ => T::try_from(value.integer()?),
    };
    Some(converted.map_err(|_| unfit::<T>(value, "is out of range for")))
}

fn double(value: &Value) -> Option<Result<f64, Error>> {
    value.float().map(Ok)
}

fn single(value: &Value) -> Option<Result<f32, Error>> {
    let double = value.float()?;
    let single = double as f32;
    if f64::from(single) == double || double.is_nan() {
        Some(Ok(single))
    } else {
        Some(Err(unfit::<f32>(value, "would be rounded in an")))
    }
}

fn boolean(value: &Value) -> Option<Result<bool, Error>> {
    match *value {
        Value::Bool(truth) => Some(Ok(truth)),
        _ => None,
    }
}

fn character(value: &Value) -> Option<Result<char, Error>> {
    let Value::Char(unit) = *value else {
        return None;
    };
    let character = char::from_u32(unit.into());
    Some(character.ok_or_else(|| unfit::<char>(value, "is half a surrogate pair, and no")))
}

/// Each function gives `None` for a value of another sort.
macro_rules! scalars {
    ($($convert:ident => $($target:ty),*;)*) => {$($(
        impl FromValue for $target {
            fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
                let value = vm.unwrap_value(value)?;
                let wanted = concat!("`", stringify!($target), "`");
                $convert(&value).unwrap_or_else(|| Err(vm.no_such_thing(&value, wanted)))
            }
        }

        /// Needs no `Vm`, and so looks into no box.
        impl TryFrom<Value> for $target {
            type Error = Error;

            fn try_from(value: Value) -> Result<Self, Error> {
                $convert(&value).unwrap_or_else(|| Err(unfit::<Self>(&value, "is no")))
            }
        }
    )*)*};
}

scalars! {
    integer => i8, u8, i16, u16, i32, u32, i64, u64, i128, u128, isize, usize;
    single => f32;
    double => f64;
    boolean => bool;
    character => char;
}

impl FromValue for Value {
    fn from_value(_vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        Ok(value.clone())
    }
}

/// From what a `void` method returns.
impl FromValue for () {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        match value {
            Value::Void => Ok(()),
            _ => Err(vm.no_such_thing(value, "`()`")),
        }
    }
}

/// From a reference or a managed pointer. A box stays a box.
impl FromValue for Reference {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        match value {
            Value::Reference(reference) | Value::ByRef(reference) => Ok(reference.clone()),
            Value::Ref(variable) => Self::from_value(vm, &variable.get()),
            _ => Err(vm.no_such_thing(value, "reference")),
        }
    }
}

/// What [`Value::address`] gives.
impl FromValue for Address {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        match value {
            Value::Ref(variable) => Self::from_value(vm, &variable.get()),
            _ => value
                .address()
                .ok_or_else(|| vm.no_such_thing(value, "address")),
        }
    }
}

/// From a string, or from an array or a span of `char`.
impl FromValue for String {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        if !vm.sequence_in(value, "string")?.is_text() {
            return Err(vm.no_such_thing(value, "string"));
        }
        Self::from_utf16(&Vec::from_value(vm, value)?).map_err(|_| {
            let help = "a `Vec<u16>` takes any string".to_owned();
            Error::usage("the string has half a surrogate pair", Some(help))
        })
    }
}

/// `None` from null, and from a nullable value that has none.
impl<T: FromValue> FromValue for Option<T> {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        match vm.unwrap_value(value)? {
            Value::NULL => Ok(None),
            _ => T::from_value(vm, value).map(Some),
        }
    }
}

/// From an array, a span, a string or a buffer. An array of several dimensions gives its elements
/// in the order in which they lie.
impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
        let sequence = vm.sequence_in(value, "array or span")?;
        let mut items = Self::with_capacity(sequence.length);
        for index in 0..sequence.length {
            let element = sequence.get(&mut vm.machine, index);
            let item = T::from_value(vm, &element);
            items.push(item.map_err(|error| within(&format!("element {index}"), error))?);
        }
        Ok(items)
    }
}

macro_rules! tuples {
    ($(($($item:ident),*))*) => {$(
        /// From a `ValueTuple` of that length.
        impl<$($item: FromValue),*> FromValue for ($($item),*) {
            fn from_value(vm: &mut Vm, value: &Value) -> Result<Self, Error> {
                let length = [$(stringify!($item)),*].len();
                match vm.unwrap_value(value)? {
                    Value::Struct(fields) if fields.len() == length => {}
                    other => return Err(vm.no_such_thing(&other, &format!("tuple of {length}"))),
                }
                Ok(($(vm.convert_field::<$item>(value, stringify!($item))?),*))
            }
        }
    )*};
}

tuples! {
    (Item1, Item2)
    (Item1, Item2, Item3)
    (Item1, Item2, Item3, Item4)
}
