//! Keeps `docs/library-members.md` equal to what the library declares.

#[path = "../../tests/common/bless.rs"]
mod bless;

use std::collections::{BTreeMap, BTreeSet};

use crate::metadata::{Access, ClassDecl};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/library-members.md");

const INTRODUCTION: &str = "\
<!-- @generated from vm/corlib/corlib.dll. To renew it: BLESS=1 cargo test --lib manual -->

# Members of the core library

Each public type of [the core library](library.md), with the members that it declares itself.
A name stands once for all of its overloads. Attributes are not listed.
";

/// The names of each type's members, by the type's name.
type Namespace = BTreeMap<String, BTreeSet<String>>;

/// As C# spells it, such as `List<T>`.
fn type_name(class: &ClassDecl, name: &str) -> String {
    let Some((bare_name, arity)) = name.split_once('`') else {
        return name.to_owned();
    };
    // A nested class first repeats the type parameters of the one around it.
    let inherited = class.type_parameters.len() - arity.parse::<usize>().unwrap();
    let parameters: Vec<&str> = class.type_parameters[inherited..]
        .iter()
        .map(|parameter| &*parameter.name)
        .collect();
    format!("{bare_name}<{}>", parameters.join(", "))
}

fn method_name(name: &str) -> &str {
    match name.split_once('_') {
        Some(("get" | "set" | "add" | "remove", property)) => property,
        Some(("op", _)) => "(operators)",
        _ if name == ".ctor" => "(constructors)",
        _ => name,
    }
}

fn is_usable(access: Access) -> bool {
    matches!(
        access,
        Access::Public | Access::Family | Access::FamilyOrAssembly
    )
}

/// Adds the class, and the public classes in it.
fn add_class(namespace: &mut Namespace, name: String, class: &ClassDecl) {
    let mut members = BTreeSet::new();
    for method in &class.methods {
        if is_usable(method.access()) {
            members.insert(method_name(&method.name).to_owned());
        }
    }
    for field in &class.fields {
        // An enum keeps its value in a field that C# cannot name.
        if is_usable(field.access()) && &*field.name != "value__" {
            members.insert(field.name.to_string());
        }
    }
    for inner in class.nested.iter().filter(|inner| inner.is_public()) {
        let inner_name = format!("{name}.{}", type_name(inner, &inner.name));
        add_class(namespace, inner_name, inner);
    }
    namespace.insert(name, members);
}

fn page() -> String {
    let mut namespaces: BTreeMap<&str, Namespace> = BTreeMap::new();
    let library = super::library();
    for class in library.core.classes.iter() {
        let full_name = &class.name;
        // The compiler reads attributes, and a program needs none of them to exist.
        if class.is_public()
            && !full_name.ends_with("Attribute")
            && let Some((namespace, name)) = full_name.rsplit_once('.')
        {
            add_class(
                namespaces.entry(namespace).or_default(),
                type_name(class, name),
                class,
            );
        }
    }
    let mut text = INTRODUCTION.to_owned();
    for (namespace, types) in namespaces {
        text += &format!("\n## {namespace}\n\n| Type | Members |\n|---|---|\n");
        for (name, members) in types {
            text += &format!("| `{name}` | {} |\n", Vec::from_iter(members).join(", "));
        }
    }
    text
}

#[test]
fn the_manual_lists_the_library_as_it_is() {
    bless::assert_matches_file(PAGE, &page());
}
