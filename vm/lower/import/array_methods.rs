//! The methods that the runtime gives every array type: `.ctor`, `Get`, `Set` and `Address`.
//!
//! No class declares them, so a call of one is recognised by its name and its owner. An array that
//! is no vector has an `int32` length for each dimension, then a lower bound for each, and then its
//! elements.

use super::state::{Imported, Importer, Value};
use crate::heap::ELEMENTS;
use crate::lower::bytecode::{ArrayDimension, Op, immediates};
use crate::lower::ir::{Action, Operand, Place};
use crate::metadata::MethodRef;
use crate::types::{
    ExceptionKind, KnownMethod, MethodId, Problem, Scalar, Storage, TypeId, TypeKind,
};

/// The bytes of one length, lower bound or index.
const BOUND_SIZE: u32 = Scalar::I4.size();

#[derive(Clone, Copy)]
pub struct ArrayType {
    ty: TypeId,
    element: TypeId,
    rank: usize,
}

/// An element that `Get`, `Set` or `Address` has been asked for.
struct Element {
    array: Value,
    address: Value,
}

/// What one of the runtime's methods of an array takes, as the words of a help.
fn parameters_of(method: &str, rank: usize) -> String {
    let each = match method {
        ".ctor" => "a length, or else a lower bound and a length,",
        _ => "an index",
    };
    let last = if method == "Set" {
        ", and then the value"
    } else {
        ""
    };
    format!("`{method}` takes {each} for each dimension{last}; this array type has {rank}")
}

impl Importer<'_> {
    /// The array type that owns the method, if the method is one of those that the runtime gives.
    pub fn array_method_owner(&mut self, reference: &MethodRef) -> Option<ArrayType> {
        if !matches!(&*reference.name, ".ctor" | "Get" | "Set" | "Address") {
            return None;
        }
        let ty = self.resolve_type(reference.owner.as_ref()?).ok()?;
        Some(ArrayType {
            ty,
            rank: self.runtime.types.rank_of(ty)? as usize,
            element: self.runtime.types.element_of(ty)?,
        })
    }

    pub fn call_array_method(&mut self, owner: ArrayType, reference: &MethodRef) -> Imported {
        let rank = owner.rank;
        let count = reference.signature.parameters.len();
        let is_vector = matches!(self.runtime.types.kind(owner.ty), TypeKind::Vector(_));
        match &*reference.name {
            ".ctor" if is_vector && count == 1 => self.new_vector(owner.element),
            ".ctor" if rank == 2 && count == 2 && self.mode.bypasses_library() => {
                self.new_matrix(owner)
            }
            ".ctor" if is_vector || count == rank || count == 2 * rank => {
                self.new_array(owner.ty, count)
            }
            "Get" if count == rank => {
                let element = self.pop_element(owner)?;
                let value = self.load_typed(owner.element, self.pointee(element.address)?)?;
                self.push(value)
            }
            "Set" if count == rank + 1 => {
                let value = self.pop()?;
                let element = self.pop_element(owner)?;
                // The element exists, so the one at index zero does too.
                self.check_stored_type(owner.element, element.array, Operand::ZERO, value)?;
                let storage = self.storage(owner.element)?;
                self.store(storage, self.pointee(element.address)?, value)
            }
            "Address" if count == rank => {
                let element = self.pop_element(owner)?;
                self.check_exact_element_type(owner.element, element.array)?;
                self.push(element.address)
            }
            _ => Err(Problem::throws(
                ExceptionKind::MissingMethod,
                format!("Method not found: '{reference}'."),
            )
            .with_help(Some(parameters_of(&reference.name, rank)))),
        }
    }

    /// Takes an array and its indices from the stack, and checks the indices.
    fn pop_element(&mut self, owner: ArrayType) -> Imported<Element> {
        let values = self.pop_many(owner.rank + 1)?;
        let array = values[0];
        let object = self.as_array(array)?;
        let size = self.size_of(owner.element)?;
        let mut indices = Vec::new();
        for &index in &values[1..] {
            indices.push(self.coerce(index, Storage::I4)?);
        }
        let address = match indices[..] {
            [index] => {
                let operator = immediates::RankOneAddress { size };
                self.produce(Scalar::ByRef, operator, &[object, index])?
            }
            [row, column] => {
                let operator = immediates::MatrixAddress { size };
                self.produce(Scalar::ByRef, operator, &[object, row, column])?
            }
            _ => self.address_by_dimension(array, &indices, size)?,
        };
        Ok(Element { array, address })
    }

    /// An element's address in an array of any rank, with one statement for each index.
    fn address_by_dimension(
        &mut self,
        array: Value,
        indices: &[Operand],
        size: u32,
    ) -> Imported<Value> {
        let rank = indices.len() as u8;
        let mut flat_index = Operand::ZERO;
        for (dimension, &index) in (0..rank).zip(indices) {
            let which = ArrayDimension { dimension, rank };
            let operands = [array.operand, index, flat_index];
            let next = self.produce(Scalar::I8, immediates::Dimension { which }, &operands)?;
            flat_index = next.operand;
        }
        let bounds_size = 2 * BOUND_SIZE * u32::from(rank);
        let first = self.address_at(array, ELEMENTS + u64::from(bounds_size), 0)?;
        let operands = [first.operand, flat_index];
        self.produce(Scalar::ByRef, immediates::AddScaled { size }, &operands)
    }

    fn new_matrix(&mut self, owner: ArrayType) -> Imported {
        let [rows, columns] = self.pop_array()?;
        let lengths = [
            self.coerce(rows, Storage::I4)?,
            self.coerce(columns, Storage::I4)?,
        ];
        let allocation = immediates::NewMatrix {
            class: self.table_number(owner.ty)?,
            element_size: self.size_of(owner.element)?,
        };
        let matrix = self.produce(Scalar::Reference, allocation, &lengths)?;
        self.push(matrix.typed(owner.ty))
    }

    /// The library makes the array. It gets the constructor's arguments as a run of integers.
    fn new_array(&mut self, ty: TypeId, count: usize) -> Imported {
        let bounds = self.pop_many(count)?;
        let table = self.runtime.method_table(ty)?;
        let run = self.temporary(Storage::I8)?;
        let info = self.graph.var_mut(run);
        info.size += BOUND_SIZE * count as u32;
        info.is_in_memory = true;
        self.emit(Some(run), Action::op(Op::Declare, &[]));
        for (index, bound) in (0..).zip(bounds) {
            self.store(Storage::I4, Place::Frame(run, BOUND_SIZE * index), bound)?;
        }
        let arguments = vec![
            Value::pointer(table),
            self.address_of(run)?,
            Value::int32(count as i32),
        ];
        self.call_known(KnownMethod::NewArray, &[], arguments)?;
        let array = self.pop()?;
        self.push(array.typed(ty))
    }

    /// If the call is of `Array.GetLength`, for a dimension that the array's type is known to have:
    /// that dimension.
    pub fn known_dimension(&self, method: MethodId, arguments: &[Value]) -> Option<u64> {
        let &[array, dimension] = arguments else {
            return None;
        };
        let types = &self.runtime.types;
        let dimension = dimension.operand.constant()?;
        let &TypeKind::Array(_, rank @ 2..) = types.kind(array.ty?) else {
            return None;
        };
        // The library's instructions count, whatever inlining has made known.
        let is_known = self.mode.optimizes
            && !self.mode.counts
            && dimension < rank.into()
            && types.is_method(method, KnownMethod::ArrayGetLength);
        is_known.then_some(dimension)
    }

    /// Does with one load what `Array.GetLength` does.
    pub fn load_dimension_length(&mut self, array: Value, dimension: u64) -> Imported {
        self.check_receiver(array);
        let place = self.place_at(array, ELEMENTS + u64::from(BOUND_SIZE) * dimension)?;
        let length = self.load(Storage::I4, place)?;
        self.push(length)
    }
}
