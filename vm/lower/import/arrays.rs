//! Vectors, and the methods that the runtime gives every other array type.

use super::{Imported, Importer, Value};
use crate::heap::{ELEMENTS, LENGTH};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Kind, Operand, Place, fields};
use crate::metadata::MethodRef;
use crate::runtime::Selector;
use crate::types::{ExceptionKind, Problem, Scalar, Storage, TypeId, TypeKind};

impl Importer<'_> {
    pub fn new_vector(&mut self, element: TypeId) -> Imported<Value> {
        self.storage(element)?;
        let vector = self.runtime.types.intern(TypeKind::Vector(element))?;
        let table = self.table_number(vector)?;
        let size = self.element_size(element)?;
        let length = self.pop().and_then(|length| self.as_integer(length))?;
        Ok(self
            .produce(
                Scalar::Reference,
                Op::NewArray,
                &[length],
                fields(table, size),
            )?
            .typed(vector))
    }

    fn element_size(&mut self, element: TypeId) -> Imported<u32> {
        self.storage(element)
            .and_then(|storage| self.runtime.types.size_of(storage))
    }

    fn as_array(&self, value: Value) -> Imported<Operand> {
        match value.storage {
            Storage::REFERENCE | Storage::BYREF | Storage::I8 => Ok(value.operand),
            _ => Err(self.mismatch(value, "an array")),
        }
    }

    pub fn load_length(&mut self) -> Imported<Value> {
        let array = self.pop().and_then(|array| self.as_array(array))?;
        let length = self.load(Storage::I4, Place::Pointer(array, LENGTH as u32))?;
        Ok(Value {
            storage: Storage::I8,
            fits: Some(Scalar::I4),
            ..length
        })
    }

    fn element_address(&mut self, element: TypeId, array: Value, index: Value) -> Imported<Value> {
        let place = Place::Element(self.as_array(array)?, self.as_integer(index)?);
        let size = self.element_size(element)?;
        self.define(Storage::BYREF, Kind::Address(place, size))
    }

    fn element_place(&mut self, element: TypeId, array: Value, index: Value) -> Imported<Place> {
        match self.storage(element)? {
            Storage::Scalar(_) => Ok(Place::Element(
                self.as_array(array)?,
                self.as_integer(index)?,
            )),
            Storage::Struct(_) => Ok(Place::Pointer(
                self.element_address(element, array, index)?.operand,
                0,
            )),
        }
    }

    /// `ldelem.ref` and `stelem.ref` say less of the elements than the array's declared type does.
    fn declared_element(&mut self, element: TypeId, array: Value) -> TypeId {
        let declared = array
            .ty
            .filter(|&ty| self.runtime.types.rank_of(ty).is_some());
        let declared = declared
            .and_then(|ty| self.runtime.types.element_of(ty))
            .filter(|_| element == TypeId::OBJECT);
        declared
            .filter(|&ty| self.storage(ty) == Ok(Storage::REFERENCE))
            .unwrap_or(element)
    }

    pub fn load_element(&mut self, element: TypeId) -> Imported<Value> {
        let [array, index] = self.pop_array()?;
        let element = self.declared_element(element, array);
        let place = self.element_place(element, array, index)?;
        self.load_typed(element, place)
    }

    pub fn store_element(&mut self, element: TypeId) -> Imported {
        let [array, index, value] = self.pop_array()?;
        let storage = self.storage(element)?;
        let place = self.element_place(element, array, index)?;
        self.check_stored_type(element, array, index.operand, value)?;
        self.store(storage, place, value)
    }

    /// Arrays of references are covariant, so a store may not fit the array that is really there.
    fn check_stored_type(
        &mut self,
        element: TypeId,
        array: Value,
        index: Operand,
        value: Value,
    ) -> Imported {
        if self.storage(element)? != Storage::REFERENCE || value.operand == Operand::ZERO {
            return Ok(());
        }
        let declared = self.declared_element(TypeId::OBJECT, array);
        if value.ty != Some(declared) || !self.runtime.types.is_exact(declared) {
            let value = self.coerce(value, Storage::REFERENCE)?;
            self.perform(Op::CheckElement, &[array.operand, index, value], 0);
        }
        Ok(())
    }

    pub fn load_element_address(&mut self, element: TypeId) -> Imported<Value> {
        let [array, index] = self.pop_array()?;
        let address = self.element_address(element, array, index)?;
        self.check_array_type(element, array)?;
        Ok(address)
    }

    /// Through a byref, nothing would check a store; so the array must be of exactly the type
    /// named.
    fn check_array_type(&mut self, element: TypeId, array: Value) -> Imported {
        let is_covariant =
            self.storage(element)? == Storage::REFERENCE && !self.runtime.types.is_exact(element);
        if is_covariant && !self.frame.prefixes.is_read_only {
            let row = self.runtime.row(Selector::ArrayOf(element));
            self.perform(Op::Require, &[array.operand], row.into());
        }
        Ok(())
    }

    /// Imports a call of `Get`, `Set`, `Address` or `.ctor` on an array type, and returns whether
    /// it was one.
    pub fn array_method(&mut self, reference: &MethodRef) -> Imported<bool> {
        let Some(owner) = reference
            .owner
            .as_ref()
            .filter(|_| matches!(&*reference.name, "Get" | "Set" | "Address" | ".ctor"))
        else {
            return Ok(false);
        };
        let Ok(ty) = self.resolve(owner) else {
            return Ok(false);
        };
        let (Some(rank), Some(element)) = (
            self.runtime.types.rank_of(ty),
            self.runtime.types.element_of(ty),
        ) else {
            return Ok(false);
        };
        let rank = rank as usize;
        let count = reference.signature.parameters.len();
        let is_vector = matches!(self.runtime.types.kind(ty), TypeKind::Vector(_));
        let value = match &*reference.name {
            ".ctor" if is_vector && count == 1 => self.new_vector(element)?,
            ".ctor" if is_vector || count == rank || count == 2 * rank => {
                self.new_array(ty, count)?
            }
            "Set" if count == rank + 1 => {
                let value = self.pop()?;
                let (array, address) = self.pop_array_element(element, rank)?;
                self.check_stored_type(element, array, Operand::ZERO, value)?;
                let storage = self.storage(element)?;
                return self
                    .store(storage, Place::Pointer(address.operand, 0), value)
                    .map(|()| true);
            }
            "Get" if count == rank => {
                let (_, address) = self.pop_array_element(element, rank)?;
                self.load_typed(element, Place::Pointer(address.operand, 0))?
            }
            "Address" if count == rank => {
                let (array, address) = self.pop_array_element(element, rank)?;
                self.check_array_type(element, array).map(|()| address)?
            }
            _ => {
                return Err(Problem::throws(
                    ExceptionKind::MissingMethod,
                    format!("Method not found: '{reference}'."),
                ));
            }
        };
        self.push(value).map(|()| true)
    }

    /// Takes an array and its indices from the stack, and returns the array and the element's
    /// address.
    fn pop_array_element(&mut self, element: TypeId, rank: usize) -> Imported<(Value, Value)> {
        let values = self.pop_many(rank + 1)?;
        let array = self.as_array(values[0])?;
        let size = self.element_size(element)?;
        let indices: Vec<Operand> = values[1..]
            .iter()
            .map(|&i| self.coerce(i, Storage::I4))
            .collect::<Imported<_>>()?;
        let address = match indices[..] {
            [index] => self.produce(
                Scalar::ByRef,
                Op::RankOneAddress,
                &[array, index],
                fields(0, size),
            )?,
            [row, column] => self.produce(
                Scalar::ByRef,
                Op::MatrixAddress,
                &[array, row, column],
                fields(0, size),
            )?,
            _ => {
                let mut flat = Operand::ZERO;
                for (dimension, &index) in indices.iter().enumerate() {
                    let which = fields(0, (rank << 8 | dimension) as u32);
                    flat = self
                        .produce(Scalar::I8, Op::Dimension, &[array, index, flat], which)?
                        .operand;
                }
                let first = self.offset_from(values[0], ELEMENTS + 8 * rank as u64, 0)?;
                self.produce(
                    Scalar::ByRef,
                    Op::AddScaled,
                    &[first.operand, flat],
                    fields(0, size),
                )?
            }
        };
        Ok((values[0], address))
    }

    /// The library gets the constructor's arguments as a run of integers.
    fn new_array(&mut self, ty: TypeId, count: usize) -> Imported<Value> {
        let values = self.pop_many(count)?;
        let table = self.runtime.method_table(ty)?;
        let run = self.temporary(Storage::I8)?;
        let info = self.graph.var_mut(run);
        (info.size, info.is_in_memory) = (8 + 4 * count as u32, true);
        self.emit(Some(run), Kind::Op(Op::Declare, Default::default(), 0));
        for (index, value) in (0..).zip(values) {
            self.store(Storage::I4, Place::Frame(run, 4 * index), value)?;
        }
        let arguments = vec![
            Value::pointer(table),
            self.address_of(run)?,
            Value::int32(count as i32),
        ];
        self.call_runtime("NewArray", &[], arguments)?;
        Ok(self.pop()?.typed(ty))
    }
}
