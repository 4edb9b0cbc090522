//! A type's fields: their names, places and marshalling, an enum's members, and `.data`.
//!
//! A field is named by its index among its type's instance fields, in declaration order.

use crate::exec::Trap;
use crate::exec::native::{
    Native, NativeCall, NativeType, Out, Pointer, Returned, natives, shared_enum,
};
use crate::lower::bytecode::Confinement;
use crate::memory::{Address, Extent};
use crate::metadata::{Access, FieldDecl};
use crate::runtime::FieldHandle;
use crate::types::{ExceptionKind, Field, TypeId, Types};

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        InstanceField => instance_field,
        InstanceFieldName => instance_field_name,
        InstanceFieldMarshal => instance_field_marshal,
        DeclaredLayout => declared_layout,
        EnumMember => enum_member,
        FieldData => field_data,
    }
};

fn field_at(types: &Types, ty: TypeId, index: i32) -> Option<Field> {
    let index = usize::try_from(index).ok()?;
    types.instance_fields(ty).get(index).copied()
}

fn declaration_at(types: &Types, ty: TypeId, index: i32) -> Option<&FieldDecl> {
    Some(types.field_declaration(field_at(types, ty, index)?))
}

/// Gives the field's type.
fn instance_field(
    call: &mut NativeCall,
    ty: TypeId,
    index: i32,
    offset: Out<i32>,
) -> Result<Option<TypeId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let Some(field) = field_at(types, ty, index) else {
        return Ok(None);
    };
    let field_type = types.field_type(field)?;
    let field_offset = types.field_offset(field)?;
    offset.set(call, field_offset as i32)?;
    Ok(Some(field_type))
}

fn instance_field_name(call: &mut NativeCall, ty: TypeId, index: i32) -> Option<String> {
    let field = declaration_at(&call.machine.runtime.types, ty, index)?;
    Some(field.name.to_string())
}

fn instance_field_marshal(call: &mut NativeCall, ty: TypeId, index: i32) -> Option<String> {
    let field = declaration_at(&call.machine.runtime.types, ty, index)?;
    field.marshal_words()
}

shared_enum! {
    /// From `Offset` on, these are facts about a field and not about its type.
    enum LayoutFact as "System.LayoutFact" {
        Pack,
        Size,
        IsUnicode,
        /// The length of an inline array, and 1 for any other type.
        Repeats,
        Offset,
        IsPrivate,
        /// The field has a `marshal(...)`.
        HasHint,
    }
}

/// Zero where nothing is declared.
fn declared_layout(call: &mut NativeCall, ty: TypeId, index: i32, fact: LayoutFact) -> i32 {
    layout_fact(&call.machine.runtime.types, ty, index, fact).unwrap_or(0) as i32
}

fn layout_fact(types: &Types, ty: TypeId, index: i32, fact: LayoutFact) -> Option<u32> {
    let class = types.declaration(ty)?;
    let field = || declaration_at(types, ty, index);
    match fact {
        LayoutFact::Pack => class.pack,
        LayoutFact::Size => class.size,
        LayoutFact::IsUnicode => Some(class.is_unicode().into()),
        LayoutFact::Repeats => Some(class.inline_array_length().unwrap_or(1)),
        LayoutFact::Offset => field()?.offset,
        LayoutFact::IsPrivate => Some((field()?.access() == Access::Private).into()),
        LayoutFact::HasHint => Some(field()?.marshal_words().is_some().into()),
    }
}

/// Gives the member's name. Past the last there is none, and the value is zero.
fn enum_member(
    call: &mut NativeCall,
    ty: TypeId,
    index: i32,
    value: Out<i64>,
) -> Result<Option<String>, Trap> {
    let types = &call.machine.runtime.types;
    let Some(field) = types.literal_field(ty, index as usize) else {
        value.set(call, 0)?;
        return Ok(None);
    };
    let member = types.field_declaration(field);
    let name = member.name.to_string();
    let constant = member.integer_constant().unwrap_or(0);
    value.set(call, constant)?;
    Ok(Some(name))
}

/// A `ref byte` to memory that never moves.
struct FixedByRef(Extent);

impl Returned for FixedByRef {
    const TYPE: NativeType = NativeType::ByRef(&NativeType::Byte);

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        let tag = call.machine.tell_checker(|checker, runtime, _| {
            let is_constant = runtime.is_constant(self.0.start);
            is_constant.then(|| checker.static_tag(self.0, Confinement::ConstantData))
        });
        Pointer::new(self.0.start, tag.flatten()).give(call)
    }
}

fn field_data(call: &mut NativeCall, handle: Address, size: Out<i32>) -> Result<FixedByRef, Trap> {
    let runtime = &mut call.machine.runtime;
    let field = FieldHandle::from_bits(handle.0)
        .and_then(|handle| runtime.field_of_handle(handle))
        .filter(|&field| runtime.types.field_declaration(field).data.is_some())
        .ok_or_else(|| Trap::throw(ExceptionKind::Argument, "The field has no data."))?;
    let data = runtime.static_field(field)?;
    size.set(call, data.size() as i32)?;
    Ok(FixedByRef(data))
}
