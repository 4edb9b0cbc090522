//! `ldtoken`, which gives the library's handle for a method table, a field or a function pointer.

use crate::lower::bytecode::{TableNumber, immediates};
use crate::lower::import::state::{Imported, Importer, Value};
use crate::metadata::{Body, FieldRef, MethodRef, Operation, TypeSig};
use crate::types::{KnownMethod, KnownType, Scalar, TypeId};

impl Importer<'_> {
    /// With `Type.GetTypeFromHandle` after it, this is `typeof`, which can become a constant.
    pub fn load_type_token(&mut self, body: &Body, ty: &TypeSig) -> Imported {
        let types = &mut self.runtime.types;
        let ty = types.load_type_token(ty, &self.method.generics)?;
        if self.is_before_get_type_from_handle(body) {
            self.method.skip(1);
            if self.try_answer_for_type(body, ty)? {
                return Ok(());
            }
            let object = self.type_object(ty)?;
            return self.push(object);
        }
        let table = Value::pointer(self.runtime.method_table(ty)?);
        self.call_known(KnownMethod::TypeHandleFromToken, &[], vec![table])
    }

    pub fn load_field_token(&mut self, reference: &FieldRef) -> Imported {
        let types = &mut self.runtime.types;
        let field = types.load_field(reference, &self.method.generics)?;
        let handle = Value::constant(self.runtime.handle_of_field(field).bits(), Scalar::I8);
        self.call_known(KnownMethod::FieldHandleFromToken, &[], vec![handle])
    }

    pub fn load_method_token(&mut self, reference: &MethodRef) -> Imported {
        let method = self.resolve_method(reference)?;
        let pointer = self.function_pointer(method)?;
        self.call_known(KnownMethod::MethodHandleFromToken, &[], vec![pointer])
    }

    fn is_before_get_type_from_handle(&mut self, body: &Body) -> bool {
        let wanted = KnownMethod::GetTypeFromHandle;
        // The name is looked at first, so that no other method is loaded ahead of its turn.
        if let Some(Operation::Call(reference)) = self.peek(body, 1)
            && &*reference.name == wanted.name()
            && let Ok(method) = self.resolve_method(reference)
        {
            self.runtime.types.is_method(method, wanted)
        } else {
            false
        }
    }

    /// The `Type` of a type: a constant if that object exists, and else code that makes it.
    pub fn type_object(&mut self, ty: TypeId) -> Imported<Value> {
        let table = self.runtime.method_table(ty)?;
        let object = match self.runtime.known_type_object(table) {
            Some(object) => Value::constant(object.0, Scalar::Reference),
            None => {
                let class = TableNumber::of(table);
                self.produce(Scalar::Reference, immediates::LoadType { class }, &[])?
            }
        };
        Ok(object.typed(self.runtime.types.known_type(KnownType::RuntimeType)))
    }
}
