//! The stub by which a delegate of any type calls a function of an array of objects.

use crate::lower::import::state::{Imported, Importer, Value};
use crate::lower::ir::{Operand, Place};
use crate::types::{KnownMethod, OverlayMethod, Storage, TypeId, TypeKind};

impl Importer<'_> {
    /// The first argument is the function. What it leaves in the array goes back to the `ref`s.
    pub fn call_with_packed(&mut self, arguments: Vec<Value>) -> Imported {
        let signature = self.method.signature.clone();
        self.keep_until_return(&arguments);
        let count = Value::int32(arguments.len() as i32 - 1);
        let array = self.call_overlay(OverlayMethod::NewObjects, vec![count])?;
        self.keep_until_return(&[array]);

        let mut by_reference = Vec::new();
        let parameters = signature.arguments.iter().zip(&arguments).skip(1);
        for (index, (&ty, &argument)) in (0..).zip(parameters) {
            let element = Place::Element(array.operand, Operand::Const(index));
            self.push(argument)?;
            self.box_result(ty)?;
            let boxed = self.pop()?;
            self.store(Storage::REFERENCE, element, boxed)?;
            if let TypeKind::ByRef(referent) = *self.runtime.types.kind(ty) {
                by_reference.push((element, referent, argument));
            }
        }

        let result = self.call_overlay(OverlayMethod::CallHandler, vec![arguments[0], array])?;
        self.keep_until_return(&[result]);
        for (element, referent, address) in by_reference {
            let table = Value::pointer(self.runtime.method_table(referent)?);
            let boxed = self.load(Storage::REFERENCE, element)?;
            self.call_known(KnownMethod::HostTryUnbox, &[], vec![table, boxed, address])?;
            self.discard()?;
        }
        if signature.returns == TypeId::VOID {
            return Ok(());
        }
        self.push(result)?;
        self.unbox_any(signature.returns)
    }

    pub(super) fn call_overlay(
        &mut self,
        method: OverlayMethod,
        arguments: Vec<Value>,
    ) -> Imported<Value> {
        let method = self.runtime.types.overlay_method(method)?;
        self.call(method, arguments)?;
        self.pop()
    }
}
