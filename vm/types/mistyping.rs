//! Whether a program has the means to use an array as one of another element type.

use super::Types;
use crate::metadata::{AssemblyDecl, InstanceUse, References, TypeSig};

const UNSAFE: &str = "System.Runtime.CompilerServices.Unsafe";

impl Types {
    /// Any IL can, unless a compiler has checked its types. Compiled code can through `Unsafe.As`,
    /// or through fields that overlap. A cast of a pointer to a reference is not looked for.
    pub fn may_mistype_arrays(&mut self) -> bool {
        *self.mistypes_arrays.get_or_insert_with(|| {
            self.assemblies.iter().any(|assembly| {
                let references = &assembly.references;
                !is_type_checked(assembly)
                    || casts_to_array(references)
                    || references.placed_field_types.iter().any(may_be_array)
            })
        })
    }
}

/// C# marks every assembly in this way, and people who write IL have no cause to.
fn is_type_checked(assembly: &AssemblyDecl) -> bool {
    assembly.wraps_thrown_objects()
}

fn casts_to_array(references: &References) -> bool {
    let is_cast_to_array = |method: &InstanceUse| {
        is_unchecked_cast(method) && method.type_arguments.last().is_some_and(may_be_array)
    };
    references.names_class(UNSAFE) && references.instances.iter().any(is_cast_to_array)
}

fn is_unchecked_cast(method: &InstanceUse) -> bool {
    matches!(&*method.name, "As" | "AsRef" | "BitCast" | "Read")
        && matches!(&method.owner, Some(TypeSig::Named(class)) if &*class.top == UNSAFE)
}

fn may_be_array(ty: &TypeSig) -> bool {
    matches!(
        ty,
        TypeSig::Vector(_) | TypeSig::ClassParameter(_) | TypeSig::MethodParameter(_)
    )
}
