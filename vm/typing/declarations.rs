//! The types that a method declares for its variables, and those that its instructions name.
//!
//! A member's type is read from the reference to it, so the member need not exist.

use crate::metadata::{Body, FieldRef, MethodRef, Signature, TypeSig};
use crate::types::{MethodId, Scope, TypeId, TypeKind, TypeList, Types};

/// Each answer is `None` if the type cannot be resolved.
pub struct Declarations<'a> {
    pub types: &'a mut Types,
    pub body: &'a Body,
    pub method: MethodId,
    pub scope: &'a Scope,
}

impl Declarations<'_> {
    pub fn resolve(&mut self, ty: &TypeSig) -> Option<TypeId> {
        self.types.resolve(ty, self.scope).ok()
    }

    pub fn pointer_to(&mut self, ty: Option<TypeId>) -> Option<TypeId> {
        self.types.intern(TypeKind::ByRef(ty?)).ok()
    }

    pub fn local(&mut self, index: u32) -> Option<TypeId> {
        self.resolve(&self.body.locals.get(index as usize)?.ty)
    }

    pub fn argument(&mut self, index: u32) -> Option<TypeId> {
        let declaration = self.types.method(self.method).declaration.clone();
        let signature = &declaration.signature;
        match index.checked_sub(has_hidden_this(signature).into()) {
            Some(parameter) => self.resolve(signature.parameters.get(parameter as usize)?),
            None => self.this(),
        }
    }

    fn this(&mut self) -> Option<TypeId> {
        let mut owner = self.types.method(self.method).owner;
        if self.types.is_generic_definition(owner) {
            let count = self.types.declaration(owner)?.type_parameters.len() as u32;
            let parameters: Option<TypeList> = (0..count)
                .map(|index| self.resolve(&TypeSig::ClassParameter(index)))
                .collect();
            owner = self.types.instantiate(owner, parameters?).ok()?;
        }
        if self.types.is_value_type(owner).ok()? {
            self.pointer_to(Some(owner))
        } else {
            Some(owner)
        }
    }

    pub fn owner(&mut self, written: Option<&TypeSig>) -> Option<TypeId> {
        self.resolve(written?)
    }

    pub fn field(&mut self, field: &FieldRef) -> Option<TypeId> {
        let scope = self.member_scope(field.owner.as_ref(), &[]);
        self.types.resolve(&field.ty, &scope).ok()
    }

    /// The scope of the types in the signature of a method that an instruction names.
    pub fn callee_scope(&mut self, callee: &MethodRef) -> Scope {
        self.member_scope(callee.owner.as_ref(), &callee.type_arguments)
    }

    fn member_scope(&mut self, owner: Option<&TypeSig>, own_arguments: &[TypeSig]) -> Scope {
        let class_arguments = match owner {
            // The methods of an array are written with the types of the code that calls them.
            Some(TypeSig::Vector(_) | TypeSig::Array(..)) => return self.scope.clone(),
            Some(TypeSig::Instance(_, arguments)) => &arguments[..],
            _ => &[],
        };
        let mut resolve_all = |written| self.types.resolve_all(written, self.scope).ok();
        Scope {
            assembly: self.scope.assembly,
            class_arguments: Some(resolve_all(class_arguments).unwrap_or_default()),
            method_arguments: Some(resolve_all(own_arguments).unwrap_or_default()),
        }
    }
}

/// Whether there is a `this` that is not among the parameters.
pub fn has_hidden_this(signature: &Signature) -> bool {
    signature.has_this && !signature.explicit_this
}

pub fn is_void(ty: &TypeSig) -> bool {
    match ty {
        TypeSig::Modified(inner, _) => is_void(inner),
        TypeSig::Primitive(primitive) => TypeId::of(*primitive) == TypeId::VOID,
        _ => false,
    }
}
