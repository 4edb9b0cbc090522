//! Finds the classes that a typed name may stand for, in the program and in the library.

use super::brackets::GenericName;
use super::fit::Mismatch;
use crate::metadata::{Access, Primitive, TypeName};
use crate::types::{AssemblyId, ClassId, TypeId, Types};
use crate::wording::counted;

const KEYWORDS: [(Primitive, &[&str]); 17] = [
    (Primitive::Void, &["void"]),
    (Primitive::Bool, &["bool"]),
    (Primitive::Char, &["char"]),
    (Primitive::I1, &["int8", "sbyte"]),
    (Primitive::U1, &["uint8", "unsigned int8", "byte"]),
    (Primitive::I2, &["int16", "short"]),
    (Primitive::U2, &["uint16", "unsigned int16", "ushort"]),
    (Primitive::I4, &["int32", "int"]),
    (Primitive::U4, &["uint32", "unsigned int32", "uint"]),
    (Primitive::I8, &["int64", "long"]),
    (Primitive::U8, &["uint64", "unsigned int64", "ulong"]),
    (Primitive::R4, &["float32", "float"]),
    (Primitive::R8, &["float64", "double"]),
    (Primitive::I, &["native int", "nint"]),
    (
        Primitive::U,
        &["native uint", "native unsigned int", "nuint"],
    ),
    (Primitive::Object, &["object"]),
    (Primitive::String, &["string"]),
];

/// The classes that the name may stand for, of which there is at least one. It may lack its
/// namespace, its enclosing classes and its arity. A whole name comes before a shortened one, and
/// the program's classes before the library's.
pub fn classes_called(types: &mut Types, written: &GenericName) -> Result<Vec<ClassId>, Mismatch> {
    let name = match without_prefixes(written.name) {
        "decimal" => "System.Decimal",
        other => other,
    };
    if let Some(&(primitive, _)) = KEYWORDS.iter().find(|(_, words)| words.contains(&name))
        && written.arguments.is_none()
    {
        return Ok(Vec::from_iter(types.class_of(TypeId::of(primitive))));
    }
    let wanted = plain_path(name);
    let clue = Some(own_name(&wanted));
    let given = types.given_classes(clue);
    let mut found = those_called(types, given, written, &wanted);
    if found.is_empty() {
        let of_library = library_classes_called(types, name);
        found = first_with_arity(types, written, [of_library]);
    }
    if found.is_empty() {
        let referenced = types.referenced_classes(clue);
        found = those_called(types, referenced, written, &wanted);
    }
    let readable = match found[..] {
        [] => types.require_all_readable(),
        _ => found.iter().try_for_each(|&it| types.require_readable(it)),
    };
    readable.map_err(|damage| Mismatch::new(&*damage.message))?;
    if found.is_empty() {
        return Err(no_such_class(types, written));
    }
    Ok(found)
}

/// Those whose plain path is `wanted`, or else those whose path ends so.
fn those_called(
    types: &mut Types,
    classes: Vec<ClassId>,
    written: &GenericName,
    wanted: &str,
) -> Vec<ClassId> {
    let mut whole = Vec::new();
    let mut shortened = Vec::new();
    for class in classes {
        // Most are ruled out before their path is put together.
        if !types
            .class_declaration(class)
            .name
            .contains(own_name(wanted))
        {
            continue;
        }
        match plain_path(&path_of(types, class)).strip_suffix(wanted) {
            Some("") => whole.push(class),
            Some(prefix) if prefix.ends_with('.') => shortened.push(class),
            _ => {}
        }
    }
    first_with_arity(types, written, [whole, shortened])
}

/// Of the first group that has any, the classes that take as many type arguments as the name says.
/// If it does not say, those that take none come before the rest.
fn first_with_arity<const N: usize>(
    types: &Types,
    written: &GenericName,
    groups: [Vec<ClassId>; N],
) -> Vec<ClassId> {
    let suffix = written
        .name
        .rsplit_once('`')
        .and_then(|(_, arity)| arity.parse().ok());
    let stated = written.arguments.as_ref().map(Vec::len).or(suffix);
    for mut classes in groups {
        let arity = |class: &ClassId| types.class_declaration(*class).type_parameters.len();
        if stated.is_some() || classes.iter().any(|class| arity(class) == 0) {
            classes.retain(|class| arity(class) == stated.unwrap_or(0));
        }
        if !classes.is_empty() {
            return classes;
        }
    }
    Vec::new()
}

/// The public ones. A nested class is named with those around it.
fn library_classes_called(types: &mut Types, name: &str) -> Vec<ClassId> {
    let mut parts = name.split(['/', '+']);
    let top = plain_path(parts.next().unwrap_or_default());
    let nested: Vec<_> = parts.map(Into::into).collect();
    let is_meant = |known: &str| {
        let known = plain_path(known);
        let prefix = known.strip_suffix(&top);
        prefix.is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
    };
    let names: Vec<String> = types
        .class_names()
        .filter(|known| known.contains(own_name(&top)) && is_meant(known))
        .collect();
    let mut found = Vec::new();
    for top in names {
        let name = TypeName {
            nested: nested.clone(),
            ..TypeName::top_level(None, top.into())
        };
        if let Ok(class) = types.find_class(&name, AssemblyId::Library)
            && types.class_declaration(class).nested_access() == Access::Public
        {
            found.push(class);
        }
    }
    found
}

fn no_such_class(types: &Types, written: &GenericName) -> Mismatch {
    let name = without_prefixes(written.name);
    let reason = match &written.arguments {
        Some(arguments) => {
            let count = counted(arguments.len(), "type parameter");
            format!("there is no type `{name}` with {count}")
        }
        None => format!("there is no type `{name}`"),
    };
    let paths: Vec<String> = types.class_names().map(|path| plain_path(&path)).collect();
    let own_names = paths.iter().map(|path| own_name(path));
    let keywords = KEYWORDS.iter().flat_map(|(_, words)| words.iter().copied());
    let known = keywords
        .chain(own_names)
        .chain(paths.iter().map(String::as_str));
    Mismatch::new(reason).suggesting(name, known)
}

pub(super) fn path_of(types: &mut Types, class: ClassId) -> String {
    let definition = types.definition(class);
    types.full_name(definition)
}

/// Without the `class`, the `valuetype` and the `[assembly]` that IL puts before a name.
fn without_prefixes(name: &str) -> &str {
    let name = name
        .strip_prefix("class ")
        .or(name.strip_prefix("valuetype "))
        .unwrap_or(name);
    match name
        .trim_start()
        .strip_prefix('[')
        .and_then(|rest| rest.split_once(']'))
    {
        Some((_, rest)) => rest.trim_start(),
        None => name.trim_start(),
    }
}

/// With dots between all its parts, and without their arities.
fn plain_path(path: &str) -> String {
    let parts = path.split(['.', '/', '+']);
    let parts: Vec<&str> = parts.filter_map(|part| part.split('`').next()).collect();
    parts.join(".")
}

/// The last part of a plain path.
fn own_name(path: &str) -> &str {
    path.rsplit('.').next().unwrap_or(path)
}
