//! Turns a type as it is written into a [`TypeId`]. That applies none of the loader's rules.

use std::iter;

use super::kinds::FunctionType;
use super::problem::if_supported;
use super::{AssemblyId, ExceptionKind, MethodId, Problem, TypeId, TypeKind, TypeList, Types};
use crate::metadata::{Convention, Signature, TypeSig};

/// Where a signature was written: in which assembly, and what its `!n` and `!!n` stand for.
#[derive(Clone)]
pub struct Scope {
    pub assembly: AssemblyId,
    /// With `None`, each `!n` stands for itself.
    pub class_arguments: Option<TypeList>,
    /// With `None`, each `!!n` stands for itself.
    pub method_arguments: Option<TypeList>,
}

impl Scope {
    /// The scope in which every type parameter stands for itself.
    pub fn open(assembly: AssemblyId) -> Self {
        Self {
            assembly,
            class_arguments: None,
            method_arguments: None,
        }
    }
}

impl Types {
    /// The scope of a class's own signatures.
    pub(super) fn type_scope(&self, ty: TypeId) -> Scope {
        Scope {
            class_arguments: Some(self.type_arguments(ty).clone()),
            ..Scope::open(self.assembly_of(ty))
        }
    }

    /// The scope of a method's signature and body.
    pub fn method_scope(&self, method: MethodId) -> Scope {
        let method = self.method(method);
        Scope {
            method_arguments: Some(method.type_arguments.clone()),
            ..self.type_scope(method.owner)
        }
    }

    pub fn resolve(&mut self, written: &TypeSig, scope: &Scope) -> Result<TypeId, Problem> {
        self.allowance.step()?;
        let kind = match written {
            TypeSig::Primitive(primitive) => return Ok(TypeId::of(*primitive)),
            TypeSig::Modified(inner, _) => return self.resolve(inner, scope),
            TypeSig::Named(name) => {
                let class = self.find_class(name, scope.assembly)?;
                return Ok(self.definition(class));
            }
            TypeSig::Instance(name, arguments) => {
                let class = self.find_class(name, scope.assembly)?;
                TypeKind::Class(class, self.resolve_all(arguments, scope)?)
            }
            TypeSig::ClassParameter(index) => match &scope.class_arguments {
                Some(arguments) => return type_argument(arguments, *index, written, "class"),
                None => TypeKind::ClassParameter(*index),
            },
            TypeSig::MethodParameter(index) => match &scope.method_arguments {
                Some(arguments) => return type_argument(arguments, *index, written, "method"),
                None => TypeKind::MethodParameter(*index),
            },
            TypeSig::Vector(element) => TypeKind::Vector(self.resolve(element, scope)?),
            TypeSig::Array(element, rank) => TypeKind::Array(self.resolve(element, scope)?, *rank),
            TypeSig::Pointer(target) => TypeKind::Pointer(self.resolve(target, scope)?),
            TypeSig::ByRef(target) => TypeKind::ByRef(self.resolve(target, scope)?),
            TypeSig::FunctionPointer(signature) => {
                TypeKind::FunctionPointer(self.resolve_function_type(signature, scope)?)
            }
        };
        self.intern(kind)
    }

    fn resolve_function_type(
        &mut self,
        signature: &Signature,
        scope: &Scope,
    ) -> Result<FunctionType, Problem> {
        let parts = iter::once(&signature.returns).chain(&signature.parameters);
        Ok(FunctionType {
            parts: parts
                .map(|part| self.resolve(part, scope))
                .collect::<Result<_, _>>()?,
            has_this: signature.has_this,
            convention: match signature.convention {
                managed @ (Convention::Managed | Convention::VarArg) => managed,
                _ => Convention::Unmanaged,
            },
        })
    }

    pub fn resolve_all(&mut self, written: &[TypeSig], scope: &Scope) -> Result<TypeList, Problem> {
        if written.is_empty() {
            return Ok(self.no_types.clone());
        }
        written.iter().map(|ty| self.resolve(ty, scope)).collect()
    }

    /// Leaves out the types that the library lacks, since no code that runs can name them.
    pub(super) fn resolve_supported<'a>(
        &mut self,
        written: impl IntoIterator<Item = &'a TypeSig>,
        scope: &Scope,
    ) -> Result<Vec<TypeId>, Problem> {
        let mut found = Vec::new();
        for ty in written {
            found.extend(if_supported(self.resolve(ty, scope))?);
        }
        Ok(found)
    }
}

fn type_argument(
    arguments: &[TypeId],
    index: u32,
    written: &TypeSig,
    owner: &str,
) -> Result<TypeId, Problem> {
    arguments.get(index as usize).copied().ok_or_else(|| {
        let count = arguments.len();
        let message = format!("`{written}` names no type: the {owner} has {count} type arguments.");
        Problem::throws(ExceptionKind::BadImageFormat, message)
    })
}
