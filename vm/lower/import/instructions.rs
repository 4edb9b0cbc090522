//! Hands each IL instruction to the method that imports it.
//!
//! That method takes the instruction's operands from the evaluation stack, and pushes its result.

use super::calls::Dispatch;
use super::outline::IlVariable;
use super::state::{Imported, Importer, Prefixes, Value};
use crate::lower::bytecode::{Bits, Op};
use crate::metadata::{Body, Comparison, FieldRef, Operation, TypeSig};
use crate::types::{Field, Problem, Scalar, TypeId};

impl Importer<'_> {
    /// Imports the instruction at the cursor, and any after it that are done together with it.
    pub fn read_instruction(&mut self, body: &Body) -> Imported {
        let position = self.method.position();
        let operation = &body.instructions[position as usize].operation;
        let outcome = self.import_operation(body, operation);
        if !operation.is_prefix() {
            self.method.prefixes = Prefixes::default();
        }
        self.judged(position, outcome)
    }

    /// The operation that is `distance` after the cursor, unless a branch could come in between.
    pub fn peek<'b>(&self, body: &'b Body, distance: u32) -> Option<&'b Operation> {
        let here = self.method.position();
        let instruction = body.instructions.get((here + distance) as usize)?;
        let mut ahead = here + 1..=here + distance;
        let is_interrupted = ahead.any(|position| self.method.outline.starts_block(position));
        (!is_interrupted).then_some(&instruction.operation)
    }

    fn import_operation(&mut self, body: &Body, operation: &Operation) -> Imported {
        use IlVariable::{Argument, Local};
        use Operation::*;
        match operation {
            // Any access may be unaligned, and no check is skipped.
            Nop | Unaligned(_) | SkipChecks(_) => Ok(()),
            // No pass moves a store, so it is enough that no earlier load is used again.
            Volatile => {
                self.perform(Op::Fence, &[]);
                Ok(())
            }
            Tail => {
                self.method.prefixes.is_tail = true;
                Ok(())
            }
            ReadOnly => {
                self.method.prefixes.is_read_only = true;
                Ok(())
            }
            Constrained(ty) => {
                self.method.prefixes.constraint = Some(self.resolve_type(ty)?);
                Ok(())
            }
            Invalid => unreachable!("the structure of a body with this is not sound"),
            ArgumentList => Err(Problem::unsupported(
                "`arglist` and `vararg` methods are not supported",
            )),

            Dup => self.duplicate(),
            Pop => self.discard(),

            LoadArgument(index) => self.load_variable(Argument(*index)),
            LoadArgumentAddress(index) => self.load_variable_address(Argument(*index)),
            StoreArgument(index) => self.store_variable(Argument(*index)),
            LoadLocal(index) => self.load_variable(Local(*index)),
            LoadLocalAddress(index) => self.load_variable_address(Local(*index)),
            StoreLocal(index) => self.store_variable(Local(*index)),

            LoadNull => self.push(Value::null()),
            LoadI4(number) => self.push(Value::int32(*number)),
            LoadI8(number) => self.push(Value::constant(number.to_slot(), Scalar::I8)),
            LoadR4(number) => self.push(Value::constant(number.to_slot(), Scalar::R4)),
            LoadR8(number) => self.push(Value::constant(number.to_slot(), Scalar::R8)),
            LoadString(text) => self.load_string(text),
            LoadTypeToken(ty) => self.load_type_token(body, ty),
            LoadFieldToken(field) => self.load_field_token(body, field),
            LoadMethodToken(method) => self.load_method_token(method),

            Arithmetic(kind) => self.binary(*kind).map(|()| self.check_new_ref(body)),
            Negate | Not | CheckFinite => self.unary(operation),
            Compare(comparison) => self.compare(*comparison),
            Convert(conversion) => self.convert(*conversion),
            ConvertUnsignedToFloat => self.convert_unsigned_to_float(body),

            Branch(target) => self.jump_to(*target),
            BranchIfTrue(target) => self.branch_on_zero(Comparison::NotEqualUn, *target),
            BranchIfFalse(target) => self.branch_on_zero(Comparison::Equal, *target),
            BranchIf(comparison, target) => self.branch_on_comparison(*comparison, *target),
            Switch(cases) => self.switch(cases),

            Call(method) => self.call_instruction(body, method, Dispatch::Direct),
            CallVirtual(method) => self.call_instruction(body, method, Dispatch::Virtual),
            CallIndirect(signature) => self.call_indirect(signature),
            Jump(method) => self.jump_to_method(method),
            Return => self.return_from_stack(),
            LoadFunction(method) => self.load_function(method),
            LoadVirtualFunction(method) => self.load_virtual_function(body, method),

            LoadIndirect(primitive) => self.load_indirect(TypeId::of(*primitive)),
            StoreIndirect(primitive) => self.store_object(TypeId::of(*primitive)),
            LoadObject(ty) => self.with_type(ty, Self::load_object),
            StoreObject(ty) => self.with_type(ty, Self::store_object),
            CopyObject(ty) => self.with_type(ty, Self::copy_object),
            InitObject(ty) => self.with_type(ty, Self::zero_object),
            CopyBlock => self.write_bytes(Op::CopyBytes),
            InitBlock => self.write_bytes(Op::FillBytes),
            LocalAlloc => self.allocate_on_stack(body),
            SizeOf(ty) => self.with_type(ty, Self::load_size),

            NewObject(constructor) => self.new_object(constructor),
            LoadField(field) => self.with_field(field, Self::load_field),
            LoadFieldAddress(field) => self.with_field(field, Self::load_field_address),
            StoreField(field) => self.with_field(field, Self::store_field),
            LoadStaticField(field) => self.with_field(field, Self::load_static),
            LoadStaticFieldAddress(field) => self.with_field(field, Self::load_static_address),
            StoreStaticField(field) => self.with_field(field, Self::store_static),
            CastClass(ty) => self.with_type(ty, Self::cast),
            IsInstance(ty) => self.with_type(ty, Self::try_cast),
            Box(ty) => self.box_instruction(body, ty),
            Unbox(ty) => self.with_type(ty, Self::unbox),
            UnboxAny(ty) => self.with_type(ty, Self::unbox_any),
            MakeTypedReference(ty) => self.with_type(ty, Self::make_typed_reference),
            TypedReferenceValue(ty) => self.with_type(ty, Self::typed_reference_value),
            TypedReferenceType => self.typed_reference_type(),

            NewArray(ty) => self.with_type(ty, Self::new_vector),
            LoadLength => self.load_length(),
            LoadElement(ty) => self.with_type(ty, Self::load_element),
            StoreElement(ty) => self.with_type(ty, Self::store_element),
            LoadElementAddress(ty) => self.with_type(ty, Self::load_element_address),

            Throw => self.throw(),
            Rethrow => self.rethrow(),
            Leave(target) => self.leave(body, *target),
            EndFinally => self.end_finally(),
            EndFilter => self.end_filter(),
        }
    }

    fn with_type(&mut self, ty: &TypeSig, import: fn(&mut Self, TypeId) -> Imported) -> Imported {
        let ty = self.resolve_type(ty)?;
        import(self, ty)
    }

    fn with_field(
        &mut self,
        field: &FieldRef,
        import: fn(&mut Self, Field) -> Imported,
    ) -> Imported {
        let field = self.resolve_field(field)?;
        import(self, field)
    }
}
