//! Works out a call's type arguments from its values. It only proposes: fitting has the last word.

use rustc_hash::FxHashMap;

use super::fitter::Fitter;
use crate::inspect::state::containers::{is_field_called, span_layout};
use crate::inspect::state::decoding::number_from_bytes;
use crate::inspect::state::inputs::{Array, Elements};
use crate::inspect::state::value::Value;
use crate::types::{TypeId, TypeKind};

/// What is known so far of each `!n` and `!!n`.
#[derive(Default)]
pub struct Bindings(FxHashMap<TypeId, Binding>);

#[derive(Clone, Copy)]
enum Binding {
    /// It has been written, or an existing object has it as a type argument.
    Exactly(TypeId),
    /// A value has this type, and a wider one would do.
    AtLeast(TypeId),
}

impl Bindings {
    pub fn get(&self, parameter: TypeId) -> Option<TypeId> {
        let (Binding::Exactly(ty) | Binding::AtLeast(ty)) = *self.0.get(&parameter)?;
        Some(ty)
    }

    /// The first that is exact stays.
    pub fn fix(&mut self, parameter: TypeId, ty: TypeId) {
        if !matches!(self.0.get(&parameter), Some(Binding::Exactly(_))) {
            self.0.insert(parameter, Binding::Exactly(ty));
        }
    }
}

impl Fitter<'_> {
    /// Learns what it can from `value` being passed for a parameter of the type `open`.
    pub fn infer(&mut self, open: TypeId, value: &Value, bindings: &mut Bindings) {
        match (self.types().kind(open).clone(), value) {
            (TypeKind::ByRef(referent), Value::Ref(variable)) => {
                self.infer(referent, &variable.get(), bindings);
            }
            (TypeKind::ByRef(referent), Value::ByRef(pointer)) => {
                if let Some(actual) = pointer.referent() {
                    self.unify(referent, actual, bindings);
                }
            }
            (TypeKind::ByRef(referent), _) => self.infer(referent, value, bindings),
            (TypeKind::Vector(element), Value::Array(array)) => {
                self.infer_from_elements(element, array, 1, bindings);
            }
            (TypeKind::Array(element, rank), Value::Array(array)) => {
                self.infer_from_elements(element, array, rank, bindings);
            }
            (TypeKind::Class(_, arguments), Value::Array(array)) if arguments.len() == 1 => {
                self.infer_from_elements(arguments[0], array, 1, bindings);
            }
            (TypeKind::Class(..), _) if let Some(inner) = self.types().nullable_argument(open) => {
                self.infer(inner, self.contents_of_nullable(value), bindings);
            }
            (TypeKind::Class(..), Value::Fields(fields)) => {
                self.infer_from_fields(open, fields, bindings);
            }
            (TypeKind::ClassParameter(_) | TypeKind::MethodParameter(_), _) => {
                if let Some(actual) = self.natural_type(value) {
                    self.widen(open, actual, bindings);
                }
            }
            _ => {
                if let Some(actual) = self.natural_type(value) {
                    self.unify(open, actual, bindings);
                }
            }
        }
    }

    fn infer_from_elements(
        &mut self,
        open: TypeId,
        array: &Array,
        rank: u32,
        bindings: &mut Bindings,
    ) {
        let values = match &array.0 {
            Elements::Packed { ty, .. } => {
                return self.infer(open, &number_from_bytes(*ty, &[]), bindings);
            }
            Elements::Values(values) => values,
        };
        for value in values {
            match value {
                Value::Array(row) if rank > 1 => {
                    self.infer_from_elements(open, row, rank - 1, bindings)
                }
                _ => self.infer(open, value, bindings),
            }
        }
    }

    fn infer_from_fields(
        &mut self,
        open: TypeId,
        fields: &[(String, Value)],
        bindings: &mut Bindings,
    ) {
        for field in self.types().instance_fields(open) {
            let declared = self.types().field_declaration(field).name.clone();
            if let Some((_, value)) = fields
                .iter()
                .find(|(name, _)| is_field_called(&declared, name))
                && let Ok(ty) = self.types().field_type(field)
            {
                self.infer(ty, value, bindings);
            }
        }
    }

    /// Values with nothing but `object` in common are more likely a mistake than meant.
    fn widen(&mut self, parameter: TypeId, actual: TypeId, bindings: &mut Bindings) {
        let ty = match bindings.0.get(&parameter) {
            None => actual,
            Some(Binding::Exactly(_)) => return,
            Some(&Binding::AtLeast(known)) => match self.common_type(known, actual) {
                TypeId::OBJECT if actual != TypeId::OBJECT => known,
                common => common,
            },
        };
        bindings.0.insert(parameter, Binding::AtLeast(ty));
    }

    /// Learns what it can from `actual` being an `open`, or converting to one.
    pub fn unify(&mut self, open: TypeId, actual: TypeId, bindings: &mut Bindings) {
        let types = self.types();
        let (class, arguments) = match types.kind(open).clone() {
            TypeKind::ClassParameter(_) | TypeKind::MethodParameter(_) => {
                return bindings.fix(open, actual);
            }
            TypeKind::Class(_, arguments) if arguments.is_empty() => return,
            TypeKind::Class(class, arguments) => (class, arguments),
            _ => {
                if let Some((inner, found)) = types.element_of(open).zip(types.element_of(actual)) {
                    self.unify(inner, found, bindings);
                }
                return;
            }
        };
        let mut related = types.ancestors(actual);
        related.extend(types.interfaces(actual).unwrap_or_default().iter());
        let found = match related
            .iter()
            .find(|&&ty| types.class_of(ty) == Some(class))
        {
            Some(&instance) => types.type_arguments(instance).to_vec(),
            // An array, a string or a span may be meant for a span.
            None => match span_layout(types, actual) {
                Some(span) => vec![span.element],
                None => Vec::from_iter(self.element_held_by(actual)),
            },
        };
        for (&open, actual) in arguments.iter().zip(found) {
            self.unify(open, actual, bindings);
        }
    }
}
