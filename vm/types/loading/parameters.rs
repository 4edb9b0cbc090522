//! The rules for the type parameters that a class and its methods declare (ECMA-335 II.9.9,
//! II.9.11).

use crate::metadata::{MetadataToken, MethodDecl, TypeParameter, TypeSig};
use crate::types::{ClassId, KnownType, Problem, Scope, TypeId, Types, Whereabouts};

/// A method's declaration, with the type in whose terms its constraints are read.
#[derive(Clone, Copy)]
pub(super) struct DeclaredIn<'a> {
    pub owner: TypeId,
    pub method: &'a MethodDecl,
}

impl Types {
    /// The constraints of the class's parameters must imply all that it needs of them in its bases,
    /// fields and constraints.
    pub(super) fn check_parameters(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let is_circular =
            |method: &MethodDecl| has_circle(&method.type_parameters, TypeSig::MethodParameter);
        if has_circle(&declaration.type_parameters, TypeSig::ClassParameter)
            || declaration.methods.iter().any(|method| is_circular(method))
        {
            return Err(self.refusal(open, "a type parameter is among its own constraints"));
        }
        for method in &declaration.methods {
            self.resolve_constraints(class, &method.type_parameters, method.token)?;
        }
        if declaration.type_parameters.is_empty() {
            return Ok(());
        }
        let mut pending = self.constraint_types(class)?;
        self.add_types_built_on(open, &mut pending)?;
        let bounds = self.bounds(class, None);
        while let Some(ty) = pending.pop() {
            if self.is_open(ty) {
                self.allowance.step()?;
                self.check_class_arguments(ty, &bounds)?;
                pending.extend(self.kind(ty).parts());
            }
        }
        Ok(())
    }

    /// The types in the constraints of the class's parameters.
    pub(super) fn constraint_types(&mut self, class: ClassId) -> Result<Vec<TypeId>, Problem> {
        let declaration = self.class_declaration(class).clone();
        self.resolve_constraints(class, &declaration.type_parameters, declaration.token)
    }

    /// `owner` is the token of the class, or of the method of it that has these parameters.
    fn resolve_constraints(
        &mut self,
        class: ClassId,
        parameters: &[TypeParameter],
        owner: MetadataToken,
    ) -> Result<Vec<TypeId>, Problem> {
        let written = parameters
            .iter()
            .flat_map(|parameter| &parameter.constraints);
        self.resolve_supported(written, &Scope::open(self.class(class).assembly))
            .map_err(|problem| problem.written(Whereabouts::Within(owner)))
    }

    /// Refuses the class `open` if `body` asks more of its type arguments than `overridden` does.
    pub(super) fn check_asks_no_more(
        &mut self,
        open: TypeId,
        body: DeclaredIn,
        overridden: DeclaredIn,
    ) -> Result<(), Problem> {
        if self.asks_more(body, overridden) {
            let fault = "asks more of its type arguments than the method that it stands for";
            return Err(self.method_refusal(open, body.method, fault));
        }
        Ok(())
    }

    fn asks_more(&mut self, body: DeclaredIn, overridden: DeclaredIn) -> bool {
        let body_scope = self.type_scope(body.owner);
        let overridden_scope = self.type_scope(overridden.owner);
        let own_parameters = body.method.type_parameters.iter();
        for (own, other) in own_parameters.zip(&overridden.method.type_parameters) {
            if has_stricter_keywords(own, other) {
                return true;
            }
            // Constraints that do not load are reported elsewhere.
            let asked = self.resolve_supported(&own.constraints, &body_scope);
            let given = self.resolve_supported(&other.constraints, &overridden_scope);
            let (Ok(asked), Ok(given)) = (asked, given) else {
                continue;
            };
            let is_given = |ty: TypeId| {
                given.contains(&ty)
                    || ty == TypeId::OBJECT
                    || (other.needs_value && self.is(ty, KnownType::ValueType))
            };
            if !asked.into_iter().all(is_given) {
                return true;
            }
        }
        false
    }
}

/// Compares `class`, `valuetype`, `.ctor` and `byreflike`.
fn has_stricter_keywords(own: &TypeParameter, other: &TypeParameter) -> bool {
    (own.needs_reference && !other.needs_reference)
        || (own.needs_value && !other.needs_value)
        || (own.needs_constructor && !other.needs_constructor && !other.needs_value)
        || (other.allows_by_ref_like && !own.allows_by_ref_like)
}

/// Whether one of the parameters is constrained to itself, directly or through others. `named`
/// gives the type that names the parameter with an index.
///
/// Parameters that wait for no other are taken away in turn, and any that remain form a circle.
fn has_circle(parameters: &[TypeParameter], named: fn(u32) -> TypeSig) -> bool {
    let mut dependents = vec![Vec::new(); parameters.len()];
    let mut waits_for = vec![0; parameters.len()];
    for (dependent, parameter) in parameters.iter().enumerate() {
        for constraint in &parameter.constraints {
            if let TypeSig::ClassParameter(index) | TypeSig::MethodParameter(index) = *constraint
                && named(index) == *constraint
                && let Some(list) = dependents.get_mut(index as usize)
            {
                list.push(dependent);
                waits_for[dependent] += 1;
            }
        }
    }
    let mut free: Vec<usize> = (0..parameters.len())
        .filter(|&index| waits_for[index] == 0)
        .collect();
    while let Some(index) = free.pop() {
        for &dependent in &dependents[index] {
            waits_for[dependent] -= 1;
            if waits_for[dependent] == 0 {
                free.push(dependent);
            }
        }
    }
    waits_for.iter().any(|&count| count > 0)
}
