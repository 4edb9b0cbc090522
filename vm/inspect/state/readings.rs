//! Reads what a value stands for, so that it can become one of Rust's: what is in a box or behind a
//! pointer, the elements of a sequence, and a field.
//!
//! What is read here keeps its objects alive, since the value that led to them may not last.

use super::containers::{
    buffer_of, is_field_called, nullable_contents, span_contents, span_layout,
};
use super::decoding::result_at;
use super::fields::elements_in;
use super::inputs::Array;
use super::members::members;
use super::objects::type_at;
use super::reference::{Reference, Unusable};
use super::value::Value;
use crate::exec::Machine;
use crate::heap::{LENGTH, Strength};
use crate::memory::Address;
use crate::metadata::Primitive;
use crate::types::TypeId;

/// The value without the variable, the managed pointer, the box or the `Nullable` around it.
pub(crate) fn unwrapped(machine: &mut Machine, value: &Value) -> Result<Value, Unusable> {
    let mut value = match value {
        Value::Ref(variable) => variable.get(),
        other => other.clone(),
    };
    value.require_usable(&machine.runtime.heap)?;
    if let Value::ByRef(pointer) = &value
        && let Some(referent) = pointer.referent()
        && let Some(read) = read(
            machine,
            referent,
            pointer.address_in(&machine.runtime.heap)?,
        )
    {
        value = read;
    }
    if let Value::Reference(reference) = &value
        && let object = reference.address_in(&machine.runtime.heap)?
        && let Some(ty) = type_at(machine, object)
        && machine.runtime.types.is_value_type(ty) == Ok(true)
        && let Some(read) = read(machine, ty, object + LENGTH)
    {
        value = read;
    }
    Ok(nullable_contents(&machine.runtime, &value)
        .cloned()
        .unwrap_or(value))
}

/// `None` if the value would not lie in memory.
fn read(machine: &mut Machine, ty: TypeId, address: Address) -> Option<Value> {
    let size = size_of_type(machine, ty)?;
    machine.runtime.memory.bytes(address, size).ok()?;
    Some(result_at(&mut machine.runtime, ty, address))
}

fn size_of_type(machine: &mut Machine, ty: TypeId) -> Option<u64> {
    let types = &mut machine.runtime.types;
    let storage = types.storage(ty).ok()?;
    types.size_of(storage).ok().map(u64::from)
}

/// The elements of an array, a string, a span or a buffer.
pub(crate) struct Sequence {
    pub length: usize,
    element: TypeId,
    place: SequencePlace,
}

enum SequencePlace {
    Memory { start: Reference, stride: u64 },
    Buffer { first: Value, rest: Array },
}

impl Sequence {
    /// `value` must be [`unwrapped`]. `None` also if the elements reach out of memory.
    pub fn of(machine: &mut Machine, value: &Value) -> Option<Self> {
        if let Value::Reference(reference) = value {
            let object = reference.address()?;
            let elements = elements_in(machine, object)?;
            return Self::in_memory(
                machine,
                elements.ty,
                object + elements.start,
                elements.count,
            );
        }
        let ty = value.struct_type(&machine.runtime.heap)?;
        if let Some(span) = span_layout(&mut machine.runtime.types, ty) {
            let (start, length) = span_contents(value)?;
            return Self::in_memory(machine, span.element, start, length.try_into().ok()?);
        }
        let buffer = buffer_of(&mut machine.runtime.types, ty)?;
        let Value::Struct(fields) = value else {
            return None;
        };
        let first = fields[0].value.clone();
        let rest = fields[0].origin.further_elements.as_deref()?.clone();
        (rest.len() + 1 == buffer.length).then_some(Self {
            length: buffer.length,
            element: buffer.element,
            place: SequencePlace::Buffer { first, rest },
        })
    }

    fn in_memory(
        machine: &mut Machine,
        element: TypeId,
        start: Address,
        length: u32,
    ) -> Option<Self> {
        let stride = size_of_type(machine, element)?;
        let runtime = &machine.runtime;
        if length > 0 {
            runtime
                .memory
                .bytes(start, stride * u64::from(length))
                .ok()?;
        }
        let start = Reference::byref(&runtime.heap, &runtime.memory, start, Strength::KeepsAlive);
        Some(Self {
            length: length as usize,
            element,
            place: SequencePlace::Memory { start, stride },
        })
    }

    pub fn is_text(&self) -> bool {
        self.element == TypeId::of(Primitive::Char)
    }

    pub fn get(&self, machine: &mut Machine, index: usize) -> Value {
        match &self.place {
            SequencePlace::Memory { start, stride } => {
                let address = start.address().unwrap_or_default() + stride * index as u64;
                result_at(&mut machine.runtime, self.element, address)
            }
            SequencePlace::Buffer { first, .. } if index == 0 => first.clone(),
            SequencePlace::Buffer { rest, .. } => rest.get(index - 1).into_owned(),
        }
    }
}

/// The field of a struct or an object, which must be [`unwrapped`]. Fails with the names of the
/// fields that it has.
pub(crate) fn field_of(
    machine: &mut Machine,
    value: &Value,
    name: &str,
) -> Result<Value, Vec<String>> {
    if let Value::Struct(fields) = value {
        return match fields
            .iter()
            .find(|field| is_field_called(&field.name, name))
        {
            Some(field) => Ok(field.value.clone()),
            None => Err(fields.iter().map(|field| field.name.clone()).collect()),
        };
    }
    let Value::Reference(reference) = value else {
        return Err(Vec::new());
    };
    let object = reference.address().unwrap_or_default();
    let ty = type_at(machine, object).ok_or_else(Vec::new)?;
    let members = members(&mut machine.runtime.types, ty);
    // A derived class's field lies after the base's, and hides one of the same name.
    let member = members
        .iter()
        .rfind(|member| is_field_called(&member.name, name));
    let field =
        member.and_then(|member| read(machine, member.ty, object + LENGTH + member.offset as u64));
    field.ok_or_else(|| members.into_iter().map(|member| member.name).collect())
}
