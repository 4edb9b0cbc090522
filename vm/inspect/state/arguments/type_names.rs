//! Finds a type by the name that someone has typed: as IL, C# or `Type.ToString` writes it.

use super::brackets::{GenericName, split_last};
use super::class_names::{classes_called, path_of};
use super::fit::Mismatch;
use crate::metadata::TypeParameter;
use crate::types::{KnownType, TypeId, TypeKind, Types};
use crate::wording::counted;

/// It bounds the recursion too.
const MAX_LENGTH: usize = 500;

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
