//! `ldtoken`, which gives the library's handle for a method table, a field or a function pointer.

use crate::lower::bytecode::{TableNumber, immediates};
use crate::lower::import::state::{Imported, Importer, Value};
use crate::metadata::{Body, FieldRef, MethodRef, Operation, TypeSig};
use crate::types::{Field, KnownMethod, KnownType, Scalar, TypeId};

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

    pub fn load_field_token(&mut self, body: &Body, reference: &FieldRef) -> Imported {
        let types = &mut self.runtime.types;
        let field = types.load_field(reference, &self.method.generics)?;
        let bits = self.runtime.handle_of_field(field).bits();
        if let Some((shortcut, type_arguments)) = self.use_of_data(body, field) {
            // The handle's object is still made, so that later ones lie where they would.
            let (low, high) = (bits as u32, (bits >> 32) as u32);
            self.produce(Scalar::Reference, immediates::LoadMember { low, high }, &[])?;
            self.method.skip(1);
            let data = self.runtime.static_field(field)?;
            let mut arguments = self.pop_many(1 - type_arguments.len())?;
            arguments.push(Value::constant(data.start.0, Scalar::ByRef));
            arguments.push(Value::int32(data.size() as i32));
            return self.call_known(shortcut, &type_arguments, arguments);
        }
        let handle = Value::constant(bits, Scalar::I8);
        self.call_known(KnownMethod::FieldHandleFromToken, &[], vec![handle])
    }

    /// If the field's handle goes straight to a method that only wants its data: the method that takes
    /// that data instead.
    fn use_of_data(&mut self, body: &Body, field: Field) -> Option<(KnownMethod, Vec<TypeId>)> {
        let Some(Operation::Call(reference)) = self.peek(body, 1) else {
            return None;
        };
        let has_data = self.runtime.types.field_declaration(field).data.is_some();
        if !self.mode.bypasses_library() || !has_data || !self.is_static(field) {
            return None;
        }
        let shortcut = [
            KnownMethod::CreateSpanOfData,
            KnownMethod::InitializeArrayWithData,
        ]
        .into_iter()
        .find(|known| known.name() == &*reference.name)?;
        let method = self.resolve_method(reference).ok()?;
        let types = &self.runtime.types;
        let callee = types.method(method);
        let type_arguments = callee.type_arguments.to_vec();
        let array = self.method.stack.last().and_then(|array| array.ty);
        let element = match type_arguments[..] {
            [element] => element,
            _ => types.element_of(array.filter(|&ty| types.rank_of(ty).is_some())?)?,
        };
        let is_sound = types.is(callee.owner, shortcut.owner()) && element.is_reflected_primitive();
        is_sound.then_some((shortcut, type_arguments))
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
