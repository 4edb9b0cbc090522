//! The signature and the code of each kind of stub. The longer ones have files of their own.
//!
//! The code of a stub leaves its result on the evaluation stack, unless it ends in a tail call.

use std::sync::Arc;

use super::foreign::pointers_for_refs;
use crate::lower::bytecode::Op;
use crate::lower::import::calls::{CallForm, Dispatch};
use crate::lower::import::intrinsics::Intrinsic;
use crate::lower::import::objects::OBJECT_DATA;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::Operand;
use crate::metadata::{Body, Implementation, Operation};
use crate::runtime::Function;
use crate::types::{KnownMethod, MethodId, MethodSignature, OverlayMethod, Storage, TypeId, Types};

pub fn signature_of(types: &mut Types, function: Function) -> Imported<Arc<MethodSignature>> {
    let own = types.signature(function.method())?;
    let adapted = match function {
        Function::Method(_) | Function::Multicast(_) | Function::Host(_) => return Ok(own),
        Function::Constructing(constructor) => MethodSignature {
            arguments: own.arguments[1..].to_vec(),
            returns: types.method(constructor).owner,
        },
        Function::Unboxing(_) | Function::Packing(_) | Function::Marshalling(_) => {
            let parameters = own.arguments.iter().skip(1).copied();
            MethodSignature {
                arguments: std::iter::once(TypeId::OBJECT).chain(parameters).collect(),
                returns: own.returns,
            }
        }
        Function::Indirect(_, pointer) => {
            let parts = types.kind(pointer).parts();
            MethodSignature {
                arguments: parts[1..].iter().copied().chain([pointer]).collect(),
                returns: parts[0],
            }
        }
        Function::Callback(..) => MethodSignature {
            arguments: pointers_for_refs(types, &own.arguments[1..])?,
            returns: own.returns,
        },
        Function::Invoker(_) => MethodSignature {
            arguments: vec![TypeId::OBJECT, TypeId::OBJECT],
            returns: TypeId::OBJECT,
        },
        Function::Entry(_) => MethodSignature {
            arguments: Vec::new(),
            returns: TypeId::INT32,
        },
    };
    Ok(Arc::new(adapted))
}

impl Importer<'_> {
    pub fn make_stub(&mut self, function: Function) -> Imported {
        let arguments = self.read_all_arguments()?;
        match function {
            Function::Method(method) => self.stand_in_for_body(method, arguments)?,
            Function::Unboxing(method) => self.call_on_box(method, arguments)?,
            Function::Multicast(invoke) => self.call_each_delegate(invoke, arguments)?,
            Function::Invoker(method) => {
                self.call_with_array(method, arguments[0], arguments[1])?
            }
            Function::Packing(_) => self.call_with_packed(arguments)?,
            Function::Marshalling(invoke) => self.call_marshaller(
                OverlayMethod::CallNativeDelegate,
                invoke,
                TypeId::VOID,
                &arguments,
            )?,
            Function::Indirect(caller, pointer) => self.call_marshaller(
                OverlayMethod::CallNativePointer,
                caller,
                pointer,
                &arguments,
            )?,
            Function::Callback(invoke, number) => self.call_back(invoke, number, arguments)?,
            Function::Host(method) => self.call_for_host(method, arguments)?,
            Function::Constructing(method) => self.construct_for_host(method, arguments)?,
            Function::Entry(main) => self.start_program(main)?,
        }
        self.return_if_reached()
    }

    /// The code of a method without IL: a delegate's `Invoke`, an intrinsic or a native.
    fn stand_in_for_body(&mut self, method: MethodId, arguments: Vec<Value>) -> Imported {
        let types = &mut self.runtime.types;
        if types.is_delegate_invoke(method) {
            return self.call(method, arguments);
        }
        if types.method(method).declaration.is_foreign() {
            if types.marshals_for(method) {
                return self.call_import(method, arguments);
            }
            return self.call(method, arguments);
        }
        if let Implementation::Runtime = types.method(method).declaration.implementation {
            if let Some(intrinsic) = Intrinsic::of(types, method, arguments.len()) {
                return self.import_intrinsic(intrinsic, method, &arguments);
            }
            if types.may_be_native(method) {
                // A native reads its arguments from the frame, so they are no operands.
                return self.emit_call(Op::Native.into(), None, &[], self.method.signature.returns);
            }
        }
        Err(self.missing_body(method))
    }

    /// Calls a struct's method with a pointer to the value in the box that is the first argument.
    fn call_on_box(&mut self, method: MethodId, mut arguments: Vec<Value>) -> Imported {
        arguments[0] = self.address_at(arguments[0], OBJECT_DATA, 0)?;
        // A chain of tail calls that goes through here must not grow the stack.
        let body = self.declaration(method).body();
        let form = if body.is_some_and(makes_tail_calls) {
            CallForm::Tail
        } else {
            CallForm::Inlinable
        };
        self.call_as(method, arguments, Dispatch::Direct, form)
    }

    /// Runs the modules' initialisers and then the entry point, and gives the exit code.
    fn start_program(&mut self, main: MethodId) -> Imported {
        self.initialize_modules_at_start(main)?;
        let signature = self.runtime.types.signature(main)?;
        if !signature.arguments.is_empty() {
            self.call_known(KnownMethod::Arguments, &[], Vec::new())?;
        }
        let arguments = self.pop_many(signature.arguments.len())?;
        self.call_as(main, arguments, Dispatch::Direct, CallForm::OutOfLine)?;
        let returns_exit_code =
            signature.returns != TypeId::VOID && self.storage(signature.returns)? == Storage::I4;
        if !returns_exit_code {
            self.method.stack.clear();
        }
        if self.runtime.types.library().is_installed() {
            let end = self
                .runtime
                .types
                .overlay_method(OverlayMethod::EndProgram)?;
            self.call_as(end, Vec::new(), Dispatch::Direct, CallForm::OutOfLine)?;
        }
        if !returns_exit_code {
            self.call_known(KnownMethod::HostExitCode, &[], Vec::new())?;
        }
        if self.mode.checks && self.block.is_some() {
            self.try_finalizers_of_suspects()?;
        }
        Ok(())
    }

    /// No IL runs unless there are any, so that `check` counts the instructions that `run` does.
    fn try_finalizers_of_suspects(&mut self) -> Imported {
        self.call_known(KnownMethod::HostHasSuspects, &[], Vec::new())?;
        let operands = [self.pop()?.operand, Operand::ZERO];
        let (trial, end) = (self.add_block(), self.add_block());
        self.end_with_branch(Op::IfNe, operands, trial, end);
        self.start_block(trial);
        let method = self
            .runtime
            .types
            .known_method(KnownMethod::TryFinalizers, &[])?;
        self.call_as(method, Vec::new(), Dispatch::Direct, CallForm::OutOfLine)?;
        self.end_block(&[end]);
        self.start_block(end);
        Ok(())
    }
}

fn makes_tail_calls(body: &Body) -> bool {
    let mut instructions = body.instructions.iter();
    instructions.any(|instruction| matches!(instruction.operation, Operation::Tail))
}
