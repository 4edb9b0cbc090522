//! What reflection asks about any type, open ones included, and the types that it makes.

use super::subject::invalid_handle;
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, ReadOnlySpan, natives, shared_enum};
use crate::memory::Address;
use crate::metadata::{Convention, Primitive};
use crate::types::{MethodId, Problem, TypeId, TypeKind, TypeList, TypeVariable, Types};

pub const NATIVES: &[Native] = natives! {
    "System.Reflection.Reflector" {
        ElementCode => element_code,
        ContainsParameters => contains_parameters,
        Relative => relative,
        Instantiate => instantiate,
        VariablePosition => variable_position,
        VariableMethod => variable_method,
        IsUnmanaged => is_unmanaged,
    }
};

pub fn types_in(call: &NativeCall, handles: ReadOnlySpan<isize>) -> Result<TypeList, Trap> {
    let type_of = |handle: isize| call.machine.runtime.type_of_table(Address(handle as u64));
    let types: Option<TypeList> = handles.to_vec(call)?.into_iter().map(type_of).collect();
    types.ok_or_else(invalid_handle)
}

/// As ECMA-335 II.23.1.16 numbers the kinds of type. An object and a string count as classes.
fn element_code(call: &mut NativeCall, ty: TypeId) -> Result<i32, Trap> {
    const VALUE_TYPE: i32 = 0x11;
    const CLASS: i32 = 0x12;
    let types = &mut call.machine.runtime.types;
    Ok(match (ty.primitive(), types.kind(ty)) {
        (Some(Primitive::Object | Primitive::String), _) => CLASS,
        (Some(Primitive::TypedRef), _) => 0x16,
        (Some(Primitive::I), _) => 0x18,
        (Some(Primitive::U), _) => 0x19,
        // The rest are in the standard's order, which starts with `void` at 1.
        (Some(primitive), _) => primitive as i32 + 1,
        (None, TypeKind::Pointer(_)) => 0x0F,
        (None, TypeKind::ByRef(_)) => 0x10,
        (None, TypeKind::Array(..)) => 0x14,
        (None, TypeKind::FunctionPointer(_)) => 0x1B,
        (None, TypeKind::Vector(_)) => 0x1D,
        (
            None,
            TypeKind::Variable(TypeVariable {
                method: Some(_), ..
            })
            | TypeKind::MethodParameter(_),
        ) => 0x1E,
        (None, TypeKind::Variable(_) | TypeKind::ClassParameter(_)) => 0x13,
        (None, TypeKind::Class(..)) => {
            if types.is_value_type(ty)? {
                VALUE_TYPE
            } else {
                CLASS
            }
        }
    })
}

fn contains_parameters(call: &mut NativeCall, ty: TypeId) -> bool {
    call.machine.runtime.types.contains_parameters(ty)
}

shared_enum! {
    /// Those from `Interface` on use the index.
    enum Kinship as "System.Reflection.Kinship" {
        Base,
        /// For a variable, the class that declares it or its method.
        Declaring,
        PointerTo,
        ByRefTo,
        Interface,
        Argument,
        Nested,
        Constraint,
        /// A function pointer's result, and then its parameters.
        FunctionPart,
    }
}

fn relative(
    call: &mut NativeCall,
    ty: TypeId,
    kinship: Kinship,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let index = index.cast_unsigned() as usize;
    let types = &mut call.machine.runtime.types;
    let instance = types.with_variables(ty)?;
    let found = match (kinship, types.kind(ty).clone()) {
        (Kinship::Base, _) => types.base(instance)?,
        (Kinship::Declaring, TypeKind::Variable(variable)) => {
            Some(types.definition(variable.class))
        }
        (Kinship::Declaring, _) => types.enclosing_type(ty),
        (Kinship::PointerTo, _) => Some(types.intern(TypeKind::Pointer(ty))?),
        (Kinship::ByRefTo, _) => Some(types.intern(TypeKind::ByRef(ty))?),
        (Kinship::Interface, _) => types.interfaces(instance)?.get(index).copied(),
        (Kinship::Argument, _) => types.type_arguments(instance).get(index).copied(),
        (Kinship::Nested, _) => types.nested_type_at(ty, index),
        (Kinship::Constraint, TypeKind::Variable(variable)) => constraint(types, variable, index)?,
        (Kinship::FunctionPart, kind @ TypeKind::FunctionPointer(_)) => {
            kind.parts().get(index).copied()
        }
        (Kinship::Constraint | Kinship::FunctionPart, _) => None,
    };
    Ok(found.map(|found| types.as_reflected(found)).transpose()?)
}

fn constraint(
    types: &mut Types,
    variable: TypeVariable,
    index: usize,
) -> Result<Option<TypeId>, Problem> {
    let Some(written) = types
        .variable_declaration(variable)
        .constraints
        .get(index)
        .cloned()
    else {
        return Ok(None);
    };
    let owner = types.definition(variable.class);
    let scope = match variable.method {
        Some(method) => {
            let method = types.reflected_method(owner, method)?;
            types.reflected_method_scope(method)?
        }
        None => types.reflected_scope(owner)?,
    };
    types.resolve(&written, &scope).map(Some)
}

/// Throws a `TypeLoadException` if an argument breaks a constraint.
fn instantiate(
    call: &mut NativeCall,
    definition: TypeId,
    arguments: ReadOnlySpan<isize>,
) -> Result<TypeId, Trap> {
    let arguments = types_in(call, arguments)?;
    let types = &mut call.machine.runtime.types;
    let expected = types
        .declaration(definition)
        .map(|class| class.type_parameters.len());
    if expected != Some(arguments.len()) {
        return Err(invalid_handle());
    }
    let instance = types.instantiate(definition, arguments)?;
    if !types.contains_parameters(instance) {
        types.load(instance)?;
    }
    Ok(types.as_reflected(instance)?)
}

fn variable(types: &Types, ty: TypeId) -> Result<TypeVariable, Trap> {
    match *types.kind(ty) {
        TypeKind::Variable(variable) => Ok(variable),
        _ => Err(invalid_handle()),
    }
}

fn variable_position(call: &mut NativeCall, ty: TypeId) -> Result<i32, Trap> {
    Ok(variable(&call.machine.runtime.types, ty)?.position as i32)
}

fn variable_method(call: &mut NativeCall, ty: TypeId) -> Result<Option<MethodId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let variable = variable(types, ty)?;
    let owner = types.definition(variable.class);
    let method = variable
        .method
        .map(|index| types.reflected_method(owner, index));
    Ok(method.transpose()?)
}

fn is_unmanaged(call: &mut NativeCall, ty: TypeId) -> bool {
    let kind = call.machine.runtime.types.kind(ty);
    matches!(kind, TypeKind::FunctionPointer(function) if function.convention == Convention::Unmanaged)
}
