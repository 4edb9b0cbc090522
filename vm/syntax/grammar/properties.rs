//! Parses properties and events (ECMA-335 II.17, II.18).
//!
//! Execution needs neither, so the names of type parameters in them are not insisted on.

use nom::Parser;
use nom::combinator::opt;

use super::basics::{name, name_text};
use super::constants::initialiser;
use super::conventions::calling_convention;
use super::failure::Parsed;
use super::input::Tokens;
use super::items::items;
use super::keywords::absorb_keyword;
use super::types::{signature_ending, signature_type, type_spec};
use crate::metadata::{EventDecl, Name, PropertyDecl, PropertyFlags};
use crate::syntax::keywords;

#[rustfmt::skip]
const PROPERTY_ITEMS: &[&str] = &[
    ".get", ".set", ".other", ".backing", ".line", "#line", ".language",
];

#[rustfmt::skip]
const EVENT_ITEMS: &[&str] = &[
    ".addon", ".removeon", ".fire", ".other", ".line", "#line", ".language",
];

/// What follows `.property`.
pub fn property(input: Tokens<'_>) -> Parsed<'_, PropertyDecl> {
    input.context.leniently(|| {
        let (rest, flags) = flags(input);
        let (rest, convention) = calling_convention(rest)?;
        let (rest, ty) = signature_type(rest)?;
        let (rest, name) = name("the name of a property")(rest)?;
        let (rest, signature) = match rest.text() {
            "(" => signature_ending(rest, convention, ty)?,
            _ => (rest, convention.signature(ty, Vec::new())),
        };
        let (rest, constant) = initialiser(rest)?;
        let (rest, items) = items(rest, PROPERTY_ITEMS)?;
        let property = PropertyDecl {
            name,
            flags,
            signature,
            constant,
            methods: items.methods,
            attributes: items.attributes,
        };
        Ok((rest, property))
    })
}

/// What follows `.event`.
pub fn event(input: Tokens<'_>) -> Parsed<'_, EventDecl> {
    input.context.leniently(|| {
        let (at_type, flags) = flags(input);
        let (rest, ty) = type_spec(at_type)?;
        let (rest, name) = opt(name("the name of an event")).parse(rest)?;
        let (rest, items) = items(rest, EVENT_ITEMS)?;
        // The type may be left out, and then it is the name that was read as one.
        let (name, ty) = match name {
            Some(name) => (name, Some(ty)),
            None => (name_at(at_type), None),
        };
        let event = EventDecl {
            name,
            flags,
            ty,
            methods: items.methods,
            attributes: items.attributes,
        };
        Ok((rest, event))
    })
}

fn name_at(input: Tokens) -> Name {
    match name_text("a name")(input) {
        Ok((_, name)) => input.context.intern(&name),
        Err(_) => input.context.intern(input.text()),
    }
}

fn flags(mut input: Tokens<'_>) -> (Tokens<'_>, PropertyFlags) {
    let mut flags = PropertyFlags::empty();
    while let Some(rest) = absorb_keyword(&mut flags, input, keywords::PROPERTY) {
        input = rest;
    }
    (input, flags)
}
