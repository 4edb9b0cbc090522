//! Turns a call of a method into the cheapest code that does the same: an intrinsic, the inlined
//! body, or a direct, virtual or delegate call.
//!
//! The arguments have been taken from the evaluation stack already. Any result is pushed.

use crate::lower::bytecode::{Op, Operator, immediates};
use crate::lower::import::intrinsics::Intrinsic;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Operand, Operands, Place};
use crate::metadata::Implementation;
use crate::runtime::{Function, Selector};
use crate::types::{
    ExceptionKind, KnownField, KnownMethod, MethodId, Problem, Scalar, Storage, TypeId,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dispatch {
    Direct,
    /// The first argument's class chooses the method, and null throws.
    Virtual,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CallForm {
    Inlinable,
    /// The call is made too seldom for inlining to pay.
    OutOfLine,
    /// The callee's frame takes the place of this one.
    Tail,
}

impl Importer<'_> {
    /// A direct call that may be inlined.
    pub fn call(&mut self, method: MethodId, arguments: Vec<Value>) -> Imported {
        self.call_as(method, arguments, Dispatch::Direct, CallForm::Inlinable)
    }

    pub fn call_known(
        &mut self,
        known: KnownMethod,
        type_arguments: &[TypeId],
        arguments: Vec<Value>,
    ) -> Imported {
        let method = self.runtime.types.known_method(known, type_arguments)?;
        self.call(method, arguments)
    }

    pub fn call_as(
        &mut self,
        method: MethodId,
        mut arguments: Vec<Value>,
        dispatch: Dispatch,
        form: CallForm,
    ) -> Imported {
        let known_target = match dispatch {
            Dispatch::Direct => Some(method),
            Dispatch::Virtual => {
                if let Some(dimension) = self.known_dimension(method, &arguments) {
                    return self.load_dimension_length(arguments[0], dimension);
                }
                self.only_target(method, arguments[0])?
            }
        };
        let callee = match known_target {
            Some(target) => self.runtime.types.direct_target(target)?,
            None => method,
        };
        let signature = self.runtime.types.signature(callee)?;
        if arguments.len() != signature.arguments.len() {
            let name = self.runtime.types.method_path(callee);
            return Err(Problem::invalid(format!(
                "it reaches `{name}`, which takes other arguments than it is given"
            )));
        }
        self.coerce_arguments(&mut arguments, &signature.arguments)?;

        if self.is_provided_invoke(callee) {
            return self.call_delegate(arguments, signature.returns, form);
        }
        if known_target.is_none() {
            return self.call_virtually(callee, &arguments, signature.returns, form);
        }
        if dispatch == Dispatch::Virtual {
            self.check_receiver(arguments[0]);
        }
        self.call_directly(callee, &arguments, signature.returns, form)
    }

    /// The method that a virtual call must reach, if the types leave no choice.
    fn only_target(&mut self, method: MethodId, this: Value) -> Imported<Option<MethodId>> {
        let types = &mut self.runtime.types;
        let owner = types.method(method).owner;
        let declaration = types.method(method).declaration.clone();
        if !declaration.is_virtual() {
            return Ok(Some(method));
        }
        let is_of_struct = types.is_value_type(owner)?;
        if is_of_struct && this.storage != Storage::REFERENCE {
            return Ok(Some(method));
        }
        for class in this.ty.into_iter().chain([owner]) {
            if types.is_exact(class) && types.storage(class) == Ok(Storage::REFERENCE) {
                return Ok(types.implementation(class, method).ok());
            }
        }
        let is_final = declaration.is_final() && !types.is_interface(owner) && !is_of_struct;
        Ok(is_final.then_some(method))
    }

    pub fn coerce_arguments(&mut self, arguments: &mut [Value], declared: &[TypeId]) -> Imported {
        for (argument, &ty) in arguments.iter_mut().zip(declared) {
            let storage = self.storage(ty)?;
            *argument = self.coerce_to_declared(*argument, ty, storage)?;
        }
        Ok(())
    }

    /// Whether the method is a delegate's `Invoke`, and has no IL of its own.
    fn is_provided_invoke(&mut self, method: MethodId) -> bool {
        let types = &mut self.runtime.types;
        types.is_delegate_invoke(method)
            && !matches!(
                types.method(method).declaration.implementation,
                Implementation::Il(_)
            )
    }

    fn call_directly(
        &mut self,
        method: MethodId,
        arguments: &[Value],
        returns: TypeId,
        form: CallForm,
    ) -> Imported {
        let declaration = self.declaration(method).clone();
        match &declaration.implementation {
            Implementation::Il(body) => {
                if form != CallForm::Tail && self.try_vector_call(method, arguments)? {
                    return Ok(());
                }
                if form == CallForm::Inlinable && self.try_inline(method, body, arguments)? {
                    return Ok(());
                }
            }
            Implementation::Runtime => {
                if let Some(intrinsic) =
                    Intrinsic::of(&mut self.runtime.types, method, arguments.len())
                {
                    return self.import_intrinsic(intrinsic, method, arguments);
                }
                if !self.runtime.types.may_be_native(method) {
                    return Err(self.missing_body(method));
                }
            }
            Implementation::Foreign if self.runtime.types.marshals_for(method) => {}
            Implementation::Foreign => {
                let Some(stand_in) = self.runtime.types.stand_in_for_import(method)? else {
                    return Err(self.missing_body(method));
                };
                return self.call_as(stand_in, arguments.to_vec(), Dispatch::Direct, form);
            }
            Implementation::None if declaration.is_abstract() => {
                return Err(self.missing_body(method));
            }
            // Any other method without a body fails only once it is called.
            Implementation::None => {}
        }
        let function = self.runtime.function(Function::Method(method))?;
        if form == CallForm::Tail {
            self.end_with_tail_call(Operand::Const(function.pointer().0), arguments);
            return Ok(());
        }
        self.emit_call(
            immediates::Call { function }.into(),
            None,
            arguments,
            returns,
        )
    }

    fn call_virtually(
        &mut self,
        method: MethodId,
        arguments: &[Value],
        returns: TypeId,
        form: CallForm,
    ) -> Imported {
        let row = self.row(Selector::Virtual(method));
        if form != CallForm::Tail {
            return self.emit_call(
                immediates::CallVirtual { row }.into(),
                None,
                arguments,
                returns,
            );
        }
        let lookup = immediates::LoadVirtualFunction {
            row,
            takes_box: true,
        };
        let pointer = self.produce(Scalar::I8, lookup, &[arguments[0].operand])?;
        self.end_with_tail_call(pointer.operand, arguments);
        Ok(())
    }

    fn call_delegate(
        &mut self,
        mut arguments: Vec<Value>,
        returns: TypeId,
        form: CallForm,
    ) -> Imported {
        if form != CallForm::Tail {
            return self.emit_call(Op::CallDelegate.into(), None, &arguments, returns);
        }
        // No operation does both, so this takes the steps of `CallDelegate` one by one.
        let delegate = arguments[0].operand;
        let field = |field: KnownField| Place::Pointer(delegate, field.offset() as u32);
        let entry = self.load(Storage::I8, field(KnownField::DelegateEntry))?;
        let skip = self.load(Storage::I8, field(KnownField::DelegateSkip))?;
        arguments[0] = self.load(Storage::REFERENCE, field(KnownField::DelegateReceiver))?;
        let with_receiver = self.add_block();
        let without_receiver = self.add_block();
        let operands = [skip.operand, Operand::ZERO];
        self.end_with_branch(Op::IfEq, operands, with_receiver, without_receiver);
        self.start_block(with_receiver);
        self.end_with_tail_call(entry.operand, &arguments);
        self.start_block(without_receiver);
        self.end_with_tail_call(entry.operand, &arguments[1..]);
        Ok(())
    }

    /// Adds a call that comes back, and pushes any result. `pointer` is for `CallIndirect`.
    pub fn emit_call(
        &mut self,
        operator: Operator,
        pointer: Option<Operand>,
        arguments: &[Value],
        returns: TypeId,
    ) -> Imported {
        let call = Action::op(operator, &call_operands(pointer, arguments));
        if returns == TypeId::VOID {
            self.emit(None, call);
            return Ok(());
        }
        let storage = self.storage(returns)?;
        let result = self.define(storage, call)?;
        self.push(result.typed(returns))
    }

    pub fn end_with_tail_call(&mut self, pointer: Operand, arguments: &[Value]) {
        self.end_with(Op::TailCall, &call_operands(Some(pointer), arguments));
    }

    /// Why a method that is no intrinsic or native, and has no IL, cannot be called.
    pub fn missing_body(&mut self, method: MethodId) -> Problem {
        let types = &mut self.runtime.types;
        let name = types.method_path(method);
        let owner = types.method(method).owner;
        let is_of_delegate = types.is_delegate(owner);
        let is_of_com_class = types
            .declaration(owner)
            .is_some_and(|class| class.is_com_import());
        match types.method(method).declaration.implementation {
            Implementation::Runtime if is_of_delegate => Problem::throws(
                ExceptionKind::PlatformNotSupported,
                "Operation is not supported on this platform.",
            ),
            Implementation::Runtime if is_of_com_class => {
                Problem::throws(ExceptionKind::PlatformNotSupported, "COM is not supported")
            }
            Implementation::Runtime => {
                Problem::unsupported(format!("`{name}` is a runtime method that cilvm lacks"))
            }
            Implementation::Foreign => {
                let help = "it needs the installed .NET: add `--framework installed`";
                Problem::unsupported(format!("`{name}` is a P/Invoke, which is not supported"))
                    .with_help(Some(help))
            }
            Implementation::Il(_) | Implementation::None => Problem::throws(
                ExceptionKind::BadImageFormat,
                format!("Bad IL format: '{name}' has no body to call."),
            ),
        }
    }
}

/// In the intermediate form a call's operands are its function pointer, if any, and its arguments.
fn call_operands(pointer: Option<Operand>, arguments: &[Value]) -> Operands {
    let arguments = arguments.iter().map(|argument| argument.operand);
    pointer.into_iter().chain(arguments).collect()
}
