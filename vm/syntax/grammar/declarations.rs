//! Parses one statement of a file, a namespace or a class.

use nom::Parser;
use nom::combinator::opt;
use nom::sequence::preceded;

use super::attributes::{KnownAttribute, custom_attribute, security, starts_custom_attribute};
use super::constants::{bytes, data};
use super::context::Typedef;
use super::headers::{class_header, field};
use super::references::{Member, field_ref, method_ref, qualified_method_name, type_or_member};
use super::statements::line_directive;
use super::tokens::{integer, name, token, unsigned};
use super::types::measured_type_spec;
use super::{ClassHeader, LineDirective, Parsed, Tokens, manifest, starts_statement};
use crate::metadata::{DataDecl, FieldDecl, MethodRef, Name, OverrideDecl};
use crate::syntax::SyntaxError;
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::Kind;

#[rustfmt::skip]
pub const DECLARATION_DIRECTIVES: &[&str] = &[
    ".method", ".field", ".class", ".custom", ".property", ".event", ".data", ".namespace", ".assembly", ".module",
    ".pack", ".size", ".override", ".param", ".interfaceimpl", ".export", ".typedef", ".line", "#line", ".language",
    ".permission", ".permissionset", ".file", ".mresource", ".manifestres", ".subsystem", ".corflags", ".imagebase",
    ".stackreserve", ".vtfixup", ".vtable", ".typelist", ".mscorlib",
];

pub enum Declaration {
    Assembly {
        name: Name,
        wraps_thrown_objects: bool,
    },
    /// With its `{`.
    Namespace(Name),
    Class(Box<ClassHeader>),
    /// The directive alone.
    Method,
    Field(FieldDecl),
    Data(DataDecl),
    Attribute(KnownAttribute),
    Pack(u32),
    Size(u32),
    Override(Box<OverrideDecl>),
    Line(LineDirective),
    /// `}`
    Close,
    Ignored,
}

pub fn starts_declaration(input: Tokens) -> bool {
    DECLARATION_DIRECTIVES.contains(&input.text())
}

pub fn declaration(input: Tokens<'_>) -> Parsed<'_, Declaration> {
    let rest = input.advance();
    match input.text() {
        ".method" => Ok((rest, Declaration::Method)),
        ".field" => field.map(Declaration::Field).parse(rest),
        ".class" if rest.text() != "extern" => class_header
            .map(Box::new)
            .map(Declaration::Class)
            .parse(rest),
        "}" => Ok((rest, Declaration::Close)),
        ".namespace" => (name("the name of a namespace"), token("{"))
            .map(|(name, ())| Declaration::Namespace(name))
            .parse(rest),
        ".assembly" => manifest::assembly(rest),
        ".data" => data.map(Declaration::Data).parse(input),
        ".pack" => unsigned.map(Declaration::Pack).parse(rest),
        ".size" => unsigned.map(Declaration::Size).parse(rest),
        ".override" => class_override
            .map(Box::new)
            .map(Declaration::Override)
            .parse(rest),
        ".line" | "#line" => line_directive.map(Declaration::Line).parse(rest),
        _ if starts_custom_attribute(input) => custom_attribute
            .map(|known| known.map_or(Declaration::Ignored, Declaration::Attribute))
            .parse(input),
        _ => ignored_declaration
            .map(|()| Declaration::Ignored)
            .parse(input),
    }
}

fn ignored_declaration(input: Tokens<'_>) -> Parsed<'_, ()> {
    let rest = input.advance();
    match input.text() {
        ".property" => manifest::property(rest),
        ".event" => manifest::event(rest),
        ".param" => manifest::parameter_metadata(rest),
        ".interfaceimpl" => manifest::interface_metadata(rest),
        ".permission" | ".permissionset" => security(input),
        ".language" => manifest::language(rest),
        ".typedef" => typedef(rest),
        ".module" => manifest::module(rest),
        ".file" => manifest::file(rest),
        ".class" => manifest::exported(rest.advance()),
        ".export" | ".mresource" | ".manifestres" => manifest::exported(rest),
        ".subsystem" | ".corflags" | ".imagebase" | ".stackreserve" => {
            integer.map(drop).parse(rest)
        }
        ".vtfixup" => manifest::vtable_fixup(rest),
        ".vtable" => preceded(token("="), bytes).map(drop).parse(rest),
        ".typelist" => manifest::type_list(rest),
        ".mscorlib" | ";" => Ok((rest, ())),
        _ => input.refuse(not_a_declaration(input)),
    }
}

#[cold]
fn not_a_declaration(input: Tokens) -> SyntaxError {
    let text = input.text();
    let directives = DECLARATION_DIRECTIVES.iter().copied();
    let error = |message: String| SyntaxError::new(input.span(), message);
    match input.first().kind {
        _ if starts_statement(input) && text != "{" => {
            error(format!("{} is outside any `.method`", Quoted(text))).with_help(
                "code goes inside a method: `.method static void Main() { .entrypoint ... ret }`",
            )
        }
        Kind::Directive => {
            error(format!("unknown directive {}", Quoted(text))).suggesting(text, directives)
        }
        _ => error(format!(
            "expected a directive such as `.class` or `.method`, found {}",
            Quoted(text)
        ))
        .suggesting(
            text,
            directives.filter(|directive| directive.get(1..) == Some(text)),
        ),
    }
}

/// What follows `.override` in a class.
fn class_override(input: Tokens<'_>) -> Parsed<'_, OverrideDecl> {
    let body = || preceded((token("with"), opt(token("method"))), method_ref);
    if let Some(rest) = input.after("method") {
        return (method_ref, body())
            .map(|(declaration, body)| OverrideDecl { declaration, body })
            .parse(rest);
    }
    let (after_name, (owner, name)) = qualified_method_name(input)?;
    let (rest, body) = body().parse(after_name)?;
    let declaration = MethodRef {
        owner: Some(owner),
        name,
        ..body.clone()
    };
    Ok((rest, OverrideDecl { declaration, body }))
}

/// What follows `.typedef`.
fn typedef(input: Tokens<'_>) -> Parsed<'_, ()> {
    let (rest, meaning) = match input.text() {
        ".custom" => custom_attribute.map(Typedef::Attribute).parse(input)?,
        "field" => field_ref.map(Typedef::Field).parse(input.advance())?,
        "method" if let (rest, Member::Method(method)) = type_or_member(input)? => {
            (rest, Typedef::Method(method))
        }
        _ => measured_type_spec.map(Typedef::Type).parse(input)?,
    };
    let (rest, alias) = preceded(token("as"), name("a name")).parse(rest)?;
    input.context.typedefs.borrow_mut().insert(alias, meaning);
    Ok((rest, ()))
}
