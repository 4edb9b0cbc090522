//! Where the name of a missing class is written. That may be far from the instruction that fails
//! for want of it: in a local's type, a base class, a field or another method's signature.

use std::sync::Arc;

use crate::metadata::{MetadataToken, MethodDecl, Signature, TypeName, TypeSig};
use crate::types::{AssemblyId, Problem};

/// The class's name to which a problem is due.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    /// The one in which it is written.
    pub assembly: AssemblyId,
    pub name: TypeName,
    /// `None` if it is in the instruction or the declaration that has the problem.
    pub whereabouts: Option<Whereabouts>,
    /// What to say at the name.
    pub remark: Option<&'static str>,
}

/// A part of the declaration that has this token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    /// The type of a field, or of a method's result.
    TypeOf(MetadataToken),
    /// Any other part: a base, an interface, a constraint, a parameter or a local.
    Within(MetadataToken),
}

impl Problem {
    pub(in crate::types) fn due_to(self, mention: Mention) -> Self {
        Self {
            mention: Some(Arc::new(mention)),
            ..self
        }
    }

    /// Has a problem with loading the type point at the type's class, unless it has a better place.
    #[cold]
    pub(in crate::types) fn at_class_of(self, ty: &TypeSig, assembly: AssemblyId) -> Self {
        match ty {
            _ if self.mention.is_some() => self,
            TypeSig::Named(name) | TypeSig::Instance(name, _) => self.due_to(Mention {
                assembly,
                name: (**name).clone(),
                whereabouts: None,
                remark: None,
            }),
            TypeSig::Vector(inner) | TypeSig::Array(inner, _) | TypeSig::Modified(inner, _) => {
                self.at_class_of(inner, assembly)
            }
            _ => self,
        }
    }

    /// If the problem is due to a class's name, notes in which declaration that is written.
    #[cold]
    pub fn written(mut self, whereabouts: Whereabouts) -> Self {
        if let Some(mention) = &mut self.mention
            && mention.whereabouts.is_none()
        {
            Arc::make_mut(mention).whereabouts = Some(whereabouts);
        }
        self
    }

    /// As `written`, for a problem with one of the types in the method's signature.
    #[cold]
    pub(in crate::types) fn in_signature_of(self, method: &MethodDecl) -> Self {
        let Some(mention) = &self.mention else {
            return self;
        };
        if has_name(&method.signature.returns, &mention.name) {
            self.written(Whereabouts::TypeOf(method.token))
        } else {
            self.written(Whereabouts::Within(method.token))
        }
    }
}

fn has_name(ty: &TypeSig, wanted: &TypeName) -> bool {
    let is_in = |part: &TypeSig| has_name(part, wanted);
    match ty {
        TypeSig::Primitive(_) | TypeSig::ClassParameter(_) | TypeSig::MethodParameter(_) => false,
        TypeSig::Named(name) => **name == *wanted,
        TypeSig::Instance(name, arguments) => **name == *wanted || arguments.iter().any(is_in),
        TypeSig::Vector(inner)
        | TypeSig::Array(inner, _)
        | TypeSig::Pointer(inner)
        | TypeSig::ByRef(inner)
        | TypeSig::Modified(inner, _) => is_in(inner),
        TypeSig::FunctionPointer(signature) => {
            let Signature {
                returns,
                parameters,
                ..
            } = &**signature;
            is_in(returns) || parameters.iter().any(is_in)
        }
    }
}
