//! Fields, statics, allocation, casts and boxes.

use super::{Imported, Importer, Value};
use crate::heap::{Finalizer, LARGE_SIZE, LENGTH};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Operand, Place, fields};
use crate::memory::METHOD_TABLES;
use crate::metadata::{Body, Comparison, FieldRef, Operation};
use crate::runtime::Selector;
use crate::types::{ExceptionKind, Field, Problem, Scalar, Storage, TypeId};

/// Where an object's first field, or a box's value, lies.
const DATA: u64 = LENGTH;

impl Importer<'_> {
    pub fn resolve_field(&mut self, field: &FieldRef) -> Imported<Field> {
        let field = self.runtime.types.load_field(field, &self.frame.generics)?;
        self.runtime
            .types
            .check_field_access(self.frame.method, field)
            .map(|()| field)
    }

    fn is_static(&self, field: Field) -> bool {
        self.runtime.types.field_declaration(field).is_static
    }

    /// From a reference for a class's field, and from the value's start for a struct's.
    fn field_offset(&mut self, field: Field) -> Imported<u64> {
        let start = if self.runtime.types.is_value_type(field.owner)? {
            0
        } else {
            DATA
        };
        Ok(start + u64::from(self.runtime.types.field_offset(field)?))
    }

    pub fn load_field(&mut self, reference: &FieldRef) -> Imported<Value> {
        let field = self.resolve_field(reference)?;
        let owner = self.pop()?;
        if self.is_static(field) {
            return self.load_static(field);
        }
        let storage = self.runtime.types.field_storage(field)?;
        let offset = self.field_offset(field)?;
        let place = match (owner.storage, owner.operand) {
            (Storage::Struct(_), Operand::Var(var)) => {
                if offset + u64::from(self.runtime.types.size_of(storage)?)
                    > self.graph.var(var).size.into()
                {
                    return Err(self.mismatch(owner, &self.describe(Storage::Struct(field.owner))));
                }
                Place::Frame(var, offset as u32)
            }
            // The one field of an enum or a primitive is the value itself.
            (Storage::Scalar(Scalar::I4 | Scalar::R4 | Scalar::R8), _)
                if self.storage(field.owner)? == storage =>
            {
                return Ok(owner);
            }
            _ => self.place_at(owner, offset)?,
        };
        let ty = self.runtime.types.field_type(field)?;
        Ok(self.load(storage, place)?.typed(ty))
    }

    pub fn load_field_address(&mut self, reference: &FieldRef) -> Imported<Value> {
        let field = self.resolve_field(reference)?;
        let owner = self.pop()?;
        if self.is_static(field) {
            return self.static_address(field);
        }
        let storage = self.runtime.types.field_storage(field)?;
        let offset = self.field_offset(field)?;
        let size = self.runtime.types.size_of(storage)?;
        self.perform(Op::NullCheck, &[self.as_pointer(owner)?], 0);
        self.offset_from(owner, offset, size)
    }

    pub fn store_field(&mut self, reference: &FieldRef) -> Imported {
        let field = self.resolve_field(reference)?;
        self.require_depth(2)?;
        if self.is_static(field) {
            return self.store_static(field).and_then(|()| self.pop()).map(drop);
        }
        let [owner, value] = self.pop_array()?;
        let storage = self.runtime.types.field_storage(field)?;
        let offset = self.field_offset(field)?;
        let place = self.place_at(owner, offset)?;
        self.store(storage, place, value)
    }

    /// Runs the type's static constructor here, unless it has run.
    pub fn initialize(&mut self, ty: TypeId) {
        if let Some(initializer) = self.runtime.pending_initializer(ty) {
            self.perform(Op::Initialize, &[], initializer.into());
        }
    }

    /// Without `beforefieldinit`, entering a method that needs no instance to exist already runs
    /// the constructor.
    pub fn initialize_owner(&mut self) -> Imported {
        let method = self.runtime.types.method(self.frame.method);
        let owner = method.owner;
        let declaration = method.declaration.clone();
        let types = &mut self.runtime.types;
        let is_precise = types
            .declaration(owner)
            .is_some_and(|class| !class.is_before_field_init);
        let needs_no_instance = !declaration.signature.has_this
            || &*declaration.name == ".ctor"
            || types.is_interface(owner)
            || types.is_value_type(owner)?;
        if is_precise && needs_no_instance && &*declaration.name != ".cctor" {
            self.initialize(owner);
        }
        Ok(())
    }

    pub fn static_address(&mut self, field: Field) -> Imported<Value> {
        if !self.is_static(field) {
            return Err(Problem::invalid(
                "it needs a static field, and this one belongs to an instance",
            ));
        }
        let extent = self.runtime.static_field(field)?;
        self.initialize(field.owner);
        Ok(Value::constant(extent.start.0, Scalar::ByRef))
    }

    pub fn load_static(&mut self, field: Field) -> Imported<Value> {
        if field.owner == TypeId::STRING
            && &*self.runtime.types.field_declaration(field).name == "Empty"
        {
            return self.load_string(&[].into());
        }
        let place = self
            .static_address(field)
            .and_then(|address| self.place_at(address, 0))?;
        let ty = self.runtime.types.field_type(field)?;
        self.load_typed(ty, place)
    }

    pub fn store_static(&mut self, field: Field) -> Imported {
        let place = self
            .static_address(field)
            .and_then(|address| self.place_at(address, 0))?;
        let storage = self.runtime.types.field_storage(field)?;
        let value = self.pop()?;
        self.store(storage, place, value)
    }

    pub fn table_number(&mut self, ty: TypeId) -> Imported<u32> {
        Ok(METHOD_TABLES.index(self.runtime.method_table(ty)?) as u32)
    }

    /// An instance of a class, or an empty box.
    pub fn allocate(&mut self, ty: TypeId) -> Imported<Value> {
        let table = self.runtime.method_table(ty)?;
        let is_plain =
            |size: u32, finalizer| u64::from(size) < LARGE_SIZE && finalizer == Finalizer::None;
        let (op, size) = match self.runtime.heap.shapes.get(table) {
            Some(shape) if is_plain(shape.base_size, shape.finalizer) => (Op::New, shape.base_size),
            _ => (Op::NewSpecial, 0),
        };
        Ok(self
            .produce(
                Scalar::Reference,
                op,
                &[],
                fields(METHOD_TABLES.index(table) as u32, size),
            )?
            .typed(ty))
    }

    /// `None` if every object passes. A box of `T?` is a box of `T`.
    fn cast_row(&mut self, ty: TypeId) -> Imported<Option<u64>> {
        let ty = self.runtime.types.nullable_argument(ty).unwrap_or(ty);
        self.runtime.types.base(ty)?;
        Ok((ty != TypeId::OBJECT).then(|| self.runtime.row(Selector::Cast(ty)).into()))
    }

    fn pop_object(&mut self) -> Imported<Value> {
        let value = self.pop()?;
        Ok(Value {
            ty: value.ty,
            ..Value::new(self.coerce(value, Storage::REFERENCE)?, Storage::REFERENCE)
        })
    }

    pub fn cast(&mut self, ty: TypeId) -> Imported<Value> {
        let object = self.pop_object()?;
        if let Some(row) = self.cast_row(ty)? {
            self.perform(Op::Cast, &[object.operand], row);
        }
        Ok(Value {
            ty: (self.storage(ty)? == Storage::REFERENCE).then_some(ty),
            ..object
        })
    }

    pub fn is_instance(&mut self, ty: TypeId) -> Imported<Value> {
        let object = self.pop_object()?;
        let Some(row) = self.cast_row(ty)? else {
            return Ok(object);
        };
        let result = self.produce(Scalar::Reference, Op::IsInstance, &[object.operand], row)?;
        Ok(Value {
            ty: (self.storage(ty)? == Storage::REFERENCE).then_some(ty),
            ..result
        })
    }

    /// A box that is only tested or opened again is never made, as on CoreCLR, so generic code
    /// allocates no more.
    pub fn box_instruction(&mut self, body: &Body, ty: TypeId) -> Imported {
        use Operation::*;
        self.require_depth(1)?;
        if !self.runtime.types.is_value_type(ty)?
            || self.runtime.types.nullable_argument(ty).is_some()
        {
            return self.box_top(ty);
        }
        let is_tested_after =
            |importer: &Self, distance: u32| match importer.following(body, distance) {
                Some(BranchIfTrue(_) | BranchIfFalse(_)) => true,
                Some(LoadNull) => {
                    matches!(
                        importer.following(body, distance + 1),
                        Some(Compare(Comparison::Equal | Comparison::GreaterUn))
                    )
                }
                _ => false,
            };
        let is_present = match self.following(body, 1) {
            _ if is_tested_after(self, 1) => true,
            Some(IsInstance(wanted)) if is_tested_after(self, 2) => {
                let wanted = self.resolve(wanted)?;
                self.position += 1;
                self.runtime.types.is_assignable(
                    ty,
                    self.runtime
                        .types
                        .nullable_argument(wanted)
                        .unwrap_or(wanted),
                )
            }
            Some(UnboxAny(wanted)) if self.resolve(wanted) == Ok(ty) => {
                return self.skip_box(ty, 1);
            }
            Some(IsInstance(tested)) if self.resolve(tested) == Ok(ty) => {
                return match self.following(body, 2) {
                    Some(UnboxAny(wanted)) if self.resolve(wanted) == Ok(ty) => {
                        self.skip_box(ty, 2)
                    }
                    _ => self.box_top(ty),
                };
            }
            _ => return self.box_top(ty),
        };
        self.pop()?;
        self.push(Value::int32(is_present.into()))
    }

    /// Passes over the instructions that would take the value out of its box again.
    fn skip_box(&mut self, ty: TypeId, count: u32) -> Imported {
        self.position += count;
        let storage = self.storage(ty)?;
        let value = self.pop()?;
        let operand = self.coerce(value, storage)?;
        self.push(Value::new(operand, storage))
    }

    /// Boxes the top of the stack.
    pub fn box_top(&mut self, ty: TypeId) -> Imported {
        let storage = self.storage(ty)?;
        if let Some(inner) = self.runtime.types.nullable_argument(ty) {
            let value = self.pop()?;
            return self.call_runtime("BoxNullable", &[inner], vec![value]);
        }
        if storage == Storage::REFERENCE {
            return Ok(());
        }
        if storage == Storage::BYREF
            || self
                .runtime
                .types
                .declaration(ty)
                .is_some_and(|class| class.is_by_ref_like)
        {
            return Err(Problem::invalid(
                "a byref or a byref-like struct cannot be boxed",
            ));
        }
        let object = self.allocate(ty)?;
        let value = self.pop()?;
        let place = self.place_at(object, DATA)?;
        self.store(storage, place, value)?;
        self.push(Value { ty: None, ..object })
    }

    pub fn unbox(&mut self, ty: TypeId) -> Imported<Value> {
        let storage = self.storage(ty)?;
        if self.runtime.types.nullable_argument(ty).is_some() {
            // No box holds a `T?`, so the pointer is to a copy, which must last as long as the
            // frame.
            let value = self.unbox_any(ty).and_then(|()| self.pop())?;
            let copy = self.lasting_temporary(ty)?;
            self.store(storage, Place::Frame(copy, 0), value)?;
            return self.address_of(copy);
        }
        if storage == Storage::REFERENCE {
            return Err(Problem::invalid("it needs a value type")
                .with_help(Some("use `unbox.any` or `castclass`")));
        }
        let object = self.pop_object()?;
        let row = self.runtime.row(Selector::Unbox(ty));
        self.perform(Op::Require, &[object.operand], row.into());
        let size = self.runtime.types.size_of(storage)?;
        self.offset_from(object, DATA, size)
    }

    pub fn unbox_any(&mut self, ty: TypeId) -> Imported {
        let value = if let Some(inner) = self.runtime.types.nullable_argument(ty) {
            let object = self.pop_object()?;
            return self.call_runtime("UnboxNullable", &[inner], vec![object]);
        } else if self.storage(ty)? == Storage::REFERENCE {
            self.cast(ty)?
        } else {
            let place = self
                .unbox(ty)
                .and_then(|address| self.place_at(address, 0))?;
            self.load_typed(ty, place)?
        };
        self.push(value)
    }

    /// The library's handle struct for a method table, a field's number or a function pointer.
    pub fn handle_struct(&mut self, name: &str, value: Value) -> Imported<Value> {
        let maker = self.runtime.types.library_method(name, "FromToken", &[])?;
        self.invoke(maker, vec![value], super::calls::Manner::default())?;
        self.pop()
    }

    /// With `Type.GetTypeFromHandle` after it, this is `typeof`, which becomes a constant.
    pub fn load_type_token(&mut self, body: &Body, ty: TypeId) -> Imported<Value> {
        let is_typeof = match self.following(body, 1) {
            Some(Operation::Call(method)) if &*method.name == "GetTypeFromHandle" => {
                let owner = self
                    .resolve_method(method)
                    .map(|method| self.runtime.types.method(method).owner);
                owner.is_ok_and(|owner| {
                    self.runtime.types.library_name(owner) == Some("System.Type")
                })
            }
            _ => false,
        };
        if !is_typeof {
            let table = self.runtime.method_table(ty)?;
            return self.handle_struct("System.RuntimeTypeHandle", Value::pointer(table));
        }
        self.position += 1;
        self.type_object(ty)
    }

    pub fn type_object(&mut self, ty: TypeId) -> Imported<Value> {
        let table = self.runtime.method_table(ty)?;
        let object = match self.runtime.known_type_object(table) {
            Some(object) => Value::constant(object.0, Scalar::Reference),
            None => self.produce(
                Scalar::Reference,
                Op::LoadType,
                &[],
                METHOD_TABLES.index(table) as u64,
            )?,
        };
        Ok(object.typed(self.runtime.types.library_type("System.RuntimeType")))
    }

    pub fn make_typed_reference(&mut self, ty: TypeId) -> Imported<Value> {
        let address = self.pop()?;
        let table = self.runtime.method_table(ty)?;
        let storage = Storage::Struct(TypeId::TYPED_REFERENCE);
        let pair = self.memory_temporary(storage)?;
        self.store(Storage::BYREF, Place::Frame(pair, 0), address)?;
        self.store(Storage::I8, Place::Frame(pair, 8), Value::pointer(table))?;
        Ok(Value::new(pair, storage))
    }

    fn typed_reference_part(
        &mut self,
        pair: Value,
        storage: Storage,
        offset: u32,
    ) -> Imported<Value> {
        let pair = self.coerce(pair, Storage::Struct(TypeId::TYPED_REFERENCE))?;
        self.load(
            storage,
            Place::Frame(
                pair.var().expect("a struct on the stack is a variable"),
                offset,
            ),
        )
    }

    pub fn typed_reference_type(&mut self) -> Imported<Value> {
        let table = self
            .pop()
            .and_then(|pair| self.typed_reference_part(pair, Storage::I8, 8))?;
        self.handle_struct("System.RuntimeTypeHandle", table)
    }

    pub fn typed_reference_value(&mut self, ty: TypeId) -> Imported<Value> {
        let pair = self.pop()?;
        let wanted = self.runtime.method_table(ty)?;
        let found = self.typed_reference_part(pair, Storage::I8, 8)?;
        let differs = self.add_block(self.position);
        let matches = self.add_block(self.position);
        self.branch(
            Op::IfEq,
            [found.operand, Operand::Const(wanted.0)],
            matches,
            differs,
        );
        self.start(differs);
        self.fail(Problem::throws(
            ExceptionKind::InvalidCast,
            "Specified cast is not valid.",
        ));
        self.start(matches);
        self.typed_reference_part(pair, Storage::BYREF, 0)
    }
}
