//! What `check` must learn from the IL of the user's methods, before any pass can lose it: what a
//! pointer is held to, and where a `ref` is worked out.

use super::state::{Imported, Importer, Value};
use crate::lower::bytecode::{Confinement, Op, immediates};
use crate::lower::ir::{Action, Operand, Place};
use crate::metadata::{Body, Operation};
use crate::types::{Field, MethodId, Scalar, Storage, UNSAFE};

const MEMORY_MARSHAL: &str = "System.Runtime.InteropServices.MemoryMarshal";
const SPAN_LENGTH: u32 = 8;
/// How many instructions after a new `ref` are searched for its use.
const USE_REACH: u32 = 8;

/// The span that a call is about to take a `ref` from, in bytes.
pub struct TakenSpan {
    before: Operand,
    size: Operand,
}

impl Importer<'_> {
    pub fn is_checked(&self) -> bool {
        self.mode.checks && self.runtime.types.is_user_method(self.method.id)
    }

    fn bound(
        &mut self,
        pointer: Value,
        before: Operand,
        size: Operand,
        confinement: Confinement,
    ) -> Imported<Value> {
        let bound = Action::op(
            immediates::Bound { confinement },
            &[pointer.operand, before, size],
        );
        let operand = self.define(pointer.storage, bound)?.operand;
        Ok(Value { operand, ..pointer })
    }

    /// For the address that `ldflda` gives.
    pub fn bound_to_buffer(&mut self, address: Value, field: Field) -> Imported<Value> {
        if self.is_checked()
            && let Some(size) = self.runtime.types.size_of_inner_buffer(field)?
        {
            return self.bound(
                address,
                Operand::ZERO,
                Operand::Const(size.into()),
                Confinement::Buffer,
            );
        }
        Ok(address)
    }

    /// For the address that `ldsflda` gives. IL may read from one item of `.data` into the next.
    pub fn bound_to_static(&mut self, address: Value, field: Field) -> Imported<Value> {
        if !self.is_checked() {
            return Ok(address);
        }
        let extent = self.runtime.static_field(field)?;
        let is_constant = self.runtime.is_constant(extent.start);
        let types = &mut self.runtime.types;
        let storage = types.field_storage(field)?;
        let is_tracked = types.is_tracked(storage)?;
        let confinement = match &types.field_declaration(field).data {
            _ if is_constant => Confinement::ConstantData,
            Some(_) => return Ok(address),
            None if storage == Storage::REFERENCE => Confinement::StaticReference,
            None if is_tracked => Confinement::MovableStatic,
            None => Confinement::Static,
        };
        self.bound(
            address,
            Operand::ZERO,
            Operand::Const(extent.size()),
            confinement,
        )
    }

    /// For a call that is about to be made.
    pub fn span_taken_by(
        &mut self,
        method: MethodId,
        arguments: &[Value],
    ) -> Imported<Option<TakenSpan>> {
        if !self.mode.is_strict || !self.is_checked() {
            return Ok(None);
        }
        let types = &mut self.runtime.types;
        let owner = types
            .outermost_name(types.method(method).owner)
            .unwrap_or_default();
        let is_of_span = types.is_span(types.method(method).owner);
        let place = match (&*types.method(method).declaration.name, arguments) {
            ("get_Item" | "GetPinnableReference", &[this, ..]) if is_of_span => {
                Place::Pointer(this.operand, SPAN_LENGTH)
            }
            ("GetReference", &[span])
                if owner == MEMORY_MARSHAL
                    && let Some(var) = span.operand.var() =>
            {
                Place::Frame(var, SPAN_LENGTH)
            }
            _ => return Ok(None),
        };
        let returned = types.signature(method)?.returns;
        let element = types.element_of(returned).unwrap_or(returned);
        let stride = Operand::Const(self.size_of(element)?.into());
        let length = self.load(Storage::I4, place)?.operand;
        let index = arguments
            .get(1)
            .map_or(Operand::ZERO, |index| index.operand);
        Ok(Some(TakenSpan {
            before: self
                .compute(Scalar::I8, Op::MulI64, &[index, stride])?
                .operand,
            size: self
                .compute(Scalar::I8, Op::MulI64, &[length, stride])?
                .operand,
        }))
    }

    /// For a call that has been made, and has pushed any result.
    pub fn check_result_of(
        &mut self,
        body: &Body,
        method: MethodId,
        span: Option<TakenSpan>,
    ) -> Imported {
        if !self.is_checked() || self.block.is_none() {
            return Ok(());
        }
        if let Some(TakenSpan { before, size }) = span {
            let taken = self.pop()?;
            let bound = self.bound(taken, before, size, Confinement::Span)?;
            return self.push(bound);
        }
        let types = &self.runtime.types;
        let name = &types.method(method).declaration.name;
        if types.outermost_name(types.method(method).owner) == Some(UNSAFE)
            && (name.starts_with("Add") || name.starts_with("Subtract"))
        {
            self.check_new_ref(body);
        }
        Ok(())
    }

    /// For the result of arithmetic, which is on top of the stack.
    pub fn check_new_ref(&mut self, body: &Body) {
        if let Some(&top) = self.method.stack.last()
            && top.storage == Storage::BYREF
            && self.is_checked()
            && !self.is_top_used_at_once(body)
        {
            self.perform(Op::CheckRef, &[top.operand, Operand::ZERO]);
        }
    }

    /// Such a `ref` is never held, so what is wrong with it is the access.
    fn is_top_used_at_once(&self, body: &Body) -> bool {
        use Operation::*;
        let mut values_above = 0;
        for distance in 1..=USE_REACH {
            match (self.peek(body, distance), values_above) {
                (Some(LoadIndirect(_) | LoadObject(_) | LoadField(_)), 0)
                | (Some(StoreIndirect(_) | StoreObject(_) | StoreField(_)), 1) => return true,
                (
                    Some(
                        LoadArgument(_) | LoadLocal(_) | LoadI4(_) | LoadI8(_) | LoadR4(_)
                        | LoadR8(_),
                    ),
                    _,
                ) => values_above += 1,
                (Some(Arithmetic(_)), 2..) => values_above -= 1,
                (Some(Convert(_)), 1..) | (Some(Dup), 0) => {}
                _ => break,
            }
        }
        false
    }
}
