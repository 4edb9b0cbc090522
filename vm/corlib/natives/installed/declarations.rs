//! What any declaration says: its name, flags, type, constant and custom attributes.

use std::sync::Arc;

use super::subject::{Subject, SubjectKind, count_in, event, parameter, property};
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, Object, Out, Span, StringObject, natives};
use crate::heap::{LENGTH, Placement};
use crate::metadata::{
    Constant, CustomAttribute, Primitive, Table, TypeParameter, TypeSig, Variance,
};
use crate::types::{AssemblyId, MethodId, Problem, Scope, TypeId, TypeKind, Types};

pub const NATIVES: &[Native] = natives! {
    "System.Reflection.Reflector" {
        Count => count,
        Name => name,
        Flags => flags,
        Token => token,
        AssemblyOf => assembly_of,
        TypeOf => type_of,
        Modifier => modifier,
        Constant => constant,
        AttributeType => attribute_type,
        AttributeConstructor => attribute_constructor,
        AttributeBlob => attribute_blob,
    }
};

fn count(call: &mut NativeCall, ty: TypeId, kind: SubjectKind) -> i32 {
    count_in(&call.machine.runtime.types, ty, kind) as i32
}

fn name(call: &mut NativeCall, subject: Subject) -> Option<String> {
    let types = &call.machine.runtime.types;
    let name = match subject {
        Subject::Assembly(assembly) => types.declarations_in(assembly).name.as_ref()?,
        Subject::Module(assembly) => types
            .declarations_in(assembly)
            .manifest
            .module_name
            .as_ref()?,
        Subject::Type(ty) => return Some(types.simple_name(ty)),
        Subject::Method(method) => &types.method(method).declaration.name,
        Subject::Parameter(method, index) => parameter(types, method, index).name.as_ref()?,
        Subject::Field(field) => &types.field_declaration(field).name,
        Subject::Property(owner, index) => &property(types, owner, index).name,
        Subject::Event(owner, index) => &event(types, owner, index).name,
    };
    Some(name.to_string())
}

/// The bits of ECMA-335 II.23.1. A method has those of its implementation in the high half.
fn flags(call: &mut NativeCall, subject: Subject) -> i32 {
    const STATIC_METHOD: u32 = 0x10;
    const FIELD_HAS_DEFAULT: u32 = 0x8000;
    const PARAMETER_HAS_DEFAULT: u32 = 0x1000;
    let bit_if = |holds: bool, bit: u32| if holds { bit } else { 0 };
    let types = &call.machine.runtime.types;
    let bits = match subject {
        Subject::Assembly(_) | Subject::Module(_) => 0,
        Subject::Type(ty) => match *types.kind(ty) {
            TypeKind::Variable(variable) => variable_flags(types.variable_declaration(variable)),
            _ => types.declaration(ty).map_or(0, |class| class.flags.bits()),
        },
        Subject::Method(method) => {
            let method = &types.method(method).declaration;
            let own = method.flags.bits() | bit_if(!method.signature.has_this, STATIC_METHOD);
            own & 0xFFFF | method.implementation_flags.bits() << 16
        }
        Subject::Parameter(method, index) => {
            let parameter = parameter(types, method, index);
            parameter.flags.bits() | bit_if(parameter.constant.is_some(), PARAMETER_HAS_DEFAULT)
        }
        Subject::Field(field) => {
            let field = types.field_declaration(field);
            field.flags.bits() | bit_if(field.constant.is_some(), FIELD_HAS_DEFAULT)
        }
        Subject::Property(owner, index) => property(types, owner, index).flags.bits(),
        Subject::Event(owner, index) => event(types, owner, index).flags.bits(),
    };
    bits.cast_signed()
}

fn variable_flags(variable: &TypeParameter) -> u32 {
    let flags = [
        (
            variable.variance == Variance::Covariant,
            TypeParameter::COVARIANT,
        ),
        (
            variable.variance == Variance::Contravariant,
            TypeParameter::CONTRAVARIANT,
        ),
        (variable.needs_reference, TypeParameter::NEEDS_REFERENCE),
        (variable.needs_value, TypeParameter::NEEDS_VALUE),
        (variable.needs_constructor, TypeParameter::NEEDS_CONSTRUCTOR),
        (
            variable.allows_by_ref_like,
            TypeParameter::ALLOWS_BY_REF_LIKE,
        ),
    ];
    flags
        .iter()
        .filter(|(holds, _)| *holds)
        .map(|(_, bit)| bit)
        .sum()
}

/// The row of a class, a field or a method, and 0 for anything else.
fn token(call: &mut NativeCall, subject: Subject) -> i32 {
    let types = &call.machine.runtime.types;
    let index = match subject {
        Subject::Type(ty) => types
            .declaration(ty)
            .and_then(|it| it.token.index_in(Table::Class)),
        Subject::Method(method) => types
            .method(method)
            .declaration
            .token
            .index_in(Table::Method),
        Subject::Field(field) => types.field_declaration(field).token.index_in(Table::Field),
        _ => None,
    };
    index.map_or(0, |index| index as i32 + 1)
}

fn assembly_of(call: &mut NativeCall, subject: Subject) -> AssemblyId {
    subject.assembly(&call.machine.runtime.types)
}

/// The type of a parameter, a field, a property or an event as it is written, with its scope.
fn written_type(types: &mut Types, subject: Subject) -> Result<Option<(TypeSig, Scope)>, Problem> {
    let (written, owner) = match subject {
        Subject::Parameter(method, index) => {
            let signature = &types.method(method).declaration.signature;
            let written = index
                .checked_sub(1)
                .map_or(&signature.returns, |it| &signature.parameters[it]);
            return Ok(Some((
                written.clone(),
                types.reflected_method_scope(method)?,
            )));
        }
        Subject::Field(field) => (Some(&types.field_declaration(field).ty), field.owner),
        Subject::Property(owner, index) => (
            Some(&property(types, owner, index).signature.returns),
            owner,
        ),
        Subject::Event(owner, index) => (event(types, owner, index).ty.as_ref(), owner),
        _ => return Ok(None),
    };
    let written = written.cloned();
    Ok(written.zip(Some(types.reflected_scope(owner)?)))
}

fn type_of(call: &mut NativeCall, subject: Subject) -> Result<Option<TypeId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let Some((written, scope)) = written_type(types, subject)? else {
        return Ok(None);
    };
    Ok(Some(types.resolve_reflected(&written, &scope)?))
}

/// One of the `modreq`s or the `modopt`s of its type.
fn modifier(
    call: &mut NativeCall,
    subject: Subject,
    is_required: bool,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let Some((written, scope)) = written_type(types, subject)? else {
        return Ok(None);
    };
    let mut names = Vec::new();
    let mut rest = &written;
    while let TypeSig::Modified(inner, modifier) = rest {
        if modifier.is_required == is_required {
            names.push(TypeSig::Named(modifier.name.clone()));
        }
        rest = inner;
    }
    let name = names.get(index as usize);
    Ok(name.map(|name| types.resolve(name, &scope)).transpose()?)
}

/// Gives it in a box, unless it is a string or null.
fn constant(
    call: &mut NativeCall,
    subject: Subject,
    has_one: Out<i32>,
) -> Result<Option<Object>, Trap> {
    let types = &call.machine.runtime.types;
    let constant = match subject {
        Subject::Parameter(method, index) => parameter(types, method, index).constant.as_deref(),
        Subject::Field(field) => types.field_declaration(field).constant.as_ref(),
        Subject::Property(owner, index) => property(types, owner, index).constant.as_ref(),
        _ => None,
    };
    let constant = constant.cloned();
    has_one.set(call, constant.is_some().into())?;
    let (primitive, bits) = match constant {
        None | Some(Constant::Null) => return Ok(None),
        Some(Constant::String(text)) => {
            return Ok(Some(Object(StringObject::allocate(call, &text)?.0)));
        }
        Some(Constant::Integer(primitive, value)) => (primitive, value.cast_unsigned()),
        Some(Constant::R4(value)) => (Primitive::R4, value.to_bits().into()),
        Some(Constant::R8(value)) => (Primitive::R8, value.to_bits()),
    };
    let table = call.machine.runtime.method_table(TypeId::of(primitive))?;
    let boxed = call.machine.allocate(table, 0, Placement::BySize)?;
    let size = primitive.fixed_size().unwrap_or(size_of::<u64>());
    // Every box has room for eight bytes.
    let value = bits & u64::MAX >> (64 - 8 * size);
    call.machine.runtime.memory.set(boxed + LENGTH, value);
    Ok(Some(Object(boxed)))
}

fn attribute(types: &Types, subject: Subject, index: i32) -> Option<(Arc<CustomAttribute>, Scope)> {
    let attribute = subject.attributes(types)?.all().get(index as usize)?;
    Some((attribute.clone(), Scope::open(subject.assembly(types))))
}

fn attribute_type(
    call: &mut NativeCall,
    subject: Subject,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let Some((attribute, scope)) = attribute(types, subject, index) else {
        return Ok(None);
    };
    let constructor = &attribute.constructor;
    Ok(Some(types.resolve_owner(
        constructor.owner.as_ref(),
        &constructor.name,
        &scope,
    )?))
}

fn attribute_constructor(
    call: &mut NativeCall,
    subject: Subject,
    index: i32,
) -> Result<Option<MethodId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let Some((attribute, scope)) = attribute(types, subject, index) else {
        return Ok(None);
    };
    Ok(Some(types.resolve_method(&attribute.constructor, &scope)?))
}

/// Gives the blob's length, and writes it if it fits.
fn attribute_blob(
    call: &mut NativeCall,
    subject: Subject,
    index: i32,
    destination: Span<u8>,
) -> Result<i32, Trap> {
    let found = attribute(&call.machine.runtime.types, subject, index);
    let Some(blob) = found
        .as_ref()
        .and_then(|(attribute, _)| attribute.blob.as_ref())
    else {
        return Err(Problem::unsupported(
            "an attribute whose arguments make no blob is not supported",
        )
        .into());
    };
    destination.write_if_fits(call, blob)?;
    Ok(blob.len() as i32)
}
