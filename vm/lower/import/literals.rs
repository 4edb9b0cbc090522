//! String literals.

use std::sync::Arc;

use super::state::{Imported, Importer, Value};
use crate::lower::bytecode::immediates;
use crate::metadata::{Operation, Primitive, TypeSig};
use crate::runtime::Literal;
use crate::types::{KnownField, Scalar, Storage, TypeId};

/// The literal that importing the operation may intern. `String.Empty` is one. No field is resolved
/// to tell, so any string field of that name counts.
pub fn literal_of(operation: &Operation) -> Option<Arc<[u16]>> {
    match operation {
        Operation::LoadString(text) => Some(text.clone()),
        Operation::LoadStaticField(field)
            if &*field.name == KnownField::StringEmpty.name()
                && matches!(field.ty, TypeSig::Primitive(Primitive::String)) =>
        {
            Some(Arc::default())
        }
        _ => None,
    }
}

impl Importer<'_> {
    /// `ldstr`
    pub fn load_string(&mut self, text: &Arc<[u16]>) -> Imported {
        let string = match self.runtime.literal(text)? {
            Some(Literal::Frozen(string)) => Value::constant(string.0, Scalar::Reference),
            Some(Literal::Movable(root)) => {
                self.load(Storage::REFERENCE, self.pointee(Value::pointer(root))?)?
            }
            None => {
                let literal = self.runtime.literals.add_long(text.clone());
                self.produce(Scalar::Reference, immediates::LoadLiteral { literal }, &[])?
            }
        };
        self.push(string.typed(TypeId::STRING))
    }
}
