//! Parses custom attributes, the directives that say what the next ones are attached to, and
//! security declarations (ECMA-335 II.20, II.21).

use std::sync::Arc;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::sequence::preceded;

use super::attribute_arguments::attribute_arguments;
use super::basics::{bracketed, bytes, index, name, of_kind, parenthesised, string, token};
use super::constants::initialiser;
use super::context::{GenericOwner, Typedef, WrittenAttribute};
use super::failure::Parsed;
use super::input::Tokens;
use super::members::{method_ref, type_or_member};
use super::types::type_spec;
use crate::metadata::{Constant, CustomAttribute, TypeSig};
use crate::syntax::lexer::Kind;

pub fn starts_custom_attribute(input: Tokens) -> bool {
    input.text() == ".custom" || typedef_attribute(input).is_some()
}

/// `.custom ...`, or a name that `.typedef` gave to one.
pub fn custom_attribute(input: Tokens<'_>) -> Parsed<'_, WrittenAttribute> {
    if let Some(attribute) = typedef_attribute(input) {
        return Ok((input.advance(), attribute));
    }
    let (rest, ()) = token(".custom")(input)?;
    input
        .context
        .leniently(|| cut(attribute_in_full).parse(rest))
}

fn attribute_in_full(input: Tokens<'_>) -> Parsed<'_, WrittenAttribute> {
    let (rest, owner) = opt(parenthesised(type_or_member)).parse(input)?;
    let (rest, constructor) = method_ref(rest)?;
    let (rest, blob) = match rest.after("=") {
        Some(rest) => attribute_arguments(rest)?,
        None => (rest, Some(Box::default())),
    };
    let written = WrittenAttribute {
        owner: owner.map(Arc::new),
        attribute: Arc::new(CustomAttribute::new(constructor, blob)),
    };
    Ok((rest, written))
}

fn typedef_attribute(input: Tokens) -> Option<WrittenAttribute> {
    match &*input.context.typedef(input.first())? {
        Typedef::Attribute(attribute) => Some(attribute.clone()),
        _ => None,
    }
}

/// The part of a class or a method that the attributes after a `.param` or an `.interfaceimpl` are
/// attached to. ilasm does not insist that it exists.
pub enum AttributeSubject {
    /// Number 0 is the return value.
    Parameter {
        number: u32,
        default: Option<Constant>,
    },
    /// By its index, or `None` for a name or a number that can be no parameter's.
    TypeParameter(Option<u32>),
    Constraint(Option<u32>, TypeSig),
    Interface(TypeSig),
}

/// What follows `.param`.
pub(super) fn parameter_subject(
    input: Tokens<'_>,
    owner: GenericOwner,
) -> Parsed<'_, AttributeSubject> {
    match input.text() {
        "type" => {
            let (rest, index) = type_parameter(input.advance(), owner)?;
            Ok((rest, AttributeSubject::TypeParameter(index)))
        }
        "constraint" => {
            let (rest, index) = type_parameter(input.advance(), owner)?;
            let (rest, constraint) = preceded(token(","), lenient_type).parse(rest)?;
            Ok((rest, AttributeSubject::Constraint(index, constraint)))
        }
        _ => {
            let (rest, (number, default)) = (index, initialiser).parse(input)?;
            Ok((rest, AttributeSubject::Parameter { number, default }))
        }
    }
}

/// What follows `.interfaceimpl`.
pub fn interface_subject(input: Tokens<'_>) -> Parsed<'_, AttributeSubject> {
    preceded(token("type"), lenient_type)
        .map(AttributeSubject::Interface)
        .parse(input)
}

/// A name, or `[n]`, which counts from 1. Gives the index.
fn type_parameter(input: Tokens<'_>, owner: GenericOwner) -> Parsed<'_, Option<u32>> {
    let by_number = index.map(|number| number.checked_sub(1));
    let by_name = name("the name of a type parameter")
        .map(|name| input.context.type_parameters(owner).index_of(&name));
    alt((by_number, by_name)).parse(input)
}

fn lenient_type(input: Tokens<'_>) -> Parsed<'_, TypeSig> {
    input.context.leniently(|| type_spec(input))
}

/// `.permission` or `.permissionset`. Nothing is kept of them, as .NET no longer obeys them.
pub fn security(input: Tokens<'_>) -> Parsed<'_, ()> {
    let (mut rest, _) = of_kind(Kind::Word, "a security action such as `demand`")(input.advance())?;
    if input.text() == ".permission" {
        (rest, _) = type_spec(rest)?;
        match rest.text() {
            "(" => (rest, _) = bracketed("(", ")")(rest)?,
            "=" => (rest, _) = cut(attribute_arguments).parse(rest.advance())?,
            _ => {}
        }
    } else if rest.kind() == Kind::String {
        (rest, _) = string(rest)?;
    } else if let Some(at_bytes) = rest.after("bytearray") {
        (rest, _) = bytes(at_bytes)?;
    } else {
        (rest, _) = preceded(token("="), cut(attribute_arguments)).parse(rest)?;
    }
    Ok((rest, ()))
}
