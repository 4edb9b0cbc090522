//! Static fields, and the places at which a static constructor must have run.

use std::sync::Arc;

use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::memory::Address;
use crate::types::{Field, KnownField, Problem, Scalar, Storage, TypeId};

impl Importer<'_> {
    /// `ldsfld`
    pub fn load_static(&mut self, field: Field) -> Imported {
        if self.runtime.types.is_field(field, KnownField::StringEmpty) {
            return self.load_string(&Arc::default());
        }
        let address = self.static_address(field)?;
        let ty = self.runtime.types.field_type(field)?;
        let mut value = self.load_typed(ty, self.pointee(address)?)?;
        if let Some(place) = address.operand.constant().map(Address)
            && self.is_settled(field)
        {
            let storage = self.storage(ty)?;
            let memory = &self.runtime.memory;
            match storage {
                Storage::I4 => value = Value::int32(memory.get(place)).typed(ty),
                Storage::Scalar(Scalar::U1) => {
                    value = Value::constant(memory.get::<u8>(place).into(), Scalar::U1).typed(ty);
                }
                Storage::REFERENCE => {
                    let shape = self.runtime.heap.shapes.read(memory, memory.pointer(place));
                    let class = shape.ok().map(|(shape, _)| shape.ty);
                    value.ty = class
                        .filter(|&class| self.runtime.types.is_exact(class))
                        .or(value.ty);
                }
                _ => {}
            }
        }
        self.push(value)
    }

    /// Whether it is a `readonly` field of .NET's own, whose static constructor has ended. A program
    /// may write one of its own all the same.
    fn is_settled(&mut self, field: Field) -> bool {
        let types = &self.runtime.types;
        self.mode.optimizes
            && types.library().is_installed()
            && types.assembly_of(field.owner).number().is_none()
            && types.field_declaration(field).is_read_only()
            && self.runtime.has_run_initializer(field.owner)
    }

    /// `ldsflda`
    pub fn load_static_address(&mut self, field: Field) -> Imported {
        let address = self.static_address(field)?;
        let address = self.bound_to_static(address, field)?;
        self.push(address)
    }

    /// `stsfld`
    pub fn store_static(&mut self, field: Field) -> Imported {
        // The value stays on the stack, and so is a root, while the static constructor runs.
        let address = self.static_address(field)?;
        let storage = self.runtime.types.field_storage(field)?;
        let value = self.pop()?;
        self.store(storage, self.pointee(address)?, value)
    }

    /// The field's address, once its class has been initialised.
    fn static_address(&mut self, field: Field) -> Imported<Value> {
        if !self.is_static(field) {
            return Err(Problem::invalid(
                "it needs a static field, and this one belongs to an instance",
            )
            .with_help(Some(
                "push the object, and use `ldfld`, `ldflda` or `stfld`",
            )));
        }
        let extent = self.runtime.static_field(field)?;
        self.initialize(field.owner);
        let Some(pointer) = self.runtime.thread_static(field)? else {
            return Ok(Value::constant(extent.start.0, Scalar::ByRef));
        };
        let pointer = self.pointee(Value::constant(pointer.0, Scalar::ByRef))?;
        self.load(Storage::BYREF, pointer)
    }

    /// Runs the type's static constructor here, unless it has run.
    pub fn initialize(&mut self, ty: TypeId) {
        if let Some(initializer) = self.runtime.unfinished_initializer(ty) {
            self.perform(immediates::Initialize { initializer }, &[]);
        }
    }

    /// A class without `beforefieldinit` is initialised on entry to any method of it that can run
    /// before an instance has been constructed.
    pub fn initialize_owner(&mut self) -> Imported {
        let types = &mut self.runtime.types;
        let owner = types.method(self.method.id).owner;
        let declaration = types.method(self.method.id).declaration.clone();
        let is_precise = types
            .declaration(owner)
            .is_some_and(|class| !class.is_before_field_init());
        let needs_no_instance = !declaration.signature.has_this
            || &*declaration.name == ".ctor"
            || types.is_interface(owner)
            || types.is_value_type(owner)?;
        if is_precise && needs_no_instance && !declaration.is_static_constructor() {
            self.initialize(owner);
        }
        Ok(())
    }
}
