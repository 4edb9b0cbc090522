//! `ldfld`, `ldflda` and `stfld`. Each may also name a static field, and then ignores the object.

use crate::heap::LENGTH;
use crate::lower::bytecode::Op;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Operand, Place};
use crate::types::{Field, Scalar, Storage};

/// Where an object's first field, or a box's value, lies. An array has its length there.
pub const OBJECT_DATA: u64 = LENGTH;

impl Importer<'_> {
    /// `ldfld`
    pub fn load_field(&mut self, field: Field) -> Imported {
        let owner = self.pop()?;
        if self.is_static(field) {
            return self.load_static(field);
        }
        self.expect_owner(owner, field)?;
        let storage = self.runtime.types.field_storage(field)?;
        let offset = self.field_offset(field)?;
        let place = match (owner.storage, owner.operand) {
            (Storage::Struct(_), Operand::Var(var)) => {
                let end = offset + u64::from(self.runtime.types.size_of(storage)?);
                if end > self.graph.var(var).size.into() {
                    let wanted = self.describe(Storage::Struct(field.owner));
                    return Err(self.mismatch(owner, &wanted));
                }
                Place::Frame(var, offset as u32)
            }
            // The one field of an enum or a primitive is the value itself.
            (Storage::Scalar(Scalar::I4 | Scalar::R4 | Scalar::R8), _)
                if self.storage(field.owner)? == storage =>
            {
                return self.push(owner);
            }
            _ => self.place_at(owner, offset)?,
        };
        let ty = self.runtime.types.field_type(field)?;
        let value = self.load(storage, place)?;
        self.push(value.typed(ty))
    }

    /// `ldflda`
    pub fn load_field_address(&mut self, field: Field) -> Imported {
        let owner = self.pop()?;
        if self.is_static(field) {
            return self.load_static_address(field);
        }
        self.expect_owner(owner, field)?;
        let storage = self.runtime.types.field_storage(field)?;
        let offset = self.field_offset(field)?;
        let size = self.runtime.types.size_of(storage)?;
        self.perform(Op::NullCheck, &[self.as_pointer(owner)?]);
        let address = self.address_at(owner, offset, size)?;
        let address = self.bound_to_buffer(address, field)?;
        self.push(address)
    }

    /// `stfld`
    pub fn store_field(&mut self, field: Field) -> Imported {
        self.require_depth(2)?;
        if self.is_static(field) {
            self.store_static(field)?;
            return self.discard();
        }
        let [owner, value] = self.pop_array()?;
        self.expect_owner(owner, field)?;
        let storage = self.runtime.types.field_storage(field)?;
        let offset = self.field_offset(field)?;
        let place = self.place_at(owner, offset)?;
        self.store(storage, place, value)
    }

    pub fn is_static(&self, field: Field) -> bool {
        self.runtime.types.field_declaration(field).is_static()
    }

    fn expect_owner(&mut self, owner: Value, field: Field) -> Imported {
        if !self.runtime.types.is_value_type(field.owner)? {
            self.expect_storage(owner, Storage::REFERENCE);
        } else if owner.storage != Storage::Struct(field.owner) {
            self.expect_pointer(owner);
        }
        Ok(())
    }

    /// From the reference for a class's field, and from the value's start for a struct's.
    fn field_offset(&mut self, field: Field) -> Imported<u64> {
        let types = &mut self.runtime.types;
        let start = if types.is_value_type(field.owner)? {
            0
        } else {
            OBJECT_DATA
        };
        Ok(start + u64::from(types.field_offset(field)?))
    }
}
