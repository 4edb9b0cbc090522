//! Parses the header of a class (ECMA-335 II.10.1).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::separated_list1;
use nom::sequence::preceded;

use super::basics::{name, token};
use super::failure::Parsed;
use super::input::Tokens;
use super::keywords::Effect::{self, Chooses, Nothing, Sets};
use super::keywords::{Keywords, absorb_flag, refuse_near_miss, words};
use super::measured::MeasuredType;
use super::type_parameters;
use super::types::{measured_type_spec, type_spec};
use crate::metadata::{ClassFlags, Name, TypeParameter, TypeSig};
use crate::syntax::span::Span;

// Metadata has no flags for `enum` and `value`, but ilasm takes these bits for them.
const ENUM: ClassFlags = ClassFlags::from_bits_retain(0x4000_0000);
const VALUE: ClassFlags = ClassFlags::from_bits_retain(0x8000_0000);

const fn visibility(value: ClassFlags) -> Effect<ClassFlags> {
    Chooses(ClassFlags::VISIBILITY_MASK, value)
}

const fn layout(value: ClassFlags) -> Effect<ClassFlags> {
    Chooses(ClassFlags::LAYOUT_MASK, value)
}

const fn string_format(value: ClassFlags) -> Effect<ClassFlags> {
    Chooses(ClassFlags::STRING_FORMAT_MASK, value)
}

/// Those of exported types too.
#[rustfmt::skip]
pub const VISIBILITY_KEYWORDS: &Keywords<ClassFlags> = &[
    ("public", visibility(ClassFlags::PUBLIC)),
    ("private", visibility(ClassFlags::NOT_PUBLIC)),
    ("nested", Nothing),
    ("family", visibility(ClassFlags::NESTED_FAMILY)),
    ("assembly", visibility(ClassFlags::NESTED_ASSEMBLY)),
    ("famandassem", visibility(ClassFlags::NESTED_FAMILY_AND_ASSEMBLY)),
    ("famorassem", visibility(ClassFlags::NESTED_FAMILY_OR_ASSEMBLY)),
];

#[rustfmt::skip]
const OTHER_KEYWORDS: &Keywords<ClassFlags> = &[
    ("auto", layout(ClassFlags::AUTO_LAYOUT)),
    ("sequential", layout(ClassFlags::SEQUENTIAL_LAYOUT)),
    ("explicit", layout(ClassFlags::EXPLICIT_LAYOUT)),
    ("extended", layout(ClassFlags::EXTENDED_LAYOUT)),
    ("ansi", string_format(ClassFlags::ANSI)),
    ("unicode", string_format(ClassFlags::UNICODE)),
    ("autochar", string_format(ClassFlags::AUTO_CHAR)),
    ("interface", Sets(ClassFlags::INTERFACE.union(ClassFlags::ABSTRACT))),
    ("abstract", Sets(ClassFlags::ABSTRACT)),
    ("sealed", Sets(ClassFlags::SEALED)),
    ("beforefieldinit", Sets(ClassFlags::BEFORE_FIELD_INIT)),
    ("import", Sets(ClassFlags::COM_IMPORT)),
    ("serializable", Sets(ClassFlags::SERIALIZABLE)),
    ("windowsruntime", Sets(ClassFlags::WINDOWS_RUNTIME)),
    ("specialname", Sets(ClassFlags::SPECIAL_NAME)),
    ("rtspecialname", Sets(ClassFlags::RUNTIME_SPECIAL_NAME)),
    ("class", Nothing),
    ("value", Sets(VALUE)),
    ("valuetype", Sets(VALUE)),
    ("enum", Sets(ENUM)),
];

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
        if let Some(rest) = absorb_flag(&mut flags, input, VISIBILITY_KEYWORDS)? {
            input = rest;
        } else if let Some(rest) = absorb_flag(&mut flags, input, OTHER_KEYWORDS)? {
            input = rest;
        } else {
            if input.second().is_name() {
                refuse_near_miss(
                    input,
                    words(VISIBILITY_KEYWORDS).chain(words(OTHER_KEYWORDS)),
                )?;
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
