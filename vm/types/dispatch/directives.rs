//! Finds the two methods that each `.override` of a class names (ECMA-335 II.10.3.2).
//!
//! One that names what the library lacks is left out, since no code that runs can call that.

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use crate::metadata::{ClassDecl, MethodRef, Name};
use crate::types::problem::if_supported;
use crate::types::signatures::{have_same_modifiers, have_same_parameter_modifiers};
use crate::types::{ClassId, MethodDefinition, Problem, TypeId, Types, Whereabouts};

/// A class's `.override`s, by the type and the name that they give for the overridden method, so
/// that a call looks only at those for it.
pub(super) type Directives = IndexMap<(TypeId, Name), SmallVec<[Directive; 1]>, FxBuildHasher>;

/// A `.override`, by where it is written.
#[derive(Clone, Copy)]
pub(super) enum Directive {
    InMethod { method: u32, number: u32 },
    InClass { number: u32 },
}

impl Directive {
    fn all_of(class: &ClassDecl) -> Vec<Self> {
        let mut all = Vec::new();
        for (method, declaration) in (0..).zip(&class.methods) {
            if declaration.has_overrides {
                let numbers = 0..declaration.overrides.len() as u32;
                all.extend(numbers.map(|number| Self::InMethod { method, number }));
            }
        }
        for number in 0..class.overrides.len() as u32 {
            all.push(Self::InClass { number });
        }
        all
    }

    fn whereabouts(self, class: &ClassDecl) -> Whereabouts {
        Whereabouts::Within(match self {
            Self::InMethod { method, .. } => class.methods[method as usize].token,
            Self::InClass { .. } => class.token,
        })
    }

    fn overridden(self, class: &ClassDecl) -> &MethodRef {
        match self {
            Self::InMethod { method, number } => {
                &class.methods[method as usize].overrides[number as usize]
            }
            Self::InClass { number } => &class.overrides[number as usize].declaration,
        }
    }
}

/// That `body` stands for `overridden`.
#[derive(Clone, Copy)]
pub(in crate::types) struct Override {
    /// The type that declares `overridden`, in terms of the overriding class's parameters.
    pub owner: TypeId,
    pub overridden: MethodDefinition,
    pub body: MethodDefinition,
}

impl Types {
    pub(super) fn directives(&mut self, class: ClassId) -> Result<Arc<Directives>, Problem> {
        if let Some(known) = &self.class(class).dispatch.directives {
            return Ok(known.clone());
        }
        let declaration = self.class_declaration(class).clone();
        let open = self.open_class(class)?;
        let scope = self.type_scope(open);
        let mut directives = Directives::default();
        for directive in Directive::all_of(&declaration) {
            let overridden = directive.overridden(&declaration);
            let owner = self
                .resolve_owner(overridden.owner.as_ref(), &overridden.name, &scope)
                .map_err(|problem| problem.written(directive.whereabouts(&declaration)));
            if let Some(owner) = if_supported(owner)? {
                let key = (owner, overridden.name.clone());
                directives.entry(key).or_default().push(directive);
            }
        }
        let directives = Arc::new(directives);
        self.class_mut(class).dispatch.directives = Some(directives.clone());
        Ok(directives)
    }

    /// Those of the class's `.override`s that name a method of a wanted type.
    pub(in crate::types) fn explicit_overrides(
        &mut self,
        class: ClassId,
        is_wanted: impl Fn(&Self, TypeId) -> bool,
    ) -> Result<Vec<Override>, Problem> {
        let mut found = Vec::new();
        for (&(named, _), directives) in self.directives(class)?.iter() {
            if !is_wanted(self, named) {
                continue;
            }
            for &directive in directives {
                found.extend(if_supported(
                    self.resolve_directive(class, named, directive),
                )?);
            }
        }
        Ok(found)
    }

    /// The body that a `.override` of the class gives to a method of an interface. The interface is
    /// in terms of the class's parameters.
    pub(in crate::types) fn explicit_body(
        &mut self,
        class: ClassId,
        interface: TypeId,
        method: MethodDefinition,
    ) -> Result<Option<MethodDefinition>, Problem> {
        let directives = self.directives(class)?;
        let key = (interface, self.declaration_of(method).name.clone());
        for &directive in directives.get(&key).into_iter().flatten() {
            if let Some(found) = if_supported(self.resolve_directive(class, interface, directive))?
                && found.overridden == method
            {
                return Ok(Some(found.body));
            }
        }
        Ok(None)
    }

    /// `named` is the type that the directive gives for the overridden method.
    fn resolve_directive(
        &mut self,
        class: ClassId,
        named: TypeId,
        directive: Directive,
    ) -> Result<Override, Problem> {
        let declaration = self.class_declaration(class).clone();
        let open = self.open_class(class)?;
        let body = match directive {
            Directive::InMethod { method: index, .. } => MethodDefinition { class, index },
            Directive::InClass { number } => {
                self.own_method(open, &declaration.overrides[number as usize].body)?
            }
        };
        let reference = directive.overridden(&declaration);
        if let Some(overridden) = self.overridden_by_short_form(named, reference, open, body) {
            return Ok(Override {
                owner: named,
                overridden,
                body,
            });
        }
        match self.resolve_definition(reference, &self.type_scope(open)) {
            Ok(found) => Ok(Override {
                owner: self.method(found).owner,
                overridden: self.method_definition(found),
                body,
            }),
            Err(problem) if problem.mention.is_some() => {
                Err(problem.written(directive.whereabouts(&declaration)))
            }
            Err(_) if named == open => {
                let reason =
                    format!("it has no method `{reference}` for its `.override` to replace");
                Err(self.refusal(open, &reason))
            }
            Err(problem) => Err(self.at_directive(problem, class, directive)),
        }
    }

    /// Has the problem point at the class that a `.override` in a method names.
    fn at_directive(&self, problem: Problem, class: ClassId, directive: Directive) -> Problem {
        let declaration = self.class_declaration(class);
        match (directive, &directive.overridden(declaration).owner) {
            (Directive::InMethod { .. }, Some(owner)) => problem
                .at_class_of(owner, self.class_assembly(class))
                .written(directive.whereabouts(declaration)),
            _ => problem,
        }
    }

    /// The method after `with`, which the class itself must declare.
    fn own_method(
        &mut self,
        open: TypeId,
        reference: &MethodRef,
    ) -> Result<MethodDefinition, Problem> {
        let method = self.resolve_definition(reference, &self.type_scope(open))?;
        let method = self.method_definition(method);
        if Some(method.class) != self.class_of(open) {
            let reason = format!("`.override` gives '{}' of another class", reference.name);
            return Err(self.refusal(open, &reason));
        }
        Ok(method)
    }

    /// The short form of `.override` gives no signature, and so takes the body's, which is written
    /// in the overriding class's terms. Disassemblers use it even where the body returns a more
    /// derived type.
    fn overridden_by_short_form(
        &mut self,
        named: TypeId,
        reference: &MethodRef,
        open: TypeId,
        body: MethodDefinition,
    ) -> Option<MethodDefinition> {
        let body = self.declaration_of(body).clone();
        if body.signature != reference.signature {
            return None;
        }
        let wanted = self.signature_in(open, &body).ok()?;
        let mut alike = Vec::new();
        let mut covariant = Vec::new();
        for (index, method) in self.declared_methods(named, &reference.name) {
            let Ok(own) = self.signature_in(named, &method) else {
                continue;
            };
            if own == wanted && have_same_modifiers(&method.signature, &body.signature) {
                alike.push(index);
            } else if method.is_virtual()
                && own.takes_the_same_as(&wanted)
                && have_same_parameter_modifiers(&method.signature, &body.signature)
            {
                covariant.push(index);
            }
        }
        let class = self.class_of(named)?;
        match (&alike[..], &covariant[..]) {
            (&[index], _) | ([], &[index]) => Some(MethodDefinition { class, index }),
            // With several, only the reference's own signature can tell which.
            _ => None,
        }
    }
}
