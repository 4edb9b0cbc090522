//! The inside of one object: its fields, or an array's or a string's length and elements.
//!
//! Offsets count from the object's reference. A forged length may reach out of memory, and then the
//! list ends where the memory does.

use std::ops::Range;

use super::decoding::{fields_in, value_in};
use super::objects::shape_at;
use super::value::{Field, Origin};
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
    let rank = rank_before(shape.elements());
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
    let Some(elements) = elements_in(machine, object) else {
        return Vec::new();
    };
    let element_at = |index: u32| {
        let offset = elements.start + u64::from(index) * elements.stride;
        let name = format!("[{index}]");
        field_at(&mut machine.runtime, object, offset, elements.ty, name)
    };
    (indices.start..indices.end.min(elements.count))
        .map_while(element_at)
        .collect()
}

/// Where the elements of an array or a string lie.
#[derive(Clone, Copy)]
pub(super) struct Elements {
    pub ty: TypeId,
    /// The offset of the first.
    pub start: u64,
    /// Never zero.
    pub stride: u64,
    pub count: u32,
}

impl Elements {
    /// The offset just past the last.
    pub fn end(self) -> u64 {
        self.start + u64::from(self.count) * self.stride
    }
}

/// `None` for any object but an array or a string.
pub(super) fn elements_in(machine: &Machine, object: Address) -> Option<Elements> {
    let (shape, count) = shape_at(machine, object)?;
    let stride = u64::from(shape.element_size);
    let (ty, start) = match machine.runtime.types.element_of(shape.ty) {
        _ if stride == 0 => return None,
        Some(element) => (element, shape.elements()),
        None => (TypeId::of(Primitive::Char), STRING_CHARS),
    };
    Some(Elements {
        ty,
        start,
        stride,
        count,
    })
}

/// The indices of each dimension of an array that keeps its bounds. A vector keeps none.
pub(super) fn dimensions_of(machine: &Machine, array: Address) -> Vec<Range<i128>> {
    let rank = elements_in(machine, array).map_or(0, |elements| rank_before(elements.start));
    let bound = |index: u64| {
        let address = array + ELEMENTS + index * BOUND_SIZE;
        i128::from(machine.runtime.memory.read::<i32>(address).unwrap_or(0))
    };
    let mut dimensions = Vec::new();
    for dimension in 0..rank {
        let lower_bound = bound(rank + dimension);
        dimensions.push(lower_bound..lower_bound + bound(dimension));
    }
    dimensions
}

/// How many dimensions have their bounds before elements that start at this offset.
fn rank_before(first_element: u64) -> u64 {
    first_element.saturating_sub(ELEMENTS) / (2 * BOUND_SIZE)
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
        origin: Origin::default(),
    })
}

fn readable_extent(runtime: &Runtime, start: Address, size: u64) -> Option<Extent> {
    let is_in_memory = runtime.memory.bytes(start, size).is_ok();
    is_in_memory.then(|| Extent::sized(start, size))
}
