//! The methods of the x86 classes.

use super::building::storage_of;
use super::calls::{Form, VectorCall};
use crate::lower::bytecode::Op;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::types::{KnownType, Storage, TypeId, TypeKind};
use crate::vectors::{Family, LaneType, Shape};

const COMPARISON_MODES: u64 = 32;

impl Importer<'_> {
    pub(super) fn try_x86(&mut self, call: &VectorCall) -> Imported<bool> {
        if let ("Compare" | "CompareScalar", &[_, _, mode]) = (call.name, call.arguments) {
            self.require_comparison_mode(mode)?;
        }
        match (call.name, call.parameters) {
            (name, _) if name.starts_with("Prefetch") || name == "Pause" => {}
            ("LoadFence" | "StoreFence" | "MemoryFence", _) => self.perform(Op::Fence, &[]),
            ("CpuId" | "DivRem", _) | ("MultiplyNoFlags", [_, _, _]) => {
                return self.try_helper(call, &[]);
            }
            (name, _) if name.starts_with("Mask") || name.starts_with("Gather") => {
                let type_arguments = self.types_of_lanes(call)?;
                return self.try_helper(call, &type_arguments);
            }
            (name, &[Form::Pointer(_), Form::Value(shape)]) if name.starts_with("Store") => {
                self.store_x86(call, shape)?
            }
            (_, &[.., Form::Pointer(Some(lane))]) => {
                let result = self.load_x86(call, lane.lane)?;
                return self.push_any(result);
            }
            _ => return Ok(self.try_kernel(Family::X86, call)? || self.try_lowest_lane(call)?),
        }
        Ok(true)
    }

    fn require_comparison_mode(&mut self, mode: Value) -> Imported {
        if mode
            .operand
            .constant()
            .is_some_and(|mode| mode < COMPARISON_MODES)
        {
            return Ok(());
        }
        let check =
            self.runtime
                .types
                .method_named(KnownType::X86Helpers, "RequireComparisonMode", &[])?;
        self.call(check, vec![mode])
    }

    fn store_x86(&mut self, call: &VectorCall, shape: Shape) -> Imported {
        let value = match (call.name, call.arguments[1]) {
            ("StoreScalar", vector) => self.part_of_vector(vector, storage_of(shape.lane), 0)?,
            ("StoreLow", vector) => self.part_of_vector(vector, Storage::I8, 0)?,
            ("StoreHigh", vector) => self.part_of_vector(vector, Storage::I8, 8)?,
            (_, whole) => whole,
        };
        let place = self.vector_place(call, shape, &call.arguments[..1])?;
        self.store(value.storage, place, value)
    }

    /// The last argument points at lanes of this type. The instruction may read only some of a
    /// vector's, and make the rest of them.
    fn load_x86(&mut self, call: &VectorCall, lane: LaneType) -> Imported<Option<Value>> {
        let (Some(result), Some(&pointer)) = (call.result.vector(), call.arguments.last()) else {
            return Ok(None);
        };
        let place = self.vector_place(call, result, &[pointer])?;
        let half = Shape { lane, width: 16 };
        let (size, shape) = match call.name {
            "LoadLow" | "LoadHigh" => (8, Shape::scalar(LaneType::U64)),
            "BroadcastVector128ToVector256" => (16, half),
            name if name.starts_with("Convert") => (result.lane_count() * lane.size(), half),
            name if name.contains("Scalar") || name.contains("Duplicate") => {
                (lane.size(), Shape::scalar(lane))
            }
            _ => return self.load_typed(call.returns, place).map(Some),
        };
        let storage = match size {
            1 => storage_of(LaneType::U8),
            2 => storage_of(LaneType::U16),
            4 => Storage::I4,
            8 => Storage::I8,
            _ => Storage::Struct(self.runtime.types.half_of(call.returns)?),
        };
        let mut operands = call.operands();
        operands.pop();
        operands.push((Form::Value(shape), self.load(storage, place)?));
        self.apply_kernel((Family::X86, call.name), &operands, call.returns)
    }

    /// `AddScalar` and its kin are `Add` in the lowest lane, and keep the first operand's others.
    /// One that has a single operand may be given those others apart.
    fn try_lowest_lane(&mut self, call: &VectorCall) -> Imported<bool> {
        let (name, operands) = (call.name.replacen("Scalar", "", 1), call.operands());
        for own in [&operands[..], &operands[1..]] {
            if let Some(all) = self.apply_kernel((Family::X86, &name), own, call.returns)? {
                let both = [operands[0], (call.result, all)];
                let result = self.apply_kernel((Family::X86, "MoveScalar"), &both, call.returns)?;
                return self.push_any(result);
            }
        }
        Ok(false)
    }

    /// The vector that is loaded or stored and its lane, and for a gather the indices and theirs.
    fn types_of_lanes(&mut self, call: &VectorCall) -> Imported<Vec<TypeId>> {
        let types = &mut self.runtime.types;
        let parameters = types.signature(call.method)?.arguments.clone();
        let is_pointer = |&ty: &TypeId| matches!(types.kind(ty), TypeKind::Pointer(_));
        let vectors = match parameters.iter().position(is_pointer) {
            Some(pointer) if call.name.starts_with("Gather") => {
                vec![call.returns, parameters[pointer + 1]]
            }
            _ => vec![parameters[1]],
        };
        Ok(vectors
            .into_iter()
            .flat_map(|vector| [vector, types.type_arguments(vector)[0]])
            .collect())
    }

    /// Calls the overlay's C# for an instruction that is many steps.
    fn try_helper(&mut self, call: &VectorCall, type_arguments: &[TypeId]) -> Imported<bool> {
        let types = &mut self.runtime.types;
        let name = call
            .name
            .trim_end_matches("Vector128")
            .trim_end_matches("Vector256");
        let (helpers, wanted) = (
            types.known_type(KnownType::X86Helpers),
            types.signature(call.method)?,
        );
        for helper in types.methods_named(helpers, name, type_arguments) {
            if types.signature(helper)? == wanted {
                self.call(helper, call.arguments.to_vec())?;
                return Ok(true);
            }
        }
        Ok(false)
    }
}
