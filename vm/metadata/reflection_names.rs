//! Reads a type's name as reflection spells it: ``Space.Outer+Inner`1[[!0]][], Assembly``.

use std::sync::Arc;

use super::signatures::{Name, TypeName, TypeSig};

const MAX_LENGTH: usize = 4096;
/// Each opens a level, so this bounds the depth of the type.
const MAX_BRACKETS: usize = 64;

/// `None` if the name is malformed or too long. Pointers and escaped characters are not read.
pub(super) fn type_named(text: &str) -> Option<TypeSig> {
    if text.len() > MAX_LENGTH || text.matches('[').count() > MAX_BRACKETS {
        return None;
    }
    let (written, assembly) = match split_at_commas(text)?[..] {
        [written] => (written, None),
        [written, assembly, ..] => (written, Some(Name::from(assembly))),
        [] => return None,
    };
    match written.strip_suffix('&') {
        Some(target) => Some(TypeSig::ByRef(type_in(target, assembly)?.into())),
        None => type_in(written, assembly),
    }
}

fn type_in(written: &str, assembly: Option<Name>) -> Option<TypeSig> {
    if let Some(element) = written.strip_suffix("[]") {
        return Some(TypeSig::Vector(type_in(element, assembly)?.into()));
    }
    if let Some(number) = written.strip_prefix("!!") {
        return number.parse().ok().map(TypeSig::MethodParameter);
    }
    if let Some(number) = written.strip_prefix('!') {
        return number.parse().ok().map(TypeSig::ClassParameter);
    }
    let Some((class, list)) = written.split_once('[') else {
        return class_in(written, assembly).map(TypeSig::Named);
    };
    let arguments = split_at_commas(list.strip_suffix(']')?)?.into_iter();
    let arguments = arguments.map(|argument| match argument.strip_prefix('[') {
        Some(with_assembly) => type_named(with_assembly.strip_suffix(']')?),
        None => type_in(argument, None),
    });
    let arguments = arguments.collect::<Option<_>>()?;
    Some(TypeSig::Instance(class_in(class, assembly)?, arguments))
}

fn class_in(path: &str, assembly: Option<Name>) -> Option<Arc<TypeName>> {
    if path.contains(['*', '&', '\\', ']']) || path.split('+').any(str::is_empty) {
        return None;
    }
    // .NET's core library needs no naming.
    let assembly = assembly.or_else(|| path.starts_with("System.").then(|| "mscorlib".into()));
    Some(TypeName::of_reflected_path(assembly, path).into())
}

/// Only at those outside all brackets.
fn split_at_commas(text: &str) -> Option<Vec<&str>> {
    let mut parts = Vec::new();
    let (mut start, mut depth) = (0, 0_u32);
    for (index, character) in text.char_indices() {
        match character {
            '[' => depth += 1,
            ']' => depth = depth.checked_sub(1)?,
            ',' if depth == 0 => {
                parts.push(text[start..index].trim());
                start = index + 1;
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim());
    Some(parts)
}
