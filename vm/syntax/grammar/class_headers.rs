//! Parses the header of a class (ECMA-335 II.10.1).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::separated_list1;
use nom::sequence::preceded;

use super::basics::{name, token};
use super::failure::Parsed;
use super::input::Tokens;
use super::keywords::{absorb_flag, refuse_near_miss, words};
use super::measured::MeasuredType;
use super::type_parameters;
use super::types::{measured_type_spec, type_spec};
use crate::metadata::{ClassFlags, Name, TypeParameter, TypeSig};
use crate::syntax::keywords::{CLASS, ENUM, VALUE, VISIBILITY};
use crate::syntax::span::Span;

/// Says which base a class has if it names none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClassKind {
    Plain,
    Value,
    Enum,
}

/// A class's header up to its type parameters, which have to be in scope before [`class_bases`] is
/// parsed.
pub struct ClassHeader {
    /// Without any `.namespace`.
    pub name: Name,
    /// Of the name.
    pub span: Span,
    pub flags: ClassFlags,
    pub kind: ClassKind,
    pub type_parameters: Vec<TypeParameter>,
}

#[derive(Default)]
pub struct ClassBases {
    pub extends: Option<MeasuredType>,
    pub implements: Vec<TypeSig>,
}

/// What follows `.class`.
pub fn class_header(input: Tokens<'_>) -> Parsed<'_, ClassHeader> {
    let (at_name, flags) = class_flags(input)?;
    let (after_name, name) = name("the name of a class")(at_name)?;
    let (rest, type_parameters) = type_parameters::of_class(after_name)?;
    let kind = if flags.contains(ENUM) {
        ClassKind::Enum
    } else if flags.contains(VALUE) {
        ClassKind::Value
    } else {
        ClassKind::Plain
    };
    let header = ClassHeader {
        name,
        span: at_name.span_until(after_name),
        flags: flags - ENUM - VALUE,
        kind,
        type_parameters,
    };
    Ok((rest, header))
}

fn class_flags(mut input: Tokens<'_>) -> Parsed<'_, ClassFlags> {
    let mut flags = ClassFlags::empty();
    // The last word is the name, even if it is a keyword.
    while !matches!(input.second().text, "{" | "<" | "extends" | "implements") {
        if let Some(rest) = absorb_flag(&mut flags, input, VISIBILITY)? {
            input = rest;
        } else if let Some(rest) = absorb_flag(&mut flags, input, CLASS)? {
            input = rest;
        } else {
            if input.second().is_name() {
                refuse_near_miss(input, words(VISIBILITY).chain(words(CLASS)))?;
            }
            break;
        }
    }
    Ok((input, flags))
}

/// `extends` and `implements`, and the `{` after them.
pub fn class_bases(input: Tokens<'_>) -> Parsed<'_, ClassBases> {
    let (rest, extends) = opt(preceded(token("extends"), cut(measured_type_spec))).parse(input)?;
    let (rest, implements) = match rest.after("implements") {
        Some(rest) => separated_list1(token(","), cut(type_spec)).parse(rest)?,
        None => (rest, Vec::new()),
    };
    if rest.text() != "{" {
        refuse_near_miss(rest, ["extends", "implements"])?;
    }
    let (rest, ()) = token("{")(rest)?;
    Ok((
        rest,
        ClassBases {
            extends,
            implements,
        },
    ))
}
