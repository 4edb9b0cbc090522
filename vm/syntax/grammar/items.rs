//! Parses the braces of the declarations that hold only a flat list of items: assemblies, exported
//! types, resources, properties and events.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::multi::separated_list1;
use nom::sequence::preceded;

use super::attributes::{custom_attribute, security, starts_custom_attribute};
use super::basics::{bytes, file_name, integer, name, parenthesised, token, utf8_string};
use super::constants::utf16_of;
use super::debug_directives::{language, line_directive};
use super::failure::Parsed;
use super::input::Tokens;
use super::members::method_ref;
use super::types::signature_type;
use super::vocabulary::starts_declaration;
use crate::metadata::{Attributes, Home, MethodRole, Name, RoleMethod, Version};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::Kind;

/// All that a pair of braces says. Of an item that can be given only once, the last counts.
#[derive(Default)]
pub struct Items {
    pub attributes: Attributes,
    pub version: Version,
    pub culture: Option<Name>,
    pub public_key: Option<Vec<u8>>,
    pub public_key_token: Option<Vec<u8>>,
    pub hash: Option<Vec<u8>>,
    pub hash_algorithm: Option<u32>,
    pub home: Option<Home>,
    pub token_hint: Option<u32>,
    pub methods: Vec<RoleMethod>,
}

/// Braces around custom attributes and the items that start with one of `allowed`.
pub fn items<'a>(input: Tokens<'a>, allowed: &[&'a str]) -> Parsed<'a, Items> {
    let (mut input, ()) = token("{")(input)?;
    let mut items = Items::default();
    loop {
        let text = input.text();
        if text == ";" {
            input = input.advance();
        } else if allowed.contains(&text) {
            (input, ()) = items.absorb(input)?;
        } else if starts_custom_attribute(input) {
            let (rest, written) = custom_attribute(input)?;
            match written.owner {
                Some(owner) => input.context.attach_to_reference(owner, written.attribute),
                None => items.attributes.push(written.attribute),
            }
            input = rest;
        } else if input.kind() == Kind::Directive && !starts_declaration(input) {
            let error = SyntaxError::new(
                input.span(),
                format!("{} does not belong here", Quoted(text)),
            );
            let candidates = allowed.iter().copied().chain([".custom"]);
            return input.refuse(error.suggesting(text, candidates));
        } else {
            let (rest, ()) = token("}")(input)?;
            return Ok((rest, items));
        }
    }
}

impl Items {
    /// Consumes one item.
    fn absorb<'a>(&mut self, input: Tokens<'a>) -> Parsed<'a, ()> {
        let mut rest = input.advance();
        match input.text() {
            ".ver" => (rest, self.version) = version(rest)?,
            ".locale" | ".culture" => (rest, self.culture) = culture(rest)?,
            ".publickey" => (rest, self.public_key) = assigned_bytes(rest)?,
            ".publickeytoken" | ".originator" => {
                (rest, self.public_key_token) = assigned_bytes(rest)?
            }
            ".hash" if rest.text() == "algorithm" => {
                (rest, self.hash_algorithm) = number(rest.advance())?
            }
            ".hash" => (rest, self.hash) = assigned_bytes(rest)?,
            ".file" => (rest, self.home) = file_home.map(Some).parse(rest)?,
            ".assembly" => (rest, self.home) = assembly_home.map(Some).parse(rest)?,
            ".class" if rest.kind() == Kind::Integer || rest.text() == "+" => {
                (rest, self.token_hint) = number(rest)?;
            }
            ".class" => (rest, self.home) = enclosing_home.map(Some).parse(rest)?,
            directive if let Some(role) = method_role(directive) => {
                let (after_method, method) = method_ref(rest)?;
                self.methods.push(RoleMethod { role, method });
                rest = after_method;
            }
            _ => return ignored_item(input),
        }
        Ok((rest, ()))
    }
}

fn method_role(directive: &str) -> Option<MethodRole> {
    match directive {
        ".get" => Some(MethodRole::Get),
        ".set" => Some(MethodRole::Set),
        ".addon" => Some(MethodRole::Add),
        ".removeon" => Some(MethodRole::Remove),
        ".fire" => Some(MethodRole::Fire),
        ".other" => Some(MethodRole::Other),
        _ => None,
    }
}

/// An item that leaves nothing in metadata that .NET reads.
fn ignored_item(input: Tokens<'_>) -> Parsed<'_, ()> {
    let mut rest = input.advance();
    match input.text() {
        ".os" => (rest, _) = (integer, opt((token(".ver"), version))).parse(rest)?,
        ".processor" => (rest, _) = integer(rest)?,
        ".permission" | ".permissionset" => (rest, _) = security(input)?,
        "mdtoken" => (rest, _) = parenthesised(integer).parse(rest)?,
        ".line" | "#line" => (rest, _) = line_directive(rest)?,
        ".language" => (rest, _) = language(rest)?,
        ".backing" => (rest, _) = (signature_type, name("the name of a field")).parse(rest)?,
        // Only `auto` is left, which stands alone.
        _ => {}
    }
    Ok((rest, ()))
}

fn number(input: Tokens<'_>) -> Parsed<'_, Option<u32>> {
    let (rest, value) = integer(input)?;
    Ok((rest, Some(value as u32)))
}

fn assigned_bytes(input: Tokens<'_>) -> Parsed<'_, Option<Vec<u8>>> {
    preceded(token("="), bytes).map(Some).parse(input)
}

/// `1:2:3:4`. A part that is `*` or missing is zero.
fn version(input: Tokens<'_>) -> Parsed<'_, Version> {
    let part = alt((token("*").map(|()| 0), integer));
    let (rest, parts) = separated_list1(token(":"), cut(part)).parse(input)?;
    let mut version = Version::default();
    for (part, written) in version.0.iter_mut().zip(parts) {
        *part = written as u16;
    }
    Ok((rest, version))
}

/// A name, a string, or the bytes of UTF-16 that ends in a zero.
fn culture(input: Tokens<'_>) -> Parsed<'_, Option<Name>> {
    let from_bytes =
        preceded(token("="), bytes).map(|bytes| String::from_utf16_lossy(&utf16_of(&bytes)));
    let from_name = name("a locale").map(|name| name.to_string());
    let (rest, text) = alt((from_bytes, from_name, utf8_string)).parse(input)?;
    let culture = text.trim_end_matches('\0');
    Ok((rest, (!culture.is_empty()).then(|| culture.into())))
}

/// What follows `.file`.
fn file_home(input: Tokens<'_>) -> Parsed<'_, Home> {
    let (rest, (name, offset)) = (file_name, opt(preceded(token("at"), integer))).parse(input)?;
    let offset = offset.unwrap_or(0) as u32;
    Ok((rest, Home::File { name, offset }))
}

/// What follows `.assembly`.
fn assembly_home(input: Tokens<'_>) -> Parsed<'_, Home> {
    let (rest, written) = preceded(token("extern"), file_name).parse(input)?;
    Ok((rest, Home::Assembly(input.context.assembly_called(written))))
}

/// What follows `.class`.
fn enclosing_home(input: Tokens<'_>) -> Parsed<'_, Home> {
    let names = separated_list1(token("/"), file_name);
    preceded(token("extern"), names)
        .map(Home::Enclosing)
        .parse(input)
}
