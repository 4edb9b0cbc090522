//! What a program has the means to get wrong. `check` spares it the tests for the rest.

use super::{Field, MethodId, Problem, Scalar, Storage, Types};
use crate::metadata::{AssemblyDecl, InstanceUse, MemberUse, References, TypeSig};

pub const UNSAFE: &str = "System.Runtime.CompilerServices.Unsafe";
const SKIP_LOCALS_INIT: &str = "System.Runtime.CompilerServices.SkipLocalsInitAttribute";
const UNWRITTEN_SOURCES: [&str; 13] = [
    "AlignedAlloc",
    "AlignedRealloc",
    "Alloc",
    "AllocCoTaskMem",
    "AllocHGlobal",
    "AllocateUninitializedArray",
    "GetExport",
    "ReAllocCoTaskMem",
    "ReAllocHGlobal",
    "Realloc",
    "Rent",
    "Return",
    "SkipInit",
];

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

    /// The same for an object of another class.
    pub fn may_mistype_objects(&mut self) -> bool {
        *self.mistypes_objects.get_or_insert_with(|| {
            self.assemblies.iter().any(|assembly| {
                let references = &assembly.references;
                let is_cast_to_class = |method: &InstanceUse| {
                    is_unchecked_cast(method) && method.type_arguments.iter().any(may_be_class)
                };
                !is_type_checked(assembly)
                    || references.names_class(UNSAFE)
                        && references.instances.iter().any(is_cast_to_class)
                    || references.placed_field_types.iter().any(may_be_class)
            })
        })
    }

    /// Whether any of the user's assemblies asks for memory that is not cleared, or uses a pool.
    pub fn may_use_unwritten_memory(&self) -> bool {
        let numbered = (0..).zip(self.assemblies.iter());
        let mut own = numbered.filter(|&(number, _)| !self.assemblies.is_passed_over(number));
        own.any(|(_, assembly)| {
            let references = &assembly.references;
            let gives_unwritten = |member: &MemberUse| {
                UNWRITTEN_SOURCES.contains(&&*member.name)
                    && !matches!(&member.owner, Some(TypeSig::Named(class)) if class.top.ends_with("GCHandle"))
            };
            references.has_unzeroed_locals
                || !assembly.manifest.module_refs.is_empty()
                || references.names_class(SKIP_LOCALS_INIT)
                || assembly.classes.named(SKIP_LOCALS_INIT).is_some()
                || references.methods.iter().any(gives_unwritten)
        })
    }

    /// Whether a compiler has made sure that the method reads no local by name before writing it.
    pub fn is_compiler_checked(&self, method: MethodId) -> bool {
        self.wraps_thrown_objects(method)
    }

    /// The size of a fixed buffer or inline array, if its struct or class goes on behind it.
    pub fn size_of_inner_buffer(&mut self, field: Field) -> Result<Option<u32>, Problem> {
        let Storage::Struct(ty) = self.field_storage(field)? else {
            return Ok(None);
        };
        let is_buffer = self.declaration(ty).is_some_and(|class| {
            class.inline_array_length().is_some() || class.name.ends_with("e__FixedBuffer")
        });
        if !is_buffer {
            return Ok(None);
        }
        let (start, size) = (self.field_offset(field)?, self.layout(ty)?.size);
        let mut has_later = false;
        for other in self.instance_fields(field.owner) {
            let offset = self.field_offset(other)?;
            let storage = self.field_storage(other)?;
            let reaches_in = other != field && offset + self.size_of(storage)? > start;
            // In a union the buffer may be there to view the other fields.
            if reaches_in && offset < start + size {
                return Ok(None);
            }
            has_later |= reaches_in;
        }
        Ok(has_later.then_some(size))
    }
}

fn may_be_class(ty: &TypeSig) -> bool {
    !matches!(ty, TypeSig::Pointer(_) | TypeSig::FunctionPointer(_))
        && !matches!(ty, TypeSig::Primitive(primitive) if Scalar::of(*primitive) != Some(Scalar::Reference))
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
