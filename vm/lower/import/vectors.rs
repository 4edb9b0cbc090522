//! The instructions for vectors, which are the arrays of one dimension that start at zero.

use super::state::{Imported, Importer, Value};
use crate::heap::LENGTH;
use crate::lower::bytecode::{Op, immediates};
use crate::lower::ir::{Action, Operand, Place};
use crate::runtime::Selector;
use crate::types::{Scalar, Storage, TypeId, TypeKind};

impl Importer<'_> {
    /// `newarr`
    pub fn new_vector(&mut self, element: TypeId) -> Imported {
        // A type that no variable can have is refused as such, and not as an array's element.
        self.storage(element)?;
        let ty = self.runtime.types.intern(TypeKind::Vector(element))?;
        let allocation = immediates::NewArray {
            class: self.table_number(ty)?,
            element_size: self.size_of(element)?,
        };
        let length = self.pop()?;
        let length = self.as_integer(length)?;
        let vector = self.produce(Scalar::Reference, allocation, &[length])?;
        self.push(vector.typed(ty))
    }

    /// `ldlen`
    pub fn load_length(&mut self) -> Imported {
        let array = self.pop()?;
        let length = self.read_length(array)?;
        self.push(Value {
            storage: Storage::I8,
            fits: Some(Scalar::I4),
            ..length
        })
    }

    /// The length as an `int32`.
    pub fn read_length(&mut self, array: Value) -> Imported<Value> {
        let place = Place::Pointer(self.as_array(array)?, LENGTH as u32);
        self.load(Storage::I4, place)
    }

    /// `ldelem`
    pub fn load_element(&mut self, named: TypeId) -> Imported {
        let [array, index] = self.pop_array()?;
        // `ldelem.ref` says less of the elements than the array's declared type does.
        let element = match named {
            TypeId::OBJECT => self.declared_element_class(array),
            other => other,
        };
        let place = self.element_place(element, array, index)?;
        let value = self.load_typed(element, place)?;
        self.push(value)
    }

    /// `stelem`
    pub fn store_element(&mut self, element: TypeId) -> Imported {
        let [array, index, value] = self.pop_array()?;
        let storage = self.storage(element)?;
        let place = self.element_place(element, array, index)?;
        self.check_stored_type(element, array, index.operand, value)?;
        self.store(storage, place, value)
    }

    /// `ldelema`
    pub fn load_element_address(&mut self, element: TypeId) -> Imported {
        let [array, index] = self.pop_array()?;
        let address = self.element_address(element, array, index)?;
        self.check_exact_element_type(element, array)?;
        self.push(address)
    }

    pub fn as_array(&self, value: Value) -> Imported<Operand> {
        self.expect_storage(value, Storage::REFERENCE);
        match value.storage {
            Storage::REFERENCE | Storage::BYREF | Storage::I8 => Ok(value.operand),
            _ => Err(self.mismatch(value, "an array")),
        }
    }

    fn element_address(&mut self, element: TypeId, array: Value, index: Value) -> Imported<Value> {
        let place = Place::Element(self.as_array(array)?, self.as_integer(index)?);
        let size = self.size_of(element)?;
        self.define(Storage::BYREF, Action::Address(place, size))
    }

    /// Only scalars have loads and stores by index. A struct is reached through its address.
    fn element_place(&mut self, element: TypeId, array: Value, index: Value) -> Imported<Place> {
        match self.storage(element)? {
            Storage::Scalar(_) => Ok(Place::Element(
                self.as_array(array)?,
                self.as_integer(index)?,
            )),
            Storage::Struct(_) => {
                let address = self.element_address(element, array, index)?;
                self.pointee(address)
            }
        }
    }

    /// The class that the array's elements are declared to have, or else `object`.
    fn declared_element_class(&mut self, array: Value) -> TypeId {
        if let Some(ty) = array.ty
            && self.runtime.types.rank_of(ty).is_some()
            && let Some(element) = self.runtime.types.element_of(ty)
            && self.storage(element) == Ok(Storage::REFERENCE)
        {
            element
        } else {
            TypeId::OBJECT
        }
    }

    /// Arrays of references are covariant, so a store may not fit the array that is really there.
    pub fn check_stored_type(
        &mut self,
        element: TypeId,
        array: Value,
        index: Operand,
        value: Value,
    ) -> Imported {
        let is_null = value.operand == Operand::ZERO;
        if self.storage(element)? != Storage::REFERENCE || is_null {
            return Ok(());
        }
        let declared = self.declared_element_class(array);
        let must_fit = value.ty == Some(declared) && self.runtime.types.is_exact(declared);
        if !must_fit {
            let object = self.coerce(value, Storage::REFERENCE)?;
            self.perform(Op::CheckElement, &[array.operand, index, object]);
        }
        Ok(())
    }

    /// Nothing would check a store through an element's address, so the elements must have exactly
    /// the type that is named, unless the instruction has the prefix `readonly.`.
    pub fn check_exact_element_type(&mut self, element: TypeId, array: Value) -> Imported {
        let is_covariant =
            self.storage(element)? == Storage::REFERENCE && !self.runtime.types.is_exact(element);
        if is_covariant && !self.method.prefixes.is_read_only {
            let row = self.row(Selector::ArrayOf(element));
            self.perform(immediates::Require { row }, &[array.operand]);
        }
        Ok(())
    }
}
