//! Turns the values that the host passes to a method into guest bytes, if they fit its parameters.

use std::mem::discriminant;

use super::decoding::value_from_bytes;
use super::members::members;
use super::objects::type_at;
use super::value::Value;
use crate::exec::Machine;
use crate::memory::Address;
use crate::runtime::{Literal, Runtime};
use crate::types::{Scalar, Storage, TypeId};

/// The frame slots that pass `value` as a `ty`, or `None` if it is no such thing.
pub(crate) fn argument_slots(machine: &mut Machine, ty: TypeId, value: &Value) -> Option<Vec<u64>> {
    let types = &mut machine.runtime.types;
    let storage = types.storage(ty).ok()?;
    if let Storage::Scalar(scalar) = storage {
        return Some(vec![scalar_bits(machine, ty, scalar, value)?]);
    }
    let size = types.size_of(storage).ok()? as usize;
    let mut slots = vec![0u64; size.div_ceil(size_of::<u64>())];
    write_struct(machine, ty, value, bytemuck::cast_slice_mut(&mut slots))?;
    Some(slots)
}

/// Whether `value`, passed as a `ty`, would come back as another sort of value.
pub(crate) fn needs_conversion(runtime: &mut Runtime, ty: TypeId, value: &Value) -> bool {
    if let Value::Literal(_) = value {
        return ty != TypeId::STRING;
    }
    let Ok(storage) = runtime.types.storage(ty) else {
        return true;
    };
    let zero = value_from_bytes(runtime, ty, storage, &[]);
    discriminant(&zero) != discriminant(value)
}

/// `None` unless the value is a struct with just the fields of a `ty`, each of which fits.
fn write_struct(machine: &mut Machine, ty: TypeId, value: &Value, bytes: &mut [u8]) -> Option<()> {
    let Value::Struct(fields) = value else {
        return None;
    };
    let members = members(&mut machine.runtime.types, ty);
    let wanted_names = members.iter().map(|member| &member.name);
    let given_names = fields.iter().map(|field| &field.name);
    if wanted_names.ne(given_names) {
        return None;
    }
    for (member, field) in members.iter().zip(fields) {
        let place = bytes.get_mut(member.bytes())?;
        match member.storage {
            Storage::Struct(inner) => write_struct(machine, inner, &field.value, place)?,
            Storage::Scalar(scalar) => {
                let bits = scalar_bits(machine, member.ty, scalar, &field.value)?;
                place.copy_from_slice(&bits.to_le_bytes()[..member.size]);
            }
        }
    }
    Some(())
}

fn scalar_bits(machine: &mut Machine, ty: TypeId, scalar: Scalar, value: &Value) -> Option<u64> {
    match (scalar, value) {
        (Scalar::R4, Value::F32(single)) => Some(single.to_bits().into()),
        (Scalar::R4, _) => Some((as_float(value)? as f32).to_bits().into()),
        (Scalar::R8, _) => Some(as_float(value)?.to_bits()),
        (Scalar::ByRef, Value::Native(address)) => Some(address.0),
        (Scalar::ByRef, Value::ByRef(pointer)) => {
            let address = pointer.address_in(&machine.runtime.heap).ok()?;
            Some(address.0)
        }
        (Scalar::Reference, Value::Reference(reference)) => {
            let object = reference.address_in(&machine.runtime.heap).ok()?;
            reference_bits(machine, ty, object)
        }
        (Scalar::Reference, Value::Literal(text)) => {
            let string = literal_string(&mut machine.runtime, text)?;
            reference_bits(machine, ty, string)
        }
        (Scalar::ByRef | Scalar::Reference, _) => None,
        _ => integer_bits(&mut machine.runtime, ty, scalar, value.integer()?),
    }
}

/// Any number fits a floating-point type.
fn as_float(value: &Value) -> Option<f64> {
    match *value {
        Value::F32(single) => Some(single.into()),
        Value::F64(double) => Some(double),
        _ => Some(value.integer()? as f64),
    }
}

/// An integer of any width fits, if the type holds it unchanged.
fn integer_bits(runtime: &mut Runtime, ty: TypeId, scalar: Scalar, integer: i128) -> Option<u64> {
    let held = value_from_bytes(runtime, ty, Storage::Scalar(scalar), &integer.to_le_bytes());
    if held.integer() != Some(integer) {
        return None;
    }
    Some(match scalar {
        // A slot holds 32 bits sign-extended, even those of a `uint32`.
        Scalar::I4 => i64::from(integer as i32) as u64,
        _ => integer as u64,
    })
}

fn literal_string(runtime: &mut Runtime, text: &str) -> Option<Address> {
    match runtime.literal(&text.encode_utf16().collect()).ok()?? {
        Literal::Frozen(string) => Some(string),
        Literal::Movable(slot) => Some(runtime.memory.pointer(slot)),
    }
}

fn reference_bits(machine: &mut Machine, ty: TypeId, object: Address) -> Option<u64> {
    if !object.is_null() {
        let actual = type_at(machine, object)?;
        if !machine.runtime.types.is_assignable(actual, ty) {
            return None;
        }
    }
    Some(object.0)
}
