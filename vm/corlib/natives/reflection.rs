//! What `Type`, `Enum` and `MethodInfo` ask about types and methods.

use super::type_argument;
use crate::exec::{NativeCall, NativeResult, Natives, Trap};
use crate::memory::Address;
use crate::metadata::{Access, LayoutKind, Primitive, TypeName};
use crate::runtime::{Function, Runtime};
use crate::types::{
    AssemblyId, ExceptionKind, Field, MethodId, Problem, Storage, TypeId, TypeKind, Types,
};

pub(super) const NATIVES: Natives = &[
    ("System.Host::TypeObject", type_object),
    ("System.Host::MemberHandle", member_handle),
    ("System.Host::Traits", |call| with_type(call, traits)),
    ("System.Host::SizeOf", |call| {
        with_type(call, |types, ty| {
            types.storage(ty).and_then(|held| types.size_of(held))
        })
    }),
    ("System.Host::Rank", |call| {
        with_type(call, |types, ty| Ok(types.rank_of(ty).unwrap_or(0)))
    }),
    ("System.Host::TypeName", type_name),
    ("System.Host::RelatedType", related_type),
    ("System.Host::FindType", find_type),
    ("System.Host::IsAssignable", is_assignable),
    ("System.Host::InstanceField", instance_field),
    ("System.Host::InstanceFieldName", instance_field_name),
    ("System.Host::InstanceFieldMarshal", instance_field_marshal),
    ("System.Host::DeclaredLayout", declared_layout),
    ("System.Host::EnumMember", enum_member),
    ("System.Host::FieldData", field_data),
    ("System.Host::Initialize", |call| {
        type_argument(call, 0).and_then(|ty| call.machine.initialize(ty))
    }),
    ("System.Host::FindMethod", find_method),
    ("System.Host::MethodName", method_name),
    ("System.Host::MethodOwner", method_owner),
    ("System.Host::TraitsOfMethod", method_traits),
    ("System.Host::ParameterType", parameter_type),
    ("System.Host::Invoker", invoker),
    ("System.Host::BindInvocationList", bind_invocation_list),
];

fn with_type(
    call: &mut NativeCall,
    answer: impl FnOnce(&mut Types, TypeId) -> Result<u32, Problem>,
) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let answer = answer(&mut call.machine.runtime.types, ty)?;
    call.ret(answer)
}

/// Zero for none.
fn ret_type(call: &mut NativeCall, ty: Option<TypeId>) -> NativeResult {
    let table = ty
        .map(|ty| call.machine.runtime.method_table(ty))
        .transpose()?;
    call.ret_address(table.unwrap_or_default())
}

fn type_object(call: &mut NativeCall) -> NativeResult {
    let table = call.address(0);
    if call.machine.runtime.type_of_table(table).is_none() {
        return Err(crate::exec::Fatal::corrupt(format_args!(
            "{table} is used as a method table, and is none"
        ))
        .into());
    }
    let object = call.machine.runtime.type_object(table)?;
    call.ret_address(object)
}

fn member_handle(call: &mut NativeCall) -> NativeResult {
    let value = call.u64(0);
    let object = call.machine.runtime.member_handle(value)?;
    call.ret_address(object)
}

/// The bits of `TypeTraits`.
fn traits(types: &mut Types, ty: TypeId) -> Result<u32, Problem> {
    let class = types.declaration(ty).cloned();
    let kind = types.kind(ty).clone();
    let has = |test: fn(&crate::metadata::ClassDecl) -> bool| class.as_deref().is_some_and(test);
    let is_array = types.rank_of(ty).is_some();
    let is_generic = has(|class| !class.type_parameters.is_empty());
    let is_definition = is_generic && types.type_arguments(ty).is_empty();
    let holds_references = match types.element_of(ty) {
        Some(element) => {
            is_array
                && types
                    .storage(element)
                    .and_then(|held| types.is_tracked(held))?
        }
        None => !is_definition && types.is_tracked(Storage::Struct(ty))?,
    };
    let is_primitive = |primitive| {
        !matches!(
            primitive,
            Primitive::Void | Primitive::Object | Primitive::String | Primitive::TypedRef
        )
    };
    let flags = [
        types.is_value_type(ty)?,
        !is_definition && types.underlying(ty)? != ty,
        has(|class| class.is_interface),
        has(|class| class.is_abstract || class.is_interface),
        is_array || has(|class| class.is_sealed),
        ty.primitive().is_some_and(is_primitive),
        is_array,
        matches!(kind, TypeKind::Vector(_)),
        matches!(kind, TypeKind::Pointer(_) | TypeKind::FunctionPointer(_)),
        matches!(kind, TypeKind::ByRef(_)),
        has(|class| class.is_by_ref_like),
        is_generic,
        is_definition,
        types.nullable_argument(ty).is_some(),
        holds_references,
        has(|class| class.is_flags),
        class.is_none() || has(|class| class.is_public),
        class.is_none() || has(|class| class.layout == LayoutKind::Auto),
        has(|class| class.layout == LayoutKind::Explicit),
        matches!(kind, TypeKind::FunctionPointer(_)),
    ];
    Ok(bits(&flags))
}

fn bits(flags: &[bool]) -> u32 {
    flags
        .iter()
        .rev()
        .fold(0, |bits, &flag| bits << 1 | u32::from(flag))
}

fn type_name(call: &mut NativeCall) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let types = &call.machine.runtime.types;
    let name = match call.i32(1) {
        0 => Some(types.simple_name(ty)),
        1 => types.namespace(ty).map(str::to_owned),
        2 => Some(types.full_name(ty)),
        3 => Some(types.display(ty)),
        _ => types.declaration(ty).map(|class| class.name.to_string()),
    };
    call.ret_text(name)
}

fn related_type(call: &mut NativeCall) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let relation = call.i32(1);
    let index = call.i32(2) as u32;
    let types = &mut call.machine.runtime.types;
    let related = match relation {
        0 => types.base(ty)?,
        1 => types.element_of(ty),
        2 => Some(types.underlying(ty)?).filter(|&underlying| underlying != ty),
        3 => types.type_arguments(ty).get(index as usize).copied(),
        4 => types.interfaces(ty)?.get(index as usize).copied(),
        5 => types.class_of(ty).map(|class| types.definition(class)),
        6 => types.enclosing_type(ty),
        _ if index == 0 => Some(types.intern(TypeKind::Vector(ty))?),
        _ => Some(types.intern(TypeKind::Array(ty, index.min(32)))?),
    };
    ret_type(call, related)
}

fn find_type(call: &mut NativeCall) -> NativeResult {
    let text = call.text(0)?;
    let ignores_case = call.i32(1) != 0;
    let path = text.trim_end_matches("[]");
    let types = &mut call.machine.runtime.types;
    let respelled = if ignores_case {
        types.name_in_any_case(path)
    } else {
        None
    };
    let mut parts = respelled
        .as_deref()
        .unwrap_or(path)
        .split('+')
        .map(Into::into);
    let name = TypeName {
        assembly: None,
        top: parts.next().unwrap_or_default(),
        nested: parts.collect(),
    };
    let mut found = types
        .find_class(&name, AssemblyId(0))
        .ok()
        .map(|class| types.definition(class));
    for _ in 0..(text.len() - path.len()) / 2 {
        found = found
            .map(|element| types.intern(TypeKind::Vector(element)))
            .transpose()?;
    }
    ret_type(call, found)
}

fn is_assignable(call: &mut NativeCall) -> NativeResult {
    let from = type_argument(call, 0)?;
    let to = type_argument(call, 1)?;
    let answer = call.machine.runtime.types.is_assignable(from, to);
    call.ret(answer)
}

fn field_argument(call: &NativeCall) -> Result<Option<Field>, Trap> {
    Ok(call
        .machine
        .runtime
        .types
        .instance_fields(type_argument(call, 0)?)
        .get(call.i32(1) as usize)
        .copied())
}

fn instance_field(call: &mut NativeCall) -> NativeResult {
    let Some(field) = field_argument(call)? else {
        return call.ret_null();
    };
    let types = &mut call.machine.runtime.types;
    let ty = types.field_type(field)?;
    let offset = types.field_offset(field)?;
    call.set_out(2, offset)?;
    ret_type(call, Some(ty))
}

fn instance_field_name(call: &mut NativeCall) -> NativeResult {
    let name = field_argument(call)?.map(|field| {
        call.machine
            .runtime
            .types
            .field_declaration(field)
            .name
            .clone()
    });
    call.ret_text(name)
}

fn instance_field_marshal(call: &mut NativeCall) -> NativeResult {
    let words = field_argument(call)?.and_then(|field| {
        call.machine
            .runtime
            .types
            .field_declaration(field)
            .marshal
            .clone()
    });
    call.ret_text(words)
}

/// In the order of the library's `LayoutFact`.
fn declared_layout(call: &mut NativeCall) -> NativeResult {
    let types = &call.machine.runtime.types;
    let field = field_argument(call)?;
    let fact = types
        .declaration(type_argument(call, 0)?)
        .and_then(|class| match call.i32(2) {
            0 => class.pack,
            1 => class.size,
            2 => Some(class.is_unicode.into()),
            3 => class.inline_array_length.or(Some(1)),
            4 => types.field_declaration(field?).offset,
            5 => Some(u32::from(
                types.field_declaration(field?).access == Access::Private,
            )),
            _ => Some(u32::from(types.field_declaration(field?).marshal.is_some())),
        });
    call.ret(fact.unwrap_or(0))
}

fn enum_member(call: &mut NativeCall) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let types = &call.machine.runtime.types;
    let member = types
        .literal_field(ty, call.i32(1) as usize)
        .map(|field| types.field_declaration(field));
    let (name, value) = member
        .map(|member| (member.name.clone(), member.constant))
        .unzip();
    call.set_out(2, value.flatten().unwrap_or(0))?;
    call.ret_text(name)
}

fn field_data(call: &mut NativeCall) -> NativeResult {
    let number = call.u64(0).wrapping_sub(1) as usize;
    let runtime: &mut Runtime = &mut call.machine.runtime;
    let field = runtime
        .fields
        .get_index(number)
        .copied()
        .filter(|&field| runtime.types.field_declaration(field).data_label.is_some());
    let data = runtime.static_field(
        field.ok_or_else(|| Trap::throw(ExceptionKind::Argument, "The field has no data."))?,
    )?;
    call.set_out(1, data.size() as i32)?;
    call.ret_address(data.start)
}

fn method_argument(call: &NativeCall) -> Result<MethodId, Trap> {
    let function = call.machine.runtime.function_at(call.address(0));
    function
        .map(|(_, function)| function.method())
        .ok_or_else(|| Trap::throw(ExceptionKind::Argument, "The handle is invalid."))
}

fn ret_function(call: &mut NativeCall, function: Option<Function>) -> NativeResult {
    let id = function
        .map(|function| call.machine.runtime.function(function))
        .transpose()?;
    call.ret_address(id.map_or(Address::NULL, |id| id.pointer()))
}

fn find_method(call: &mut NativeCall) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let name = call.text(1)?;
    let index = call.i32(2) as usize;
    let method = call
        .machine
        .runtime
        .types
        .methods_named(ty, &name, &[])
        .get(index)
        .copied();
    ret_function(call, method.map(Function::Method))
}

fn method_name(call: &mut NativeCall) -> NativeResult {
    let name = call
        .machine
        .runtime
        .types
        .method(method_argument(call)?)
        .declaration
        .name
        .clone();
    call.ret_str(&name)
}

fn method_owner(call: &mut NativeCall) -> NativeResult {
    let owner = call
        .machine
        .runtime
        .types
        .method(method_argument(call)?)
        .owner;
    ret_type(call, Some(owner))
}

fn method_traits(call: &mut NativeCall) -> NativeResult {
    let method = &call
        .machine
        .runtime
        .types
        .method(method_argument(call)?)
        .declaration;
    call.ret(bits(&[
        !method.signature.has_this,
        method.access == Access::Public,
        method.is_virtual,
    ]))
}

fn parameter_type(call: &mut NativeCall) -> NativeResult {
    let method = method_argument(call)?;
    let index = call.i32(1);
    let types = &mut call.machine.runtime.types;
    let signature = types.signature(method)?;
    let first = usize::from(types.method(method).declaration.signature.has_this);
    ret_type(
        call,
        usize::try_from(index).map_or(Some(signature.returns), |n| {
            signature.arguments.get(first + n).copied()
        }),
    )
}

fn invoker(call: &mut NativeCall) -> NativeResult {
    let method = method_argument(call)?;
    ret_function(call, Some(Function::Invoker(method)))
}

fn bind_invocation_list(call: &mut NativeCall) -> NativeResult {
    let multicast = call.address(0);
    let ty = call.machine.type_of(call.address(0))?;
    let runtime = &mut call.machine.runtime;
    let invoke = runtime
        .types
        .methods_named(ty, "Invoke", &[])
        .first()
        .copied()
        .filter(|&invoke| runtime.types.is_delegate_invoke(invoke));
    let entry = runtime.function(Function::Multicast(
        invoke.ok_or(Trap::plain(ExceptionKind::InvalidCast))?,
    ))?;
    call.machine.aim_delegate(multicast, multicast, entry, true)
}
