//! `call`, `callvirt`, `calli` and `jmp`, with the prefixes `constrained.` and `tail.`.

use super::invocation::{CallForm, Dispatch};
use crate::lower::bytecode::Op;
use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::metadata::{Body, Convention, MethodRef, Operation, Signature, TypeSig};
use crate::runtime::Function;
use crate::types::{KnownMethod, MethodId, Problem, Storage, TypeId};

/// A call is taken to prepare an exception if a `throw` is among this many instructions after it.
const THROW_REACH: u32 = 3;

impl Importer<'_> {
    /// `call` and `callvirt`
    pub fn call_instruction(
        &mut self,
        body: &Body,
        reference: &MethodRef,
        dispatch: Dispatch,
    ) -> Imported {
        if let Some(owner) = self.array_method_owner(reference) {
            return self.call_array_method(owner, reference);
        }
        if self.try_answer_for_processor(reference)? {
            return Ok(());
        }
        let method = self.resolve_method(reference)?;
        if dispatch == Dispatch::Direct && self.method.prefixes.constraint.is_none() {
            self.require_no_placeholder(method)?;
        }
        let signature = self.runtime.types.signature(method)?;
        let count = signature.arguments.len();
        self.require_depth(count)?;
        if dispatch == Dispatch::Virtual && !reference.signature.has_this {
            return Err(Problem::invalid(
                "a static method cannot be called virtually",
            ));
        }
        let (method, dispatch) = match self.method.prefixes.constraint {
            Some(constraint) => self.constrain(constraint, method, count)?,
            None => (method, dispatch),
        };
        let arguments = self.pop_many(count)?;
        let form = if self.is_tail_call(signature.returns)? {
            CallForm::Tail
        } else if self.is_near_throw(body) {
            CallForm::OutOfLine
        } else {
            CallForm::Inlinable
        };
        let span = self.span_taken_by(method, &arguments)?;
        self.call_as(method, arguments, dispatch, form)?;
        self.check_result_of(body, method, span)
    }

    fn is_near_throw(&self, body: &Body) -> bool {
        (1..=THROW_REACH)
            .any(|distance| matches!(self.peek(body, distance), Some(Operation::Throw)))
    }

    /// Works out what a `constrained.` call reaches and how. If that is a virtual call, the pointer
    /// to `this` on the stack is replaced by the reference or the box that the call needs.
    fn constrain(
        &mut self,
        constraint: TypeId,
        method: MethodId,
        argument_count: usize,
    ) -> Imported<(MethodId, Dispatch)> {
        let types = &mut self.runtime.types;
        if !types.method(method).declaration.signature.has_this {
            return Ok((types.implementation(constraint, method)?, Dispatch::Direct));
        }
        if let Some(own) = self.own_implementation(constraint, method)? {
            return Ok((own, Dispatch::Direct));
        }
        let this = self.method.stack.len() - argument_count;
        self.push(self.method.stack[this])?;
        self.load_object(constraint)?;
        self.box_top(constraint)?;
        self.method.stack[this] = self.pop()?;
        Ok((method, Dispatch::Virtual))
    }

    /// A value type's implementation of a virtual method, unless it inherits that.
    fn own_implementation(&mut self, ty: TypeId, method: MethodId) -> Imported<Option<MethodId>> {
        let types = &mut self.runtime.types;
        if !types.is_value_type(ty)? {
            return Ok(None);
        }
        // An enum hashes as its integer does, which spares the box.
        let name = &*types.method(method).declaration.name;
        let owner = if name == KnownMethod::ObjectGetHashCode.name() {
            types.underlying(ty)?
        } else {
            ty
        };
        let found = types.implementation(owner, method).ok();
        Ok(found.filter(|&found| types.method(found).owner == owner))
    }

    /// Whether the call at the cursor has the prefix `tail.`, and can be made as it asks. If not,
    /// it is an ordinary call, as on CoreCLR.
    fn is_tail_call(&mut self, returns: TypeId) -> Imported<bool> {
        if !self.method.prefixes.is_tail {
            return Ok(false);
        }
        self.require_empty_stack("below the arguments of a tail call")?;
        Ok(self.method.can_give_up_frame() && self.can_return_unchanged(returns)?)
    }

    /// Whether a callee's result can be this method's result with no conversion.
    fn can_return_unchanged(&mut self, returned: TypeId) -> Imported<bool> {
        let own = self.method.signature.returns;
        if own == returned {
            return Ok(true);
        }
        if own == TypeId::VOID || returned == TypeId::VOID {
            return Ok(false);
        }
        Ok(self.storage(own)? == self.storage(returned)?)
    }

    /// `calli`
    pub fn call_indirect(&mut self, written: &Signature) -> Imported {
        let types = &mut self.runtime.types;
        let signature = types.resolve_signature(written, TypeId::OBJECT, &self.method.generics)?;
        self.require_depth(signature.arguments.len() + 1)?;
        let pointer = self.pop()?;
        self.expect_storage(pointer, Storage::I8);
        let pointer = self.coerce(pointer, Storage::I8)?;
        let mut arguments = self.pop_many(signature.arguments.len())?;
        if written.has_this && !written.explicit_this {
            // The signature does not say what kind of `this` the callee takes.
            let help = "push the receiver, then the arguments, then the function pointer";
            self.as_pointer(arguments[0])
                .map_err(|problem| problem.with_help(Some(help)))?;
            self.coerce_arguments(&mut arguments[1..], &signature.arguments[1..])?;
        } else {
            self.coerce_arguments(&mut arguments, &signature.arguments)?;
        }
        let is_native = !matches!(written.convention, Convention::Managed | Convention::VarArg);
        if is_native && !written.has_this && self.runtime.types.marshals_for(self.method.id) {
            arguments.push(Value::new(pointer, Storage::I8));
            return self.call_native_pointer(written, &arguments, signature.returns);
        }
        if self.is_tail_call(signature.returns)? {
            self.end_with_tail_call(pointer, &arguments);
            return Ok(());
        }
        self.emit_call(
            Op::CallIndirect.into(),
            Some(pointer),
            &arguments,
            signature.returns,
        )
    }

    /// The last argument is the pointer.
    fn call_native_pointer(
        &mut self,
        written: &Signature,
        arguments: &[Value],
        returns: TypeId,
    ) -> Imported {
        let written = TypeSig::FunctionPointer(written.clone().into());
        let pointer = self
            .runtime
            .types
            .resolve(&written, &self.method.generics)?;
        let function = self
            .runtime
            .function(Function::Indirect(self.method.id, pointer))?;
        self.emit_call(
            immediates::Call { function }.into(),
            None,
            arguments,
            returns,
        )
    }

    /// `jmp`
    pub fn jump_to_method(&mut self, reference: &MethodRef) -> Imported {
        let method = self.resolve_method(reference)?;
        let signature = self.runtime.types.signature(method)?;
        let own = self.method.signature.clone();
        if signature.arguments.len() != own.arguments.len()
            || (signature.returns == TypeId::VOID) != (own.returns == TypeId::VOID)
        {
            return Err(
                Problem::invalid("the target has another signature than this method")
                    .with_help(Some("push the target's arguments, and `call` it")),
            );
        }
        self.require_empty_stack("at a `jmp`")?;
        let arguments = self.read_all_arguments()?;
        let form = if self.method.can_give_up_frame() {
            CallForm::Tail
        } else {
            CallForm::Inlinable
        };
        self.call_as(method, arguments, Dispatch::Direct, form)?;
        self.return_if_reached()
    }
}
