//! The stubs by which the host calls what it cannot enter directly: a constructor, a method that
//! is dispatched on `this`, and one that takes a variable from the stack.

use crate::lower::import::calls::{CallForm, Dispatch};
use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Place, Var};
use crate::types::{MethodId, TypeId, TypeKind};

/// A variable that the host has left where no collection looks, and so gets a copy in the
/// stub's frame for the time of the call.
struct Borrowed {
    ty: TypeId,
    original: Place,
    copy: Var,
}

impl Importer<'_> {
    /// Calls the method as `callvirt` would, or as `call` would if it is static.
    pub fn call_for_host(&mut self, method: MethodId, mut arguments: Vec<Value>) -> Imported {
        let borrowed = self.borrow_stack_variables(&mut arguments)?;
        let owner = self.runtime.types.method(method).owner;
        let has_this = self.declaration(method).signature.has_this;
        let dispatch = if has_this && !self.runtime.types.is_value_type(owner)? {
            Dispatch::Virtual
        } else {
            Dispatch::Direct
        };
        self.call_as(method, arguments, dispatch, CallForm::OutOfLine)?;
        self.give_back(borrowed)
    }

    /// Does what `newobj` does.
    pub fn construct_for_host(
        &mut self,
        constructor: MethodId,
        mut arguments: Vec<Value>,
    ) -> Imported {
        let borrowed = self.borrow_stack_variables(&mut arguments)?;
        for argument in arguments {
            self.push(argument)?;
        }
        self.construct(constructor)?;
        self.give_back(borrowed)
    }

    /// Points each argument that leads to such a variable at a copy of that.
    fn borrow_stack_variables(&mut self, arguments: &mut [Value]) -> Imported<Vec<Borrowed>> {
        let signature = self.method.signature.clone();
        let mut borrowed = Vec::new();
        for (argument, &parameter) in arguments.iter_mut().zip(&signature.arguments) {
            if let TypeKind::ByRef(ty) = *self.runtime.types.kind(parameter)
                && self.runtime.needs_stack_variable(ty)?
            {
                let original = self.place_at(*argument, 0)?;
                let copy = self.held_temporary(ty)?;
                self.copy_value(ty, original, Place::Frame(copy, 0))?;
                let address = self.address_of(copy)?;
                self.keep_until_return(&[*argument, address]);
                *argument = address;
                borrowed.push(Borrowed { ty, original, copy });
            }
        }
        Ok(borrowed)
    }

    fn give_back(&mut self, borrowed: Vec<Borrowed>) -> Imported {
        // A call that cannot return leaves nothing to follow it.
        if self.block.is_some() {
            for Borrowed { ty, original, copy } in borrowed {
                self.copy_value(ty, Place::Frame(copy, 0), original)?;
            }
        }
        Ok(())
    }

    fn copy_value(&mut self, ty: TypeId, from: Place, to: Place) -> Imported {
        let value = self.load_typed(ty, from)?;
        self.store(value.storage, to, value)
    }
}
