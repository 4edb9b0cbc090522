//! Questions about the types in a method's code while its type parameters stand for themselves.
//!
//! All that is known of such a parameter is its constraints, so an answer holds for every instance.

use crate::types::bounds::Bounds;
use crate::types::{MethodDefinition, MethodId, Problem, Scope, TypeId, TypeKind, Types};

/// A method whose type arguments, and those of its class, are their own parameters.
pub struct OpenCode {
    pub method: MethodId,
    pub scope: Scope,
    bounds: Bounds,
}

impl Types {
    pub fn open_code(&mut self, definition: MethodDefinition) -> Result<OpenCode, Problem> {
        let declaration = self.declaration_of(definition).clone();
        let count = declaration.type_parameters.len() as u32;
        let parameters = (0..count).map(|index| self.intern(TypeKind::MethodParameter(index)));
        let parameters = parameters.collect::<Result<_, _>>()?;
        let owner = self.open_class(definition.class)?;
        let method = self.method_at(owner, definition.index, parameters)?;
        Ok(OpenCode {
            method,
            scope: self.method_scope(method),
            bounds: self.bounds(definition.class, Some(declaration)),
        })
    }

    /// Whether the type is surely a reference type.
    pub fn is_reference_in(&mut self, ty: TypeId, code: &OpenCode) -> bool {
        self.is_reference(ty, &code.bounds) == Ok(true)
    }

    /// Whether an object of one type can be used as another on .NET, or nobody here can tell. A
    /// value type or a type parameter stands for its box.
    pub fn may_convert_in(&mut self, from: TypeId, to: TypeId, code: &OpenCode) -> bool {
        self.is_assignable_within(from, to, &code.bounds) || self.is_in_doubt(from, to, code)
    }

    /// Whether a conversion may fail only for want of something that the library leaves out.
    fn is_in_doubt(&mut self, from: TypeId, to: TypeId, code: &OpenCode) -> bool {
        let Ok(bounds) = self.with_constraints(from, &code.bounds) else {
            return true;
        };
        let mut supertypes = Vec::new();
        for &bound in &bounds {
            let Ok(interfaces) = self.interfaces(bound) else {
                return true;
            };
            supertypes.push(bound);
            supertypes.extend_from_slice(&interfaces);
        }
        let Some(&alike) = supertypes.iter().find(|&&ty| self.has_form_of(ty, to)) else {
            return bounds.into_iter().any(|bound| self.may_hide(bound, to));
        };
        // The class is the right one, so any doubt is about its arguments or its elements.
        let own = self.kind(alike).clone();
        let wanted = self.kind(to).clone();
        let mut parts = own.parts().iter().zip(wanted.parts());
        parts.any(|(&own, &wanted)| own != wanted && self.is_in_doubt(own, wanted, code))
    }

    /// Whether the two are of one class, or are arrays of one rank.
    fn has_form_of(&self, ty: TypeId, other: TypeId) -> bool {
        self.class_of(ty) == self.class_of(other) && self.rank_of(ty) == self.rank_of(other)
    }

    /// Whether the type may have this interface on .NET, though it has not here.
    fn may_hide(&mut self, ty: TypeId, interface: TypeId) -> bool {
        if self.may_implement_on_dotnet(ty, interface) {
            return true;
        }
        if !self.is_interface(interface) || !self.is_stand_in(interface) {
            return false;
        }
        // An interface that the library lacks may extend one that it has.
        let mut ancestors = self.ancestors(ty).into_iter();
        ancestors.any(|level| self.lists_unsupported_interface(level))
    }

    fn lists_unsupported_interface(&mut self, ty: TypeId) -> bool {
        let written = self.declaration(ty).map(|class| class.implements.len());
        let found = self.listed_interfaces(ty).unwrap_or_default();
        written.is_some_and(|written| written > found.len())
    }

    /// Whether the constraints of the method's parameters imply all that the type needs of them.
    /// The loader checks only the instances that a program comes to use.
    pub fn check_open_arguments(&mut self, ty: TypeId, code: &OpenCode) -> Result<(), Problem> {
        let mut pending = vec![ty];
        while let Some(ty) = pending.pop() {
            if self.is_open(ty) {
                self.check_class_arguments(ty, &code.bounds)?;
                pending.extend(self.kind(ty).parts());
            }
        }
        Ok(())
    }
}
