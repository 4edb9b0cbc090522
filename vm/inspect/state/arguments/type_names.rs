//! Finds a type by the name that someone has typed: as IL, C# or `Type.ToString` writes it.
//!
//! Names that compilers make have brackets in them, as `<Items>d__3` does. So a name is taken apart
//! from its end, and brackets at its very start are a part of it.

use super::fit::Mismatch;
use crate::metadata::{Access, Primitive, TypeName, TypeParameter};
use crate::types::{AssemblyId, ClassId, KnownType, TypeId, TypeKind, Types};
use crate::wording::counted;

/// It bounds the recursion too.
const MAX_LENGTH: usize = 500;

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

/// The type parameters that a name may mention.
#[derive(Clone, Copy)]
pub struct TypeScope<'a> {
    pub of_class: &'a [TypeParameter],
    pub of_method: &'a [TypeParameter],
}

impl TypeScope<'_> {
    pub const CLOSED: Self = Self {
        of_class: &[],
        of_method: &[],
    };

    /// Takes `T`, `!T`, `!!T`, `!0` and `!!0`.
    fn parameter(&self, text: &str) -> Option<TypeKind> {
        let name = text.trim_start_matches('!');
        let marks = text.len() - name.len();
        let index_in = |parameters: &[TypeParameter]| {
            let by_name = parameters
                .iter()
                .position(|parameter| *parameter.name == *name);
            let by_number = name
                .parse()
                .ok()
                .filter(|&index| marks > 0 && index < parameters.len());
            by_name.or(by_number).map(|index| index as u32)
        };
        let of_class = index_in(self.of_class).map(TypeKind::ClassParameter);
        let of_method = index_in(self.of_method).map(TypeKind::MethodParameter);
        match marks {
            0 => of_method.or(of_class),
            1 => of_class,
            _ => of_method,
        }
    }
}

/// The name of a class or a method, apart from any type arguments after it.
pub struct GenericName<'a> {
    pub name: &'a str,
    pub arguments: Option<Vec<&'a str>>,
}

impl<'a> GenericName<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let split = split_last(text, '<', '>').or_else(|| split_last(text, '[', ']'));
        match split {
            Some((name, list)) if !name.is_empty() && !name.ends_with(['.', '/', '+']) => Self {
                name: name.trim_end(),
                arguments: Some(split_list(list)),
            },
            _ => Self {
                name: text,
                arguments: None,
            },
        }
    }
}

/// If the text ends in a pair of these brackets, what is before them and what is inside.
pub fn split_last(text: &str, opener: char, closer: char) -> Option<(&str, &str)> {
    let text = text.strip_suffix(closer)?;
    let mut depth = 0;
    for (index, character) in text.char_indices().rev() {
        if character == closer {
            depth += 1;
        } else if character == opener && depth > 0 {
            depth -= 1;
        } else if character == opener {
            return Some((&text[..index], &text[index + 1..]));
        }
    }
    None
}

/// Splits at the commas that are not inside brackets.
pub fn split_list(text: &str) -> Vec<&str> {
    if text.trim().is_empty() {
        return Vec::new();
    }
    let mut depth = 0;
    let is_separator = |character| {
        match character {
            '<' | '[' | '(' => depth += 1,
            '>' | ']' | ')' => depth -= 1,
            _ => {}
        }
        character == ',' && depth == 0
    };
    text.split(is_separator).map(str::trim).collect()
}

pub fn type_called(types: &mut Types, text: &str, scope: TypeScope) -> Result<TypeId, Mismatch> {
    let text = text.trim();
    if text.len() > MAX_LENGTH {
        return Err(Mismatch::new(format!(
            "a type's name may have {MAX_LENGTH} bytes"
        )));
    }
    let mut by_reference = ["ref ", "out ", "in "].iter();
    let referent = by_reference.find_map(|word| text.strip_prefix(word));
    let kind = if let Some(referent) = referent.or(text.strip_suffix('&')) {
        TypeKind::ByRef(type_called(types, referent, scope)?)
    } else if let Some(target) = text.strip_suffix('*') {
        TypeKind::Pointer(type_called(types, target, scope)?)
    } else if let Some(inner) = text.strip_suffix('?') {
        let inner = type_called(types, inner, scope)?;
        let nullable = types.known_type(KnownType::Nullable);
        return Ok(types.instantiate(nullable, [inner].into())?);
    } else if let Some(element) = text.strip_suffix("[]") {
        TypeKind::Vector(type_called(types, element, scope)?)
    } else if let Some((element, bounds)) = split_last(text, '[', ']')
        && !bounds.contains(|character: char| character.is_alphabetic() || character == '!')
    {
        let rank = bounds.split(',').count() as u32;
        TypeKind::Array(type_called(types, element, scope)?, rank)
    } else if let Some(parameter) = scope.parameter(text) {
        parameter
    } else {
        return class_instance(types, text, scope);
    };
    Ok(types.intern(kind)?)
}

fn class_instance(types: &mut Types, text: &str, scope: TypeScope) -> Result<TypeId, Mismatch> {
    let written = GenericName::of(text);
    let mut classes = classes_called(types, &written)?;
    let mut arguments = Vec::new();
    for argument in written.arguments.unwrap_or_default() {
        arguments.push(type_called(types, argument, scope)?);
    }
    let parameter_count = |class| types.class_declaration(class).type_parameters.len();
    let needed = parameter_count(classes[0]);
    classes.retain(|&class| parameter_count(class) == arguments.len());
    match classes[..] {
        [class] => Ok(types.intern(TypeKind::Class(class, arguments.into()))?),
        [] => {
            let needed = counted(needed, "type argument");
            Err(Mismatch::new(format!("`{}` needs {needed}", written.name)))
        }
        [first, second, ..] => {
            let first = path_of(types, first);
            let second = path_of(types, second);
            Err(Mismatch::new(format!(
                "`{text}` could be `{first}` or `{second}`"
            )))
        }
    }
}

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
    let mut whole = Vec::new();
    let mut shortened = Vec::new();
    for class in types.program_classes() {
        // Most are ruled out before their path is put together.
        if !types
            .class_declaration(class)
            .name
            .contains(own_name(&wanted))
        {
            continue;
        }
        match plain_path(&path_of(types, class)).strip_suffix(&wanted) {
            Some("") => whole.push(class),
            Some(prefix) if prefix.ends_with('.') => shortened.push(class),
            _ => {}
        }
    }
    let mut found = first_with_arity(types, written, [whole, shortened]);
    if found.is_empty() {
        let of_library = library_classes_called(types, name);
        found = first_with_arity(types, written, [of_library]);
    }
    if found.is_empty() {
        return Err(no_such_class(types, written));
    }
    Ok(found)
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

fn path_of(types: &mut Types, class: ClassId) -> String {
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
