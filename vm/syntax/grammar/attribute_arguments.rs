//! Parses the arguments of a custom attribute, and encodes those that are given in words as a blob
//! (ECMA-335 II.21, II.23.3).
//!
//! The words are as in `{ int32(4) property bool A = bool(true) }`. Anything between the braces is
//! taken, since a program runs without most of its attributes, but what is not understood makes no
//! blob.

use nom::Parser;
use nom::combinator::opt;

use super::basics::{bracketed, bytes, index, name_text, token, utf8_string};
use super::class_names::class_name;
use super::constants::bits_of;
use super::failure::Parsed;
use super::input::Tokens;
use super::primitives::primitive;
use crate::metadata::{NamedArgumentKind, Primitive, TypeName, TypeSig, blob_encoding};
use crate::syntax::lexer::Kind;

/// Boxes inside boxes. .NET allows an array of boxed values in a box, and no more.
const MOST_DEPTH: usize = 8;

/// What follows the `=`: words in braces, a string whose UTF-8 is the blob, or the blob's bytes.
pub fn attribute_arguments(input: Tokens<'_>) -> Parsed<'_, Option<Box<[u8]>>> {
    let (rest, blob) = match (input.text(), input.kind()) {
        ("{", _) => {
            let (rest, _) = bracketed("{", "}")(input)?;
            (rest, encode(input.advance()))
        }
        (_, Kind::String) => utf8_string.map(String::into_bytes).map(Some).parse(input)?,
        _ => bytes.map(Some).parse(input)?,
    };
    Ok((rest, blob.map(Vec::into_boxed_slice)))
}

/// The blob for the words from `input` up to a `}`.
fn encode(input: Tokens) -> Option<Vec<u8>> {
    let mut encoder = Encoder {
        input,
        blob: blob_encoding::PROLOG.to_vec(),
    };
    while !matches!(encoder.input.text(), "field" | "property" | "}") {
        encoder.typed_value(0)?;
    }
    let count_offset = encoder.blob.len();
    let mut count = 0_u16;
    while encoder.input.text() != "}" {
        encoder.named_argument()?;
        count = count.checked_add(1)?;
    }
    let mut blob = encoder.blob;
    blob.splice(count_offset..count_offset, count.to_le_bytes());
    Some(blob)
}

/// The type that is written before a value, or before the `[n]` of an array.
#[derive(Clone, Copy)]
enum ValueType {
    Primitive(Primitive),
    SystemType,
}

/// Each method consumes words and appends their bytes, or gives `None` if they make no sense.
struct Encoder<'a> {
    input: Tokens<'a>,
    blob: Vec<u8>,
}

impl<'a> Encoder<'a> {
    fn take<T>(&mut self, parse: impl FnOnce(Tokens<'a>) -> Parsed<'a, T>) -> Option<T> {
        let (rest, parsed) = parse(self.input).ok()?;
        self.input = rest;
        Some(parsed)
    }

    /// Consumes `text` if it is next, and says whether it was.
    fn skip(&mut self, text: &'static str) -> bool {
        self.take(token(text)).is_some()
    }

    /// `property bool A = bool(true)`
    fn named_argument(&mut self) -> Option<()> {
        let kind = match self.input.text() {
            "field" => NamedArgumentKind::Field,
            "property" => NamedArgumentKind::Property,
            _ => return None,
        };
        self.input = self.input.advance();
        self.blob.push(kind as u8);
        self.declared_type()?;
        let name = self.take(name_text("a name"))?;
        blob_encoding::append_string(&name, &mut self.blob)?;
        self.take(token("="))?;
        self.typed_value(0)
    }

    /// The type of a field or a property, such as `enum Colour[]`.
    fn declared_type(&mut self) -> Option<()> {
        let start = self.blob.len();
        if self.skip("enum") {
            self.blob.push(blob_encoding::ENUM);
            self.type_name()?;
        } else {
            let ty = self.value_type()?;
            self.tag(ty)?;
        }
        if self.skip("[") {
            self.take(token("]"))?;
            self.blob.insert(start, blob_encoding::VECTOR);
        }
        Some(())
    }

    fn value_type(&mut self) -> Option<ValueType> {
        if self.skip("type") {
            return Some(ValueType::SystemType);
        }
        let (rest, primitive) = primitive(self.input)?;
        self.input = rest;
        Some(ValueType::Primitive(primitive))
    }

    fn tag(&mut self, ty: ValueType) -> Option<()> {
        self.blob.push(match ty {
            ValueType::Primitive(primitive) => blob_encoding::tag_of(primitive)?,
            ValueType::SystemType => blob_encoding::SYSTEM_TYPE,
        });
        Some(())
    }

    /// `int32(1)` or `int32[2](1 2)`, inside `boxes` boxes. A value in a box has its type encoded
    /// before it.
    fn typed_value(&mut self, boxes: usize) -> Option<()> {
        if self.skip("bytearray") {
            let bytes = self.take(bytes)?;
            self.blob.extend(bytes);
            return Some(());
        }
        let ty = self.value_type()?;
        let length = self.take(|input| opt(index).parse(input))?;
        if boxes > 0 {
            if length.is_some() {
                self.blob.push(blob_encoding::VECTOR);
            }
            self.tag(ty)?;
        }
        self.take(token("("))?;
        match length {
            Some(length) => self.elements(ty, length, boxes)?,
            None => self.value(ty, boxes)?,
        }
        self.take(token(")"))
    }

    fn elements(&mut self, ty: ValueType, length: u32, boxes: usize) -> Option<()> {
        self.blob.extend(length.to_le_bytes());
        if length == blob_encoding::NULL_ARRAY {
            return Some(());
        }
        for _ in 0..length {
            self.value(ty, boxes)?;
        }
        Some(())
    }

    fn value(&mut self, ty: ValueType, boxes: usize) -> Option<()> {
        match ty {
            ValueType::Primitive(Primitive::Object) if boxes < MOST_DEPTH => {
                self.typed_value(boxes + 1)
            }
            ValueType::Primitive(Primitive::String) | ValueType::SystemType
                if self.skip("nullref") =>
            {
                self.blob.push(blob_encoding::NULL_STRING);
                Some(())
            }
            ValueType::Primitive(Primitive::String) => self.string(),
            ValueType::SystemType => self.type_name(),
            ValueType::Primitive(primitive) => {
                let size = primitive.fixed_size()?;
                let bits = self.take(bits_of(primitive))?;
                self.blob.extend(&bits.to_le_bytes()[..size]);
                Some(())
            }
        }
    }

    /// Text in single or double quotes.
    fn string(&mut self) -> Option<()> {
        if self.input.kind() == Kind::QuotedName {
            let text = self.input.first().unquoted();
            self.input = self.input.advance();
            return blob_encoding::append_string(&text, &mut self.blob);
        }
        let text = self.take(utf8_string)?;
        blob_encoding::append_string(&text, &mut self.blob)
    }

    /// `class 'text'`, or the name of a class as it is written elsewhere.
    fn type_name(&mut self) -> Option<()> {
        if self.skip("class") {
            return self.string();
        }
        let span = self.input.span();
        let TypeSig::Named(name) = self.take(class_name)?.ty else {
            return None;
        };
        let text = reflection_name(&name);
        // An alias or a `.typedef` may stand for a name that is far longer.
        self.input.context.count_shorthand(text.len(), span).ok()?;
        blob_encoding::append_string(&text, &mut self.blob)
    }
}

/// `Outer+Inner, Assembly`, as `Type.GetType` takes it.
fn reflection_name(name: &TypeName) -> String {
    let mut text = name.top.to_string();
    for nested in &name.nested {
        text.push('+');
        text.push_str(nested);
    }
    if let Some(assembly) = &name.assembly {
        text.push_str(", ");
        text.push_str(assembly);
    }
    text
}
