//! Parses literal values: operands, field initialisers and `.data` (ECMA-335 II.16.2, II.16.3).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded, terminated};

use super::tokens::{any_of, int32, integer, list, name, of_kind, token, unsigned};
use super::types::primitive_type;
use super::{Failure, Parsed, Tokens};
use crate::metadata::{DataDecl, Name, Primitive};
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::Kind;
use crate::syntax::{SyntaxError, limits, literals};

/// The NaN that x64 makes, and .NET calls `double.NaN`, has its sign set.
const NAN: f64 = f64::from_bits(0xFFF8 << 48);

/// Strings joined with `+`.
pub fn string(input: Tokens<'_>) -> Parsed<'_, Vec<u16>> {
    let piece = of_kind(Kind::String, "a string in double quotes");
    let (mut rest, mut text) = piece(input)?;
    let mut units = Vec::with_capacity(text.len());
    loop {
        literals::append_utf16(text, &mut units);
        match rest.after("+") {
            Some(after_plus) => (rest, text) = cut(&piece).parse(after_plus)?,
            None => return Ok((rest, units)),
        }
    }
}

/// `(01 AB)`
pub fn bytes(input: Tokens<'_>) -> Parsed<'_, Vec<u8>> {
    if input.first().kind == Kind::Bytes {
        return Ok((input.advance(), literals::bytes(input.text())));
    }
    // The lexer found something in the list that is not a byte.
    let (inside, ()) = token("(")(input)?;
    let count = inside
        .rest()
        .iter()
        .take_while(|token| token.text.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .count();
    Err(nom::Err::Failure(Failure::expected(
        inside.skip(count),
        "a byte such as `0A`, or `)`",
    )))
}

/// What `ldstr` takes.
pub fn string_operand(input: Tokens<'_>) -> Parsed<'_, Vec<u16>> {
    let pack = |bytes: &[u8]| {
        bytes
            .chunks(2)
            .map(|pair| u16::from_le_bytes([pair[0], *pair.get(1).unwrap_or(&0)]))
            .collect()
    };
    match input.text() {
        "bytearray" => bytes
            .map(|bytes| pack(without_flag(&bytes)))
            .parse(input.advance()),
        "ansi" => parenthesised(string)
            .map(|units| pack(String::from_utf16_lossy(&units).as_bytes()))
            .parse(input.advance()),
        _ => string(input),
    }
}

/// monodis also prints the byte that ends a string in metadata (ECMA-335 II.24.2.4), which makes
/// the length odd.
fn without_flag(bytes: &[u8]) -> &[u8] {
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
    let holds_integer = input.skip(2).first().kind == Kind::Integer;
    match input.text() {
        "float32" if holds_integer => parenthesised(single_from_bits).parse(input.advance()),
        "float64" if holds_integer => parenthesised(double_from_bits).parse(input.advance()),
        "float32" => parenthesised(real)
            .map(|value| Float::Single(value as f32))
            .parse(input.advance()),
        "float64" => parenthesised(real)
            .map(Float::Double)
            .parse(input.advance()),
        text if text.starts_with('(') => float_from_bytes(input),
        _ => real.map(Float::Double).parse(input),
    }
}

fn single_from_bits(input: Tokens<'_>) -> Parsed<'_, Float> {
    int32
        .map(|bits| Float::Single(f32::from_bits(bits.cast_unsigned())))
        .parse(input)
}

fn double_from_bits(input: Tokens<'_>) -> Parsed<'_, Float> {
    integer
        .map(|bits| Float::Double(f64::from_bits(bits.cast_unsigned())))
        .parse(input)
}

fn float_from_bytes(input: Tokens<'_>) -> Parsed<'_, Float> {
    let (rest, bytes) = bytes(input)?;
    match (bytes.first_chunk(), bytes.first_chunk()) {
        (Some(&eight), _) => Ok((rest, Float::Double(f64::from_le_bytes(eight)))),
        (_, Some(&four)) => Ok((rest, Float::Single(f32::from_le_bytes(four)))),
        _ => input.refuse_here(format!(
            "a float needs 4 or 8 bytes, and this has {}",
            bytes.len()
        )),
    }
}

fn real(input: Tokens<'_>) -> Parsed<'_, f64> {
    let is_negated = input.text() == "-";
    let input = if is_negated || input.text() == "+" {
        input.advance()
    } else {
        input
    };
    let text = input.text();
    let value = match input.first().kind {
        Kind::Integer if let Some(value) = literals::integer(text) => Some(value as f64),
        Kind::Word if text.eq_ignore_ascii_case("nan") => return Ok((input.advance(), NAN)),
        // Rust reads `inf` and `infinity` too.
        Kind::Float | Kind::Integer | Kind::Word => text.parse().ok(),
        _ => None,
    };
    match value {
        Some(value) => Ok((input.advance(), if is_negated { -value } else { value })),
        None => input.expected("a number"),
    }
}

/// An optional `= value`. Gives the value if it is an integer, `bool` or `char`.
pub fn initialiser(input: Tokens<'_>) -> Parsed<'_, Option<i64>> {
    opt(preceded(token("="), cut(constant)))
        .map(Option::flatten)
        .parse(input)
}

fn constant(input: Tokens<'_>) -> Parsed<'_, Option<i64>> {
    match input.text() {
        "nullref" => Ok((input.advance(), None)),
        "bytearray" => bytes.map(|_| None).parse(input.advance()),
        "true" | "false" => truth.map(Some).parse(input),
        _ if input.first().kind == Kind::String => string.map(|_| None).parse(input),
        _ if input.first().kind == Kind::Integer => integer.map(Some).parse(input),
        _ if input.first().kind == Kind::Float => Ok((input.advance(), None)),
        _ => match primitive_type(input)? {
            (rest, Primitive::R4 | Primitive::R8) => parenthesised(float).map(|_| None).parse(rest),
            (rest, Primitive::String) => parenthesised(string).map(|_| None).parse(rest),
            (rest, Primitive::Bool) => parenthesised(truth).map(Some).parse(rest),
            (rest, primitive) => parenthesised(integer)
                .map(|value| Some(narrow(value, primitive)))
                .parse(rest),
        },
    }
}

fn truth(input: Tokens<'_>) -> Parsed<'_, i64> {
    match input.text() {
        "true" => Ok((input.advance(), 1)),
        "false" => Ok((input.advance(), 0)),
        _ if input.first().kind == Kind::Integer => integer(input),
        _ => input.expected("`true` or `false`"),
    }
}

fn narrow(value: i64, primitive: Primitive) -> i64 {
    match primitive {
        Primitive::I1 => (value as i8).into(),
        Primitive::U1 => (value as u8).into(),
        Primitive::I2 => (value as i16).into(),
        Primitive::U2 | Primitive::Char => (value as u16).into(),
        Primitive::I4 => (value as i32).into(),
        Primitive::U4 => (value as u32).into(),
        _ => value,
    }
}

enum DataItem {
    Bytes { pattern: Vec<u8>, count: u32 },
    Address(Name),
}

pub fn data(input: Tokens<'_>) -> Parsed<'_, DataDecl> {
    let after_directive = input.advance();
    let (rest, ()) = match after_directive.second().text {
        "=" => (after_directive, ()),
        _ => any_of(&["tls", "cil"])(after_directive)?,
    };
    let label_span = rest.span();
    let (rest, label) = opt(terminated(name("a label"), token("="))).parse(rest)?;
    let (rest, items) = match rest.text() {
        "{" => list("{", data_item, "}")(rest)?,
        _ => data_item.map(|item| vec![item]).parse(rest)?,
    };
    let size = items
        .iter()
        .fold(input.context.data_size.get(), |size, item| match item {
            DataItem::Bytes { pattern, count } => {
                size.saturating_add(pattern.len().saturating_mul(*count as usize))
            }
            DataItem::Address(_) => size.saturating_add(size_of::<u64>()),
        });
    let span = if label.is_some() {
        label_span
    } else {
        input.span()
    };
    if size > limits::DATA_SIZE {
        let message = format!(
            "the `.data` of this assembly comes to more than {} MiB",
            limits::DATA_SIZE >> 20
        );
        return rest.refuse(SyntaxError::new(span, message));
    }
    input.context.data_size.set(size);

    let mut data = DataDecl {
        label,
        bytes: Vec::new(),
        addresses: Vec::new(),
    };
    for item in items {
        match item {
            DataItem::Bytes { pattern, count } => {
                data.bytes.append(&mut pattern.repeat(count as usize))
            }
            DataItem::Address(label) => {
                data.addresses.push((data.bytes.len() as u32, label));
                data.bytes.extend(0_u64.to_le_bytes());
            }
        }
    }
    Ok((rest, data))
}

fn data_item(input: Tokens<'_>) -> Parsed<'_, DataItem> {
    let once = |pattern| DataItem::Bytes { pattern, count: 1 };
    let terminated_utf16 = |units: Vec<u16>| {
        units
            .into_iter()
            .chain([0])
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    match (input.text(), input.second().text) {
        ("&", _) => parenthesised(name("a label"))
            .map(DataItem::Address)
            .parse(input.advance()),
        ("bytearray", _) => bytes.map(once).parse(input.advance()),
        ("char", "*") => parenthesised(string)
            .map(terminated_utf16)
            .map(once)
            .parse(input.skip(2)),
        _ => {
            let count = opt(delimited(token("["), cut(unsigned), cut(token("]"))));
            let (rest, (pattern, count)) = (data_number, count).parse(input)?;
            Ok((
                rest,
                DataItem::Bytes {
                    pattern,
                    count: count.unwrap_or(1),
                },
            ))
        }
    }
}

/// `int32(1)`, or `int32` alone for zero.
fn data_number(input: Tokens<'_>) -> Parsed<'_, Vec<u8>> {
    let (rest, primitive) = primitive_type(input)?;
    let size = match primitive {
        Primitive::I1 | Primitive::U1 => 1,
        Primitive::I2 | Primitive::U2 | Primitive::Char => 2,
        Primitive::I4 | Primitive::U4 | Primitive::R4 => 4,
        Primitive::I8 | Primitive::U8 | Primitive::R8 => 8,
        _ => {
            return input.refuse_here(format!(
                "`.data` cannot hold a value of type {}",
                Quoted(&primitive.to_string())
            ));
        }
    };
    let is_hexadecimal = rest.second().text.contains(['x', 'X']);
    let (rest, bits) = match primitive {
        _ if rest.text() != "(" => (rest, 0),
        Primitive::R4 if !is_hexadecimal => parenthesised(float)
            .map(|it| it.to_f32().to_bits().into())
            .parse(rest)?,
        Primitive::R8 if !is_hexadecimal => parenthesised(float)
            .map(|it| it.to_f64().to_bits())
            .parse(rest)?,
        _ => parenthesised(integer).map(i64::cast_unsigned).parse(rest)?,
    };
    Ok((rest, bits.to_le_bytes()[..size].to_vec()))
}

pub fn parenthesised<'a, T>(
    inside: impl Parser<Tokens<'a>, Output = T, Error = Failure<'a>>,
) -> impl Parser<Tokens<'a>, Output = T, Error = Failure<'a>> {
    delimited(token("("), cut(inside), cut(token(")")))
}
