//! The functions that have no IL: natives, and the adapters for boxes, multicast delegates and
//! reflection.

use std::sync::Arc;

use super::calls::Manner;
use super::{Imported, Importer, Value};
use crate::heap::LENGTH;
use crate::lower::bytecode::Op;
use crate::lower::ir::{Kind, Operand, Place, Var};
use crate::metadata::{Implementation, Operation};
use crate::runtime::{Function, Runtime, delegate};
use crate::types::{AssemblyId, MethodId, MethodSignature, Scalar, Storage, TypeId, TypeKind};

pub fn signature_of(runtime: &mut Runtime, function: Function) -> Imported<Arc<MethodSignature>> {
    let own = runtime.types.signature(function.method())?;
    Ok(match function {
        Function::Method(_) | Function::Multicast(_) => own,
        Function::Unboxing(_) => {
            let arguments = std::iter::once(TypeId::OBJECT)
                .chain(own.arguments.iter().skip(1).copied())
                .collect();
            Arc::new(MethodSignature {
                arguments,
                returns: own.returns,
            })
        }
        Function::Invoker(_) => Arc::new(MethodSignature {
            arguments: vec![TypeId::OBJECT; 2],
            returns: TypeId::OBJECT,
        }),
        Function::Entry(_) => Arc::new(MethodSignature {
            arguments: Vec::new(),
            returns: TypeId::INT32,
        }),
    })
}

impl Importer<'_> {
    pub fn stub(&mut self, function: Function) -> Imported {
        let mut arguments = self.all_arguments()?;
        match function {
            Function::Method(method) => self.runtime_method(method, arguments)?,
            Function::Unboxing(method) => {
                arguments[0] = self.offset_from(arguments[0], LENGTH, 0)?;
                // A chain of tail calls through here must not grow the stack.
                let is_tail = match &self.runtime.types.method(method).declaration.implementation {
                    Implementation::Il(body) => body
                        .instructions
                        .iter()
                        .any(|i| matches!(i.operation, Operation::Tail)),
                    _ => false,
                };
                self.invoke(
                    method,
                    arguments,
                    Manner {
                        is_tail,
                        ..Manner::default()
                    },
                )?;
            }
            Function::Multicast(invoke) => self.call_each(invoke, arguments)?,
            Function::Invoker(method) => {
                self.call_from_array(method, arguments[0], arguments[1])?
            }
            Function::Entry(main) => self.start_program(main)?,
        }
        self.return_unless_ended()
    }

    fn start_program(&mut self, main: MethodId) -> Imported {
        for assembly in (0..self.runtime.types.assemblies().len() as u32).map(AssemblyId) {
            self.runtime
                .types
                .global_type(assembly)
                .inspect(|&module| self.initialize(module));
        }
        let signature = self.runtime.types.signature(main)?;
        if !signature.arguments.is_empty() {
            self.call_runtime("Arguments", &[], Vec::new())?;
        }
        let arguments = self.pop_many(signature.arguments.len())?;
        self.invoke(
            main,
            arguments,
            Manner {
                is_cold: true,
                ..Manner::default()
            },
        )?;
        if signature.returns == TypeId::VOID || self.storage(signature.returns)? != Storage::I4 {
            self.frame.stack.clear();
            self.call_host("ExitCode", Vec::new())?;
        }
        Ok(())
    }

    fn runtime_method(&mut self, method: MethodId, arguments: Vec<Value>) -> Imported {
        let declaration = self.runtime.types.method(method).declaration.clone();
        if self.runtime.types.is_delegate_invoke(method) {
            return self.invoke(method, arguments, Manner::default());
        }
        if !matches!(declaration.implementation, Implementation::Runtime) {
            return Err(self.no_body(method));
        }
        if self.intrinsic(method, &arguments)? {
            return Ok(());
        }
        if !self.runtime.types.is_library_method(method) {
            return Err(self.no_body(method));
        }
        let returns = self.frame.signature.returns;
        if returns == TypeId::VOID {
            self.perform(Op::Native, &[], 0);
            return Ok(());
        }
        let storage = self.storage(returns)?;
        let result = self.define(storage, Kind::Op(Op::Native, [].as_slice().into(), 0))?;
        self.push(result)
    }

    /// Calls every entry but the last in a loop, then the last for its result.
    fn call_each(&mut self, invoke: MethodId, mut arguments: Vec<Value>) -> Imported {
        let place = self.place_at(arguments[0], delegate::INVOCATION_LIST)?;
        let list = self.load(Storage::REFERENCE, place)?;
        self.keep_for_good(&[list]);
        self.keep_for_good(&arguments[1..]);
        let length = self.load(Storage::I4, Place::Pointer(list.operand, LENGTH as u32))?;
        let last = self.compute(Scalar::I4, Op::SubI32, &[length.operand, Operand::Const(1)])?;
        let index = self.temporary(Storage::I4)?;
        self.emit(Some(index), Kind::Move(Operand::ZERO));
        let [test, step, done] = [(); 3].map(|()| self.add_block(self.position));
        self.finish(&[test]);

        self.start(test);
        arguments[0] = self.load(
            Storage::REFERENCE,
            Place::Element(list.operand, index.into()),
        )?;
        self.branch(Op::IfGe, [index.into(), last.operand], done, step);

        self.start(step);
        self.invoke(invoke, arguments.clone(), Manner::default())?;
        self.frame.stack.clear();
        self.emit(
            Some(index),
            Kind::Op(
                Op::AddI32,
                [index.into(), Operand::Const(1)].as_slice().into(),
                0,
            ),
        );
        self.finish(&[test]);

        self.start(done);
        self.invoke(invoke, arguments, Manner::default())
    }

    fn call_from_array(&mut self, method: MethodId, target: Value, array: Value) -> Imported {
        let signature = self.runtime.types.signature(method)?;
        let has_this = self
            .runtime
            .types
            .method(method)
            .declaration
            .signature
            .has_this;
        let mut arguments = Vec::from_iter(has_this.then_some(target));
        let mut written_back = Vec::new();
        self.keep_for_good(&[target, array]);
        for (index, &parameter) in (0..).zip(&signature.arguments[usize::from(has_this)..]) {
            let by_reference = matches!(self.runtime.types.kind(parameter), TypeKind::ByRef(_));
            let ty = self
                .runtime
                .types
                .element_of(parameter)
                .filter(|_| by_reference)
                .unwrap_or(parameter);
            let element = Place::Element(array.operand, Operand::Const(index));
            let copy = self.lasting_temporary(ty)?;
            let boxed = self.load(Storage::REFERENCE, element)?;
            let table = Value::pointer(self.runtime.method_table(ty)?);
            let address = self.address_of(copy)?;
            self.keep_for_good(&[address]);
            self.call_host("TryUnbox", vec![table, boxed, address])?;
            self.pop()?;
            let argument = if by_reference {
                address
            } else {
                self.load_typed(ty, Place::Frame(copy, 0))?
            };
            self.keep_for_good(&[argument]);
            arguments.push(argument);
            written_back.extend(by_reference.then_some((element, table, address)));
        }
        if has_this && self.storage(signature.arguments[0])? == Storage::BYREF {
            arguments[0] = self.offset_from(target, LENGTH, 0)?;
        }
        self.invoke(
            method,
            arguments,
            Manner {
                is_virtual: has_this,
                ..Manner::default()
            },
        )?;
        match *self.runtime.types.kind(signature.returns) {
            _ if signature.returns == TypeId::VOID => {
                self.push(Value::constant(0, Scalar::Reference))?
            }
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => {
                self.box_top(TypeId::NATIVE_INT)?
            }
            TypeKind::ByRef(ty) => {
                let place = self.pop().and_then(|address| self.place_at(address, 0))?;
                self.load_typed(ty, place)
                    .and_then(|value| self.push(value))?;
                self.box_top(ty)?;
            }
            _ => self.box_top(signature.returns)?,
        }
        for (element, table, address) in written_back {
            let boxed = self
                .call_host("Box", vec![table, address])
                .and_then(|()| self.pop())?;
            self.store(Storage::REFERENCE, element, boxed)?;
        }
        Ok(())
    }

    /// Makes the values roots in all that is added to the stub from here on.
    fn keep_for_good(&mut self, values: &[Value]) {
        let tracked: Vec<Var> = self.tracked(values).collect();
        self.frame.keep.extend(tracked);
    }

    /// A zeroed variable that is a root for the whole frame, so a pointer to it may go anywhere.
    pub fn lasting_temporary(&mut self, ty: TypeId) -> Imported<Var> {
        let mut info = self
            .storage(ty)
            .and_then(|storage| self.var_info(storage))?;
        (info.is_held, info.is_in_memory) = (info.is_tracked, true);
        let var = self.graph.add_var(info);
        let zero = crate::lower::ir::Inst::new(
            Some(var),
            Kind::Move(Operand::ZERO),
            self.graph.blocks[0].site,
        );
        self.graph.blocks[0].insts.insert(0, zero);
        Ok(var)
    }

    fn call_host(&mut self, name: &str, arguments: Vec<Value>) -> Imported {
        let method = self
            .runtime
            .types
            .library_method("System.Host", name, &[])?;
        self.invoke(method, arguments, Manner::default())
    }
}
