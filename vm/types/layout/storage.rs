//! How a value of some type is held: as a scalar that fits one slot, or as a struct.

use crate::metadata::Primitive;
use crate::types::{Field, KnownType, Problem, TypeId, TypeKind, Types};

/// A value that fits one frame slot. Integers that load alike share a kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scalar {
    I1,
    U1,
    I2,
    U2,
    I4,
    /// Also native integers and unmanaged pointers.
    I8,
    R4,
    R8,
    Reference,
    ByRef,
}

impl Scalar {
    pub const fn size(self) -> u32 {
        match self {
            Self::I1 | Self::U1 => 1,
            Self::I2 | Self::U2 => 2,
            Self::I4 | Self::R4 => 4,
            Self::I8 | Self::R8 | Self::Reference | Self::ByRef => 8,
        }
    }

    pub const fn of(primitive: Primitive) -> Option<Self> {
        Some(match primitive {
            Primitive::I1 => Self::I1,
            Primitive::U1 | Primitive::Bool => Self::U1,
            Primitive::I2 => Self::I2,
            Primitive::U2 | Primitive::Char => Self::U2,
            Primitive::I4 | Primitive::U4 => Self::I4,
            Primitive::I8 | Primitive::U8 | Primitive::I | Primitive::U => Self::I8,
            Primitive::R4 => Self::R4,
            Primitive::R8 => Self::R8,
            Primitive::Object | Primitive::String => Self::Reference,
            Primitive::Void | Primitive::TypedRef => return None,
        })
    }

    /// Whether the collector follows it.
    pub const fn is_tracked(self) -> bool {
        matches!(self, Self::Reference | Self::ByRef)
    }
}

/// How a value of some type is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Storage {
    Scalar(Scalar),
    Struct(TypeId),
}

impl Storage {
    pub const REFERENCE: Self = Self::Scalar(Scalar::Reference);
    pub const BYREF: Self = Self::Scalar(Scalar::ByRef);
    pub const I4: Self = Self::Scalar(Scalar::I4);
    pub const I8: Self = Self::Scalar(Scalar::I8);
}

impl Types {
    pub fn storage(&mut self, ty: TypeId) -> Result<Storage, Problem> {
        if ty == TypeId::VOID {
            return Err(Problem::invalid("`void` is not the type of any value")
                .with_help(Some("for raw bytes, name `uint8`")));
        }
        Ok(match self.kind(ty) {
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => Storage::I8,
            TypeKind::ByRef(_) => Storage::BYREF,
            TypeKind::Class(..) => match self.underlying(ty)?.primitive().and_then(Scalar::of) {
                Some(scalar) => Storage::Scalar(scalar),
                None if self.is_value_type(ty)? => Storage::Struct(ty),
                None => Storage::REFERENCE,
            },
            _ => Storage::REFERENCE,
        })
    }

    pub fn field_storage(&mut self, field: Field) -> Result<Storage, Problem> {
        // The library declares its one field as a native integer, for want of `ref` fields.
        if self.is(field.owner, KnownType::ByReference) {
            return Ok(Storage::BYREF);
        }
        let ty = self.field_type(field)?;
        self.storage(ty)
    }

    pub fn size_of(&mut self, storage: Storage) -> Result<u32, Problem> {
        match storage {
            Storage::Scalar(scalar) => Ok(scalar.size()),
            Storage::Struct(ty) => Ok(self.layout(ty)?.size),
        }
    }

    /// The size of a value whose layout has been worked out.
    pub fn known_size(&self, storage: Storage) -> u32 {
        match storage {
            Storage::Scalar(scalar) => scalar.size(),
            Storage::Struct(ty) => {
                let layout = self.known_layout(ty);
                layout
                    .expect("the caller has asked for the size before")
                    .size
            }
        }
    }

    /// Where a value holds references to objects, in order.
    pub fn reference_offsets(&mut self, storage: Storage) -> Result<Vec<u32>, Problem> {
        if let Storage::Struct(ty) = storage {
            self.layout(ty)?;
        }
        Ok(self.known_reference_offsets(storage).to_vec())
    }

    /// As `reference_offsets`, but empty for a struct whose layout has not been worked out.
    pub fn known_reference_offsets(&self, storage: Storage) -> &[u32] {
        match storage {
            Storage::Struct(ty) => self
                .known_layout(ty)
                .map_or(&[], |layout| &layout.references),
            Storage::REFERENCE => &[0],
            Storage::Scalar(_) => &[],
        }
    }

    /// Whether a value holds anything that the collector follows.
    pub fn is_tracked(&mut self, storage: Storage) -> Result<bool, Problem> {
        match storage {
            Storage::Scalar(scalar) => Ok(scalar.is_tracked()),
            Storage::Struct(ty) => {
                let layout = self.layout(ty)?;
                Ok(!layout.references.is_empty() || !layout.byrefs.is_empty())
            }
        }
    }

    /// The size of a struct that is all integers, with no gap, so that its bytes decide equality.
    pub fn compared_size(&mut self, ty: TypeId) -> Result<Option<u32>, Problem> {
        use Scalar::{I1, I2, I4, I8, U1, U2};
        let mut ranges = Vec::new();
        for field in self.instance_fields(ty) {
            let Storage::Scalar(integer @ (I1 | U1 | I2 | U2 | I4 | I8)) =
                self.field_storage(field)?
            else {
                return Ok(None);
            };
            ranges.push((self.field_offset(field)?, integer.size()));
        }
        ranges.sort_unstable();
        let append = |end: u32, (offset, size)| (offset == end).then_some(end + size);
        Ok(ranges.into_iter().try_fold(0, append))
    }
}
