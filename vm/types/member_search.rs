//! Finds the method or field that a reference names, in its class or a base.
//!
//! A reference gives the signature as the member was declared, with `!n` left as it is. So members
//! are compared in the open form of their class.

use std::sync::Arc;

use super::methods::MethodOfType;
use super::signatures::{ComparableSignature, are_modified_alike, have_same_modifiers};
use super::{ExceptionKind, Field, MethodId, Problem, Scope, TypeId, Types};
use crate::metadata::{Convention, FieldRef, MethodDecl, MethodRef, TypeSig};
use crate::spelling::{MOST_CANDIDATES, closest};

/// A class in which a member is sought.
#[derive(Clone, Copy)]
struct Level {
    owner: TypeId,
    /// The same class, in terms of the parameters of the class that the reference names.
    open: TypeId,
}

impl Types {
    /// The type before the `::`, or the class of global members.
    pub fn resolve_owner(
        &mut self,
        owner: Option<&TypeSig>,
        name: &str,
        scope: &Scope,
    ) -> Result<TypeId, Problem> {
        if let Some(owner) = owner {
            return self.resolve(owner, scope);
        }
        self.global_type(scope.assembly).ok_or_else(|| {
            let message = format!("There is no global method or field '{name}'.");
            Problem::throws(ExceptionKind::MissingMethod, message)
        })
    }

    /// The type that a reference names, and then its bases.
    fn levels(&mut self, named: TypeId) -> Result<Vec<Level>, Problem> {
        self.base(named)?;
        let open = self.open_form(named)?;
        let pairs = self.ancestors(named).into_iter().zip(self.ancestors(open));
        Ok(pairs.map(|(owner, open)| Level { owner, open }).collect())
    }

    pub fn resolve_method(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        let method = self.find_method(reference, scope)?;
        let type_arguments = self.resolve_all(&reference.type_arguments, scope)?;
        self.method_instance(method, type_arguments)
    }

    /// The method without type arguments of its own.
    pub(super) fn resolve_definition(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodId, Problem> {
        let method = self.find_method(reference, scope)?;
        self.method_instance(method, self.no_types.clone())
    }

    fn find_method(
        &mut self,
        reference: &MethodRef,
        scope: &Scope,
    ) -> Result<MethodOfType, Problem> {
        let named = match self.resolve_owner(reference.owner.as_ref(), &reference.name, scope) {
            Ok(named) => named,
            // With no advice about the class, the whole method says more of what is missing.
            Err(problem) if problem.is_unsupported() && problem.help.is_none() => {
                return Err(Problem::not_in_library(reference));
            }
            Err(problem) => return Err(problem),
        };
        if reference.signature.convention == Convention::VarArg {
            let message = format!("`{reference}` is a `vararg` method, which is not supported");
            return Err(Problem::unsupported(message));
        }
        let open_scope = Scope::open(scope.assembly);
        let wanted =
            self.comparable(&reference.signature, reference.arity as usize, &open_scope)?;
        let mut levels = self.levels(named)?;
        if self.is_interface(named) {
            levels.push(Level {
                owner: TypeId::OBJECT,
                open: TypeId::OBJECT,
            });
        } else if reference.name.starts_with('.') {
            // Constructors are not inherited.
            levels.truncate(1);
        }
        for level in levels {
            if let Some(method) = self.find_method_in(level, reference, &wanted) {
                return Ok(method);
            }
        }
        Err(self.missing_method(reference, named))
    }

    fn find_method_in(
        &mut self,
        level: Level,
        reference: &MethodRef,
        wanted: &ComparableSignature,
    ) -> Option<MethodOfType> {
        let owner = level.owner;
        let mut overloads = self.declared_methods(owner, &reference.name);
        overloads.retain(|(_, method)| {
            method.signature.has_this == reference.signature.has_this
                && self.has_signature(level.open, method, wanted)
        });
        let exact = overloads
            .iter()
            .find(|(_, method)| have_same_modifiers(&method.signature, &reference.signature));
        let &(index, _) = match exact {
            Some(exact) => exact,
            // Its modifiers need not be those of the .NET that the program was compiled for.
            None if self.is_stand_in(owner) => overloads.first()?,
            None => return None,
        };
        Some(MethodOfType { owner, index })
    }

    #[cold]
    fn missing_method(&mut self, reference: &MethodRef, owner: TypeId) -> Problem {
        let problem = if self.is_stand_in(owner) {
            Problem::not_in_library(reference)
        } else {
            let returns = self.type_in_message(&reference.signature.returns);
            let method = self.method_in_message(owner, &reference.name, &reference.signature);
            let message = format!("Method not found: '{returns} {method}'.");
            Problem::throws(ExceptionKind::MissingMethod, message)
        };
        let ancestors = self.ancestors(owner);
        let classes = ancestors
            .iter()
            .filter_map(|&level| self.declaration(level));
        let methods = classes
            .flat_map(|class| &class.methods)
            .take(MOST_CANDIDATES);
        let methods: Vec<&Arc<MethodDecl>> = methods.collect();
        let overloads = methods
            .iter()
            .filter(|method| method.name == reference.name);
        match overloads.min_by_key(|method| parameter_distance(method, reference)) {
            Some(nearest) => problem.suggesting(Some(MethodRef {
                signature: nearest.signature.clone(),
                arity: nearest.type_parameters.len() as u32,
                ..reference.clone()
            })),
            None => {
                let names = methods.iter().map(|method| &*method.name);
                problem.suggesting(closest(&reference.name, names))
            }
        }
    }

    pub fn resolve_field(&mut self, reference: &FieldRef, scope: &Scope) -> Result<Field, Problem> {
        let named = self.resolve_owner(reference.owner.as_ref(), &reference.name, scope)?;
        let wanted = self.resolve(&reference.ty, &Scope::open(scope.assembly))?;
        for level in self.levels(named)? {
            if let Some(field) = self.find_field_in(level, reference, wanted) {
                return Ok(field);
            }
        }
        Err(self.missing_field(reference, named))
    }

    fn find_field_in(
        &mut self,
        level: Level,
        reference: &FieldRef,
        wanted: TypeId,
    ) -> Option<Field> {
        let Level { owner, open } = level;
        let members = self.members(self.class_of(owner)?);
        for index in members.fields.get(&reference.name)?.clone() {
            if self.field_type(Field { owner: open, index }) != Ok(wanted) {
                continue;
            }
            let field = Field { owner, index };
            let declared = &self.field_declaration(field).ty;
            if self.is_stand_in(owner) || are_modified_alike(declared, &reference.ty) {
                return Some(field);
            }
        }
        None
    }

    #[cold]
    fn missing_field(&self, reference: &FieldRef, owner: TypeId) -> Problem {
        let name = &reference.name;
        let problem = if self.is_stand_in(owner) {
            Problem::not_in_library(reference)
        } else {
            let message = format!("Field not found: '{}.{name}'.", self.short_display(owner));
            Problem::throws(ExceptionKind::MissingField, message)
        };
        if let Some(field) = self.field_named(owner, name) {
            let declared = &self.field_declaration(field).ty;
            let help = format!("its type is `{declared}`, not `{}`", reference.ty);
            return problem.with_help(Some(help));
        }
        let fields = self
            .declaration(owner)
            .into_iter()
            .flat_map(|class| &class.fields);
        problem.suggesting(closest(name, fields.map(|field| &*field.name)))
    }
}

/// How unlike the parameters of the two are. One that is missing counts double.
fn parameter_distance(method: &MethodDecl, reference: &MethodRef) -> usize {
    let own = &method.signature.parameters;
    let wanted = &reference.signature.parameters;
    let different = own.iter().zip(wanted).filter(|(own, wanted)| own != wanted);
    2 * own.len().abs_diff(wanted.len()) + different.count()
}
