//! `newobj`, and the allocation of objects.

use super::invocation::{CallForm, Dispatch};
use crate::heap::{Finalizer, LARGE_SIZE};
use crate::lower::bytecode::{Operator, TableNumber, immediates};
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Action, Place};
use crate::metadata::MethodRef;
use crate::types::{ExceptionKind, KnownType, MethodId, Problem, Scalar, Storage, TypeId};

/// The library's static methods that stand for the constructors of `String`.
const STRING_FACTORY: &str = "Ctor";

impl Importer<'_> {
    /// `newobj`
    pub fn new_object(&mut self, reference: &MethodRef) -> Imported {
        if let Some(owner) = self.array_method_owner(reference) {
            return self.call_array_method(owner, reference);
        }
        let constructor = self.resolve_method(reference)?;
        // CoreCLR takes any method that could be a constructor, whatever its name.
        if !reference.signature.has_this
            || self.runtime.types.signature(constructor)?.returns != TypeId::VOID
        {
            return Err(Problem::invalid("it needs a constructor")
                .with_help(Some("name a `.ctor`, or `call` the method")));
        }
        self.construct(constructor)
    }

    /// Takes the constructor's arguments from the stack, and pushes the new object or value.
    pub fn construct(&mut self, constructor: MethodId) -> Imported {
        let ty = self.runtime.types.method(constructor).owner;
        let signature = self.runtime.types.signature(constructor)?;
        let parameters = signature.arguments.get(1..).unwrap_or_default();
        self.require_depth(parameters.len())?;
        if ty == TypeId::STRING {
            return self.construct_string(parameters);
        }
        let class = self.runtime.types.declaration(ty);
        if class.is_some_and(|class| class.is_abstract() || class.is_interface()) {
            let message = "Instances of abstract classes cannot be created.";
            return Err(Problem::throws(ExceptionKind::InvalidOperation, message));
        }
        let storage = self.storage(ty)?;
        if storage == Storage::REFERENCE {
            let object = self.allocate(ty)?;
            return self.run_constructor(constructor, parameters.len(), object, object);
        }

        let var = self.memory_temporary(storage)?;
        let this = self.address_of(var)?;
        self.run_constructor(
            constructor,
            parameters.len(),
            Value::new(var, storage),
            this,
        )?;
        // The stack gets a copy, since the constructor may have kept a pointer to the variable.
        self.pop()?;
        let read = match storage {
            Storage::Struct(_) => Action::Move(var.into()),
            Storage::Scalar(_) => Action::Load(storage, Place::Frame(var, 0)),
        };
        let value = self.define(storage, read)?;
        self.push(value.typed(ty))
    }

    /// Calls the constructor with `this` before its arguments. `made` is pushed first, so that it
    /// stays alive however the constructor treats `this`.
    fn run_constructor(
        &mut self,
        constructor: MethodId,
        parameter_count: usize,
        made: Value,
        this: Value,
    ) -> Imported {
        let mut arguments = self.pop_many(parameter_count)?;
        arguments.insert(0, this);
        self.push(made)?;
        let ty = self.runtime.types.method(constructor).owner;
        let form = if self.runtime.types.is_exception(ty) {
            CallForm::OutOfLine
        } else {
            CallForm::Inlinable
        };
        self.call_as(constructor, arguments, Dispatch::Direct, form)
    }

    /// A string's size depends on its contents, so a static method with the constructor's
    /// parameters makes it.
    fn construct_string(&mut self, parameters: &[TypeId]) -> Imported {
        let types = &mut self.runtime.types;
        for factory in types.methods_named(TypeId::STRING, STRING_FACTORY, &[]) {
            if types.signature(factory)?.arguments == parameters {
                let arguments = self.pop_many(parameters.len())?;
                return self.call(factory, arguments);
            }
        }
        let class = KnownType::String.name();
        Err(Problem::unsupported(format!(
            "this constructor of `{class}` is not in cilvm's core library"
        )))
    }

    /// A zeroed instance of a class, or an empty box.
    pub fn allocate(&mut self, ty: TypeId) -> Imported<Value> {
        let table = self.runtime.method_table(ty)?;
        let class = TableNumber::of(table);
        let allocation: Operator = match self.runtime.heap.shapes.get(table) {
            Some(shape)
                if u64::from(shape.base_size) < LARGE_SIZE
                    && shape.finalizer == Finalizer::None =>
            {
                let size = shape.base_size;
                immediates::New { class, size }.into()
            }
            _ => immediates::NewSpecial { class }.into(),
        };
        Ok(self.produce(Scalar::Reference, allocation, &[])?.typed(ty))
    }
}
