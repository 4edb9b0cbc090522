//! Keeps the list in `docs/library.md` equal to what the library declares.

use std::collections::{BTreeMap, BTreeSet};
use std::{env, fs};

use super::Corlib;
use crate::metadata::{Access, ClassDecl};
use crate::types::Library;

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/library.md");
const MARKER: &str =
    "<!-- The rest is generated. To renew it: BLESS=1 cargo test --lib manual -->\n";

/// Each public type's members, by namespace and type.
type Listing = BTreeMap<String, BTreeMap<String, BTreeSet<String>>>;

/// As C# spells it, such as `List<T>`. A nested class repeats the type parameters of the one around
/// it.
fn type_name(class: &ClassDecl, name: &str) -> String {
    let Some((bare, count)) = name.split_once('`') else {
        return name.to_owned();
    };
    let own = class
        .type_parameters
        .iter()
        .skip(class.type_parameters.len() - count.parse::<usize>().unwrap());
    format!(
        "{bare}<{}>",
        own.map(|parameter| &*parameter.name)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

fn member_name(name: &str) -> &str {
    match name.split_once('_') {
        Some(("get" | "set" | "add" | "remove", property)) => property,
        Some(("op", _)) => "(operators)",
        _ if name == ".ctor" => "(constructors)",
        _ => name,
    }
}

fn add(listing: &mut Listing, namespace: &str, name: String, class: &ClassDecl) {
    let is_usable = |access| {
        matches!(
            access,
            Access::Public | Access::Family | Access::FamilyOrAssembly
        )
    };
    let methods = class
        .methods
        .iter()
        .filter(|method| is_usable(method.access))
        .map(|method| &*method.name);
    let fields = class
        .fields
        .iter()
        .filter(|field| is_usable(field.access))
        .map(|field| &*field.name);
    let members = methods
        .chain(fields)
        .filter(|&member| member != "value__")
        .map(member_name)
        .map(str::to_owned);
    for inner in class.nested.iter().filter(|inner| inner.is_public) {
        add(
            listing,
            namespace,
            format!("{name}.{}", type_name(inner, &inner.name)),
            inner,
        );
    }
    listing
        .entry(namespace.to_owned())
        .or_default()
        .insert(name, members.collect());
}

fn generated() -> String {
    let library = Corlib::new();
    let mut listing = Listing::new();
    let mut text = String::new();
    for full_name in library.names() {
        let class = &library.class(full_name).declaration;
        // The compiler reads attributes, and a program needs none of them to exist.
        if let Some((namespace, name)) = full_name.rsplit_once('.').filter(|_| class.is_public)
            && !name.ends_with("Attribute")
        {
            add(&mut listing, namespace, type_name(class, name), class);
        }
    }
    for (namespace, types) in listing {
        text += &format!("\n## {namespace}\n\n| Type | Members |\n|---|---|\n");
        for (name, members) in types {
            text += &format!("| `{name}` | {} |\n", Vec::from_iter(members).join(", "));
        }
    }
    text
}

#[test]
fn the_manual_lists_the_library_as_it_is() {
    let page = fs::read_to_string(PAGE).unwrap();
    let (introduction, list) = page.split_once(MARKER).expect("the page has the marker");
    if env::var_os("BLESS").is_some() {
        fs::write(PAGE, format!("{introduction}{MARKER}{}", generated())).unwrap();
    } else {
        assert!(
            list == generated(),
            "docs/library.md is out of date. {MARKER}"
        );
    }
}
