//! Making, copying and boxing objects, and what their headers hold.

use super::type_handles::MethodTable;
use crate::exec::native::{
    ByRef, Native, NativeCall, Object, ObjectArgument, ReadOnlySpan, StringArgument, StringObject,
    natives,
};
use crate::exec::{MAX_ARRAY_LENGTH, Trap, too_many_elements};
use crate::heap::{ELEMENTS, HEADER, LENGTH, Placement};
use crate::memory::Address;
use crate::types::{
    ExceptionKind, KnownField, MAX_RANK, Problem, Storage, TypeId, TypeKind, Types,
};

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        NewString => new_string,
        NewObject => new_object,
        NewPinnedArray => new_pinned_array,
        NewArray => new_array,
        Clone => clone,
        Box => box_value,
        TryUnbox => try_unbox,
        Intern => intern,
    }
};

/// Where an object's own bytes start: after its method-table pointer, as an array's length does.
const DATA: u64 = LENGTH;

fn new_string(call: &mut NativeCall, length: i32) -> Result<StringObject, Trap> {
    let length = length.cast_unsigned() as usize;
    call.machine.allocate_blank_string(length).map(StringObject)
}

fn new_object(call: &mut NativeCall, table: MethodTable) -> Result<Object, Trap> {
    call.machine
        .allocate(table.0, 0, Placement::BySize)
        .map(Object)
}

fn new_pinned_array(
    call: &mut NativeCall,
    table: MethodTable,
    length: i32,
) -> Result<Object, Trap> {
    let array = call
        .machine
        .allocate_vector(table.0, length.into(), Placement::PinnedHeap)?;
    Ok(Object(array))
}

fn new_array(
    call: &mut NativeCall,
    element: TypeId,
    lengths: ReadOnlySpan<i32>,
    lower_bounds: ReadOnlySpan<i32>,
) -> Result<Object, Trap> {
    let lengths = lengths.to_vec(call)?;
    let mut lower_bounds = lower_bounds.to_vec(call)?;
    let rank = lengths.len() as u32;
    if !(1..=MAX_RANK).contains(&rank) {
        let message = format!("An array has from 1 to {MAX_RANK} dimensions.");
        return Err(Trap::throw(ExceptionKind::TypeLoad, message));
    }
    lower_bounds.resize(lengths.len(), 0);
    let count = element_count(&lengths, &lower_bounds)?;
    let is_vector = lower_bounds == [0];
    let kind = if is_vector {
        TypeKind::Vector(element)
    } else {
        TypeKind::Array(element, rank)
    };
    let ty = call.machine.runtime.types.intern(kind)?;
    let table = call.machine.runtime.method_table(ty)?;
    let array = call.machine.allocate(table, count, Placement::BySize)?;
    if !is_vector {
        // The lengths and then the lower bounds lie where a vector has its first elements.
        let mut place = array + ELEMENTS;
        for &number in lengths.iter().chain(&lower_bounds) {
            call.machine.runtime.memory.set(place, number);
            place += size_of::<i32>() as u64;
        }
    }
    Ok(Object(array))
}

/// Throws what .NET does for dimensions that no array can have.
fn element_count(lengths: &[i32], lower_bounds: &[i32]) -> Result<u32, Trap> {
    if lengths.iter().any(|&length| length < 0) {
        return Err(Trap::exception(ExceptionKind::Overflow));
    }
    let mut count = 1u64;
    for (&length, lower_bound) in lengths.iter().zip(lower_bounds) {
        if length > 0 && lower_bound.checked_add(length - 1).is_none() {
            let message = "Higher indices will exceed Int32.MaxValue \
                           because of large lower bound and/or length.";
            return Err(Trap::throw(ExceptionKind::ArgumentOutOfRange, message));
        }
        count = count.saturating_mul(length as u64);
    }
    if count > MAX_ARRAY_LENGTH {
        return Err(too_many_elements());
    }
    Ok(count as u32)
}

fn clone(call: &mut NativeCall, original: ObjectArgument) -> Result<Object, Trap> {
    let before_allocating = original.address(call);
    call.machine.type_of(before_allocating)?;
    let runtime = &call.machine.runtime;
    let (shape, length) = runtime
        .heap
        .shapes
        .read(&runtime.memory, before_allocating)?;
    let table = runtime.memory.pointer(before_allocating);
    let size = shape.size(length) - HEADER - DATA;
    let copy = call.machine.allocate(table, length, Placement::BySize)?;
    call.machine
        .copy(original.address(call) + DATA, copy + DATA, size)?;
    Ok(Object(copy))
}

/// Which part of a value goes into its box.
struct Boxing {
    /// The value is a reference, and so its own box.
    is_reference: bool,
    value_size: u64,
    /// The type of the box: `T` for a `Nullable<T>`, and `nint` for a pointer.
    boxed_type: TypeId,
    /// Where the boxed part is in the value. Only a `Nullable<T>` has anything before it: the byte
    /// that says whether there is a value.
    offset: u64,
}

impl Boxing {
    fn of(types: &mut Types, ty: TypeId) -> Result<Self, Problem> {
        let storage = types.storage(ty)?;
        let mut boxing = Self {
            is_reference: storage == Storage::REFERENCE,
            value_size: types.size_of(storage)?.into(),
            boxed_type: ty,
            offset: 0,
        };
        if let Some(inner) = types.nullable_argument(ty) {
            let field = types.known_field(ty, KnownField::NullableValue);
            boxing.boxed_type = inner;
            boxing.offset = types.field_offset(field)?.into();
        } else if let TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) = types.kind(ty) {
            boxing.boxed_type = TypeId::NATIVE_INT;
        }
        Ok(boxing)
    }

    fn is_nullable(&self) -> bool {
        self.offset > 0
    }

    fn boxed_size(&self, types: &mut Types) -> Result<u64, Problem> {
        let storage = types.storage(self.boxed_type)?;
        Ok(types.size_of(storage)?.into())
    }
}

fn box_value(call: &mut NativeCall, ty: TypeId, value: ByRef) -> Result<Option<Object>, Trap> {
    let boxing = Boxing::of(&mut call.machine.runtime.types, ty)?;
    let bytes = value.bytes(call, boxing.value_size)?;
    if boxing.is_reference {
        let reference = Address(bytemuck::pod_read_unaligned(bytes));
        return Ok(Some(Object(reference)));
    }
    if boxing.is_nullable() && bytes[0] == 0 {
        return Ok(None);
    }
    let table = call.machine.runtime.method_table(boxing.boxed_type)?;
    let size = boxing.boxed_size(&mut call.machine.runtime.types)?;
    let boxed = call.machine.allocate(table, 0, Placement::BySize)?;
    call.machine
        .copy(value.address(call) + boxing.offset, boxed + DATA, size)?;
    Ok(Some(Object(boxed)))
}

fn try_unbox(
    call: &mut NativeCall,
    ty: TypeId,
    boxed: ObjectArgument,
    destination: ByRef,
) -> Result<bool, Trap> {
    let boxing = Boxing::of(&mut call.machine.runtime.types, ty)?;
    let object = boxed.address(call);
    if object.is_null() {
        destination.bytes_mut(call, boxing.value_size)?.fill(0);
        return Ok(true);
    }
    let found = call.machine.type_of(object)?;
    let types = &mut call.machine.runtime.types;
    let fits = if boxing.is_reference {
        types.is_assignable(found, ty)
    } else {
        types.unboxes_to(found, boxing.boxed_type)
    };
    if !fits {
        return Ok(false);
    }
    let bytes = destination.bytes_mut(call, boxing.value_size)?;
    if boxing.is_nullable() {
        bytes[0] = 1;
    }
    let source = if boxing.is_reference {
        boxed.slot()
    } else {
        object + DATA
    };
    let size = boxing.boxed_size(&mut call.machine.runtime.types)?;
    call.machine
        .copy(source, destination.address(call) + boxing.offset, size)?;
    Ok(true)
}

fn intern(call: &mut NativeCall, string: StringArgument, adds: bool) -> Result<StringObject, Trap> {
    let units = string.units(call)?;
    if let Some(known) = call.machine.runtime.interned_string(&units) {
        return Ok(StringObject(known));
    }
    if !adds {
        return Ok(StringObject(Address::NULL));
    }
    let string = string.address(call);
    call.machine.runtime.intern(units.into(), string)?;
    Ok(StringObject(string))
}
