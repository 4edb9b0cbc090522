//! A type as IL writes it, for messages.

use std::sync::Arc;

use crate::metadata::{Signature, TypeName, TypeSig};
use crate::types::{TypeId, TypeKind, Types};

impl Types {
    /// It names no assembly, and so is only to be shown.
    pub fn as_written(&self, ty: TypeId) -> TypeSig {
        if let Some(primitive) = ty.primitive() {
            return TypeSig::Primitive(primitive);
        }
        let inner = |&part: &TypeId| self.as_written(part);
        match self.kind(ty) {
            TypeKind::Class(class, arguments) => {
                let path = self.class_path(*class, '/');
                let name = Arc::new(TypeName::top_level(None, path.into()));
                if arguments.is_empty() {
                    TypeSig::Named(name)
                } else {
                    TypeSig::Instance(name, arguments.iter().map(inner).collect())
                }
            }
            TypeKind::Vector(element) => TypeSig::Vector(inner(element).into()),
            TypeKind::Array(element, rank) => TypeSig::Array(inner(element).into(), *rank),
            TypeKind::Pointer(target) => TypeSig::Pointer(inner(target).into()),
            TypeKind::ByRef(target) => TypeSig::ByRef(inner(target).into()),
            TypeKind::FunctionPointer(function) => {
                let signature = Signature {
                    has_this: function.has_this,
                    explicit_this: false,
                    convention: function.convention,
                    returns: inner(&function.parts[0]),
                    parameters: function.parts[1..].iter().map(inner).collect(),
                    first_extra: Default::default(),
                };
                TypeSig::FunctionPointer(signature.into())
            }
            TypeKind::ClassParameter(index) => TypeSig::ClassParameter(*index),
            TypeKind::MethodParameter(index) => TypeSig::MethodParameter(*index),
            TypeKind::Variable(variable) => match variable.method {
                Some(_) => TypeSig::MethodParameter(variable.position),
                None => TypeSig::ClassParameter(variable.position),
            },
        }
    }
}
