//! What is known of a type parameter from its constraints, where a declaration is judged without
//! its arguments.

use std::sync::Arc;

use indexmap::IndexSet;

use super::{AssemblyId, ClassId, KnownType, Problem, Scope, Storage, TypeId, TypeKind, Types};
use crate::metadata::{ClassDecl, MethodDecl, TypeParameter};

/// The declarations that `!n` and `!!n` belong to.
pub(super) enum Bounds {
    /// No parameter is declared: the types in question have all their arguments.
    None,
    Declared {
        assembly: AssemblyId,
        class: Arc<ClassDecl>,
        method: Option<Arc<MethodDecl>>,
    },
}

impl Bounds {
    /// The declaration of a type, if it is one of these parameters.
    pub fn parameter(&self, kind: &TypeKind) -> Option<&TypeParameter> {
        let Self::Declared { class, method, .. } = self else {
            return None;
        };
        match *kind {
            TypeKind::ClassParameter(index) => class.type_parameters.get(index as usize),
            TypeKind::MethodParameter(index) => {
                method.as_ref()?.type_parameters.get(index as usize)
            }
            _ => None,
        }
    }
}

impl Types {
    pub(super) fn bounds(&self, class: ClassId, method: Option<Arc<MethodDecl>>) -> Bounds {
        Bounds::Declared {
            assembly: self.class(class).assembly,
            class: self.class_declaration(class).clone(),
            method,
        }
    }

    /// The type itself, and for a type parameter its constraints, with theirs.
    pub(super) fn with_constraints(
        &mut self,
        ty: TypeId,
        bounds: &Bounds,
    ) -> Result<IndexSet<TypeId>, Problem> {
        let mut found = IndexSet::from([ty]);
        let &Bounds::Declared { assembly, .. } = bounds else {
            return Ok(found);
        };
        let scope = Scope::open(assembly);
        let mut next = 0;
        while let Some(&bound) = found.get_index(next) {
            if let Some(parameter) = bounds.parameter(self.kind(bound)) {
                found.extend(self.resolve_all(&parameter.constraints, &scope)?.iter());
            }
            next += 1;
        }
        Ok(found)
    }

    /// Whether the type is surely a reference type. A type parameter is if it says `class`, or is
    /// bound to a class that no struct derives from.
    pub(super) fn is_reference(&mut self, ty: TypeId, bounds: &Bounds) -> Result<bool, Problem> {
        let Some(parameter) = bounds.parameter(self.kind(ty)) else {
            return Ok(self.storage(ty)? == Storage::REFERENCE);
        };
        if parameter.needs_reference {
            return Ok(true);
        }
        for bound in self.with_constraints(ty, bounds)? {
            let admits_structs = bounds.parameter(self.kind(bound)).is_some()
                || self.is_interface(bound)
                || matches!(
                    self.known_as(bound),
                    Some(KnownType::Object | KnownType::ValueType | KnownType::Enum)
                );
            if !admits_structs && self.storage(bound)? == Storage::REFERENCE {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether the type is surely a value type other than `Nullable<T>`.
    pub(super) fn is_plain_value(&mut self, ty: TypeId, bounds: &Bounds) -> Result<bool, Problem> {
        if bounds.parameter(self.kind(ty)).is_none() {
            return Ok(self.is_value_type(ty)? && self.nullable_argument(ty).is_none());
        }
        for bound in self.with_constraints(ty, bounds)? {
            let is_value = match bounds.parameter(self.kind(bound)) {
                Some(parameter) => parameter.needs_value,
                None => self.is_plain_value(bound, bounds)?,
            };
            if is_value {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
