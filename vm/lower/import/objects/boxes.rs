//! `box`, `unbox` and `unbox.any`.
//!
//! A box that the next instructions only test or open again is never made, as on CoreCLR, so
//! generic code allocates no more here than there.

use super::fields::OBJECT_DATA;
use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::Place;
use crate::metadata::{Body, Comparison, Operation, TypeSig};
use crate::runtime::Selector;
use crate::types::{KnownMethod, Problem, Storage, TypeId};

impl Importer<'_> {
    /// `box`
    pub fn box_instruction(&mut self, body: &Body, ty: &TypeSig) -> Imported {
        let ty = self.resolve_type(ty)?;
        self.require_depth(1)?;
        let types = &mut self.runtime.types;
        if !types.is_value_type(ty)? || types.nullable_argument(ty).is_some() {
            return self.box_top(ty);
        }
        if self.is_null_test(body, 1) {
            return self.replace_by_presence(true);
        }
        if self.is_unbox_any(body, 1, ty) {
            return self.keep_unboxed(ty, 1);
        }
        if let Some(Operation::IsInstance(tested)) = self.peek(body, 1) {
            let tested = self.resolve_type(tested);
            if self.is_null_test(body, 2) {
                let tested = self.boxed_type(tested?);
                let is_instance = self.runtime.types.is_assignable(ty, tested);
                self.method.skip(1);
                return self.replace_by_presence(is_instance);
            }
            if tested == Ok(ty) && self.is_unbox_any(body, 2, ty) {
                return self.keep_unboxed(ty, 2);
            }
        }
        self.box_top(ty)
    }

    /// Whether the instructions from `distance` ahead only ask if the top of the stack is null.
    fn is_null_test(&self, body: &Body, distance: u32) -> bool {
        match self.peek(body, distance) {
            Some(Operation::BranchIfTrue(_) | Operation::BranchIfFalse(_)) => true,
            Some(Operation::LoadNull) => matches!(
                self.peek(body, distance + 1),
                Some(Operation::Compare(
                    Comparison::Equal | Comparison::GreaterUn
                ))
            ),
            _ => false,
        }
    }

    /// Whether the instruction at `distance` ahead is `unbox.any` of that type.
    fn is_unbox_any(&mut self, body: &Body, distance: u32, ty: TypeId) -> bool {
        match self.peek(body, distance) {
            Some(Operation::UnboxAny(wanted)) => self.resolve_type(wanted) == Ok(ty),
            _ => false,
        }
    }

    /// Replaces the top of the stack by a constant that a test for null takes for an object, or for
    /// null.
    fn replace_by_presence(&mut self, is_present: bool) -> Imported {
        self.pop()?;
        self.push(Value::int32(is_present.into()))
    }

    /// Leaves the value on the stack, and passes over the instructions that would take it out of
    /// its box again.
    fn keep_unboxed(&mut self, ty: TypeId, instruction_count: u32) -> Imported {
        self.method.skip(instruction_count);
        let storage = self.storage(ty)?;
        let operand = self.pop_as(storage)?;
        self.push(Value::new(operand, storage))
    }

    /// Boxes the top of the stack, unless it is a reference.
    pub fn box_top(&mut self, ty: TypeId) -> Imported {
        let storage = self.storage(ty)?;
        if let Some(inner) = self.runtime.types.nullable_argument(ty) {
            let value = self.pop()?;
            return self.call_known(KnownMethod::BoxNullable, &[inner], vec![value]);
        }
        if storage == Storage::REFERENCE {
            let object = self.pop()?;
            self.expect_storage(object, storage);
            return self.push(object);
        }
        let class = self.runtime.types.declaration(ty);
        if storage == Storage::BYREF || class.is_some_and(|class| class.is_by_ref_like()) {
            return Err(
                Problem::invalid("a byref or a byref-like struct cannot be boxed")
                    .with_help(Some("box a copy of what it points to")),
            );
        }
        // The value stays on the stack, and so is a root, during the allocation.
        let object = self.allocate(ty)?;
        let value = self.pop()?;
        let place = self.place_at(object, OBJECT_DATA)?;
        self.store(storage, place, value)?;
        self.push(object.untyped())
    }

    /// `unbox`
    pub fn unbox(&mut self, ty: TypeId) -> Imported {
        let storage = self.storage(ty)?;
        if self.runtime.types.nullable_argument(ty).is_some() {
            return self.unbox_nullable(ty, storage);
        }
        if storage == Storage::REFERENCE {
            return Err(Problem::invalid("it needs a value type")
                .with_help(Some("use `unbox.any` or `castclass`")));
        }
        let object = self.pop_object()?;
        let row = self.row(Selector::Unbox(ty));
        self.perform(immediates::Require { row }, &[object.operand]);
        let size = self.runtime.types.size_of(storage)?;
        let address = self.address_at(object, OBJECT_DATA, size)?;
        self.push(address)
    }

    /// No box holds a `T?`, so the pointer is to a copy, which must last as long as the frame.
    fn unbox_nullable(&mut self, ty: TypeId, storage: Storage) -> Imported {
        self.unbox_any(ty)?;
        let value = self.pop()?;
        let copy = self.held_temporary(ty)?;
        self.store(storage, Place::Frame(copy, 0), value)?;
        let address = self.address_of(copy)?;
        self.push(address)
    }

    /// `unbox.any`
    pub fn unbox_any(&mut self, ty: TypeId) -> Imported {
        if let Some(inner) = self.runtime.types.nullable_argument(ty) {
            let object = self.pop_object()?;
            self.call_known(KnownMethod::UnboxNullable, &[inner], vec![object])
        } else if self.storage(ty)? == Storage::REFERENCE {
            self.cast(ty)
        } else {
            self.unbox(ty)?;
            self.load_object(ty)
        }
    }
}
