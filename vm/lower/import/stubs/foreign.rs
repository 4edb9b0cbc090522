//! The stubs between managed and native code. The overlay does the marshalling.
//!
//! A native function is a method that takes and gives plain bytes. So it is called as any other is.

use crate::lower::import::calls::{CallForm, Dispatch};
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::Place;
use crate::metadata::ImportFlags;
use crate::types::{MethodId, OverlayMethod, Problem, Storage, TypeId, TypeKind, Types};

pub(super) fn pointers_for_refs(types: &mut Types, parameters: &[TypeId]) -> Imported<Vec<TypeId>> {
    let as_native = |&ty: &TypeId| match *types.kind(ty) {
        TypeKind::ByRef(referent) => types.intern(TypeKind::Pointer(referent)),
        _ => Ok(ty),
    };
    parameters.iter().map(as_native).collect()
}

impl Importer<'_> {
    /// The code of a P/Invoke.
    pub(super) fn call_import(&mut self, import: MethodId, arguments: Vec<Value>) -> Imported {
        let twin = self.runtime.types.twin_of_import(import)?;
        let takes_object = arguments
            .iter()
            .any(|argument| argument.storage == Storage::REFERENCE);
        let Some(twin) = twin.filter(|_| takes_object) else {
            return self.call_marshaller(
                OverlayMethod::CallImport,
                import,
                TypeId::VOID,
                &arguments,
            );
        };
        let flags = self.declaration(import).import.as_ref().map(|it| it.flags);
        let keeps_error = flags.is_some_and(|flags| flags.contains(ImportFlags::SETS_LAST_ERROR));
        if keeps_error {
            self.perform_in_overlay(OverlayMethod::ClearSystemError, Vec::new())?;
        }
        self.call_as(twin, arguments, Dispatch::Direct, CallForm::OutOfLine)?;
        if keeps_error {
            self.perform_in_overlay(OverlayMethod::KeepSystemError, Vec::new())?;
        }
        Ok(())
    }

    /// Hands the overlay a method and a type that describe the call, the address of each argument,
    /// and a place for the result.
    pub(super) fn call_marshaller(
        &mut self,
        marshaller: OverlayMethod,
        method: MethodId,
        ty: TypeId,
        arguments: &[Value],
    ) -> Imported {
        let signature = self.method.signature.clone();
        let list = self.address_list_type(marshaller)?;
        let most = self.runtime.types.layout(list)?.size as usize / 8;
        if arguments.len() > most {
            return Err(Problem::unsupported(format!(
                "a native function may have at most {most} parameters"
            )));
        }
        let addresses = self.held_temporary(list)?;
        let parameters = signature.arguments.iter().zip(arguments);
        for (offset, (&ty, &argument)) in (0..).step_by(8).zip(parameters) {
            let copy = self.held_temporary(ty)?;
            let storage = self.storage(ty)?;
            self.store(storage, Place::Frame(copy, 0), argument)?;
            let address = self.address_of(copy)?;
            self.store(Storage::I8, Place::Frame(addresses, offset), address)?;
        }

        let has_result = signature.returns != TypeId::VOID;
        let result = self.held_temporary(if has_result {
            signature.returns
        } else {
            TypeId::INT32
        })?;
        let given = vec![
            self.function_pointer(method)?,
            Value::pointer(self.runtime.method_table(ty)?),
            self.address_of(addresses)?,
            self.address_of(result)?,
        ];
        self.perform_in_overlay(marshaller, given)?;
        if has_result {
            let value = self.load_typed(signature.returns, Place::Frame(result, 0))?;
            self.push(value)?;
        }
        Ok(())
    }

    pub(super) fn call_back(
        &mut self,
        invoke: MethodId,
        number: u32,
        mut arguments: Vec<Value>,
    ) -> Imported {
        let number = Value::int32(number as i32);
        let callee = self.call_overlay(OverlayMethod::CallbackTarget, vec![number])?;
        arguments.insert(0, callee);
        self.call(invoke, arguments)
    }

    fn address_list_type(&mut self, marshaller: OverlayMethod) -> Imported<TypeId> {
        let types = &mut self.runtime.types;
        let method = types.overlay_method(marshaller)?;
        let pointer = types.signature(method)?.arguments[2];
        Ok(types.innermost_element(pointer))
    }

    fn perform_in_overlay(&mut self, method: OverlayMethod, arguments: Vec<Value>) -> Imported {
        let method = self.runtime.types.overlay_method(method)?;
        self.call_as(method, arguments, Dispatch::Direct, CallForm::OutOfLine)
    }
}
