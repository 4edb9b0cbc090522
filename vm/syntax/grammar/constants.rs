//! Parses literal values: the operands of `ldc` and `ldstr`, and constants (ECMA-335 II.16.2).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::preceded;

use super::basics::{bytes, int32, integer, parenthesised, string, token, utf8_string};
use super::failure::Parsed;
use super::input::Tokens;
use super::primitives::value_type;
use crate::metadata::{Constant, Primitive};
use crate::syntax::lexer::Kind;
use crate::syntax::literals;

/// The NaN that x64 makes, and .NET calls `double.NaN`, has its sign set.
const NAN: f64 = f64::from_bits(0xFFF8 << 48);

/// What `ldstr` takes.
pub fn string_operand(input: Tokens<'_>) -> Parsed<'_, Vec<u16>> {
    match input.text() {
        "bytearray" => {
            let (rest, bytes) = bytes(input.advance())?;
            Ok((rest, utf16_of(without_final_flag(&bytes))))
        }
        "ansi" => {
            let (rest, text) = parenthesised(utf8_string).parse(input.advance())?;
            Ok((rest, utf16_of(text.as_bytes())))
        }
        _ => string(input),
    }
}

/// Takes bytes as little-endian UTF-16, with a zero after an odd one at the end.
pub fn utf16_of(bytes: &[u8]) -> Vec<u16> {
    let unit = |pair: &[u8]| u16::from_le_bytes([pair[0], pair.get(1).copied().unwrap_or(0)]);
    bytes.chunks(2).map(unit).collect()
}

/// monodis also prints the byte that ends a string in metadata (ECMA-335 II.24.2.4), which makes
/// the length odd.
fn without_final_flag(bytes: &[u8]) -> &[u8] {
    match bytes {
        [text @ .., 0 | 1] if text.len().is_multiple_of(2) => text,
        _ => bytes,
    }
}

/// A float that keeps the bits it was written with, as converting could change those of a NaN.
#[derive(Clone, Copy)]
pub enum Float {
    Single(f32),
    Double(f64),
}

impl Float {
    pub fn to_f32(self) -> f32 {
        match self {
            Self::Single(value) => value,
            Self::Double(value) => value as f32,
        }
    }

    pub fn to_f64(self) -> f64 {
        match self {
            Self::Single(value) => value.into(),
            Self::Double(value) => value,
        }
    }
}

/// What `ldc.r4` and `ldc.r8` take. An integer is a value on its own, and bits inside `float32()`
/// or `float64()`.
pub fn float(input: Tokens<'_>) -> Parsed<'_, Float> {
    let after_type = input.advance();
    let holds_bits = after_type.second().kind == Kind::Integer;
    match input.text() {
        "float32" if holds_bits => {
            let (rest, bits) = parenthesised(int32).parse(after_type)?;
            Ok((rest, Float::Single(f32::from_bits(bits.cast_unsigned()))))
        }
        "float64" if holds_bits => {
            let (rest, bits) = parenthesised(integer).parse(after_type)?;
            Ok((rest, Float::Double(f64::from_bits(bits.cast_unsigned()))))
        }
        "float32" => {
            let (rest, value) = parenthesised(real).parse(after_type)?;
            Ok((rest, Float::Single(value as f32)))
        }
        "float64" => parenthesised(real).map(Float::Double).parse(after_type),
        text if text.starts_with('(') => float_from_bytes(input),
        _ => real.map(Float::Double).parse(input),
    }
}

fn float_from_bytes(input: Tokens<'_>) -> Parsed<'_, Float> {
    let (rest, bytes) = bytes(input)?;
    if let Some(&eight) = bytes.first_chunk() {
        Ok((rest, Float::Double(f64::from_le_bytes(eight))))
    } else if let Some(&four) = bytes.first_chunk() {
        Ok((rest, Float::Single(f32::from_le_bytes(four))))
    } else {
        let count = bytes.len();
        input.refuse_here(format!("a float needs 4 or 8 bytes, and this has {count}"))
    }
}

fn real(input: Tokens<'_>) -> Parsed<'_, f64> {
    let is_negated = input.text() == "-";
    let input = input.after("-").or(input.after("+")).unwrap_or(input);
    let text = input.text();
    let value = match input.kind() {
        Kind::Integer if let Some(value) = literals::integer(text) => Some(value as f64),
        Kind::Word if text.eq_ignore_ascii_case("nan") => return Ok((input.advance(), NAN)),
        // Rust reads `inf` and `infinity` too.
        Kind::Float | Kind::Integer | Kind::Word => text.parse().ok(),
        _ => None,
    };
    match value {
        Some(value) if is_negated => Ok((input.advance(), -value)),
        Some(value) => Ok((input.advance(), value)),
        None => input.expected("a number"),
    }
}

/// The bits of a number, a `bool` or a `char` of a known type, as in the parentheses of `int32(1)`.
///
/// A hexadecimal integer is the bits of a float, and any other its value: ILSpy writes 1.0 as `1`.
pub fn bits_of<'a>(primitive: Primitive) -> impl Fn(Tokens<'a>) -> Parsed<'a, u64> {
    move |input| {
        let is_hexadecimal = input.kind() == Kind::Integer && input.text().contains(['x', 'X']);
        match primitive {
            Primitive::Bool => truth(input),
            Primitive::R4 if !is_hexadecimal => {
                let (rest, value) = float(input)?;
                Ok((rest, value.to_f32().to_bits().into()))
            }
            Primitive::R8 if !is_hexadecimal => {
                let (rest, value) = float(input)?;
                Ok((rest, value.to_f64().to_bits()))
            }
            _ => integer.map(i64::cast_unsigned).parse(input),
        }
    }
}

fn truth(input: Tokens<'_>) -> Parsed<'_, u64> {
    match input.text() {
        "true" => Ok((input.advance(), 1)),
        "false" => Ok((input.advance(), 0)),
        _ if input.kind() == Kind::Integer => integer.map(i64::cast_unsigned).parse(input),
        _ => input.expected("`true` or `false`"),
    }
}

/// `= value`, if that comes next.
pub fn initialiser(input: Tokens<'_>) -> Parsed<'_, Option<Constant>> {
    opt(preceded(token("="), cut(constant))).parse(input)
}

fn constant(input: Tokens<'_>) -> Parsed<'_, Constant> {
    let text = |units: Vec<u16>| Constant::String(units.into());
    match (input.text(), input.kind()) {
        ("nullref", _) => Ok((input.advance(), Constant::Null)),
        ("bytearray", _) => bytes
            .map(|bytes| text(utf16_of(&bytes)))
            .parse(input.advance()),
        ("true" | "false", _) => truth
            .map(|bits| Constant::from_bits(Primitive::Bool, bits))
            .parse(input),
        (_, Kind::String) => string.map(text).parse(input),
        (_, Kind::Integer) => integer.map(untyped_integer).parse(input),
        (_, Kind::Float) => real.map(Constant::R8).parse(input),
        _ => match value_type(input)? {
            (rest, Primitive::String) => parenthesised(string).map(text).parse(rest),
            (rest, primitive) => {
                let (rest, bits) = parenthesised(bits_of(primitive)).parse(rest)?;
                Ok((rest, Constant::from_bits(primitive, bits)))
            }
        },
    }
}

/// An integer with no type before it is an `int32` if it fits one.
fn untyped_integer(value: i64) -> Constant {
    match i32::try_from(value) {
        Ok(_) => Constant::Integer(Primitive::I4, value),
        Err(_) => Constant::Integer(Primitive::I8, value),
    }
}
