//! Decodes the arguments of a custom attribute from their blob (ECMA-335 II.23.3).
//!
//! A blob may hold anything. Every read is checked against its end, and limits bound the depth of
//! recursion and the memory that the values take.

pub mod encoding;
#[cfg(test)]
mod tests;

use std::borrow::Cow;

use super::constants::Constant;
use super::signatures::{Name, Primitive, TypeSig};

/// Arrays and boxes inside one another.
const MOST_DEPTH: usize = 32;

/// Values in one blob, the elements of arrays included.
const MOST_VALUES: usize = 1 << 20;

/// Gives the underlying type of the enum that has a name, which a blob does not say.
pub type EnumSizes<'a> = &'a dyn Fn(&str) -> Option<Primitive>;

#[derive(Debug, Default, PartialEq)]
pub struct Arguments<'a> {
    /// One for each parameter of the constructor.
    pub fixed: Vec<ArgumentValue<'a>>,
    pub named: Vec<NamedArgument<'a>>,
}

impl<'a> Arguments<'a> {
    /// The value that the field or property of this name is left with.
    pub fn named(&self, name: &str) -> Option<&ArgumentValue<'a>> {
        let argument = self.named.iter().rfind(|argument| argument.name == name)?;
        Some(&argument.value)
    }
}

#[derive(Debug, PartialEq)]
pub struct NamedArgument<'a> {
    pub kind: NamedArgumentKind,
    pub name: Cow<'a, str>,
    pub value: ArgumentValue<'a>,
}

/// With the byte that starts such an argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NamedArgumentKind {
    Field = 0x53,
    Property = 0x54,
}

#[derive(Debug, PartialEq)]
pub enum ArgumentValue<'a> {
    /// A number, a `bool` or a `char`.
    Number(Constant),
    Enum(Name, Constant),
    String(Cow<'a, str>),
    /// A `System.Type`, by the name that `Type.GetType` takes.
    Type(Cow<'a, str>),
    Array(Vec<Self>),
    /// A null string, type or array.
    Null,
}

impl ArgumentValue<'_> {
    /// The value of an integer, a `bool`, a `char` or an enum.
    pub fn integer(&self) -> Option<i64> {
        match self {
            Self::Number(Constant::Integer(_, value))
            | Self::Enum(_, Constant::Integer(_, value)) => Some(*value),
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BlobError {
    #[error("the arguments make no blob")]
    Missing,
    #[error("the blob does not start with 01 00")]
    NoProlog,
    #[error("the blob ends in the middle of its arguments")]
    Truncated,
    #[error("the byte {0:02X} means nothing where the blob has it")]
    UnknownByte(u8),
    #[error("an attribute cannot have an argument of type {0}")]
    UnfitType(TypeSig),
    #[error("the enum {0} is not known")]
    UnknownEnum(Name),
    #[error("the blob's values are nested more than {MOST_DEPTH} deep")]
    TooDeep,
    #[error("the blob has more than {MOST_VALUES} values")]
    TooManyValues,
}

/// The arguments in `blob`, for a constructor that has these parameters.
pub fn decode<'a>(
    blob: &'a [u8],
    parameters: &[TypeSig],
    enums: EnumSizes,
) -> Result<Arguments<'a>, BlobError> {
    let mut arguments = Arguments::default();
    if blob.is_empty() && parameters.is_empty() {
        return Ok(arguments);
    }
    let rest = blob
        .strip_prefix(&encoding::PROLOG)
        .ok_or(BlobError::NoProlog)?;
    let mut reader = BlobReader {
        rest,
        enums,
        values_left: MOST_VALUES,
    };
    for parameter in parameters {
        let ty = ArgumentType::of(parameter)?;
        arguments.fixed.push(reader.value(&ty, 0)?);
    }
    // .NET lets a blob end where the count of its named arguments should be.
    if reader.rest.is_empty() {
        return Ok(arguments);
    }
    let count = u16::from_le_bytes(reader.chunk()?);
    for _ in 0..count {
        arguments.named.push(reader.named_argument()?);
    }
    Ok(arguments)
}

enum ArgumentType {
    /// A value of type `object` has its own type before it.
    Primitive(Primitive),
    SystemType,
    Enum(Name),
    Vector(Box<Self>),
}

impl ArgumentType {
    fn of(parameter: &TypeSig) -> Result<Self, BlobError> {
        match parameter {
            TypeSig::Primitive(primitive) => Ok(Self::Primitive(*primitive)),
            TypeSig::Named(name) => Ok(match &*name.top {
                "System.Type" => Self::SystemType,
                "System.String" => Self::Primitive(Primitive::String),
                "System.Object" => Self::Primitive(Primitive::Object),
                _ => Self::Enum(name.to_string().into()),
            }),
            TypeSig::Vector(element) => Ok(Self::Vector(Box::new(Self::of(element)?))),
            TypeSig::Modified(inner, _) => Self::of(inner),
            _ => Err(BlobError::UnfitType(parameter.clone())),
        }
    }
}

struct BlobReader<'a, 'e> {
    rest: &'a [u8],
    enums: EnumSizes<'e>,
    values_left: usize,
}

impl<'a> BlobReader<'a, '_> {
    fn named_argument(&mut self) -> Result<NamedArgument<'a>, BlobError> {
        let byte = self.byte()?;
        let kind = [NamedArgumentKind::Field, NamedArgumentKind::Property]
            .into_iter()
            .find(|&kind| kind as u8 == byte)
            .ok_or(BlobError::UnknownByte(byte))?;
        let ty = self.tagged_type(0)?;
        let name = self.name()?;
        let value = self.value(&ty, 0)?;
        Ok(NamedArgument { kind, name, value })
    }

    fn tagged_type(&mut self, depth: usize) -> Result<ArgumentType, BlobError> {
        if depth > MOST_DEPTH {
            return Err(BlobError::TooDeep);
        }
        Ok(match self.byte()? {
            encoding::SYSTEM_TYPE => ArgumentType::SystemType,
            encoding::ENUM => ArgumentType::Enum(self.name()?.into()),
            encoding::VECTOR => ArgumentType::Vector(Box::new(self.tagged_type(depth + 1)?)),
            tag => {
                let primitive = encoding::primitive_of(tag).ok_or(BlobError::UnknownByte(tag))?;
                ArgumentType::Primitive(primitive)
            }
        })
    }

    fn value(&mut self, ty: &ArgumentType, depth: usize) -> Result<ArgumentValue<'a>, BlobError> {
        if depth > MOST_DEPTH {
            return Err(BlobError::TooDeep);
        }
        self.values_left = self
            .values_left
            .checked_sub(1)
            .ok_or(BlobError::TooManyValues)?;
        Ok(match ty {
            ArgumentType::Primitive(Primitive::Object) => {
                let boxed = self.tagged_type(depth)?;
                self.value(&boxed, depth + 1)?
            }
            ArgumentType::Primitive(Primitive::String) => self
                .string()?
                .map_or(ArgumentValue::Null, ArgumentValue::String),
            ArgumentType::Primitive(primitive) => ArgumentValue::Number(self.number(*primitive)?),
            ArgumentType::SystemType => self
                .string()?
                .map_or(ArgumentValue::Null, ArgumentValue::Type),
            ArgumentType::Enum(name) => {
                let Some(underlying) = (self.enums)(name) else {
                    return Err(BlobError::UnknownEnum(name.clone()));
                };
                ArgumentValue::Enum(name.clone(), self.number(underlying)?)
            }
            ArgumentType::Vector(element) => self.array(element, depth)?,
        })
    }

    fn array(
        &mut self,
        element: &ArgumentType,
        depth: usize,
    ) -> Result<ArgumentValue<'a>, BlobError> {
        let length = u32::from_le_bytes(self.chunk()?);
        if length == encoding::NULL_ARRAY {
            return Ok(ArgumentValue::Null);
        }
        // The length is not trusted, so room is made only for the elements that are there.
        let mut elements = Vec::new();
        for _ in 0..length {
            elements.push(self.value(element, depth + 1)?);
        }
        Ok(ArgumentValue::Array(elements))
    }

    fn number(&mut self, primitive: Primitive) -> Result<Constant, BlobError> {
        let Some(size) = primitive.fixed_size() else {
            return Err(BlobError::UnfitType(TypeSig::Primitive(primitive)));
        };
        let mut bytes = [0; 8];
        bytes[..size].copy_from_slice(self.bytes(size)?);
        Ok(Constant::from_bits(primitive, u64::from_le_bytes(bytes)))
    }

    /// A string that may not be null.
    fn name(&mut self) -> Result<Cow<'a, str>, BlobError> {
        self.string()?
            .ok_or(BlobError::UnknownByte(encoding::NULL_STRING))
    }

    /// `None` for null.
    fn string(&mut self) -> Result<Option<Cow<'a, str>>, BlobError> {
        // The first byte's high bits say whether the length takes one, two or four bytes.
        let length = match self.byte()? {
            encoding::NULL_STRING => return Ok(None),
            first @ ..0x80 => u32::from(first),
            first @ ..0xC0 => u32::from_be_bytes([0, 0, first & 0x3F, self.byte()?]),
            first @ ..0xE0 => {
                let [second, third, fourth] = self.chunk()?;
                u32::from_be_bytes([first & 0x1F, second, third, fourth])
            }
            first => return Err(BlobError::UnknownByte(first)),
        };
        Ok(Some(String::from_utf8_lossy(self.bytes(length as usize)?)))
    }

    fn byte(&mut self) -> Result<u8, BlobError> {
        let [byte] = self.chunk()?;
        Ok(byte)
    }

    fn chunk<const LENGTH: usize>(&mut self) -> Result<[u8; LENGTH], BlobError> {
        let (chunk, rest) = self.rest.split_first_chunk().ok_or(BlobError::Truncated)?;
        self.rest = rest;
        Ok(*chunk)
    }

    fn bytes(&mut self, length: usize) -> Result<&'a [u8], BlobError> {
        self.rest.split_off(..length).ok_or(BlobError::Truncated)
    }
}
