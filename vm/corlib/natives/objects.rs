//! Making, copying and boxing objects, and what their headers hold.

use super::type_argument;
use crate::exec::{MAX_ARRAY_LENGTH, NativeCall, NativeResult, Natives, Trap, too_many_elements};
use crate::heap::{ELEMENTS, HEADER, LENGTH, Placement};
use crate::memory::Address;
use crate::types::{ExceptionKind, Storage, TypeId, TypeKind};

const MAX_RANK: usize = 32;

pub(super) const NATIVES: Natives = &[
    ("System.Host::NewString", new_string),
    ("System.Host::NewObject", new_object),
    ("System.Host::NewPinnedArray", new_pinned_array),
    ("System.Host::NewArray", new_array),
    ("System.Host::Clone", clone),
    ("System.Host::Box", box_value),
    ("System.Host::TryUnbox", try_unbox),
    ("System.Host::IdentityHash", identity_hash),
    ("System.Host::AddLocks", add_locks),
    ("System.Host::Intern", intern),
];

fn new_string(call: &mut NativeCall) -> NativeResult {
    let length = call.i32(0) as u32 as usize;
    call.machine
        .allocate_blank_string(length)
        .and_then(|string| call.ret_address(string))
}

fn new_object(call: &mut NativeCall) -> NativeResult {
    let table = type_argument(call, 0).map(|_| call.address(0))?;
    call.machine
        .allocate(table, 0, Placement::BySize)
        .and_then(|object| call.ret_address(object))
}

fn new_pinned_array(call: &mut NativeCall) -> NativeResult {
    let table = type_argument(call, 0).map(|_| call.address(0))?;
    let length = call.i32(1).into();
    call.machine
        .allocate_vector(table, length, Placement::PinnedHeap)
        .and_then(|array| call.ret_address(array))
}

fn new_array(call: &mut NativeCall) -> NativeResult {
    let element = type_argument(call, 0)?;
    let lengths = call.items::<i32>(1)?;
    let mut lower_bounds = call.items::<i32>(2)?;
    if !(1..=MAX_RANK).contains(&lengths.len()) {
        return Err(Trap::throw(
            ExceptionKind::TypeLoad,
            format!("An array has from 1 to {MAX_RANK} dimensions."),
        ));
    }
    lower_bounds.resize(lengths.len(), 0);
    if lengths.iter().any(|&length| length < 0) {
        return Err(Trap::plain(ExceptionKind::Overflow));
    }
    if lengths
        .iter()
        .zip(&lower_bounds)
        .any(|(&length, lower)| length > 0 && lower.checked_add(length - 1).is_none())
    {
        let message =
            "Higher indices will exceed Int32.MaxValue because of large lower bound and/or length.";
        return Err(Trap::throw(ExceptionKind::ArgumentOutOfRange, message));
    }
    let total = lengths
        .iter()
        .fold(1u64, |total, &length| total.saturating_mul(length as u64));
    if total > MAX_ARRAY_LENGTH {
        return Err(too_many_elements());
    }
    let is_vector = lower_bounds == [0];
    let runtime = &mut call.machine.runtime;
    let ty = runtime.types.intern(if is_vector {
        TypeKind::Vector(element)
    } else {
        TypeKind::Array(element, lengths.len() as u32)
    })?;
    let table = runtime.method_table(ty)?;
    let array = call
        .machine
        .allocate(table, total as u32, Placement::BySize)?;
    for (index, &number) in (0..)
        .zip(lengths.iter().chain(&lower_bounds))
        .filter(|_| !is_vector)
    {
        call.machine
            .runtime
            .memory
            .set(array + ELEMENTS + 4 * index, number);
    }
    call.ret_address(array)
}

fn clone(call: &mut NativeCall) -> NativeResult {
    call.machine.type_of(call.address(0))?;
    let runtime = &call.machine.runtime;
    let (shape, length) = runtime.heap.shapes.read(&runtime.memory, call.address(0))?;
    let table = runtime.memory.pointer(call.address(0));
    let size = shape.size(length) - HEADER - LENGTH;
    let copy = call.machine.allocate(table, length, Placement::BySize)?;
    call.machine
        .copy(call.address(0) + LENGTH, copy + LENGTH, size)?;
    call.ret_address(copy)
}

/// Where the value is inside a `Nullable<T>`, and its type. Any other type is its own value.
fn inner_value(call: &mut NativeCall, ty: TypeId) -> Result<(u64, TypeId), Trap> {
    let types = &mut call.machine.runtime.types;
    Ok(
        match (types.nullable_argument(ty), types.field_named(ty, "value")) {
            (Some(inner), Some(field)) => (types.field_offset(field)?.into(), inner),
            _ if matches!(
                types.kind(ty),
                TypeKind::Pointer(_) | TypeKind::FunctionPointer(_)
            ) =>
            {
                (0, TypeId::NATIVE_INT)
            }
            _ => (0, ty),
        },
    )
}

fn size_of(call: &mut NativeCall, ty: TypeId) -> Result<(Storage, u64), Trap> {
    let types = &mut call.machine.runtime.types;
    let storage = types.storage(ty)?;
    Ok((storage, types.size_of(storage)?.into()))
}

fn box_value(call: &mut NativeCall) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let (storage, whole_size) = size_of(call, ty)?;
    let (offset, inner) = inner_value(call, ty)?;
    let value = call.target(1, whole_size)?;
    if storage == Storage::REFERENCE {
        return call.ret_address(call.machine.runtime.memory.pointer(value.start));
    }
    if offset > 0 && call.machine.runtime.memory.get::<u8>(value.start) == 0 {
        return call.ret_null();
    }
    let table = call.machine.runtime.method_table(inner)?;
    let (_, size) = size_of(call, inner)?;
    let boxed = call.machine.allocate(table, 0, Placement::BySize)?;
    call.machine
        .copy(call.address(1) + offset, boxed + LENGTH, size)?;
    call.ret_address(boxed)
}

fn try_unbox(call: &mut NativeCall) -> NativeResult {
    let ty = type_argument(call, 0)?;
    let boxed = call.address(1);
    let (storage, whole_size) = size_of(call, ty)?;
    let (offset, inner) = inner_value(call, ty)?;
    if boxed.is_null() {
        call.bytes_mut(2, whole_size)?.fill(0);
        return call.ret(true);
    }
    let found = call.machine.type_of(boxed)?;
    let types = &mut call.machine.runtime.types;
    let fits = if storage == Storage::REFERENCE {
        types.is_assignable(found, ty)
    } else {
        types.unboxes_to(found, inner)
    };
    if fits {
        // For a `Nullable`, this first byte is its flag; for anything else the copy overwrites it.
        call.bytes_mut(2, whole_size)?[0] = 1;
        let source = if storage == Storage::REFERENCE {
            call.slot(1)
        } else {
            boxed + LENGTH
        };
        let (_, size) = size_of(call, inner)?;
        call.machine.copy(source, call.address(2) + offset, size)?;
    }
    call.ret(fits)
}

fn identity_hash(call: &mut NativeCall) -> NativeResult {
    let object = call.address(0);
    let runtime = &mut call.machine.runtime;
    let hash = if object.is_null() {
        0
    } else {
        runtime
            .heap
            .headers
            .identity_hash(&mut runtime.memory, object)?
    };
    call.ret(hash)
}

fn add_locks(call: &mut NativeCall) -> NativeResult {
    let object = call.address(0);
    let count = call.i32(1);
    let runtime = &mut call.machine.runtime;
    let sum = runtime
        .heap
        .headers
        .add_locks(&mut runtime.memory, object, count)?;
    call.ret(sum)
}

fn intern(call: &mut NativeCall) -> NativeResult {
    let text = call.string(0)?;
    let string = call.address(0);
    let interned = match call.machine.runtime.interned_string(&text) {
        Some(known) => known,
        None if call.bool(1) => call
            .machine
            .runtime
            .intern(text.into(), string)
            .map(|()| string)?,
        None => Address::NULL,
    };
    call.ret_address(interned)
}
