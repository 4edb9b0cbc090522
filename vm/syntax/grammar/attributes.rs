//! Parses custom attributes and security declarations, and picks out the few attributes that affect
//! execution.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::sequence::preceded;

use super::constants::{bytes, parenthesised, string};
use super::context::Typedef;
use super::references::{method_ref, type_or_member};
use super::tokens::{bracketed, name_part, of_kind, token};
use super::types::type_spec;
use super::{Parsed, Tokens};
use crate::metadata::{Name, TypeSig};
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::literals;

/// The arguments of `UnsafeAccessorAttribute`.
#[derive(Clone, PartialEq, Eq)]
pub struct Accessor {
    pub kind: u32,
    pub name: Option<Name>,
}

#[derive(Clone, PartialEq, Eq)]
pub enum KnownAttribute {
    Accessor(Accessor),
    /// `UnsafeAccessorTypeAttribute`, which names a parameter's real type.
    AccessorType,
    ByRefLike,
    Flags,
    InlineArray(u32),
    PreserveBaseOverrides,
    RefSafetyRules,
    StackTraceHidden,
    WrapsThrownObjects,
}

enum Arguments<'a> {
    /// ECMA-335 II.23.3.
    Blob(Vec<u8>),
    /// As in `{ int32(4) property bool A = bool(true) }`.
    Verbal(&'a [Token<'a>]),
}

impl Arguments<'_> {
    fn first_int32(&self) -> Option<u32> {
        match self {
            Self::Blob(blob) => blob
                .get(2..)?
                .first_chunk()
                .copied()
                .map(u32::from_le_bytes),
            Self::Verbal(tokens) => {
                literals::integer(tokens.get(2)?.text).map(|value| value as u32)
            }
        }
    }

    /// The value of the string property `Name`, when it is the only one set.
    fn name(&self) -> Option<Name> {
        match self {
            Self::Blob(blob) => {
                let value = blob.get(8..)?.strip_prefix(b"\x54\x0E\x04Name")?;
                // A length of over 127 takes two bytes.
                Some(
                    String::from_utf8_lossy(value.get(if *value.first()? < 0x80 {
                        1..
                    } else {
                        2..
                    })?)
                    .into(),
                )
            }
            Self::Verbal(tokens) => tokens
                .windows(5)
                .find(|it| name_part(&it[0]) == "Name")
                .map(|it| name_part(&it[4]).into()),
        }
    }

    fn sets(&self, property: &str) -> bool {
        match self {
            Self::Blob(blob) => blob
                .windows(property.len() + 1)
                .any(|it| it.strip_suffix(&[1]) == Some(property.as_bytes())),
            Self::Verbal(tokens) => tokens
                .windows(5)
                .any(|it| name_part(&it[0]) == property && it[4].text == "true"),
        }
    }
}

/// `.custom ...`, or a name that `.typedef` gave to one.
pub fn custom_attribute(input: Tokens<'_>) -> Parsed<'_, Option<KnownAttribute>> {
    if let Some(attribute) = typedef_attribute(input) {
        return Ok((input.advance(), attribute));
    }
    let parts = (
        opt(parenthesised(type_or_member)),
        method_ref,
        opt(preceded(token("="), cut(arguments))),
    );
    let (rest, (owner, constructor, arguments)) = input
        .context
        .leniently(|| preceded(token(".custom"), cut(parts)).parse(input))?;
    let (None, Some(TypeSig::Named(class))) = (owner, constructor.owner) else {
        return Ok((rest, None));
    };
    let attribute = match class.top.strip_prefix("System.Runtime.CompilerServices.") {
        Some("IsByRefLikeAttribute") => Some(KnownAttribute::ByRefLike),
        Some("InlineArrayAttribute") => arguments
            .and_then(|it| it.first_int32())
            .map(KnownAttribute::InlineArray),
        Some("PreserveBaseOverridesAttribute") => Some(KnownAttribute::PreserveBaseOverrides),
        Some("RefSafetyRulesAttribute") => Some(KnownAttribute::RefSafetyRules),
        Some("UnsafeAccessorAttribute") => arguments.and_then(|it| {
            Some(KnownAttribute::Accessor(Accessor {
                kind: it.first_int32()?,
                name: it.name(),
            }))
        }),
        Some("UnsafeAccessorTypeAttribute") => Some(KnownAttribute::AccessorType),
        Some("RuntimeCompatibilityAttribute") => arguments
            .filter(|it| it.sets("WrapNonExceptionThrows"))
            .map(|_| KnownAttribute::WrapsThrownObjects),
        _ => match &*class.top {
            "System.FlagsAttribute" => Some(KnownAttribute::Flags),
            "System.Diagnostics.StackTraceHiddenAttribute" => {
                Some(KnownAttribute::StackTraceHidden)
            }
            _ => None,
        },
    };
    Ok((rest, attribute))
}

pub fn starts_custom_attribute(input: Tokens) -> bool {
    input.text() == ".custom" || typedef_attribute(input).is_some()
}

fn typedef_attribute(input: Tokens) -> Option<Option<KnownAttribute>> {
    match &*input.context.typedef(input.first())? {
        Typedef::Attribute(attribute) => Some(attribute.clone()),
        _ => None,
    }
}

fn arguments(input: Tokens<'_>) -> Parsed<'_, Arguments<'_>> {
    let text = string.map(|units| Arguments::Blob(String::from_utf16_lossy(&units).into_bytes()));
    alt((
        bracketed("{", "}").map(Arguments::Verbal),
        text,
        bytes.map(Arguments::Blob),
    ))
    .parse(input)
}

/// `.permission` or `.permissionset`.
pub fn security(input: Tokens<'_>) -> Parsed<'_, ()> {
    let (rest, _) = of_kind(Kind::Word, "a security action such as `demand`")(input.advance())?;
    let assigned = || preceded(token("="), cut(arguments)).map(drop);
    if input.text() == ".permission" {
        return (
            type_spec,
            opt(alt((bracketed("(", ")").map(drop), assigned()))),
        )
            .map(drop)
            .parse(rest);
    }
    alt((
        string.map(drop),
        preceded(token("bytearray"), bytes).map(drop),
        assigned(),
    ))
    .parse(rest)
}
