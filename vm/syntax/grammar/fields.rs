//! Parses the declaration of a field (ECMA-335 II.16).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::sequence::{delimited, preceded};

use super::basics::{name, token, unsigned};
use super::constants::initialiser;
use super::failure::Parsed;
use super::input::Tokens;
use super::keywords::{absorb_member_flag, member_words, refuse_near_miss};
use super::marshalling::marshalling;
use super::members::field_name;
use super::types::signature_type;
use crate::metadata::{
    Attributes, FieldData, FieldDecl, FieldFlags, MetadataToken, Name, NativeType,
};
use crate::syntax::keywords;
use crate::syntax::span::Span;

pub struct Field {
    /// With no token yet.
    pub declaration: FieldDecl,
    /// Of the name.
    pub span: Span,
}

/// What follows `.field`.
pub fn field(input: Tokens<'_>) -> Parsed<'_, Field> {
    let (rest, offset) = opt(delimited(token("["), unsigned, cut(token("]")))).parse(input)?;
    let (at_type, (flags, early_marshalling)) = flags_and_marshalling(rest)?;
    let (rest, ty) = signature_type(at_type).or_else(|failure| {
        refuse_near_miss(at_type, member_words(keywords::FIELD))?;
        Err(failure)
    })?;
    let (at_name, late_marshalling) = marshalling(rest)?;
    let (after_name, name) = field_name(at_name)?;
    let (rest, early_label) = data_label(after_name)?;
    let (rest, constant) = initialiser(rest)?;
    let (rest, late_label) = data_label(rest)?;
    let declaration = FieldDecl {
        token: MetadataToken::default(),
        name,
        flags,
        ty,
        offset,
        marshalling: early_marshalling.or(late_marshalling),
        data: early_label.or(late_label).map(FieldData::Labelled),
        constant,
        attributes: Attributes::default(),
    };
    let span = at_name.span_until(after_name);
    Ok((rest, Field { declaration, span }))
}

/// `marshal(...)` may stand anywhere among the keywords.
fn flags_and_marshalling(
    mut input: Tokens<'_>,
) -> Parsed<'_, (FieldFlags, Option<Box<NativeType>>)> {
    let mut flags = FieldFlags::empty();
    let mut first_marshalling = None;
    loop {
        let (after_marshalling, native_type) = marshalling(input)?;
        first_marshalling = first_marshalling.or(native_type);
        match absorb_member_flag(&mut flags, after_marshalling, keywords::FIELD)? {
            Some(rest) => input = rest,
            None => return Ok((after_marshalling, (flags, first_marshalling))),
        }
    }
}

/// `at label`, if that comes next.
fn data_label(input: Tokens<'_>) -> Parsed<'_, Option<Name>> {
    opt(preceded(token("at"), cut(name("a `.data` label")))).parse(input)
}
