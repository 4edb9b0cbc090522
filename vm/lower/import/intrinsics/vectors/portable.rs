//! The methods of `Vector128`, `Vector256` and `Vector<T>`. One that is not known here runs as IL.

use super::building::{constant, storage_of};
use super::calls::{Form, VectorCall};
use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Operand, Place};
use crate::types::Scalar;
use crate::vectors::{Cpu, Family, Shape};

impl Importer<'_> {
    pub(super) fn try_portable(&mut self, call: &VectorCall) -> Imported<bool> {
        let first = call.parameters.first().and_then(|form| form.vector());
        let result = match (call.name, first, call.result.vector()) {
            ("get_Count", ..) => {
                let owner = self.runtime.types.method(call.method).owner;
                let shape = self.form_of(owner).vector();
                shape.map(|shape| Value::int32(shape.lane_count() as i32))
            }
            (
                "Store" | "StoreUnsafe" | "StoreAligned" | "StoreAlignedNonTemporal",
                Some(shape),
                None,
            ) => {
                let place = self.vector_place(call, shape, &call.arguments[1..])?;
                self.store(call.arguments[0].storage, place, call.arguments[0])?;
                return Ok(true);
            }
            (_, None, Some(shape)) => self.made_vector(call, shape)?,
            (_, Some(shape), _) => self.on_vector(call, shape)?,
            _ => None,
        };
        Ok(self.push_any(result)? || self.try_kernel(Family::Portable, call)?)
    }

    /// For a method that gives a vector, and does not start from one.
    fn made_vector(&mut self, call: &VectorCall, shape: Shape) -> Imported<Option<Value>> {
        let all = 0..shape.lane_count();
        let is_lane = |form: &Form| *form == Form::Value(Shape::scalar(shape.lane));
        let lanes: Vec<Operand> = match call.name {
            "Load" | "LoadUnsafe" | "LoadAligned" | "LoadAlignedNonTemporal" => {
                let place = self.vector_place(call, shape, call.arguments)?;
                return self.load_typed(call.returns, place).map(Some);
            }
            "get_Zero" => return self.uniform_vector(call, 0),
            "get_AllBitsSet" => return self.uniform_vector(call, u64::MAX),
            "get_One" => all.map(|_| constant(1, shape.lane)).collect(),
            "get_Indices" => all.map(|index| constant(index, shape.lane)).collect(),
            "Create"
                if call.arguments.len() == all.len() && call.parameters.iter().all(is_lane) =>
            {
                call.arguments.iter().map(|lane| lane.operand).collect()
            }
            _ => return Ok(None),
        };
        self.build_vector(call.returns, shape, &lanes).map(Some)
    }

    fn uniform_vector(&mut self, call: &VectorCall, bits: u64) -> Imported<Option<Value>> {
        let lane = call
            .result
            .shape()
            .map(|shape| Form::Value(Shape::scalar(shape.lane)));
        let operand = (
            lane.unwrap_or(Form::Other),
            Value::constant(bits, Scalar::I8),
        );
        self.apply_kernel((Family::Portable, "Create"), &[operand], call.returns)
    }

    /// For a method whose first parameter is a vector.
    fn on_vector(&mut self, call: &VectorCall, shape: Shape) -> Imported<Option<Value>> {
        let vector = call.arguments[0];
        let index = call
            .arguments
            .get(1)
            .map_or(Some(0), |index| index.operand.constant());
        let index = index
            .filter(|&index| index < shape.lane_count().into())
            .map(|index| index as u32);
        let keeps_width = call
            .result
            .vector()
            .is_some_and(|result| result.width == shape.width);
        match (call.name, index) {
            ("ToScalar" | "GetElement", Some(index)) => {
                let lane =
                    self.part_of_vector(vector, storage_of(shape.lane), index * shape.lane.size());
                lane.map(Some)
            }
            ("WithElement", Some(index)) => self
                .with_lane(vector, shape.lane, index, call.arguments[2])
                .map(Some),
            ("MultiplyAddEstimate", _) if self.runtime.types.cpu == Cpu::Avx2 => self.apply_kernel(
                (Family::Portable, "FusedMultiplyAdd"),
                &call.operands(),
                call.returns,
            ),
            (name, _) if keeps_width && (name.starts_with("As") || name == "op_Explicit") => {
                let storage = self.storage(call.returns)?;
                Ok(Some(
                    Value::new(vector.operand, storage).typed(call.returns),
                ))
            }
            _ => Ok(None),
        }
    }

    /// `address` is a pointer, and perhaps a number of lanes beyond it.
    pub(super) fn vector_place(
        &mut self,
        call: &VectorCall,
        shape: Shape,
        address: &[Value],
    ) -> Imported<Place> {
        let mut pointer = address[0];
        if let [_, lanes] = address {
            let scaled = immediates::AddScaled {
                size: shape.lane.size(),
            };
            pointer = self.produce(Scalar::ByRef, scaled, &[pointer.operand, lanes.operand])?;
        }
        if call.name.contains("Aligned") {
            let alignment = shape.width;
            self.emit(
                None,
                Action::op(immediates::RequireAligned { alignment }, &[pointer.operand]),
            );
        }
        self.pointee(pointer)
    }
}
