//! Which types are the processor's vectors, and their lanes.

use super::{KnownType, Problem, Storage, TypeId, Types};
use crate::metadata::Primitive;
use crate::vectors::{LaneType, Shape};

impl Types {
    /// The bytes of the type, if it is a vector that the processor has, whatever its lanes are.
    pub fn vector_width(&self, ty: TypeId) -> Option<u32> {
        let width = match self.known_as(ty)? {
            KnownType::Vector128 => 16,
            KnownType::Vector256 => 32,
            KnownType::NumericsVector => self.cpu.width().max(16),
            _ => return None,
        };
        (width <= self.cpu.width()).then_some(width)
    }

    pub fn is_vector(&self, storage: Storage) -> bool {
        matches!(storage, Storage::Struct(ty) if self.vector_width(ty).is_some())
    }

    /// For a vector, or a number or truth value that an operation on vectors may take or give.
    pub fn shape_of(&mut self, ty: TypeId) -> Option<Shape> {
        if let Some(width) = self.vector_width(ty) {
            let lane = lane_type(*self.type_arguments(ty).first()?)?;
            return Some(Shape { lane, width });
        }
        if ty == TypeId::of(Primitive::Bool) {
            return Some(Shape::scalar(LaneType::U8));
        }
        lane_type(self.underlying(ty).ok()?).map(Shape::scalar)
    }

    /// The `Vector128` that has the same lanes as this vector.
    pub fn half_of(&mut self, vector: TypeId) -> Result<TypeId, Problem> {
        let lane = self.type_arguments(vector)[0];
        let class = self.known_type(KnownType::Vector128);
        self.instantiate(class, [lane].into())
    }
}

fn lane_type(ty: TypeId) -> Option<LaneType> {
    Some(match ty.primitive()? {
        Primitive::I1 => LaneType::I8,
        Primitive::U1 => LaneType::U8,
        Primitive::I2 => LaneType::I16,
        Primitive::U2 => LaneType::U16,
        Primitive::I4 => LaneType::I32,
        Primitive::U4 => LaneType::U32,
        Primitive::I8 | Primitive::I => LaneType::I64,
        Primitive::U8 | Primitive::U => LaneType::U64,
        Primitive::R4 => LaneType::F32,
        Primitive::R8 => LaneType::F64,
        _ => return None,
    })
}
