//! Calls of every kind, constructors, function pointers and returns.

use super::{Imported, Importer, Value};
use crate::lower::bytecode::Op;
use crate::lower::ir::{Kind, Operand, Operands, Place, fields};
use crate::metadata::{Body, Implementation, MethodRef, Operation, Signature};
use crate::runtime::{Function, Selector, delegate};
use crate::types::{ExceptionKind, MethodId, MethodSignature, Problem, Scalar, Storage, TypeId};

#[derive(Clone, Copy, Default)]
pub struct Prefixes {
    pub is_tail: bool,
    pub is_read_only: bool,
    pub constraint: Option<TypeId>,
}

#[derive(Clone, Copy, Default)]
pub struct Manner {
    pub is_virtual: bool,
    /// The callee's frame replaces this one.
    pub is_tail: bool,
    /// The call is on the way to a `throw`, so inlining would not pay.
    pub is_cold: bool,
}

impl Importer<'_> {
    pub fn resolve_method(&mut self, method: &MethodRef) -> Imported<MethodId> {
        let method =
            self.runtime
                .types
                .load_method(method, self.frame.method, &self.frame.generics)?;
        self.runtime
            .types
            .check_method_access(self.frame.method, method)
            .map(|()| method)
    }

    pub fn call_instruction(
        &mut self,
        body: &Body,
        reference: &MethodRef,
        mut is_virtual: bool,
    ) -> Imported {
        if self.array_method(reference)? {
            return Ok(());
        }
        let mut method = self.resolve_method(reference)?;
        let signature = self.runtime.types.signature(method)?;
        self.require_depth(signature.arguments.len())?;
        if is_virtual && !reference.signature.has_this {
            return Err(Problem::invalid(
                "a static method cannot be called virtually",
            ));
        }
        if let Some(constraint) = self.frame.prefixes.constraint {
            (method, is_virtual) = self.constrain(constraint, method, signature.arguments.len())?;
        }
        let is_tail = self.can_tail_call(body, signature.returns)?;
        let is_cold =
            (1..4).any(|distance| matches!(self.following(body, distance), Some(Operation::Throw)));
        let arguments = self.pop_many(signature.arguments.len())?;
        self.invoke(
            method,
            arguments,
            Manner {
                is_virtual,
                is_tail,
                is_cold,
            },
        )
    }

    /// Works out what a `constrained.` call reaches, and puts the right `this` on the stack for it.
    fn constrain(
        &mut self,
        ty: TypeId,
        method: MethodId,
        count: usize,
    ) -> Imported<(MethodId, bool)> {
        if !self
            .runtime
            .types
            .method(method)
            .declaration
            .signature
            .has_this
        {
            return Ok((self.runtime.types.implementation(ty, method)?, false));
        }
        let is_value_type = self.runtime.types.is_value_type(ty)?;
        if is_value_type {
            // An enum hashes as its integer does, which spares the box.
            let is_hash = &*self.runtime.types.method(method).declaration.name == "GetHashCode";
            let own = if is_hash {
                self.runtime.types.underlying(ty)?
            } else {
                ty
            };
            match self.runtime.types.implementation(own, method) {
                Ok(found) if self.runtime.types.method(found).owner == own => {
                    return Ok((found, false));
                }
                _ => {}
            }
        }
        let index = self.frame.stack.len() - count;
        let place = self.place_at(self.frame.stack[index], 0)?;
        self.load_typed(ty, place)
            .and_then(|value| self.push(value))?;
        self.box_top(ty)?;
        self.frame.stack[index] = self.pop()?;
        Ok((method, true))
    }

    /// CoreCLR too makes an ordinary call when something in the frame must outlast it.
    fn can_tail_call(&mut self, body: &Body, returns: TypeId) -> Imported<bool> {
        let outline = &self.frame.outline;
        let own = self.frame.signature.returns;
        let regions = outline.regions(self.position);
        let is_free = !outline.has_localloc && !self.is_synchronized();
        let is_plain =
            regions.protected_by.is_none() && regions.handler_of.is_none() && !regions.is_in_filter;
        let mut rest = body.instructions[self.position as usize + 1..]
            .iter()
            .map(|next| &next.operation);
        let returns_next = matches!(
            rest.find(|next| !matches!(next, Operation::Nop)),
            Some(Operation::Return)
        );
        if self.frame.prefixes.is_tail && !(is_plain && returns_next) {
            return Err(Problem::invalid(
                "a tail call must be followed by `ret`, outside any protected block",
            ));
        }
        if !(self.frame.prefixes.is_tail && is_free) {
            return Ok(false);
        }
        Ok(own == returns
            || own != TypeId::VOID
                && returns != TypeId::VOID
                && self.storage(own)? == self.storage(returns)?)
    }

    /// Calls one of the library's `RuntimeCalls`.
    pub fn call_runtime(
        &mut self,
        name: &str,
        type_arguments: &[TypeId],
        arguments: Vec<Value>,
    ) -> Imported {
        let method =
            self.runtime
                .types
                .library_method("System.RuntimeCalls", name, type_arguments)?;
        self.invoke(method, arguments, Manner::default())
    }

    /// Calls the method, and pushes any result.
    pub fn invoke(
        &mut self,
        mut method: MethodId,
        mut arguments: Vec<Value>,
        mut manner: Manner,
    ) -> Imported {
        if manner.is_virtual && self.known_array_length(method, &arguments)? {
            return Ok(());
        }
        let tests_null = manner.is_virtual;
        if manner.is_virtual
            && let Some(target) = self.only_target(method, arguments[0])?
        {
            (method, manner.is_virtual) = (target, false);
        }
        if !manner.is_virtual {
            method = self.runtime.types.direct_target(method)?;
        }
        let signature = self.runtime.types.signature(method)?;
        if arguments.len() != signature.arguments.len() {
            let name = self.runtime.types.method_path(method);
            return Err(Problem::invalid(format!(
                "it reaches `{name}`, which takes other arguments than it is given"
            )));
        }
        self.coerce_arguments(&mut arguments, &signature)?;
        let declaration = self.runtime.types.method(method).declaration.clone();
        if self.runtime.types.is_delegate_invoke(method)
            && !matches!(declaration.implementation, Implementation::Il(_))
        {
            if manner.is_tail {
                return self.tail_call_delegate(arguments, signature.returns);
            }
            return self.emit_call(Op::CallDelegate, None, &arguments, signature.returns, 0);
        }
        if manner.is_virtual {
            let row = u64::from(self.runtime.row(Selector::Virtual(method)));
            if manner.is_tail {
                let pointer = self.produce(
                    Scalar::I8,
                    Op::LoadVirtualFunction,
                    &[arguments[0].operand],
                    fields(row as u32, 1),
                )?;
                return self.emit_call(
                    Op::TailCall,
                    Some(pointer.operand),
                    &arguments,
                    signature.returns,
                    0,
                );
            }
            return self.emit_call(Op::CallVirtual, None, &arguments, signature.returns, row);
        }
        if tests_null {
            self.check_receiver(arguments[0]);
        }
        match &declaration.implementation {
            Implementation::Runtime if self.intrinsic(method, &arguments)? => return Ok(()),
            Implementation::Runtime if !self.runtime.types.is_library_method(method) => {
                return Err(self.no_body(method));
            }
            Implementation::Foreign => return Err(self.no_body(method)),
            Implementation::None if declaration.is_abstract => return Err(self.no_body(method)),
            Implementation::Il(body)
                if !manner.is_tail
                    && !manner.is_cold
                    && self.inline(method, body, &arguments)? =>
            {
                return Ok(());
            }
            _ => {}
        }
        let function = self.runtime.function(Function::Method(method))?;
        if manner.is_tail {
            return self.emit_call(
                Op::TailCall,
                Some(Operand::Const(function.pointer().0)),
                &arguments,
                signature.returns,
                0,
            );
        }
        self.emit_call(
            Op::Call,
            None,
            &arguments,
            signature.returns,
            function.0.into(),
        )
    }

    /// Fails as the virtual call would that it stands for, with the same roots.
    pub fn check_receiver(&mut self, this: Value) {
        self.add_instruction(
            None,
            Kind::Op(Op::NullCheck, [this.operand].as_slice().into(), 0),
            true,
        );
    }

    /// Does what `CallDelegate` does, in steps that end in a tail call.
    fn tail_call_delegate(&mut self, mut arguments: Vec<Value>, returns: TypeId) -> Imported {
        let field = |offset: u64| Place::Pointer(arguments[0].operand, offset as u32);
        let entry = self.load(Storage::I8, field(delegate::ENTRY))?.operand;
        let skip = self.load(Storage::I8, field(delegate::SKIP))?.operand;
        arguments[0] = self.load(Storage::REFERENCE, field(delegate::RECEIVER))?;
        let closed = self.add_block(self.position);
        let open = self.add_block(self.position);
        self.branch(Op::IfEq, [skip, Operand::ZERO], closed, open);
        for (block, arguments) in [(closed, &arguments[..]), (open, &arguments[1..])] {
            self.start(block);
            self.emit_call(Op::TailCall, Some(entry), arguments, returns, 0)?;
        }
        Ok(())
    }

    pub fn no_body(&mut self, method: MethodId) -> Problem {
        let name = self.runtime.types.method_path(method);
        let owner = self.runtime.types.method(method).owner;
        let is_delegate = self.runtime.types.is_delegate(owner);
        let is_com = self
            .runtime
            .types
            .declaration(owner)
            .is_some_and(|class| class.is_com_import);
        let not_here =
            |message: &str| Problem::throws(ExceptionKind::PlatformNotSupported, message);
        match self.runtime.types.method(method).declaration.implementation {
            Implementation::Runtime if is_delegate => {
                not_here("Operation is not supported on this platform.")
            }
            Implementation::Runtime if is_com => not_here("COM is not supported"),
            Implementation::Foreign => {
                Problem::unsupported(format!("`{name}` is a P/Invoke, which is not supported"))
            }
            Implementation::Runtime => {
                Problem::unsupported(format!("`{name}` is a runtime method that cilvm lacks"))
            }
            _ => Problem::throws(
                ExceptionKind::BadImageFormat,
                format!("Bad IL format: '{name}' has no body to call."),
            ),
        }
    }

    /// The method that a virtual call must reach, if the types leave no choice.
    fn only_target(&mut self, method: MethodId, this: Value) -> Imported<Option<MethodId>> {
        let types = &mut self.runtime.types;
        let owner = types.method(method).owner;
        let declaration = types.method(method).declaration.clone();
        if !declaration.is_virtual
            || types.is_value_type(owner)? && this.storage != Storage::REFERENCE
        {
            return Ok(Some(method));
        }
        let is_known = |types: &mut crate::types::Types, ty| {
            types.is_exact(ty) && types.storage(ty) == Ok(Storage::REFERENCE)
        };
        let Some(ty) = [this.ty, Some(owner)]
            .into_iter()
            .flatten()
            .find(|&ty| is_known(types, ty))
        else {
            return Ok((declaration.is_final
                && !types.is_interface(owner)
                && !types.is_value_type(owner)?)
            .then_some(method));
        };
        Ok(types.implementation(ty, method).ok())
    }

    fn coerce_arguments(
        &mut self,
        arguments: &mut [Value],
        signature: &MethodSignature,
    ) -> Imported {
        for (argument, &ty) in arguments.iter_mut().zip(&signature.arguments) {
            let storage = self.storage(ty)?;
            // The more exact of the two types is of use to an inlined callee.
            let ty = argument
                .ty
                .filter(|&own| storage == Storage::REFERENCE && self.runtime.types.is_exact(own))
                .unwrap_or(ty);
            *argument = Value::new(self.coerce(*argument, storage)?, storage).typed(ty);
        }
        Ok(())
    }

    fn emit_call(
        &mut self,
        op: Op,
        pointer: Option<Operand>,
        arguments: &[Value],
        returns: TypeId,
        target: u64,
    ) -> Imported {
        let operands: Operands = pointer
            .into_iter()
            .chain(arguments.iter().map(|argument| argument.operand))
            .collect();
        if op == Op::TailCall {
            self.leave_by(op, &operands, target);
        } else if returns == TypeId::VOID {
            self.perform(op, &operands, target);
        } else {
            let storage = self.storage(returns)?;
            let result = self.define(storage, Kind::Op(op, operands, target))?;
            self.push(result.typed(returns))?;
        }
        Ok(())
    }

    pub fn call_indirect(&mut self, body: &Body, written: &Signature) -> Imported {
        let mut signature =
            self.runtime
                .types
                .resolve_signature(written, TypeId::OBJECT, &self.frame.generics)?;
        self.require_depth(signature.arguments.len() + 1)?;
        let pointer = self
            .pop()
            .and_then(|pointer| self.coerce(pointer, Storage::I8))?;
        let mut arguments = self.pop_many(signature.arguments.len())?;
        // The signature does not say what kind of `this` the callee takes.
        let untyped = usize::from(written.has_this && !written.explicit_this);
        signature.arguments.drain(..untyped);
        arguments[..untyped]
            .iter()
            .try_for_each(|&this| self.as_pointer(this).map(drop))?;
        self.coerce_arguments(&mut arguments[untyped..], &signature)?;
        let op = if self.can_tail_call(body, signature.returns)? {
            Op::TailCall
        } else {
            Op::CallIndirect
        };
        self.emit_call(op, Some(pointer), &arguments, signature.returns, 0)
    }

    pub fn jump_to_method(&mut self, reference: &MethodRef) -> Imported {
        let method = self.resolve_method(reference)?;
        if self.runtime.types.signature(method)?.arguments.len() != self.frame.arguments.len() {
            return Err(Problem::invalid(
                "the target takes other arguments than this method",
            ));
        }
        if !self.frame.stack.is_empty() {
            return Err(Problem::invalid("the stack must be empty"));
        }
        let arguments = self.all_arguments()?;
        let is_tail = !self.frame.outline.has_localloc && !self.is_synchronized();
        self.invoke(
            method,
            arguments,
            Manner {
                is_tail,
                ..Manner::default()
            },
        )?;
        self.return_unless_ended()
    }

    pub fn return_unless_ended(&mut self) -> Imported {
        if self.current.is_some() {
            self.return_from_stack()
        } else {
            Ok(())
        }
    }

    pub fn return_from_stack(&mut self) -> Imported {
        let returns = self.frame.signature.returns;
        let result = if returns == TypeId::VOID {
            None
        } else {
            let storage = self.storage(returns)?;
            let value = self.pop()?;
            let ty = value
                .ty
                .filter(|&own| storage == Storage::REFERENCE && self.runtime.types.is_exact(own));
            Some(Value::new(self.coerce(value, storage)?, storage).typed(ty.unwrap_or(returns)))
        };
        if !self.frame.stack.is_empty() {
            let count = self.frame.stack.len();
            return Err(Problem::invalid(format!(
                "it leaves {count} more on the stack than the method returns"
            )));
        }
        if !self.is_root() || self.is_synchronized() {
            self.frame
                .returns
                .extend(self.current.take().map(|block| (block, result)));
            return Ok(());
        }
        self.return_to_caller(result)
    }

    pub fn return_to_caller(&mut self, result: Option<Value>) -> Imported {
        if self.frame.outline.has_localloc {
            self.perform(Op::LocalFree, &[], 0);
        }
        match result {
            None => self.leave_by(Op::ReturnVoid, &[], 0),
            Some(value) => match self
                .runtime
                .types
                .size_of(value.storage)?
                .next_multiple_of(8)
            {
                8 => self.leave_by(Op::Return, &[value.operand], 0),
                size => self.leave_by(Op::ReturnBlock, &[value.operand], fields(0, size)),
            },
        }
        Ok(())
    }

    pub fn load_function(&mut self, reference: &MethodRef) -> Imported<Value> {
        let mut method = self.resolve_method(reference)?;
        if let Some(constraint) = self.frame.prefixes.constraint {
            method = self.runtime.types.implementation(constraint, method)?;
        }
        method = self.runtime.types.direct_target(method)?;
        Ok(Value::pointer(
            self.runtime.function(Function::Method(method))?.pointer(),
        ))
    }

    pub fn load_virtual_function(&mut self, body: &Body, reference: &MethodRef) -> Imported<Value> {
        let method = self.resolve_method(reference)?;
        let object = self
            .pop()
            .and_then(|object| self.coerce(object, Storage::REFERENCE))?;
        let row = self.runtime.row(Selector::Virtual(method));
        // `calli` passes the box of a struct, where a delegate needs the method itself and unboxes
        // on its own.
        let takes_box = !matches!(self.following(body, 1), Some(Operation::NewObject(_)));
        self.produce(
            Scalar::I8,
            Op::LoadVirtualFunction,
            &[object],
            fields(row, takes_box.into()),
        )
    }

    pub fn new_object(&mut self, reference: &MethodRef) -> Imported {
        if self.array_method(reference)? {
            return Ok(());
        }
        let constructor = self.resolve_method(reference)?;
        // CoreCLR takes any method that could be a constructor, whatever its name.
        if !reference.signature.has_this
            || self.runtime.types.signature(constructor)?.returns != TypeId::VOID
        {
            return Err(Problem::invalid("it needs a constructor"));
        }
        self.construct(constructor)
    }

    /// Takes the constructor's arguments from the stack, and pushes the new object or value.
    pub fn construct(&mut self, constructor: MethodId) -> Imported {
        let ty = self.runtime.types.method(constructor).owner;
        let signature = self.runtime.types.signature(constructor)?;
        let count = signature.arguments.len().saturating_sub(1);
        self.require_depth(count)?;
        if ty == TypeId::STRING {
            return self.construct_string(&signature);
        }
        if self
            .runtime
            .types
            .declaration(ty)
            .is_some_and(|class| class.is_abstract || class.is_interface)
        {
            let message = "Instances of abstract classes cannot be created.";
            return Err(Problem::throws(ExceptionKind::InvalidOperation, message));
        }
        let storage = self.storage(ty)?;
        let (made, this) = if storage == Storage::REFERENCE {
            let object = self.allocate(ty)?;
            (object, object)
        } else {
            let var = self.memory_temporary(storage)?;
            (Value::new(var, storage), self.address_of(var)?)
        };
        let mut arguments = self.pop_many(count)?;
        arguments.insert(0, this);
        // On the stack it stays alive, however the constructor treats `this`.
        self.push(made)?;
        let is_cold = self.runtime.types.is_exception(ty);
        self.invoke(
            constructor,
            arguments,
            Manner {
                is_cold,
                ..Manner::default()
            },
        )?;
        if let Some(var) = made.operand.var().filter(|_| storage != Storage::REFERENCE) {
            self.pop()?;
            let kind = if self.graph.var(var).is_struct() {
                Kind::Move(var.into())
            } else {
                Kind::Load(storage, Place::Frame(var, 0))
            };
            self.define(storage, kind)
                .and_then(|value| self.push(value.typed(ty)))?;
        }
        Ok(())
    }

    /// A string's size depends on its contents, so a static method with the same parameters makes
    /// it.
    fn construct_string(&mut self, signature: &MethodSignature) -> Imported {
        let parameters = &signature.arguments[1..];
        for maker in self
            .runtime
            .types
            .methods_named(TypeId::STRING, "Construct", &[])
        {
            if self.runtime.types.signature(maker)?.arguments == parameters {
                let arguments = self.pop_many(parameters.len())?;
                return self.invoke(maker, arguments, Manner::default());
            }
        }
        Err(Problem::unsupported(
            "this constructor of `System.String` is not in cilvm's core library",
        ))
    }
}
