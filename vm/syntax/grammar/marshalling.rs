//! Parses `marshal(...)` (ECMA-335 II.7.4).
//!
//! Disassemblers differ in what they print there, and most programs run without it, so anything
//! between the parentheses is taken. What is not understood is refused when it is used.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::{delimited, preceded};

use super::basics::{bracketed, index, list, token, unsigned, utf8_string};
use super::failure::Parsed;
use super::input::Tokens;
use crate::metadata::{Name, NativeCode, NativeType, VariantCode};
use crate::syntax::lexer::Kind;

/// `marshal(...)`, if that comes next.
#[inline]
pub fn marshalling(input: Tokens<'_>) -> Parsed<'_, Option<Box<NativeType>>> {
    match input.after("marshal") {
        Some(rest) if rest.text() == "(" => descriptor.map(Some).parse(rest),
        _ => Ok((input, None)),
    }
}

#[cold]
fn descriptor(input: Tokens<'_>) -> Parsed<'_, Box<NativeType>> {
    let (rest, tokens) = bracketed("(", ")")(input)?;
    let inside = input.advance();
    let ty = match native_type(inside) {
        Ok((end, ty)) if inside.until(end).len() == tokens.len() => ty,
        _ => {
            let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
            NativeType::Unrecognised(words.join(" ").into())
        }
    };
    Ok((rest, Box::new(ty)))
}

fn native_type(input: Tokens<'_>) -> Parsed<'_, NativeType> {
    match (input.text(), input.second().text) {
        ("fixed", "sysstring") => {
            let (rest, length) = index(input.skip(2))?;
            Ok((rest, NativeType::FixedString { length }))
        }
        ("fixed", "array") => {
            let (rest, (length, element)) = (index, opt(element_type)).parse(input.skip(2))?;
            let element = element.map(Box::new);
            Ok((rest, NativeType::FixedArray { length, element }))
        }
        ("safearray", _) => safe_array(input.advance()),
        ("custom", _) => custom_marshaller(input.advance()),
        ("[", _) => array_of(None, input),
        _ => match element_type(input)? {
            (rest, element) if rest.text() == "[" => array_of(Some(element), rest),
            parsed => Ok(parsed),
        },
    }
}

/// A type that an array can hold.
fn element_type(input: Tokens<'_>) -> Parsed<'_, NativeType> {
    if input.text() == "{" {
        return encoded(input);
    }
    if input.kind() == Kind::Integer {
        let (rest, number) = unsigned(input)?;
        return match u8::try_from(number) {
            Ok(code) => Ok((rest, NativeType::Encoded([code].into()))),
            Err(_) => input.expected("a native type"),
        };
    }
    let (rest, kind) = named_code(input, NativeCode::NAMED)?;
    let before_number = (token("("), token("iidparam"), token("="));
    let (rest, iid_parameter) = opt(delimited(before_number, unsigned, token(")"))).parse(rest)?;
    let ty = match iid_parameter {
        Some(iid_parameter) => NativeType::Interface {
            kind,
            iid_parameter,
        },
        None => NativeType::Simple(kind),
    };
    Ok((rest, ty))
}

/// `{ 2A 50 }`
fn encoded(input: Tokens<'_>) -> Parsed<'_, NativeType> {
    let mut bytes = Vec::new();
    let mut rest = input.advance();
    while let Ok(byte) = u8::from_str_radix(rest.text(), 16) {
        bytes.push(byte);
        rest = rest.advance();
    }
    let (rest, ()) = token("}")(rest)?;
    Ok((rest, NativeType::Encoded(bytes.into())))
}

/// `[]`, `[4]`, `[+1]` or `[4+1]`.
fn array_of(element: Option<NativeType>, input: Tokens<'_>) -> Parsed<'_, NativeType> {
    let (rest, ()) = token("[")(input)?;
    let (rest, length) = match rest.kind() {
        Kind::Integer => unsigned.map(Some).parse(rest)?,
        _ => (rest, None),
    };
    let (rest, length_parameter) = opt(preceded(token("+"), unsigned)).parse(rest)?;
    let (rest, ()) = token("]")(rest)?;
    let element = element.map(Box::new);
    Ok((
        rest,
        NativeType::Array {
            element,
            length,
            length_parameter,
        },
    ))
}

/// What follows `safearray`.
fn safe_array(input: Tokens<'_>) -> Parsed<'_, NativeType> {
    let named = |input| named_code(input, VariantCode::NAMED);
    let numbered = unsigned.map(|code| VariantCode(code as u16));
    let (rest, element) = opt(numbered.or(named)).parse(input)?;
    let (rest, record) = opt(preceded(token(","), utf8_string)).parse(rest)?;
    let record = record.map(Name::from);
    Ok((rest, NativeType::SafeArray { element, record }))
}

/// What follows `custom`. The form with four strings starts with two that .NET ignores.
fn custom_marshaller(input: Tokens<'_>) -> Parsed<'_, NativeType> {
    let (rest, strings) = list("(", utf8_string, ")")(input)?;
    let ([marshaller, cookie] | [_, _, marshaller, cookie]) = &strings[..] else {
        return input.expected("two strings, or four");
    };
    let ty = NativeType::Custom {
        marshaller: marshaller.as_str().into(),
        cookie: cookie.as_str().into(),
    };
    Ok((rest, ty))
}

/// The code whose name of one or two words comes next.
fn named_code<'a, Code: Copy>(input: Tokens<'a>, names: &[(Code, &str)]) -> Parsed<'a, Code> {
    let code_of = |wanted: &str| {
        let (code, _) = names.iter().find(|(_, name)| *name == wanted)?;
        Some(*code)
    };
    let word = input.text();
    if let Some(code) = code_of(&format!("{word} {}", input.second().text)) {
        return Ok((input.skip(2), code));
    }
    // `uint8` is short for `unsigned int8`.
    let in_full = || code_of(&format!("unsigned int{}", word.strip_prefix("uint")?));
    match code_of(word).or_else(in_full) {
        Some(code) => Ok((input.advance(), code)),
        None => input.expected("a native type"),
    }
}
