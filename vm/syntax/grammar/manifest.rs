//! Parses the declarations that describe an assembly or serve reflection, of which almost nothing
//! is kept.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, opt};
use nom::multi::{many0_count, separated_list1};
use nom::sequence::{delimited, preceded};

use super::attributes::{KnownAttribute, custom_attribute, security, starts_custom_attribute};
use super::constants::{bytes, initialiser, parenthesised, string};
use super::references::method_ref;
use super::statements::line_directive;
use super::tokens::{any_of, file_name, integer, name, of_kind, token, unsigned};
use super::types::{calling_convention, parameters, signature_type, type_spec};
use super::{Declaration, Parsed, Tokens};
use crate::syntax::SyntaxError;
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::Kind;

const ASSEMBLY_ITEMS: &[&str] = &[
    ".ver",
    ".hash",
    ".publickey",
    ".publickeytoken",
    ".originator",
    ".locale",
    ".culture",
    ".permission",
    ".permissionset",
    ".os",
    ".processor",
    "auto",
];
const LOCATION_ITEMS: &[&str] = &[".file", ".class", ".assembly", "mdtoken"];
const PROPERTY_ITEMS: &[&str] = &[
    ".get",
    ".set",
    ".other",
    ".backing",
    ".line",
    "#line",
    ".language",
];
const EVENT_ITEMS: &[&str] = &[
    ".addon",
    ".removeon",
    ".fire",
    ".other",
    ".line",
    "#line",
    ".language",
];

/// What follows `.assembly`.
pub fn assembly(input: Tokens<'_>) -> Parsed<'_, Declaration> {
    const KEYWORDS: &[&str] = &[
        "extern",
        "retargetable",
        "windowsruntime",
        "noplatform",
        "legacy",
        "library",
        "cil",
        "x86",
        "ia64",
        "amd64",
        "arm",
        "arm64",
        "noappdomain",
        "noprocess",
        "nomachine",
    ];
    let mut at_name = input;
    while KEYWORDS.contains(&at_name.text()) && !matches!(at_name.second().text, "{" | "as") {
        at_name = at_name.advance();
    }
    let alias = opt(preceded(token("as"), cut(file_name)));
    let (rest, (name, alias, wraps_thrown_objects)) =
        (file_name, alias, block(ASSEMBLY_ITEMS)).parse(at_name)?;
    if input
        .until(at_name)
        .iter()
        .all(|keyword| keyword.text != "extern")
    {
        return Ok((
            rest,
            Declaration::Assembly {
                name,
                wraps_thrown_objects,
            },
        ));
    }
    if let Some(alias) = alias {
        input
            .context
            .assembly_aliases
            .borrow_mut()
            .insert(alias, name);
    }
    Ok((rest, Declaration::Ignored))
}

/// What follows `.module`.
pub fn module(input: Tokens<'_>) -> Parsed<'_, ()> {
    (opt(token("extern")), opt(file_name))
        .map(drop)
        .parse(input)
}

/// What follows `.file`.
pub fn file(input: Tokens<'_>) -> Parsed<'_, ()> {
    if input.text() == "alignment" && input.second().kind == Kind::Integer {
        return Ok((input.skip(2), ()));
    }
    let entry_point = || opt(token(".entrypoint"));
    let hash = opt((token(".hash"), cut((token("="), bytes))));
    (
        any_of(&["nometadata"]),
        file_name,
        entry_point(),
        hash,
        entry_point(),
    )
        .map(drop)
        .parse(input)
}

/// What follows `.class extern`, `.export` or `.mresource`.
pub fn exported(input: Tokens<'_>) -> Parsed<'_, ()> {
    let keywords = any_of(&[
        "public",
        "private",
        "forwarder",
        "nested",
        "family",
        "assembly",
        "famandassem",
        "famorassem",
    ]);
    let names = separated_list1(alt((token("/"), token("as"))), file_name);
    (keywords, names, block(LOCATION_ITEMS))
        .map(drop)
        .parse(input)
}

/// What follows `.vtfixup`.
pub fn vtable_fixup(input: Tokens<'_>) -> Parsed<'_, ()> {
    let keywords = any_of(&[
        "int32",
        "int64",
        "fromunmanaged",
        "callmostderived",
        "retainappdomain",
    ]);
    (opt(index), keywords, token("at"), name("a `.data` label"))
        .map(drop)
        .parse(input)
}

/// What follows `.typelist`.
pub fn type_list(input: Tokens<'_>) -> Parsed<'_, ()> {
    delimited(token("{"), many0_count(type_spec), token("}"))
        .map(drop)
        .parse(input)
}

/// What follows `.language`.
pub fn language(input: Tokens<'_>) -> Parsed<'_, ()> {
    let guid = alt((
        of_kind(Kind::String, "a GUID"),
        of_kind(Kind::QuotedName, "a GUID in single quotes"),
    ));
    separated_list1(token(","), guid).map(drop).parse(input)
}

/// What follows `.param`.
pub fn parameter_metadata(input: Tokens<'_>) -> Parsed<'_, ()> {
    let type_parameter = || {
        alt((
            index.map(drop),
            name("the name of a type parameter").map(drop),
        ))
    };
    match input.text() {
        "type" => type_parameter().parse(input.advance()),
        "constraint" => (type_parameter(), token(","), ignored_type)
            .map(drop)
            .parse(input.advance()),
        _ => (index, initialiser).map(drop).parse(input),
    }
}

/// What follows `.interfaceimpl`. The attributes after it are statements of their own.
pub fn interface_metadata(input: Tokens<'_>) -> Parsed<'_, ()> {
    preceded(token("type"), ignored_type).parse(input)
}

/// What follows `.property`.
pub fn property(input: Tokens<'_>) -> Parsed<'_, ()> {
    let keywords = any_of(&["specialname", "rtspecialname"]);
    let header = (
        keywords,
        calling_convention,
        signature_type,
        name("the name of a property"),
        opt(parameters),
    );
    input.context.leniently(|| {
        (header, initialiser, block(PROPERTY_ITEMS))
            .map(drop)
            .parse(input)
    })
}

/// What follows `.event`. Its type may be left out, and then its name is read as one.
pub fn event(input: Tokens<'_>) -> Parsed<'_, ()> {
    let header = (
        any_of(&["specialname", "rtspecialname"]),
        type_spec,
        opt(name("the name of an event")),
    );
    input
        .context
        .leniently(|| (header, block(EVENT_ITEMS)).map(drop).parse(input))
}

/// `[n]`
pub fn index(input: Tokens<'_>) -> Parsed<'_, u32> {
    delimited(token("["), unsigned, token("]")).parse(input)
}

fn ignored_type(input: Tokens<'_>) -> Parsed<'_, ()> {
    input.context.leniently(|| type_spec.map(drop).parse(input))
}

/// Braces around these items and custom attributes. Gives whether one of those says to wrap thrown
/// objects.
fn block<'a>(items: &'static [&'static str]) -> impl Fn(Tokens<'a>) -> Parsed<'a, bool> {
    move |input| {
        let (mut input, ()) = token("{")(input)?;
        let mut wraps_thrown_objects = false;
        loop {
            input = match input.text() {
                "}" => return Ok((input.advance(), wraps_thrown_objects)),
                ";" => input.advance(),
                text if items.contains(&text) => item(input)?.0,
                _ if starts_custom_attribute(input) => {
                    let (rest, attribute) = custom_attribute(input)?;
                    wraps_thrown_objects |= attribute == Some(KnownAttribute::WrapsThrownObjects);
                    rest
                }
                text if input.first().kind == Kind::Directive
                    && !super::starts_declaration(input) =>
                {
                    let error = SyntaxError::new(
                        input.span(),
                        format!("{} does not belong here", Quoted(text)),
                    );
                    return input
                        .refuse(error.suggesting(text, items.iter().copied().chain([".custom"])));
                }
                _ => token("}")(input)?.0,
            };
        }
    }
}

fn item(input: Tokens<'_>) -> Parsed<'_, ()> {
    let rest = input.advance();
    let assigned_bytes = || preceded(token("="), bytes).map(drop);
    let version =
        || separated_list1(token(":"), cut(alt((token("*"), integer.map(drop))))).map(drop);
    match input.text() {
        ".ver" => version().parse(rest),
        ".os" => (integer, opt((token(".ver"), version())))
            .map(drop)
            .parse(rest),
        ".processor" => integer.map(drop).parse(rest),
        ".hash" => alt((
            preceded(token("algorithm"), integer).map(drop),
            assigned_bytes(),
        ))
        .parse(rest),
        ".publickey" | ".publickeytoken" | ".originator" => assigned_bytes().parse(rest),
        ".locale" | ".culture" => alt((
            assigned_bytes(),
            name("a locale").map(drop),
            string.map(drop),
        ))
        .parse(rest),
        ".permission" | ".permissionset" => security(input),
        ".file" => (file_name, opt(preceded(token("at"), integer)))
            .map(drop)
            .parse(rest),
        ".assembly" => preceded(token("extern"), file_name).map(drop).parse(rest),
        ".class" => {
            let enclosing = preceded(token("extern"), separated_list1(token("/"), file_name));
            alt((integer.map(drop), enclosing.map(drop))).parse(rest)
        }
        "mdtoken" => parenthesised(integer).map(drop).parse(rest),
        ".line" | "#line" => line_directive.map(drop).parse(rest),
        ".language" => language(rest),
        ".backing" => (signature_type, name("the name of a field"))
            .map(drop)
            .parse(rest),
        "auto" => Ok((rest, ())),
        _ => method_ref.map(drop).parse(rest),
    }
}
