//! A type's traits, names and relatives.

use bitflags::bitflags;

use crate::exec::native::{
    Native, NativeCall, Object, StringArgument, natives, shared_enum, shared_flags,
};
use crate::exec::{Fatal, Trap};
use crate::memory::Address;
use crate::metadata::{ClassDecl, LayoutKind, TypeName};
use crate::types::{AssemblyId, MAX_RANK, Problem, Storage, TypeId, TypeKind, Types};

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        TypeObject => type_object,
        MemberHandle => member_handle,
        Traits => traits,
        SizeOf => size_of,
        Rank => rank,
        TypeName => type_name,
        RelatedType => related_type,
        FindType => find_type,
        IsAssignable => is_assignable,
        Initialize => initialize,
    }
};

fn type_object(call: &mut NativeCall, table: Address) -> Result<Object, Trap> {
    let runtime = &mut call.machine.runtime;
    if runtime.type_of_table(table).is_none() {
        let detail = format!("{table} is used as a method table, and is none");
        return Err(Fatal::corrupt(detail).into());
    }
    Ok(Object(runtime.type_object(table)?))
}

fn member_handle(call: &mut NativeCall, value: Address) -> Result<Object, Trap> {
    Ok(Object(call.machine.runtime.member_handle(value.0)?))
}

bitflags! {
    #[derive(Clone, Copy)]
    struct TypeTraits: i32 {
        const VALUE_TYPE = 1 << 0;
        const ENUM = 1 << 1;
        const INTERFACE = 1 << 2;
        const ABSTRACT = 1 << 3;
        const SEALED = 1 << 4;
        const PRIMITIVE = 1 << 5;
        const ARRAY = 1 << 6;
        const VECTOR = 1 << 7;
        const POINTER = 1 << 8;
        const BY_REF = 1 << 9;
        const BY_REF_LIKE = 1 << 10;
        const GENERIC = 1 << 11;
        const GENERIC_DEFINITION = 1 << 12;
        const NULLABLE = 1 << 13;
        /// An instance's fields or elements hold references.
        const HOLDS_REFERENCES = 1 << 14;
        const FLAGS = 1 << 15;
        const PUBLIC = 1 << 16;
        const AUTO_LAYOUT = 1 << 17;
        const EXPLICIT_LAYOUT = 1 << 18;
        const FUNCTION_POINTER = 1 << 19;
    }
}

shared_flags!(TypeTraits as "System.TypeTraits");

fn traits(call: &mut NativeCall, ty: TypeId) -> Result<TypeTraits, Trap> {
    let types = &mut call.machine.runtime.types;
    let mut traits = traits_of_kind(types.kind(ty));
    traits |= match types.declaration(ty) {
        Some(class) => declared_traits(class),
        None => TypeTraits::PUBLIC | TypeTraits::AUTO_LAYOUT,
    };
    let is_definition = traits.contains(TypeTraits::GENERIC) && types.type_arguments(ty).is_empty();
    traits.set(TypeTraits::GENERIC_DEFINITION, is_definition);
    traits.set(
        TypeTraits::HOLDS_REFERENCES,
        !types.contains_parameters(ty) && holds_references(types, ty)?,
    );
    traits.set(TypeTraits::VALUE_TYPE, types.is_value_type(ty)?);
    traits.set(
        TypeTraits::ENUM,
        !is_definition && types.underlying(ty)? != ty,
    );
    traits.set(TypeTraits::PRIMITIVE, ty.is_reflected_primitive());
    traits.set(TypeTraits::NULLABLE, types.nullable_argument(ty).is_some());
    Ok(traits)
}

fn traits_of_kind(kind: &TypeKind) -> TypeTraits {
    match kind {
        TypeKind::Vector(_) => TypeTraits::ARRAY | TypeTraits::SEALED | TypeTraits::VECTOR,
        TypeKind::Array(..) => TypeTraits::ARRAY | TypeTraits::SEALED,
        TypeKind::Pointer(_) => TypeTraits::POINTER,
        TypeKind::FunctionPointer(_) => TypeTraits::POINTER | TypeTraits::FUNCTION_POINTER,
        TypeKind::ByRef(_) => TypeTraits::BY_REF,
        _ => TypeTraits::empty(),
    }
}

fn declared_traits(class: &ClassDecl) -> TypeTraits {
    let mut traits = TypeTraits::empty();
    traits.set(TypeTraits::INTERFACE, class.is_interface());
    traits.set(
        TypeTraits::ABSTRACT,
        class.is_abstract() || class.is_interface(),
    );
    traits.set(TypeTraits::SEALED, class.is_sealed());
    traits.set(TypeTraits::BY_REF_LIKE, class.is_by_ref_like());
    traits.set(TypeTraits::GENERIC, !class.type_parameters.is_empty());
    traits.set(TypeTraits::FLAGS, class.is_flags());
    traits.set(TypeTraits::PUBLIC, class.is_public());
    traits.set(TypeTraits::AUTO_LAYOUT, class.layout() == LayoutKind::Auto);
    traits.set(
        TypeTraits::EXPLICIT_LAYOUT,
        class.layout() == LayoutKind::Explicit,
    );
    traits
}

fn holds_references(types: &mut Types, ty: TypeId) -> Result<bool, Problem> {
    let storage = match types.element_of(ty) {
        None => Storage::Struct(ty),
        Some(element) if types.rank_of(ty).is_some() => types.storage(element)?,
        Some(_) => return Ok(false),
    };
    types.is_tracked(storage)
}

fn size_of(call: &mut NativeCall, ty: TypeId) -> Result<i32, Trap> {
    let types = &mut call.machine.runtime.types;
    let storage = types.storage(ty)?;
    Ok(types.size_of(storage)? as i32)
}

fn rank(call: &mut NativeCall, ty: TypeId) -> i32 {
    call.machine.runtime.types.rank_of(ty).unwrap_or(0) as i32
}

shared_enum! {
    enum TypeNameForm as "System.TypeNameForm" {
        Name,
        Namespace,
        FullName,
        /// As `ToString` gives it.
        Display,
        /// As a `TypeInitializationException` gives it.
        Initializer,
    }
}

fn type_name(call: &mut NativeCall, ty: TypeId, form: TypeNameForm) -> Option<String> {
    let types = &call.machine.runtime.types;
    match form {
        TypeNameForm::Name => Some(types.simple_name(ty)),
        TypeNameForm::Namespace => types.namespace(ty).map(str::to_owned),
        TypeNameForm::FullName => Some(types.full_name(ty)),
        TypeNameForm::Display => Some(types.display(ty)),
        TypeNameForm::Initializer => types.declaration(ty).map(|class| class.name.to_string()),
    }
}

shared_enum! {
    enum TypeRelation as "System.TypeRelation" {
        Base,
        Element,
        EnumUnderlying,
        /// The type argument at the index.
        Argument,
        /// The interface at the index.
        Interface,
        Definition,
        Declaring,
        /// The index is the rank, with 0 for a vector.
        ArrayOf,
    }
}

fn related_type(
    call: &mut NativeCall,
    ty: TypeId,
    relation: TypeRelation,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let index = index.cast_unsigned() as usize;
    let types = &mut call.machine.runtime.types;
    Ok(match relation {
        TypeRelation::Base => types.base(ty)?,
        TypeRelation::Element => types.element_of(ty),
        TypeRelation::EnumUnderlying => {
            let underlying = types.underlying(ty)?;
            (underlying != ty).then_some(underlying)
        }
        TypeRelation::Argument => types.type_arguments(ty).get(index).copied(),
        TypeRelation::Interface => types.interfaces(ty)?.get(index).copied(),
        TypeRelation::Definition => types.class_of(ty).map(|class| types.definition(class)),
        TypeRelation::Declaring => types.enclosing_type(ty),
        TypeRelation::ArrayOf if index == 0 => Some(types.intern(TypeKind::Vector(ty))?),
        TypeRelation::ArrayOf => {
            let rank = MAX_RANK.min(index as u32);
            Some(types.intern(TypeKind::Array(ty, rank))?)
        }
    })
}

/// Takes `Namespace.Outer+Inner`, with any number of `[]` after it. `assembly` is empty if the name
/// has none.
fn find_type(
    call: &mut NativeCall,
    name: StringArgument,
    assembly: StringArgument,
    ignores_case: bool,
) -> Result<Option<TypeId>, Trap> {
    const VECTOR: &str = "[]";
    let name = name.text(call)?;
    let assembly = assembly.text(call)?;
    let class_name = name.trim_end_matches(VECTOR);
    let caller = call.machine.program_site();
    let types = &mut call.machine.runtime.types;
    let from = match caller {
        Some(site) => types.assembly_of(types.method(site.method).owner),
        None => AssemblyId::Program(0),
    };
    let respelled = if ignores_case {
        types.name_in_any_case(class_name)
    } else {
        None
    };
    let sought = class_name_of(respelled.as_deref().unwrap_or(class_name), &assembly);
    let Some(class) = types.find_class_by_reflection(&sought, from)? else {
        return Ok(None);
    };
    let mut ty = types.definition(class);
    for _ in 0..(name.len() - class_name.len()) / VECTOR.len() {
        ty = types.intern(TypeKind::Vector(ty))?;
    }
    Ok(Some(ty))
}

fn class_name_of(path: &str, assembly: &str) -> TypeName {
    let assembly = (!assembly.is_empty()).then(|| assembly.into());
    TypeName::of_reflected_path(assembly, path)
}

fn is_assignable(call: &mut NativeCall, from: TypeId, to: TypeId) -> bool {
    call.machine.runtime.types.is_assignable(from, to)
}

fn initialize(call: &mut NativeCall, ty: TypeId) -> Result<(), Trap> {
    call.machine.initialize(ty)
}
