//! Hands each IL instruction to the code that knows it.

use std::sync::Arc;

use super::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Kind, Operand};
use crate::metadata::{Body, Comparison, Operation, Position, Primitive, TypeSig};
use crate::runtime::{Function, Literal};
use crate::types::{Problem, Scalar, Storage, TypeId};

/// The literal that reading the operation may intern. `String.Empty` is one.
pub fn literal_of(operation: &Operation) -> Option<Arc<[u16]>> {
    match operation {
        Operation::LoadString(text) => Some(text.clone()),
        Operation::LoadStaticField(field) if &*field.name == "Empty" => {
            matches!(field.ty, TypeSig::Primitive(Primitive::String)).then(Arc::default)
        }
        _ => None,
    }
}

impl Importer<'_> {
    pub fn instruction(&mut self, body: &Body) -> Imported {
        use Operation::*;
        let operation = &body.instructions[self.position as usize].operation;
        match operation {
            Nop => return Ok(()),
            Tail => self.frame.prefixes.is_tail = true,
            ReadOnly => self.frame.prefixes.is_read_only = true,
            Constrained(ty) => self.frame.prefixes.constraint = Some(self.resolve(ty)?),
            _ => {
                let result = match self.value_of(body, operation) {
                    Ok(Some(value)) => self.push(value),
                    other => other.map(drop),
                };
                self.frame.prefixes = Default::default();
                return result;
            }
        }
        Ok(())
    }

    /// The operation after this one, unless a branch could come between them.
    pub fn following<'b>(&self, body: &'b Body, distance: u32) -> Option<&'b Operation> {
        let is_joined = (1..=distance).all(|step| {
            self.frame
                .outline
                .entries
                .get((self.position + step) as usize)
                == Some(&0)
        });
        body.instructions
            .get((self.position + distance) as usize)
            .filter(|_| is_joined)
            .map(|next| &next.operation)
    }

    /// Imports the operation, and returns what it pushes, unless it does the pushing itself.
    fn value_of(&mut self, body: &Body, operation: &Operation) -> Imported<Option<Value>> {
        use Operation::*;
        Ok(Some(match operation {
            Dup => self
                .require_depth(1)
                .map(|()| self.frame.stack[self.frame.stack.len() - 1])?,
            LoadArgument(index) => self.load_variable(self.argument(*index)?)?,
            LoadLocal(index) => self.load_variable(self.local(*index)?)?,
            LoadArgumentAddress(index) => self.load_variable_address(self.argument(*index)?)?,
            LoadLocalAddress(index) => self.load_variable_address(self.local(*index)?)?,

            LoadNull => Value::constant(0, Scalar::Reference),
            LoadI4(value) => Value::int32(*value),
            LoadI8(value) => Value::constant(*value as u64, Scalar::I8),
            LoadR4(value) => Value::constant(value.to_bits().into(), Scalar::R4),
            LoadR8(value) => Value::constant(value.to_bits(), Scalar::R8),
            LoadString(text) => self.load_string(text)?,
            LoadTypeToken(ty) => {
                let ty = self
                    .runtime
                    .types
                    .load_type_token(ty, &self.frame.generics)?;
                self.load_type_token(body, ty)?
            }
            LoadFieldToken(field) => {
                let field = self.runtime.types.load_field(field, &self.frame.generics)?;
                let handle = Value::constant(self.runtime.field_handle(field), Scalar::I8);
                self.handle_struct("System.RuntimeFieldHandle", handle)?
            }
            LoadMethodToken(method) => {
                let pointer = self
                    .resolve_method(method)
                    .and_then(|method| self.runtime.function(Function::Method(method)))?;
                self.handle_struct(
                    "System.RuntimeMethodHandle",
                    Value::pointer(pointer.pointer()),
                )?
            }
            LoadFunction(method) => self.load_function(method)?,
            LoadVirtualFunction(method) => self.load_virtual_function(body, method)?,

            Arithmetic(kind) => self.arithmetic(*kind)?,
            Negate | Not | CheckFinite => self.unary(operation)?,
            Convert(conversion) => self.convert(*conversion)?,
            ConvertUnsignedToFloat => self.convert_unsigned_to_float(self.following(body, 1))?,
            Compare(comparison) => {
                let (test, operands) = self.comparison(*comparison, false)?;
                self.compute(Scalar::U1, test.value, &operands)?
            }

            LoadIndirect(primitive) => self
                .load_indirect(TypeId::of(*primitive))
                .map(|value| Value { ty: None, ..value })?,
            LoadObject(ty) => self.resolve(ty).and_then(|ty| self.load_indirect(ty))?,
            LocalAlloc => {
                let size = self.pop().and_then(|size| self.as_size(size))?;
                let regions = self.frame.outline.regions(self.position);
                if !self.frame.stack.is_empty()
                    || regions.handler_of.is_some()
                    || regions.is_in_filter
                {
                    return Err(Problem::invalid(
                        "the size must be alone on the stack, outside any handler",
                    ));
                }
                self.produce(Scalar::I8, Op::LocalAlloc, &[size], 0)?
            }
            SizeOf(ty) => self.resolve(ty).and_then(|ty| self.size_of(ty))?,

            LoadField(field) => self.load_field(field)?,
            LoadFieldAddress(field) => self.load_field_address(field)?,
            LoadStaticField(field) => self
                .resolve_field(field)
                .and_then(|field| self.load_static(field))?,
            LoadStaticFieldAddress(field) => self
                .resolve_field(field)
                .and_then(|field| self.static_address(field))?,
            CastClass(ty) => self.resolve(ty).and_then(|ty| self.cast(ty))?,
            IsInstance(ty) => self.resolve(ty).and_then(|ty| self.is_instance(ty))?,
            Unbox(ty) => self.resolve(ty).and_then(|ty| self.unbox(ty))?,
            MakeTypedReference(ty) => self
                .resolve(ty)
                .and_then(|ty| self.make_typed_reference(ty))?,
            TypedReferenceValue(ty) => self
                .resolve(ty)
                .and_then(|ty| self.typed_reference_value(ty))?,
            TypedReferenceType => self.typed_reference_type()?,

            NewArray(ty) => self.resolve(ty).and_then(|ty| self.new_vector(ty))?,
            LoadLength => self.load_length()?,
            LoadElement(ty) => self.resolve(ty).and_then(|ty| self.load_element(ty))?,
            LoadElementAddress(ty) => self
                .resolve(ty)
                .and_then(|ty| self.load_element_address(ty))?,
            _ => return self.action(body, operation).map(|()| None),
        }))
    }

    fn action(&mut self, body: &Body, operation: &Operation) -> Imported {
        use Operation::*;
        match operation {
            Pop => self.pop().map(drop),
            StoreArgument(index) => self
                .pop()
                .and_then(|value| self.store_variable(self.argument(*index)?, value)),
            StoreLocal(index) => self
                .pop()
                .and_then(|value| self.store_variable(self.local(*index)?, value)),

            Branch(target) => self
                .require_same_region(body, Some(*target))
                .and_then(|()| self.jump_to(*target)),
            BranchIfTrue(target) => self.branch_on_value(body, Op::IfNe, *target),
            BranchIfFalse(target) => self.branch_on_value(body, Op::IfEq, *target),
            BranchIf(comparison, target) => self.branch_on_comparison(body, *comparison, *target),
            Switch(cases) => {
                cases
                    .iter()
                    .try_for_each(|&case| self.require_same_region(body, Some(case)))?;
                self.switch(cases)
            }

            Call(method) => self.call_instruction(body, method, false),
            CallVirtual(method) => self.call_instruction(body, method, true),
            CallIndirect(signature) => self.call_indirect(body, signature),
            NewObject(constructor) => self.new_object(constructor),
            Jump(method) => self.jump_to_method(method),
            Return => self
                .require_same_region(body, None)
                .and_then(|()| self.return_from_stack()),
            ArgumentList => Err(Problem::unsupported(
                "`arglist` and `vararg` methods are not supported",
            )),

            StoreIndirect(primitive) => self.store_indirect(TypeId::of(*primitive)),
            StoreObject(ty) => self.resolve(ty).and_then(|ty| self.store_indirect(ty)),
            CopyObject(ty) => {
                let ty = self.resolve(ty)?;
                self.require_depth(2)?;
                self.load_indirect(ty).and_then(|value| self.push(value))?;
                self.store_indirect(ty)
            }
            InitObject(ty) => {
                let storage = self.resolve(ty).and_then(|ty| self.storage(ty))?;
                self.runtime.types.size_of(storage)?;
                let place = self.pop().and_then(|address| self.place_at(address, 0))?;
                self.emit(None, Kind::Store(storage, place, Operand::ZERO));
                Ok(())
            }
            CopyBlock | InitBlock => {
                let [destination, source, size] = self.pop_array()?;
                let op = if matches!(operation, CopyBlock) {
                    Op::CopyBytes
                } else {
                    Op::FillBytes
                };
                let operands = [
                    self.as_pointer(destination)?,
                    self.as_pointer(source)?,
                    self.as_size(size)?,
                ];
                self.perform(op, &operands, 0);
                Ok(())
            }

            StoreField(field) => self.store_field(field),
            StoreStaticField(field) => self
                .resolve_field(field)
                .and_then(|field| self.store_static(field)),
            StoreElement(ty) => self.resolve(ty).and_then(|ty| self.store_element(ty)),
            Box(ty) => self
                .resolve(ty)
                .and_then(|ty| self.box_instruction(body, ty)),
            UnboxAny(ty) => self.resolve(ty).and_then(|ty| self.unbox_any(ty)),

            Throw => self.throw(),
            Rethrow => self.rethrow(),
            Leave(target) => self.leave(body, *target),
            EndFinally => self.end_finally(),
            EndFilter => self.end_filter(),
            _ => unreachable!("{operation:?} is a prefix, or gives a value"),
        }
    }

    fn branch_on_value(&mut self, body: &Body, op: Op, target: Position) -> Imported {
        self.require_same_region(body, Some(target))?;
        let value = self.pop()?;
        match value.scalar() {
            Some(Scalar::R4 | Scalar::R8) => {
                self.push(value)?;
                self.push(Value {
                    operand: Operand::ZERO,
                    ..value
                })?;
                self.branch_on_comparison(
                    body,
                    if op == Op::IfEq {
                        Comparison::Equal
                    } else {
                        Comparison::NotEqualUn
                    },
                    target,
                )
            }
            _ => self.branch_to(op, [self.as_pointer(value)?, Operand::ZERO], target),
        }
    }

    fn branch_on_comparison(
        &mut self,
        body: &Body,
        comparison: Comparison,
        target: Position,
    ) -> Imported {
        self.require_same_region(body, Some(target))?;
        let (test, operands) = self.comparison(comparison, true)?;
        self.branch_to(test.branch, operands, target)
    }

    pub fn load_string(&mut self, text: &Arc<[u16]>) -> Imported<Value> {
        let value = match self.runtime.literal(text)? {
            Some(Literal::Frozen(string)) => Value::constant(string.0, Scalar::Reference),
            Some(Literal::Movable(slot)) => {
                let place = self.place_at(Value::pointer(slot), 0)?;
                self.load(Storage::REFERENCE, place)?
            }
            None => {
                self.runtime.literals.long.push(text.clone());
                self.produce(
                    Scalar::Reference,
                    Op::LoadLiteral,
                    &[],
                    self.runtime.literals.long.len() as u64 - 1,
                )?
            }
        };
        Ok(value.typed(TypeId::STRING))
    }

    pub fn size_of(&mut self, ty: TypeId) -> Imported<Value> {
        let storage = self.storage(ty)?;
        Ok(Value::int32(self.runtime.types.size_of(storage)? as i32))
    }

    fn load_indirect(&mut self, ty: TypeId) -> Imported<Value> {
        let place = self.pop().and_then(|address| self.place_at(address, 0))?;
        self.load_typed(ty, place)
    }

    fn store_indirect(&mut self, ty: TypeId) -> Imported {
        let [address, value] = self.pop_array()?;
        let storage = self.storage(ty)?;
        let place = self.place_at(address, 0)?;
        self.store(storage, place, value)
    }
}
