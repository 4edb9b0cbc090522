//! Parses the declarations that describe an assembly and what it needs (ECMA-335 II.6).

use nom::Parser;
use nom::combinator::{cut, opt};
use nom::multi::many0;
use nom::sequence::preceded;

use super::basics::{bytes, file_name, skip_any_of, token};
use super::failure::Parsed;
use super::input::Tokens;
use super::items::{Items, items};
use super::keywords::{absorb_keyword, with_nested_visibility};
use crate::metadata::{
    AssemblyFlags, AssemblyIdentity, AssemblyRef, Attributes, ClassFlags, ExportedType, FileDecl,
    Home, Name, Resource,
};
use crate::syntax::keywords;

#[rustfmt::skip]
const ASSEMBLY_ITEMS: &[&str] = &[
    ".ver", ".hash", ".publickey", ".publickeytoken", ".originator", ".locale", ".culture",
    ".permission", ".permissionset", ".os", ".processor", "auto",
];

const EXPORT_ITEMS: &[&str] = &[".file", ".class", ".assembly", "mdtoken"];

pub enum ManifestEntry {
    Assembly {
        name: Name,
        identity: AssemblyIdentity,
        hash_algorithm: Option<u32>,
        attributes: Attributes,
    },
    AssemblyRef(AssemblyRef),
    /// The name of this module, if one is given.
    Module(Option<Name>),
    ModuleRef(Name),
    File(FileDecl),
    ExportedType(ExportedType),
    Resource(Resource),
}

/// What follows `.assembly`.
pub fn assembly(input: Tokens<'_>) -> Parsed<'_, ManifestEntry> {
    let mut flags = AssemblyFlags::empty();
    let mut at_name = input;
    // The last word is the name, even if it is a keyword.
    while !matches!(at_name.second().text, "{" | "as")
        && let Some(rest) = absorb_keyword(&mut flags, at_name, keywords::ASSEMBLY)
    {
        at_name = rest;
    }
    let (rest, name) = file_name(at_name)?;
    let (rest, alias) = opt(preceded(token("as"), cut(file_name))).parse(rest)?;
    let (rest, items) = items(rest, ASSEMBLY_ITEMS)?;
    let Items {
        attributes,
        hash,
        hash_algorithm,
        ..
    } = items;
    let identity = AssemblyIdentity {
        version: items.version,
        culture: items.culture,
        public_key: items.public_key,
        public_key_token: items.public_key_token,
        flags,
    };

    let is_reference = input
        .until(at_name)
        .iter()
        .any(|keyword| keyword.text == "extern");
    if !is_reference {
        let entry = ManifestEntry::Assembly {
            name,
            identity,
            hash_algorithm,
            attributes,
        };
        return Ok((rest, entry));
    }
    if let Some(alias) = alias {
        let mut aliases = input.context.assembly_aliases.borrow_mut();
        aliases.insert(alias, name.clone());
    }
    let reference = AssemblyRef {
        name,
        identity,
        hash,
        attributes,
    };
    Ok((rest, ManifestEntry::AssemblyRef(reference)))
}

/// What follows `.module`.
pub fn module(input: Tokens<'_>) -> Parsed<'_, ManifestEntry> {
    let (rest, (is_reference, name)) = (optional("extern"), opt(file_name)).parse(input)?;
    let entry = match name {
        Some(name) if is_reference => ManifestEntry::ModuleRef(name),
        name => ManifestEntry::Module(name),
    };
    Ok((rest, entry))
}

/// What follows `.file`. `.entrypoint` may come before the hash or after it.
pub fn file(input: Tokens<'_>) -> Parsed<'_, ManifestEntry> {
    let at_name = skip_any_of(input, &["nometadata"]);
    let (rest, name) = file_name(at_name)?;
    let (rest, is_marked_before) = optional(".entrypoint").parse(rest)?;
    let (rest, hash) =
        opt(preceded(token(".hash"), cut(preceded(token("="), bytes)))).parse(rest)?;
    let (rest, is_marked_after) = optional(".entrypoint").parse(rest)?;
    let file = FileDecl {
        name,
        has_metadata: input.until(at_name).is_empty(),
        has_entry_point: is_marked_before || is_marked_after,
        hash,
    };
    Ok((rest, ManifestEntry::File(file)))
}

/// What follows `.class extern` or `.export`.
pub fn exported_type(input: Tokens<'_>) -> Parsed<'_, ManifestEntry> {
    let (
        rest,
        Export {
            mut flags,
            name,
            enclosing,
            items,
        },
    ) = export(input)?;
    let home = if enclosing.is_empty() {
        items.home
    } else {
        Some(Home::Enclosing(enclosing))
    };
    if matches!(home, Some(Home::Enclosing(_))) {
        flags = with_nested_visibility(flags);
    }
    let exported = ExportedType {
        name,
        flags,
        home,
        token_hint: items.token_hint,
        attributes: items.attributes,
    };
    Ok((rest, ManifestEntry::ExportedType(exported)))
}

/// What follows `.mresource`.
pub fn resource(input: Tokens<'_>) -> Parsed<'_, ManifestEntry> {
    let (rest, export) = export(input)?;
    let resource = Resource {
        bytes: None,
        name: export.name,
        is_public: export.flags.visibility() == ClassFlags::PUBLIC,
        home: export.items.home,
        attributes: export.items.attributes,
    };
    Ok((rest, ManifestEntry::Resource(resource)))
}

/// An exported type or a resource, which are written alike.
struct Export {
    flags: ClassFlags,
    name: Name,
    /// The names before the last `/`.
    enclosing: Vec<Name>,
    items: Items,
}

fn export(mut input: Tokens<'_>) -> Parsed<'_, Export> {
    let mut flags = ClassFlags::empty();
    loop {
        if let Some(rest) = absorb_keyword(&mut flags, input, keywords::VISIBILITY) {
            input = rest;
        } else if let Some(rest) = input.after("forwarder") {
            flags |= ClassFlags::FORWARDER;
            input = rest;
        } else {
            break;
        }
    }
    let (rest, mut name) = file_name(input)?;
    // The name after `as` tells ilasm which file to read, and is not kept.
    let inner_name = preceded(token("/"), file_name).map(Some);
    let alias = preceded(token("as"), file_name).map(|_| None);
    let (rest, further_names) = many0(inner_name.or(alias)).parse(rest)?;
    let mut enclosing = Vec::new();
    for inner in further_names.into_iter().flatten() {
        enclosing.push(std::mem::replace(&mut name, inner));
    }
    let (rest, items) = items(rest, EXPORT_ITEMS)?;
    Ok((
        rest,
        Export {
            flags,
            name,
            enclosing,
            items,
        },
    ))
}

/// Consumes `keyword` if it is next, and says whether it was.
fn optional<'a>(keyword: &'static str) -> impl Fn(Tokens<'a>) -> Parsed<'a, bool> {
    move |input| match input.after(keyword) {
        Some(rest) => Ok((rest, true)),
        None => Ok((input, false)),
    }
}
