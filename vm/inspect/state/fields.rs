//! The inside of one object: its fields, or an array's or a string's length and elements.
//!
//! Offsets count from the object's reference. A forged length may reach out of memory, and then the
//! list ends where the memory does.

use std::ops::Range;

use super::decoding::{fields_in, value_in};
use super::objects::shape_at;
use super::value::Field;
use crate::exec::Machine;
use crate::heap::{ELEMENTS, HEADER, LENGTH, STRING_CHARS};
use crate::memory::{Address, Extent};
use crate::metadata::Primitive;
use crate::runtime::Runtime;
use crate::types::{Storage, TypeId};

/// Each length and each lower bound of a multidimensional array is an `int32`.
const BOUND_SIZE: u64 = 4;

/// In order of offset. An array or a string has its length and any bounds. `None` if there is no
/// object.
pub(crate) fn fields_of(machine: &mut Machine, object: Address) -> Option<Vec<Field>> {
    let (shape, _) = shape_at(machine, object)?;
    let ty = shape.ty;
    if shape.element_size == 0 {
        let size = u64::from(shape.base_size) - HEADER - LENGTH;
        return instance_fields(&mut machine.runtime, object, ty, size);
    }
    let bounds_size = shape.elements().saturating_sub(ELEMENTS);
    let rank = bounds_size / (2 * BOUND_SIZE);
    let lengths = (0..rank).map(|dimension| format!("length {dimension}"));
    let lower_bounds = (0..rank).map(|dimension| format!("lower bound {dimension}"));

    let runtime = &mut machine.runtime;
    let length = field_at(runtime, object, LENGTH, TypeId::INT32, "length".to_owned())?;
    let mut fields = vec![length];
    for (index, name) in (0..).zip(lengths.chain(lower_bounds)) {
        let offset = ELEMENTS + index * BOUND_SIZE;
        fields.extend(field_at(runtime, object, offset, TypeId::INT32, name));
    }
    Some(fields)
}

/// Those of the `indices` that an array or a string has. Any other object has none.
pub(crate) fn elements_of(
    machine: &mut Machine,
    object: Address,
    indices: Range<u32>,
) -> Vec<Field> {
    let Some((shape, length)) = shape_at(machine, object) else {
        return Vec::new();
    };
    let stride = u64::from(shape.element_size);
    let (element, first) = match machine.runtime.types.element_of(shape.ty) {
        _ if stride == 0 => return Vec::new(),
        Some(element) => (element, shape.elements()),
        None => (TypeId::of(Primitive::Char), STRING_CHARS),
    };
    let element_at = |index: u32| {
        let offset = first + u64::from(index) * stride;
        field_at(
            &mut machine.runtime,
            object,
            offset,
            element,
            format!("[{index}]"),
        )
    };
    (indices.start..indices.end.min(length))
        .map_while(element_at)
        .collect()
}

/// `size` is that of all the fields together. A boxed number has one field, called `value`.
fn instance_fields(
    runtime: &mut Runtime,
    object: Address,
    ty: TypeId,
    size: u64,
) -> Option<Vec<Field>> {
    let extent = readable_extent(runtime, object + LENGTH, size)?;
    if let Ok(Storage::Scalar(scalar)) = runtime.types.storage(ty)
        && !scalar.is_tracked()
    {
        let value = field_at(runtime, object, LENGTH, ty, "value".to_owned())?;
        return Some(vec![value]);
    }
    let mut fields = fields_in(runtime, ty, extent);
    for field in &mut fields {
        field.offset += LENGTH;
    }
    Some(fields)
}

/// `None` if the type does not load, or the field lies outside memory.
fn field_at(
    runtime: &mut Runtime,
    object: Address,
    offset: u64,
    ty: TypeId,
    name: String,
) -> Option<Field> {
    let storage = runtime.types.storage(ty).ok()?;
    let size = runtime.types.size_of(storage).ok()?.into();
    let extent = readable_extent(runtime, object + offset, size)?;
    Some(Field {
        name,
        type_name: runtime.types.display(ty),
        offset,
        size,
        value: value_in(runtime, ty, storage, extent),
    })
}

fn readable_extent(runtime: &Runtime, start: Address, size: u64) -> Option<Extent> {
    let is_in_memory = runtime.memory.bytes(start, size).is_ok();
    is_in_memory.then(|| Extent::sized(start, size))
}
