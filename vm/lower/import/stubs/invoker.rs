//! The stub by which reflection calls a method, with boxed arguments and a boxed result.

use crate::lower::import::calls::{CallForm, Dispatch};
use crate::lower::import::objects::OBJECT_DATA;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Operand, Place};
use crate::types::{KnownMethod, MethodId, Storage, TypeId, TypeKind};

/// An argument that is passed by reference, and goes back into the array after the call.
struct WriteBack {
    element: Place,
    /// The method table of its type.
    table: Value,
    /// The unboxed copy that the callee has been given.
    address: Value,
}

impl Importer<'_> {
    /// Calls the method on `target`, if it has `this`, with the objects in `array` as arguments.
    pub fn call_with_array(&mut self, method: MethodId, target: Value, array: Value) -> Imported {
        let signature = self.runtime.types.signature(method)?;
        let has_this = self.declaration(method).signature.has_this;
        self.keep_until_return(&[target, array]);

        let mut arguments = Vec::new();
        let mut write_backs = Vec::new();
        let parameters = &signature.arguments[usize::from(has_this)..];
        for (index, &parameter) in (0..).zip(parameters) {
            let element = Place::Element(array.operand, Operand::Const(index));
            let argument = self.unbox_argument(parameter, element, &mut write_backs)?;
            self.keep_until_return(&[argument]);
            arguments.push(argument);
        }
        let mut dispatch = Dispatch::Direct;
        if has_this {
            let this = match self.storage(signature.arguments[0])? {
                Storage::BYREF => self.address_at(target, OBJECT_DATA, 0)?,
                _ => target,
            };
            arguments.insert(0, this);
            dispatch = Dispatch::Virtual;
        }
        self.call_as(method, arguments, dispatch, CallForm::Inlinable)?;

        self.box_result(signature.returns)?;
        for WriteBack {
            element,
            table,
            address,
        } in write_backs
        {
            self.call_known(KnownMethod::HostBox, &[], vec![table, address])?;
            let boxed = self.pop()?;
            self.store(Storage::REFERENCE, element, boxed)?;
        }
        Ok(())
    }

    /// Unboxes an element of the array into a variable, and gives its value or its address.
    fn unbox_argument(
        &mut self,
        parameter: TypeId,
        element: Place,
        write_backs: &mut Vec<WriteBack>,
    ) -> Imported<Value> {
        let referent = match *self.runtime.types.kind(parameter) {
            TypeKind::ByRef(referent) => Some(referent),
            _ => None,
        };
        let ty = referent.unwrap_or(parameter);
        let copy = self.held_temporary(ty)?;
        let boxed = self.load(Storage::REFERENCE, element)?;
        let table = Value::pointer(self.runtime.method_table(ty)?);
        let address = self.address_of(copy)?;
        self.keep_until_return(&[address]);
        // The library has checked the arguments' types, so the answer is not needed.
        self.call_known(KnownMethod::HostTryUnbox, &[], vec![table, boxed, address])?;
        self.discard()?;
        if referent.is_none() {
            return self.load_typed(ty, Place::Frame(copy, 0));
        }
        write_backs.push(WriteBack {
            element,
            table,
            address,
        });
        Ok(address)
    }

    /// Replaces the top of the stack by an object: null for `void`, and for a byref its referent.
    pub(super) fn box_result(&mut self, ty: TypeId) -> Imported {
        if ty == TypeId::VOID {
            return self.push(Value::null());
        }
        match *self.runtime.types.kind(ty) {
            TypeKind::Pointer(_) | TypeKind::FunctionPointer(_) => self.box_top(TypeId::NATIVE_INT),
            TypeKind::ByRef(referent) => {
                self.load_object(referent)?;
                self.box_top(referent)
            }
            _ => self.box_top(ty),
        }
    }
}
