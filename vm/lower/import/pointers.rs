//! Places in memory, and the instructions that reach memory through a pointer.

use super::state::{Imported, Importer, Value, storage_on_stack};
use crate::lower::bytecode::{Op, Operator, immediates};
use crate::lower::ir::{Action, Operand, Place, Var};
use crate::memory::NEAR;
use crate::metadata::Body;
use crate::types::{Problem, Scalar, Storage, TypeId};

/// Making places and addresses, and loading and storing at a place.
impl Importer<'_> {
    /// The place that a pointer or a reference leads to.
    pub fn pointee(&self, pointer: Value) -> Imported<Place> {
        self.expect_pointer(pointer);
        Ok(Place::Pointer(self.as_pointer(pointer)?, 0))
    }

    /// The place that lies `offset` bytes from a pointer or a reference.
    pub fn place_at(&mut self, base: Value, offset: u64) -> Imported<Place> {
        let pointer = self.as_pointer(base)?;
        if offset < NEAR {
            return Ok(Place::Pointer(pointer, offset as u32));
        }
        // An access this far from null would not fault as one through null does.
        self.perform(Op::NullCheck, &[pointer]);
        let address = self.address_at(base, offset, 0)?;
        self.pointee(address)
    }

    /// The address that lies `offset` bytes from a base, which is not checked for null. It is a
    /// byref if the base is managed. `room` says how many bytes are known to be there.
    pub fn address_at(&mut self, base: Value, offset: u64, room: u32) -> Imported<Value> {
        let place = Place::Pointer(self.as_pointer(base)?, offset as u32);
        let storage = if base.is_managed_pointer() {
            Storage::BYREF
        } else {
            Storage::I8
        };
        self.define(storage, Action::Address(place, room))
    }

    pub fn address_of(&mut self, var: Var) -> Imported<Value> {
        let size = self.graph.var(var).size;
        self.define(Storage::BYREF, Action::Address(Place::Frame(var, 0), size))
    }

    pub fn load(&mut self, storage: Storage, place: Place) -> Imported<Value> {
        self.define(storage, Action::Load(storage, place))
    }

    pub fn load_typed(&mut self, ty: TypeId, place: Place) -> Imported<Value> {
        let storage = self.storage(ty)?;
        Ok(self.load(storage, place)?.typed(ty))
    }

    pub fn store(&mut self, storage: Storage, place: Place, value: Value) -> Imported {
        // The store itself cuts a small integer down.
        let operand = self.coerce(value, storage_on_stack(storage))?;
        self.emit(None, Action::Store(storage, place, operand));
        Ok(())
    }
}

/// The instructions that take a pointer or a size.
impl Importer<'_> {
    /// `ldobj`
    pub fn load_object(&mut self, ty: TypeId) -> Imported {
        let place = self.pop_pointee()?;
        let value = self.load_typed(ty, place)?;
        self.push(value)
    }

    /// `ldind.*`, whose type says how much to load, and not what is declared to be there.
    pub fn load_indirect(&mut self, ty: TypeId) -> Imported {
        let place = self.pop_pointee()?;
        let storage = self.storage(ty)?;
        let value = self.load(storage, place)?;
        self.push(value)
    }

    /// `stobj` and `stind.*`
    pub fn store_object(&mut self, ty: TypeId) -> Imported {
        let [pointer, value] = self.pop_array()?;
        let storage = self.storage(ty)?;
        self.store(storage, self.pointee(pointer)?, value)
    }

    /// `cpobj`
    pub fn copy_object(&mut self, ty: TypeId) -> Imported {
        self.require_depth(2)?;
        self.load_object(ty)?;
        self.store_object(ty)
    }

    /// `initobj`
    pub fn zero_object(&mut self, ty: TypeId) -> Imported {
        let storage = self.storage(ty)?;
        // No variable of the type is made, so nothing else finds out whether it has a layout.
        self.runtime.types.size_of(storage)?;
        let place = self.pop_pointee()?;
        self.emit(None, Action::Store(storage, place, Operand::ZERO));
        Ok(())
    }

    /// `cpblk` and `initblk`, whose second operand is a pointer and a byte respectively.
    pub fn write_bytes(&mut self, op: Op) -> Imported {
        let [destination, source, size] = self.pop_array()?;
        self.expect_pointer(destination);
        let destination = self.as_pointer(destination)?;
        match op {
            Op::FillBytes => self.expect_storage(source, Storage::I4),
            _ => self.expect_pointer(source),
        }
        let source = self.as_pointer(source)?;
        let size = self.as_unsigned(size)?;
        let operator = match op {
            Op::CopyBytes => immediates::CopyBytes { is_raw: true }.into(),
            _ => Operator::from(op),
        };
        self.perform(operator, &[destination, source, size]);
        Ok(())
    }

    /// `localloc`
    pub fn allocate_on_stack(&mut self, body: &Body) -> Imported {
        let size = self.pop()?;
        let size = self.as_unsigned(size)?;
        self.require_empty_stack("but for the size")?;
        if self.method.regions().is_in_handler_or_filter() {
            return Err(Problem::invalid("it is inside a handler or a filter")
                .with_help(Some("allocate before the `.try`")));
        }
        let pointer = self.produce(Scalar::I8, Op::LocalAlloc, &[size])?;
        self.mark_unwritten_block(body, pointer, size);
        self.push(pointer)
    }

    /// `sizeof`
    pub fn load_size(&mut self, ty: TypeId) -> Imported {
        let size = self.size_of(ty)?;
        self.push(Value::int32(size as i32))
    }

    fn pop_pointee(&mut self) -> Imported<Place> {
        let pointer = self.pop()?;
        self.pointee(pointer)
    }
}
