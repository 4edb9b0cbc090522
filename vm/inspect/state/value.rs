//! The program's values as Rust sees them, and their conversion from and to guest bytes.

use std::fmt;

use super::reference::Unusable;
use super::{Reference, type_at};
use crate::exec::Machine;
use crate::heap::{Heap, Strength};
use crate::memory::{Address, Memory};
use crate::metadata::Primitive;
use crate::runtime::{Literal, Runtime};
use crate::types::{Scalar, Storage, TypeId, Types};

/// Overlapping structs can nest to billions of fields, so one value shows only this many.
const MAX_FIELDS: usize = 10_000;

/// A value of the program. An enum appears as its integer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// What a `void` method returns.
    Void,
    /// `bool`
    Bool(bool),
    /// `char`, one UTF-16 unit.
    Char(u16),
    /// `int8`
    I8(i8),
    /// `uint8`
    U8(u8),
    /// `int16`
    I16(i16),
    /// `uint16`
    U16(u16),
    /// `int32`
    I32(i32),
    /// `uint32`
    U32(u32),
    /// `int64`
    I64(i64),
    /// `uint64`
    U64(u64),
    /// `float32`
    F32(f32),
    /// `float64`
    F64(f64),
    /// A native integer or an unmanaged pointer, which the collector does not follow.
    Native(Address),
    /// An object, or null.
    Reference(Reference),
    /// A managed pointer.
    ByRef(Reference),
    /// A value type's fields, in order of offset.
    Struct(Vec<Field>),
    /// Only as an argument: a string, passed as `ldstr` would load it.
    Literal(String),
    /// A reference that is past its last use, and that the collector no longer updates.
    Dead,
}

/// A field of an object or a struct.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Field {
    /// As declared.
    pub name: String,
    /// The declared type, as `Type.ToString` gives it.
    pub type_name: String,
    /// From the object's reference, or from the start of the struct.
    pub offset: u64,
    /// In bytes.
    pub size: u64,
    /// What it holds.
    pub value: Value,
}

impl Value {
    /// The null reference.
    pub const NULL: Self = Self::Reference(Reference::NULL);

    /// What a reference, a pointer or a native integer holds now, which is good until the next
    /// collection.
    ///
    /// `None` for any other value, and for a reference or a managed pointer whose object has been
    /// collected.
    pub fn address(&self) -> Option<Address> {
        match self {
            Self::Native(address) => Some(*address),
            Self::Reference(reference) | Self::ByRef(reference) => reference.address(),
            _ => None,
        }
    }

    /// Fails if a reference in it cannot be used in this heap.
    pub(crate) fn require_usable(&self, heap: &Heap) -> Result<(), Unusable> {
        match self {
            Self::Reference(reference) | Self::ByRef(reference) => {
                reference.address_in(heap).map(drop)
            }
            Self::Struct(fields) => fields
                .iter()
                .try_for_each(|field| field.value.require_usable(heap)),
            _ => Ok(()),
        }
    }

    /// An integer of any width, a `char` or a `bool`.
    pub fn integer(&self) -> Option<i128> {
        Some(match *self {
            Self::Bool(value) => value.into(),
            Self::I8(value) => value.into(),
            Self::U8(value) => value.into(),
            Self::I16(value) => value.into(),
            Self::Char(value) | Self::U16(value) => value.into(),
            Self::I32(value) => value.into(),
            Self::U32(value) => value.into(),
            Self::I64(value) => value.into(),
            Self::U64(value) => value.into(),
            Self::Native(value) => (value.0 as i64).into(),
            _ => return None,
        })
    }

    /// A struct's field.
    pub fn field(&self, name: &str) -> Option<&Self> {
        let Self::Struct(fields) = self else {
            return None;
        };
        fields
            .iter()
            .find(|field| field.name == name)
            .map(|field| &field.value)
    }
}

macro_rules! conversions {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions!(bool => Bool, i8 => I8, u8 => U8, i16 => I16, u16 => U16, i32 => I32, u32 => U32, i64 => I64, u64 => U64);
conversions!(f32 => F32, f64 => F64, &str => Literal);

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Void => f.write_str("void"),
            Self::Dead => f.write_str("dead (past its last use)"),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Char(unit) => match char::from_u32((*unit).into()) {
                Some(character) => write!(f, "{character:?}"),
                None => write!(f, "'\\u{{{unit:x}}}'"),
            },
            Self::F32(value) => write!(f, "{value:?}"),
            Self::F64(value) => write!(f, "{value:?}"),
            Self::Literal(text) => write!(f, "{text:?}"),
            Self::Native(address) => write!(f, "{address}"),
            Self::Reference(reference) | Self::ByRef(reference) => write!(f, "{reference}"),
            Self::Struct(fields) => {
                let fields: Vec<_> = fields
                    .iter()
                    .map(|field| format!("{} = {}", field.name, field.value))
                    .collect();
                write!(f, "{{ {} }}", fields.join(", "))
            }
            _ => write!(f, "{}", self.integer().unwrap_or_default()),
        }
    }
}

/// Where an instance field lies, from the start of the fields.
pub(super) struct Member {
    pub name: String,
    pub ty: TypeId,
    pub storage: Storage,
    pub offset: usize,
    pub size: usize,
}

/// With those of the bases, in order of offset. A field whose type does not load is left out.
pub(super) fn members(types: &mut Types, ty: TypeId) -> Vec<Member> {
    let levels = types.ancestors(ty);
    let fields: Vec<_> = levels
        .into_iter()
        .rev()
        .flat_map(|level| types.instance_fields(level))
        .collect();
    let member = |field| {
        let storage = types.field_storage(field).ok()?;
        Some(Member {
            name: types.field_declaration(field).name.to_string(),
            ty: types.field_type(field).ok()?,
            storage,
            offset: types.field_offset(field).ok()? as usize,
            size: types.size_of(storage).ok()? as usize,
        })
    };
    let mut members: Vec<Member> = fields.into_iter().filter_map(member).collect();
    members.sort_by_key(|member| member.offset);
    members
}

/// The value that starts `bytes`. Any that are missing count as zero.
pub(crate) fn decode(
    types: &mut Types,
    heap: &Heap,
    memory: &Memory,
    ty: TypeId,
    storage: Storage,
    bytes: &[u8],
) -> Value {
    Decoder::new(types, heap, memory, Strength::Follows).value(ty, storage, bytes)
}

pub(super) fn decode_fields(
    types: &mut Types,
    heap: &Heap,
    memory: &Memory,
    ty: TypeId,
    bytes: &[u8],
) -> Vec<Field> {
    Decoder::new(types, heap, memory, Strength::Follows).fields(ty, bytes)
}

/// What a call has left at `address`. It keeps its objects alive.
pub(crate) fn decode_result(machine: &mut Machine, ty: TypeId, address: Address) -> Value {
    let runtime = &mut machine.runtime;
    let Ok(storage) = runtime.types.storage(ty) else {
        return Value::Void;
    };
    let bytes = runtime
        .memory
        .bytes(address, runtime.types.size_of(storage).unwrap_or(0).into())
        .unwrap_or_default();
    Decoder::new(
        &mut runtime.types,
        &runtime.heap,
        &runtime.memory,
        Strength::KeepsAlive,
    )
    .value(ty, storage, bytes)
}

struct Decoder<'a> {
    types: &'a mut Types,
    heap: &'a Heap,
    memory: &'a Memory,
    strength: Strength,
    fields_left: usize,
}

impl<'a> Decoder<'a> {
    fn new(types: &'a mut Types, heap: &'a Heap, memory: &'a Memory, strength: Strength) -> Self {
        Self {
            types,
            heap,
            memory,
            strength,
            fields_left: MAX_FIELDS,
        }
    }

    fn value(&mut self, ty: TypeId, storage: Storage, bytes: &[u8]) -> Value {
        let scalar = match storage {
            Storage::Struct(ty) => return Value::Struct(self.fields(ty, bytes)),
            Storage::Scalar(scalar) => scalar,
        };
        let bits = bytes
            .iter()
            .take(scalar.size() as usize)
            .rev()
            .fold(0, |bits, &byte| bits << 8 | u64::from(byte));
        match (
            scalar,
            self.types.underlying(ty).ok().and_then(TypeId::primitive),
        ) {
            (Scalar::U1, Some(Primitive::Bool)) => Value::Bool(bits != 0),
            (Scalar::U2, Some(Primitive::Char)) => Value::Char(bits as u16),
            (Scalar::I4, Some(Primitive::U4)) => Value::U32(bits as u32),
            (Scalar::I8, Some(Primitive::I8)) => Value::I64(bits as i64),
            (Scalar::I8, Some(Primitive::U8)) => Value::U64(bits),
            (Scalar::I1, _) => Value::I8(bits as i8),
            (Scalar::U1, _) => Value::U8(bits as u8),
            (Scalar::I2, _) => Value::I16(bits as i16),
            (Scalar::U2, _) => Value::U16(bits as u16),
            (Scalar::I4, _) => Value::I32(bits as i32),
            (Scalar::I8, _) => Value::Native(Address(bits)),
            (Scalar::R4, _) => Value::F32(f32::from_bits(bits as u32)),
            (Scalar::R8, _) => Value::F64(f64::from_bits(bits)),
            (Scalar::Reference, _) => Value::Reference(Reference::to_object(
                self.heap,
                Address(bits),
                self.strength,
            )),
            (Scalar::ByRef, _) => Value::ByRef(Reference::byref(
                self.heap,
                self.memory,
                Address(bits),
                self.strength,
            )),
        }
    }

    fn fields(&mut self, ty: TypeId, bytes: &[u8]) -> Vec<Field> {
        let mut members = members(self.types, ty);
        members.truncate(self.fields_left);
        self.fields_left -= members.len();
        let field = |member: Member| Field {
            value: self.value(
                member.ty,
                member.storage,
                bytes.get(member.offset..).unwrap_or_default(),
            ),
            type_name: self.types.display(member.ty),
            name: member.name,
            offset: member.offset as u64,
            size: member.size as u64,
        };
        members.into_iter().map(field).collect()
    }
}

/// The frame slots that pass `value` as a `ty`, or `None` if it is no such thing.
pub(crate) fn encode(machine: &mut Machine, ty: TypeId, value: &Value) -> Option<Vec<u64>> {
    let storage = machine.runtime.types.storage(ty).ok()?;
    if let Storage::Scalar(scalar) = storage {
        return Some(vec![scalar_bits(machine, ty, scalar, value)?]);
    }
    let mut slots = vec![0u64; machine.runtime.types.size_of(storage).ok()?.div_ceil(8) as usize];
    encode_struct(machine, ty, value, bytemuck::cast_slice_mut(&mut slots))?;
    Some(slots)
}

fn encode_struct(machine: &mut Machine, ty: TypeId, value: &Value, bytes: &mut [u8]) -> Option<()> {
    let Value::Struct(fields) = value else {
        return None;
    };
    let members = members(&mut machine.runtime.types, ty);
    if !members
        .iter()
        .map(|member| &member.name)
        .eq(fields.iter().map(|field| &field.name))
    {
        return None;
    }
    for (member, field) in members.iter().zip(fields) {
        let place = bytes.get_mut(member.offset..member.offset + member.size)?;
        match member.storage {
            Storage::Struct(inner) => encode_struct(machine, inner, &field.value, place)?,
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
        (Scalar::R4, Value::F32(value)) => Some(value.to_bits().into()),
        (Scalar::R4, Value::F64(value)) => Some((*value as f32).to_bits().into()),
        (Scalar::R4 | Scalar::R8, _) if let Some(integer) = value.integer() => {
            scalar_bits(machine, ty, scalar, &Value::F64(integer as f64))
        }
        (Scalar::R8, Value::F32(value)) => Some(f64::from(*value).to_bits()),
        (Scalar::R8, Value::F64(value)) => Some(value.to_bits()),
        (Scalar::ByRef, Value::Native(address)) => Some(address.0),
        (Scalar::ByRef, Value::ByRef(pointer)) => {
            Some(pointer.address_in(&machine.runtime.heap).ok()?.0)
        }
        (Scalar::Reference, Value::Reference(reference)) => reference_bits(
            machine,
            ty,
            reference.address_in(&machine.runtime.heap).ok()?,
        ),
        (Scalar::Reference, Value::Literal(text)) => {
            let string = match machine
                .runtime
                .literal(&text.encode_utf16().collect())
                .ok()??
            {
                Literal::Frozen(string) => string,
                Literal::Movable(slot) => machine.runtime.memory.pointer(slot),
            };
            reference_bits(machine, ty, string)
        }
        (Scalar::R4 | Scalar::R8 | Scalar::ByRef | Scalar::Reference, _) => None,
        // An integer of any width will do, if the type holds it unchanged.
        _ => {
            let integer = value.integer()?;
            let Runtime {
                types,
                heap,
                memory,
                ..
            } = &mut machine.runtime;
            let held = decode(
                types,
                heap,
                memory,
                ty,
                Storage::Scalar(scalar),
                &integer.to_le_bytes(),
            );
            let bits = if scalar == Scalar::I4 {
                i64::from(integer as i32) as u64
            } else {
                integer as u64
            };
            (held.integer() == Some(integer)).then_some(bits)
        }
    }
}

fn reference_bits(machine: &mut Machine, ty: TypeId, object: Address) -> Option<u64> {
    if object.is_null() {
        return Some(0);
    }
    let found = type_at(machine, object)?;
    machine
        .runtime
        .types
        .is_assignable(found, ty)
        .then_some(object.0)
}
