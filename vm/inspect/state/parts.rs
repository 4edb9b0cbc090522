//! Which element and which fields lie at an offset in an object or a value.

use super::containers::{Buffer, buffer_of};
use super::fields::{dimensions_of, elements_in};
use super::members::{Member, members};
use super::objects::shape_at;
use crate::exec::Machine;
use crate::heap::LENGTH;
use crate::memory::Address;
use crate::types::{Storage, TypeId, Types};

/// The innermost field or element that holds some byte.
pub(super) struct Part {
    /// The steps that lead to it, such as `[3].key` or `.next`. Empty for the whole of a value.
    pub path: String,
    /// How far into it the byte is.
    pub offset: u64,
}

/// `offset` counts from the object's reference. `None` for padding, and for what comes before the
/// fields or the elements.
pub(super) fn part_of_object(machine: &mut Machine, object: Address, offset: u64) -> Option<Part> {
    if let Some(elements) = elements_in(machine, object) {
        let offset = offset.checked_sub(elements.start)?;
        let position = offset / elements.stride;
        if position >= elements.count.into() {
            return None;
        }
        let indices = indices_at(machine, object, position)?;
        let types = &mut machine.runtime.types;
        let storage = types.storage(elements.ty).ok()?;
        let mut part = part_of_value(types, storage, offset % elements.stride);
        part.path.insert_str(0, &format!("[{indices}]"));
        return Some(part);
    }
    let (shape, _) = shape_at(machine, object)?;
    let ty = shape.ty;
    let offset = offset.checked_sub(LENGTH)?;
    let types = &mut machine.runtime.types;
    if let Ok(Storage::Scalar(boxed)) = types.storage(ty)
        && !boxed.is_tracked()
    {
        let path = ".value".to_owned();
        return (offset < boxed.size().into()).then_some(Part { path, offset });
    }
    let part = part_of_value(types, Storage::Struct(ty), offset);
    (!part.path.is_empty()).then_some(part)
}

/// Padding counts as a part of the struct around it. Of fields that overlap, it takes the first.
pub(super) fn part_of_value(types: &mut Types, mut storage: Storage, offset: u64) -> Part {
    let mut part = Part {
        path: String::new(),
        offset,
    };
    while let Storage::Struct(ty) = storage {
        let members = members(types, ty);
        if let Some(buffer) = declared_buffer(types, ty, &members) {
            let size = buffer.element_size as u64;
            part.path += &format!("[{}]", part.offset / size);
            part.offset %= size;
            storage = members[0].storage;
            continue;
        }
        let byte = part.offset as usize;
        let Some(member) = members.iter().find(|member| member.bytes().contains(&byte)) else {
            break;
        };
        part.path += &step_to(&member.name);
        part.offset -= member.offset as u64;
        storage = member.storage;
    }
    part
}

/// An inline array, or the struct that C# makes for a fixed buffer. Any other struct with one field
/// and room to spare is better known by that field.
fn declared_buffer(types: &mut Types, ty: TypeId, members: &[Member]) -> Option<Buffer> {
    let is_inline_array = types.declaration(ty)?.inline_array_length().is_some();
    if !is_inline_array && members.first()?.name != "FixedElementField" {
        return None;
    }
    buffer_of(types, ty)
}

/// A name that a path would take apart is quoted.
fn step_to(field: &str) -> String {
    if field.contains(['.', '[', '+', '-']) {
        format!(".'{field}'")
    } else {
        format!(".{field}")
    }
}

/// What stands between the brackets for the element that lies at this position.
fn indices_at(machine: &Machine, array: Address, position: u64) -> Option<String> {
    let dimensions = dimensions_of(machine, array);
    if dimensions.len() < 2 {
        return Some(position.to_string());
    }
    let mut indices = Vec::new();
    let mut rest = i128::from(position);
    for dimension in dimensions.iter().rev() {
        let length = dimension.end - dimension.start;
        indices.push((dimension.start + rest.checked_rem(length)?).to_string());
        rest /= length;
    }
    indices.reverse();
    Some(indices.join(","))
}
