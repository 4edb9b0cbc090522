//! Puts vectors together from their lanes, and takes lanes out.

use crate::lower::bytecode::Op;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Operand, Place, Var};
use crate::types::{Scalar, Storage, TypeId};
use crate::vectors::{LaneType, Shape};

pub(super) fn storage_of(lane: LaneType) -> Storage {
    Storage::Scalar(match lane {
        LaneType::I8 => Scalar::I1,
        LaneType::U8 => Scalar::U1,
        LaneType::I16 => Scalar::I2,
        LaneType::U16 => Scalar::U2,
        LaneType::I32 | LaneType::U32 => Scalar::I4,
        LaneType::I64 | LaneType::U64 => Scalar::I8,
        LaneType::F32 => Scalar::R4,
        LaneType::F64 => Scalar::R8,
    })
}

/// The number as a lane of this type.
pub(super) fn constant(number: u32, lane: LaneType) -> Operand {
    Operand::Const(match lane {
        LaneType::F32 => (number as f32).to_bits().into(),
        LaneType::F64 => f64::from(number).to_bits(),
        _ => number.into(),
    })
}

impl Importer<'_> {
    pub(super) fn variable_of(&mut self, vector: Value) -> Imported<Var> {
        if let Some(var) = vector.operand.var() {
            return Ok(var);
        }
        let var = self.temporary(vector.storage)?;
        self.assign(var, vector.operand);
        Ok(var)
    }

    /// `lanes` are all of them. Constant ones are stored a word at a time.
    pub(super) fn build_vector(
        &mut self,
        ty: TypeId,
        shape: Shape,
        lanes: &[Operand],
    ) -> Imported<Value> {
        let storage = self.storage(ty)?;
        let var = self.temporary(storage)?;
        self.emit(Some(var), Action::op(Op::Declare, &[]));
        let size = shape.lane.size();
        for (start, word) in (0..).step_by(8).zip(lanes.chunks(8 / size as usize)) {
            let packed = word.iter().rev().try_fold(0u64, |packed, lane| {
                let bits = lane.constant()? & u64::MAX >> (64 - 8 * size);
                Some(packed.unbounded_shl(8 * size) | bits)
            });
            if let Some(bits) = packed {
                self.emit(
                    None,
                    Action::Store(Storage::I8, Place::Frame(var, start), Operand::Const(bits)),
                );
                continue;
            }
            for (offset, &lane) in (start..).step_by(size as usize).zip(word) {
                self.emit(
                    None,
                    Action::Store(storage_of(shape.lane), Place::Frame(var, offset), lane),
                );
            }
        }
        Ok(Value::new(var, storage).typed(ty))
    }

    /// What lies at this offset in the vector.
    pub(super) fn part_of_vector(
        &mut self,
        vector: Value,
        storage: Storage,
        offset: u32,
    ) -> Imported<Value> {
        let var = self.variable_of(vector)?;
        self.load(storage, Place::Frame(var, offset))
    }

    pub(super) fn with_lane(
        &mut self,
        vector: Value,
        lane: LaneType,
        index: u32,
        value: Value,
    ) -> Imported<Value> {
        let var = self.temporary(vector.storage)?;
        self.assign(var, vector.operand);
        self.store(
            storage_of(lane),
            Place::Frame(var, index * lane.size()),
            value,
        )?;
        Ok(Value {
            operand: var.into(),
            ..vector
        })
    }
}
