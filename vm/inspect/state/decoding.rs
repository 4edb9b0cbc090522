//! Reads guest bytes as values. Bytes that are missing, or lie outside memory, count as zero.

use super::containers::buffer_of;
use super::inputs::{Array, Elements};
use super::members::members;
use super::reference::Reference;
use super::value::{Field, Origin, Value};
use crate::heap::{Heap, Strength};
use crate::memory::{Address, Extent, Memory};
use crate::metadata::Primitive;
use crate::runtime::Runtime;
use crate::types::{Scalar, Storage, TypeId, TypeKind, Types};

/// Overlapping structs can nest to billions of fields, so one value shows only this many.
const MAX_FIELDS: usize = 10_000;

/// The value that starts `bytes`.
pub(super) fn value_from_bytes(
    runtime: &mut Runtime,
    ty: TypeId,
    storage: Storage,
    bytes: &[u8],
) -> Value {
    Decoder::new(runtime, Strength::Follows).value(ty, storage, bytes)
}

/// The value that starts `extent`.
pub(super) fn value_in(
    runtime: &mut Runtime,
    ty: TypeId,
    storage: Storage,
    extent: Extent,
) -> Value {
    let mut decoder = Decoder::new(runtime, Strength::Follows);
    decoder.value(ty, storage, decoder.bytes_in(extent))
}

/// The instance fields of a `ty`, which start where `extent` does.
pub(super) fn fields_in(runtime: &mut Runtime, ty: TypeId, extent: Extent) -> Vec<Field> {
    let mut decoder = Decoder::new(runtime, Strength::Follows);
    decoder.fields(ty, decoder.bytes_in(extent))
}

/// What a call has left at `address`, or a part of that. Unlike the other values, it keeps its
/// objects alive.
pub(crate) fn result_at(runtime: &mut Runtime, ty: TypeId, address: Address) -> Value {
    let Ok(storage) = runtime.types.storage(ty) else {
        return Value::Void;
    };
    let extent = extent_of_value(&mut runtime.types, storage, address);
    let mut decoder = Decoder::new(runtime, Strength::KeepsAlive);
    decoder.value(ty, storage, decoder.bytes_in(extent))
}

/// Empty if the value's type does not load.
pub(super) fn extent_of_value(types: &mut Types, storage: Storage, address: Address) -> Extent {
    Extent::sized(address, types.size_of(storage).unwrap_or(0).into())
}

/// The number, `bool` or `char` that starts `bytes`. Any other primitive is a native integer.
pub(super) fn number_from_bytes(ty: Primitive, bytes: &[u8]) -> Value {
    let bits = first_word(bytes);
    match ty {
        Primitive::Bool => Value::Bool(bits as u8 != 0),
        Primitive::Char => Value::Char(bits as u16),
        Primitive::I1 => Value::I8(bits as i8),
        Primitive::U1 => Value::U8(bits as u8),
        Primitive::I2 => Value::I16(bits as i16),
        Primitive::U2 => Value::U16(bits as u16),
        Primitive::I4 => Value::I32(bits as i32),
        Primitive::U4 => Value::U32(bits as u32),
        Primitive::I8 => Value::I64(bits as i64),
        Primitive::U8 => Value::U64(bits),
        Primitive::R4 => Value::F32(f32::from_bits(bits as u32)),
        Primitive::R8 => Value::F64(f64::from_bits(bits)),
        _ => Value::Native(Address(bits)),
    }
}

/// What a `ty` that is held in an untracked scalar is read as. Several primitives share a scalar,
/// and only the type tells them apart.
pub(super) fn number_type(types: &mut Types, ty: TypeId, scalar: Scalar) -> Primitive {
    let declared = types.underlying(ty).ok().and_then(TypeId::primitive);
    match (declared, scalar) {
        (Some(declared), _) if Scalar::of(declared) == Some(scalar) => declared,
        (_, Scalar::I1) => Primitive::I1,
        (_, Scalar::U1) => Primitive::U1,
        (_, Scalar::I2) => Primitive::I2,
        (_, Scalar::U2) => Primitive::U2,
        (_, Scalar::I4) => Primitive::I4,
        (_, Scalar::R4) => Primitive::R4,
        (_, Scalar::R8) => Primitive::R8,
        (_, Scalar::I8 | Scalar::Reference | Scalar::ByRef) => Primitive::I,
    }
}

fn first_word(bytes: &[u8]) -> u64 {
    let size = bytes.len().min(size_of::<u64>());
    let mut word = [0; 8];
    word[..size].copy_from_slice(&bytes[..size]);
    u64::from_le_bytes(word)
}

struct Decoder<'a> {
    types: &'a mut Types,
    heap: &'a Heap,
    memory: &'a Memory,
    /// Of the references that it makes.
    strength: Strength,
    fields_left: usize,
}

impl<'a> Decoder<'a> {
    fn new(runtime: &'a mut Runtime, strength: Strength) -> Self {
        Self {
            types: &mut runtime.types,
            heap: &runtime.heap,
            memory: &runtime.memory,
            strength,
            fields_left: MAX_FIELDS,
        }
    }

    fn bytes_in(&self, extent: Extent) -> &'a [u8] {
        let bytes = self.memory.bytes(extent.start, extent.size());
        bytes.unwrap_or_default()
    }

    fn value(&mut self, ty: TypeId, storage: Storage, bytes: &[u8]) -> Value {
        match storage {
            Storage::Struct(ty) => self.whole_struct(ty, bytes),
            Storage::REFERENCE => {
                let object = Address(first_word(bytes));
                Value::Reference(Reference::to_object(self.heap, object, self.strength))
            }
            Storage::BYREF => {
                let address = Address(first_word(bytes));
                let pointer = Reference::byref(self.heap, self.memory, address, self.strength);
                let referent = match *self.types.kind(ty) {
                    TypeKind::ByRef(referent) => Some(referent),
                    _ => None,
                };
                Value::ByRef(pointer.with_referent(referent))
            }
            Storage::Scalar(scalar) => {
                number_from_bytes(number_type(self.types, ty, scalar), bytes)
            }
        }
    }

    fn whole_struct(&mut self, ty: TypeId, bytes: &[u8]) -> Value {
        let mut fields = self.fields(ty, bytes);
        if let Some(first) = fields.first_mut() {
            first.origin = Origin {
                owner: Some((self.heap.id, ty)),
                further_elements: self.further_elements(ty, bytes).map(Box::new),
            };
        }
        Value::Struct(fields)
    }

    /// `None` unless the struct is a buffer.
    fn further_elements(&mut self, ty: TypeId, bytes: &[u8]) -> Option<Array> {
        let buffer = buffer_of(self.types, ty)?;
        let bytes = bytes.get(buffer.element_size..buffer.length * buffer.element_size)?;
        let primitive = buffer.element.primitive();
        if let Some(ty) = primitive.filter(|primitive| primitive.fixed_size().is_some()) {
            let bytes = bytes.to_vec();
            return Some(Array(Elements::Packed { ty, bytes }));
        }
        let storage = self.types.storage(buffer.element).ok()?;
        self.fields_left = self.fields_left.checked_sub(buffer.length)?;
        let elements = bytes.chunks(buffer.element_size);
        Some(
            elements
                .map(|bytes| self.value(buffer.element, storage, bytes))
                .collect(),
        )
    }

    fn fields(&mut self, ty: TypeId, bytes: &[u8]) -> Vec<Field> {
        let mut members = members(self.types, ty);
        members.truncate(self.fields_left);
        self.fields_left -= members.len();
        let mut fields = Vec::new();
        for member in members {
            let bytes = bytes.get(member.offset..).unwrap_or_default();
            fields.push(Field {
                name: member.name,
                type_name: self.types.display(member.ty),
                offset: member.offset as u64,
                size: member.size as u64,
                value: self.value(member.ty, member.storage, bytes),
                origin: Origin::default(),
            });
        }
        fields
    }
}
