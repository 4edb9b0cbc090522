//! What is particular to methods, accessors and fields.

use super::subject::{Subject, SubjectKind, count_in, event, invalid_handle, property};
use crate::exec::Trap;
use crate::exec::native::{
    Native, NativeCall, ObjectArgument, Out, ReadOnlySpan, natives, shared_enum,
};
use crate::memory::{Address, Extent};
use crate::metadata::MethodRole;
use crate::runtime::{FieldHandle, Function, delegate};
use crate::types::{Field, MethodId, TypeId};

use super::types::types_in;

pub const NATIVES: &[Native] = natives! {
    "System.Reflection.Reflector" {
        MethodAt => method_at,
        ParameterCount => parameter_count,
        RelatedMethod => related_method,
        MethodArgument => method_argument,
        InstantiateMethod => instantiate_method,
        OverrideIn => override_in,
        Accessor => accessor,
        BindDelegate => bind_delegate,
        BindPacking => bind_packing,
        FieldOffset => field_offset,
        StaticAddress => static_address,
        HandleOfField => handle_of_field,
        FieldOfHandle => field_of_handle,
    }
};

fn method_at(call: &mut NativeCall, ty: TypeId, index: i32) -> Result<MethodId, Trap> {
    let types = &mut call.machine.runtime.types;
    if index as usize >= count_in(types, ty, SubjectKind::Method) {
        return Err(invalid_handle());
    }
    Ok(types.reflected_method(ty, index as u32)?)
}

fn parameter_count(call: &mut NativeCall, method: MethodId) -> i32 {
    call.machine
        .runtime
        .types
        .method(method)
        .declaration
        .parameters
        .len() as i32
}

shared_enum! {
    enum MethodRelation as "System.Reflection.MethodRelation" {
        /// Without its own type arguments.
        Definition,
        /// Without those of its class too.
        Typical,
        /// The method that introduced its virtual slot.
        BaseDefinition,
    }
}

fn related_method(
    call: &mut NativeCall,
    method: MethodId,
    relation: MethodRelation,
) -> Result<MethodId, Trap> {
    let types = &mut call.machine.runtime.types;
    let definition = types.method_definition(method);
    Ok(match relation {
        MethodRelation::Definition => {
            types.reflected_method(types.method(method).owner, definition.index)?
        }
        MethodRelation::Typical => types.open_method(definition)?,
        MethodRelation::BaseDefinition => types.base_definition(method)?,
    })
}

fn method_argument(
    call: &mut NativeCall,
    method: MethodId,
    index: i32,
) -> Result<Option<TypeId>, Trap> {
    let arguments = call.machine.runtime.types.reflected_arguments(method)?;
    Ok(arguments.get(index as usize).copied())
}

/// Throws a `VerificationException` if an argument breaks a constraint.
fn instantiate_method(
    call: &mut NativeCall,
    method: MethodId,
    arguments: ReadOnlySpan<isize>,
) -> Result<MethodId, Trap> {
    let arguments = types_in(call, arguments)?;
    let types = &mut call.machine.runtime.types;
    let owner = types.method(method).owner;
    let index = types.method_definition(method).index;
    let definition = types.reflected_method(owner, index)?;
    let variables = types.reflected_arguments(definition)?;
    if arguments.len() != variables.len() {
        return Err(invalid_handle());
    }
    if arguments == variables {
        return Ok(definition);
    }
    let is_closed = !arguments
        .iter()
        .chain([&owner])
        .any(|&ty| types.contains_parameters(ty));
    let instance = types.method_at(owner, index, arguments)?;
    if is_closed {
        types.load_instance(instance)?;
    }
    Ok(instance)
}

fn override_in(
    call: &mut NativeCall,
    ty: TypeId,
    method: MethodId,
) -> Result<Option<MethodId>, Trap> {
    Ok(call.machine.runtime.types.override_in(ty, method)?)
}

shared_enum! {
    impl MethodRole as "System.Reflection.MethodRole" {
        Get = 0,
        Set = 1,
        Add = 2,
        Remove = 3,
        Fire = 4,
        Other = 5,
    }
}

/// One of the methods that have this role for a property or an event.
fn accessor(
    call: &mut NativeCall,
    subject: Subject,
    role: MethodRole,
    index: i32,
) -> Result<Option<MethodId>, Trap> {
    let types = &mut call.machine.runtime.types;
    let (owner, methods) = match subject {
        Subject::Property(owner, index) => (owner, &property(types, owner, index).methods),
        Subject::Event(owner, index) => (owner, &event(types, owner, index).methods),
        _ => return Ok(None),
    };
    let mut with_role = methods.iter().filter(|method| method.role == role);
    let Some(reference) = with_role.nth(index as usize).map(|it| it.method.clone()) else {
        return Ok(None);
    };
    Ok(Some(types.resolve_accessor(owner, &reference)?))
}

/// A closed delegate passes `target` first. An open one calls a virtual method virtually.
fn bind_delegate(
    call: &mut NativeCall,
    object: ObjectArgument,
    target: ObjectArgument,
    method: MethodId,
    is_closed: bool,
) -> Result<(), Trap> {
    let (object, target) = (object.address(call), target.address(call));
    let runtime = &mut call.machine.runtime;
    let entry = if is_closed {
        runtime.function_for_object(method)?
    } else if runtime.types.method(method).declaration.is_virtual() {
        runtime.function(Function::Host(method))?
    } else {
        runtime.function(Function::Method(method))?
    };
    let pointer = runtime.function(Function::Method(method))?.pointer();
    runtime.memory.write(object + delegate::TARGET, target.0)?;
    runtime.memory.write(object + delegate::METHOD, pointer.0)?;
    call.machine.aim_delegate(object, target, entry, is_closed)
}

/// Makes a delegate whose `Invoke` this is hand its arguments to the handler, in an array.
fn bind_packing(
    call: &mut NativeCall,
    object: ObjectArgument,
    handler: ObjectArgument,
    invoke: MethodId,
) -> Result<(), Trap> {
    bind_stub(call, object, handler, Function::Packing(invoke))
}

/// The stub is one for the delegate's `Invoke`, and takes `handler` first.
pub(super) fn bind_stub(
    call: &mut NativeCall,
    object: ObjectArgument,
    handler: ObjectArgument,
    stub: Function,
) -> Result<(), Trap> {
    let (object, handler) = (object.address(call), handler.address(call));
    let runtime = &mut call.machine.runtime;
    if !runtime.types.is_delegate_invoke(stub.method()) {
        return Err(invalid_handle());
    }
    let entry = runtime.function(stub)?;
    runtime.memory.write(object + delegate::TARGET, handler.0)?;
    runtime
        .memory
        .write(object + delegate::METHOD, entry.pointer().0)?;
    call.machine.aim_delegate(object, handler, entry, true)
}

fn field_of(subject: Subject) -> Result<Field, Trap> {
    match subject {
        Subject::Field(field) => Ok(field),
        _ => Err(invalid_handle()),
    }
}

/// From the first byte of an instance's data.
fn field_offset(call: &mut NativeCall, field: Subject) -> Result<i32, Trap> {
    Ok(call.machine.runtime.types.field_offset(field_of(field)?)? as i32)
}

/// Where the running thread has a static field. That never changes.
fn static_address(call: &mut NativeCall, field: Subject) -> Result<Address, Trap> {
    let field = field_of(field)?;
    call.machine.initialize(field.owner)?;
    let runtime = &mut call.machine.runtime;
    let Extent { start, .. } = runtime.static_field(field)?;
    let pointer = runtime.thread_static(field)?;
    Ok(pointer.map_or(start, |pointer| runtime.memory.pointer(pointer)))
}

fn handle_of_field(call: &mut NativeCall, field: Subject) -> Result<Address, Trap> {
    Ok(Address(
        call.machine
            .runtime
            .handle_of_field(field_of(field)?)
            .bits(),
    ))
}

/// Gives the type that declares it.
fn field_of_handle(
    call: &mut NativeCall,
    handle: Address,
    index: Out<i32>,
) -> Result<TypeId, Trap> {
    let field = FieldHandle::from_bits(handle.0)
        .and_then(|handle| call.machine.runtime.field_of_handle(handle))
        .ok_or_else(invalid_handle)?;
    index.set(call, field.index as i32)?;
    Ok(field.owner)
}
