//! `ldftn` and `ldvirtftn`.

use crate::lower::bytecode::immediates;
use crate::lower::import::state::{Imported, Importer, Value};
use crate::metadata::{Body, MethodRef, Operation};
use crate::runtime::{Function, Selector};
use crate::types::{MethodId, Scalar, Storage};

impl Importer<'_> {
    /// `ldftn`
    pub fn load_function(&mut self, reference: &MethodRef) -> Imported {
        let mut method = self.resolve_method(reference)?;
        if let Some(constraint) = self.method.prefixes.constraint {
            method = self.runtime.types.implementation(constraint, method)?;
        }
        let target = self.runtime.types.direct_target(method)?;
        if self.declaration(target).is_abstract() {
            let help = "`ldvirtftn` finds the method that an object has for it";
            return Err(self.missing_body(target).with_help(Some(help)));
        }
        let pointer = self.function_pointer(target)?;
        self.push(pointer)
    }

    /// `ldvirtftn`
    pub fn load_virtual_function(&mut self, body: &Body, reference: &MethodRef) -> Imported {
        let method = self.resolve_method(reference)?;
        let object = self.pop_as(Storage::REFERENCE)?;
        // `calli` passes the box of a struct, where a delegate needs the method itself and unboxes
        // on its own.
        let is_for_delegate = matches!(self.peek(body, 1), Some(Operation::NewObject(_)));
        let lookup = immediates::LoadVirtualFunction {
            row: self.row(Selector::Virtual(method)),
            takes_box: !is_for_delegate,
        };
        let pointer = self.produce(Scalar::I8, lookup, &[object])?;
        self.push(pointer)
    }

    pub fn function_pointer(&mut self, method: MethodId) -> Imported<Value> {
        let function = self.runtime.function(Function::Method(method))?;
        Ok(Value::pointer(function.pointer()))
    }
}
