//! Parses one statement of a file, a namespace or a class.

use nom::Parser;
use nom::combinator::opt;
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};

use super::attributes::{
    AttributeSubject, custom_attribute, interface_subject, parameter_subject, security,
    starts_custom_attribute,
};
use super::basics::{bytes, index, integer, name, skip_any_of, token, unsigned};
use super::class_headers::{ClassHeader, class_header};
use super::context::{GenericOwner, Typedef, WrittenAttribute};
use super::data::data;
use super::debug_directives::{LineDirective, language, line_directive};
use super::failure::Parsed;
use super::fields::{Field, field};
use super::input::Tokens;
use super::manifest::{self, ManifestEntry};
use super::members::{field_ref, method_ref, qualified_method_name, type_or_member};
use super::properties::{event, property};
use super::types::{measured_type_spec, type_spec};
use super::vocabulary::{DECLARATION_DIRECTIVES, starts_statement};
use crate::metadata::{
    DataDecl, EventDecl, MethodRef, Name, OverrideDecl, PropertyDecl, TypeOrMember,
};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::Kind;

pub enum Declaration {
    Manifest(ManifestEntry),
    /// With its `{`.
    Namespace(Name),
    Class(ClassHeader),
    /// The directive alone.
    Method,
    Field(Field),
    Property(PropertyDecl),
    Event(EventDecl),
    Data(DataDecl),
    Attribute(WrittenAttribute),
    AttributeSubject(AttributeSubject),
    Pack(u32),
    Size(u32),
    Override(Box<OverrideDecl>),
    Line(LineDirective),
    /// `}`
    Close,
    /// One that leaves nothing for the builder to do.
    Ignored,
}

pub fn declaration(input: Tokens<'_>) -> Parsed<'_, Declaration> {
    let rest = input.advance();
    match input.text() {
        ".method" => Ok((rest, Declaration::Method)),
        ".field" => field.map(Declaration::Field).parse(rest),
        ".class" if rest.text() == "extern" => {
            manifest_entry(manifest::exported_type, rest.advance())
        }
        ".class" => class_header.map(Declaration::Class).parse(rest),
        "}" => Ok((rest, Declaration::Close)),
        ".namespace" => namespace.map(Declaration::Namespace).parse(rest),
        ".property" => property.map(Declaration::Property).parse(rest),
        ".event" => event.map(Declaration::Event).parse(rest),
        ".data" => data.map(Declaration::Data).parse(input),
        ".pack" => unsigned.map(Declaration::Pack).parse(rest),
        ".size" => unsigned.map(Declaration::Size).parse(rest),
        ".override" => class_override.map(Declaration::Override).parse(rest),
        ".line" | "#line" => line_directive.map(Declaration::Line).parse(rest),
        ".param" => {
            let (rest, subject) = parameter_subject(rest, GenericOwner::Class)?;
            Ok((rest, Declaration::AttributeSubject(subject)))
        }
        ".interfaceimpl" => interface_subject
            .map(Declaration::AttributeSubject)
            .parse(rest),
        ".assembly" => manifest_entry(manifest::assembly, rest),
        ".module" => manifest_entry(manifest::module, rest),
        ".file" if rest.text() == "alignment" && rest.second().kind == Kind::Integer => {
            Ok((rest.skip(2), Declaration::Ignored))
        }
        ".file" => manifest_entry(manifest::file, rest),
        ".export" => manifest_entry(manifest::exported_type, rest),
        ".mresource" | ".manifestres" => manifest_entry(manifest::resource, rest),
        _ if starts_custom_attribute(input) => {
            custom_attribute.map(Declaration::Attribute).parse(input)
        }
        _ => ignored_declaration(input),
    }
}

fn manifest_entry<'a>(
    parse: fn(Tokens<'a>) -> Parsed<'a, ManifestEntry>,
    input: Tokens<'a>,
) -> Parsed<'a, Declaration> {
    let (rest, entry) = parse(input)?;
    Ok((rest, Declaration::Manifest(entry)))
}

/// Most of these describe the executable file that ilasm would write.
fn ignored_declaration(input: Tokens<'_>) -> Parsed<'_, Declaration> {
    let mut rest = input.advance();
    match input.text() {
        ".typedef" => (rest, _) = typedef(rest)?,
        ".permission" | ".permissionset" => (rest, _) = security(input)?,
        ".language" => (rest, _) = language(rest)?,
        ".subsystem" | ".corflags" | ".imagebase" | ".stackreserve" => (rest, _) = integer(rest)?,
        ".vtfixup" => (rest, _) = vtable_fixup(rest)?,
        ".vtable" => (rest, _) = preceded(token("="), bytes).parse(rest)?,
        ".typelist" => {
            (rest, _) = delimited(token("{"), many0_count(type_spec), token("}")).parse(rest)?
        }
        ".mscorlib" | ";" => {}
        _ => return input.refuse(not_a_declaration(input)),
    }
    Ok((rest, Declaration::Ignored))
}

#[cold]
fn not_a_declaration(input: Tokens) -> SyntaxError {
    let text = input.text();
    let quoted = Quoted(text);
    let directives = DECLARATION_DIRECTIVES.iter().copied();
    let error = |message: String| SyntaxError::new(input.span(), message);
    if starts_statement(input) && text != "{" {
        let help =
            "code goes inside a method: `.method static void Main() { .entrypoint ... ret }`";
        error(format!("{quoted} is outside any `.method`")).with_help(help)
    } else if input.kind() == Kind::Directive {
        error(format!("unknown directive {quoted}")).suggesting(text, directives)
    } else {
        let message = format!("expected a directive such as `.class` or `.method`, found {quoted}");
        let with_a_dot = directives.filter(|directive| directive[1..] == *text);
        error(message).suggesting(text, with_a_dot)
    }
}

/// What follows `.namespace`.
fn namespace(input: Tokens<'_>) -> Parsed<'_, Name> {
    terminated(name("the name of a namespace"), token("{")).parse(input)
}

/// What follows `.override` in a class.
fn class_override(input: Tokens<'_>) -> Parsed<'_, Box<OverrideDecl>> {
    let mut overriding_body = preceded((token("with"), opt(token("method"))), method_ref);
    if let Some(rest) = input.after("method") {
        let (rest, declaration) = method_ref(rest)?;
        let (rest, body) = overriding_body.parse(rest)?;
        return Ok((rest, Box::new(OverrideDecl { declaration, body })));
    }
    // The short form takes its signature from the body.
    let (rest, (owner, name)) = qualified_method_name(input)?;
    let (rest, body) = overriding_body.parse(rest)?;
    let declaration = MethodRef {
        owner: Some(owner),
        name,
        ..body.clone()
    };
    Ok((rest, Box::new(OverrideDecl { declaration, body })))
}

/// What follows `.typedef`. Brings the name into scope.
fn typedef(input: Tokens<'_>) -> Parsed<'_, ()> {
    let (rest, meaning) = match input.text() {
        ".custom" => custom_attribute.map(Typedef::Attribute).parse(input)?,
        "field" => field_ref.map(Typedef::Field).parse(input.advance())?,
        "method" if let (rest, TypeOrMember::Method(method)) = type_or_member(input)? => {
            (rest, Typedef::Method(method))
        }
        _ => measured_type_spec.map(Typedef::Type).parse(input)?,
    };
    let (rest, alias) = preceded(token("as"), name("a name")).parse(rest)?;
    input.context.typedefs.borrow_mut().insert(alias, meaning);
    Ok((rest, ()))
}

/// What follows `.vtfixup`. Gives the label of its slots.
fn vtable_fixup(input: Tokens<'_>) -> Parsed<'_, Name> {
    const KEYWORDS: &[&str] = &[
        "int32",
        "int64",
        "fromunmanaged",
        "callmostderived",
        "retainappdomain",
    ];
    let (rest, _) = opt(index).parse(input)?;
    preceded(token("at"), name("a `.data` label")).parse(skip_any_of(rest, KEYWORDS))
}
