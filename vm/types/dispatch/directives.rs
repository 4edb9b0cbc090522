//! Finds the two methods that each `.override` of a class names (ECMA-335 II.10.3.2).

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::Declared;
use crate::metadata::{ClassDecl, MethodRef, Name};
use crate::types::signatures::{have_same_modifiers, have_same_parameter_modifiers};
use crate::types::{ClassId, Problem, TypeId, Types};

/// By the type and the name that they give for the overridden method, so that a call looks only at
/// those for it.
pub(super) type Directives = IndexMap<(TypeId, Name), SmallVec<[Written; 1]>, FxBuildHasher>;

/// Where a `.override` is written.
#[derive(Clone, Copy)]
pub(super) enum Written {
    InMethod { method: u32, number: u32 },
    InClass { number: u32 },
}

impl Written {
    fn overridden(self, class: &ClassDecl) -> &MethodRef {
        match self {
            Self::InMethod { method, number } => {
                &class.methods[method as usize].overrides[number as usize]
            }
            Self::InClass { number } => &class.overrides[number as usize].declaration,
        }
    }
}

/// One `.override`: `body` stands for `overridden`.
#[derive(Clone, Copy)]
pub(in crate::types) struct Explicit {
    /// Of `overridden`, in terms of the overriding class's parameters.
    pub owner: TypeId,
    pub overridden: Declared,
    pub body: Declared,
}

impl Types {
    /// Here and below, one that names what the library lacks is left out, since nothing can call
    /// that.
    pub(super) fn directives(&mut self, class: ClassId) -> Result<Arc<Directives>, Problem> {
        if let Some(known) = &self.class(class).tables.directives {
            return Ok(known.clone());
        }
        let declaration = self.class_declaration(class).clone();
        let mut all = Vec::new();
        for (method, body) in (0..).zip(&declaration.methods) {
            all.extend(
                (0..body.overrides.len() as u32).map(|number| Written::InMethod { method, number }),
            );
        }
        all.extend(
            (0..declaration.overrides.len() as u32).map(|number| Written::InClass { number }),
        );

        let open = self.open_class(class)?;
        let scope = self.type_scope(open);
        let mut directives = Directives::default();
        for written in all {
            let overridden = written.overridden(&declaration);
            match self.resolve_owner(overridden.owner.as_ref(), &overridden.name, &scope) {
                Ok(owner) => directives
                    .entry((owner, overridden.name.clone()))
                    .or_default()
                    .push(written),
                Err(problem) if problem.is_unsupported() => {}
                Err(problem) => return Err(problem),
            }
        }
        let directives = Arc::new(directives);
        self.class_mut(class).tables.directives = Some(directives.clone());
        Ok(directives)
    }

    /// Those of the class's `.override`s that name a wanted type.
    pub(in crate::types) fn explicit_overrides(
        &mut self,
        class: ClassId,
        is_wanted: impl Fn(&Self, TypeId) -> bool,
    ) -> Result<Vec<Explicit>, Problem> {
        let mut found = Vec::new();
        for ((named, _), all) in self.directives(class)?.iter() {
            if is_wanted(self, *named) {
                for &written in all {
                    found.extend(self.explicit(class, *named, written)?);
                }
            }
        }
        Ok(found)
    }

    /// The body that a `.override` of the class gives to a method of an interface in its open
    /// form's terms.
    pub(in crate::types) fn explicit_body(
        &mut self,
        class: ClassId,
        interface: TypeId,
        method: Declared,
    ) -> Result<Option<Declared>, Problem> {
        let directives = self.directives(class)?;
        let key = (interface, self.declaration_of(method).name.clone());
        for &written in directives.get(&key).into_iter().flatten() {
            if let Some(explicit) = self.explicit(class, interface, written)?
                && explicit.overridden == method
            {
                return Ok(Some(explicit.body));
            }
        }
        Ok(None)
    }

    fn explicit(
        &mut self,
        class: ClassId,
        named: TypeId,
        written: Written,
    ) -> Result<Option<Explicit>, Problem> {
        match self.resolve_directive(class, named, written) {
            Err(problem) if problem.is_unsupported() => Ok(None),
            explicit => explicit.map(Some),
        }
    }

    fn resolve_directive(
        &mut self,
        class: ClassId,
        named: TypeId,
        written: Written,
    ) -> Result<Explicit, Problem> {
        let declaration = self.class_declaration(class).clone();
        let open = self.open_class(class)?;
        let scope = self.type_scope(open);
        let body = match written {
            Written::InMethod { method, .. } => Declared {
                class,
                index: method,
            },
            Written::InClass { number } => {
                let reference = &declaration.overrides[number as usize].body;
                let body = self.resolve_definition(reference, &scope)?;
                if self.declared(body).class != class {
                    return Err(self.refusal(
                        open,
                        &format!("`.override` gives '{}' of another class", reference.name),
                    ));
                }
                self.declared(body)
            }
        };
        let reference = written.overridden(&declaration);
        if let Some(overridden) = self.overridden_by_short_form(named, reference, open, body) {
            return Ok(Explicit {
                owner: named,
                overridden,
                body,
            });
        }
        match self.resolve_definition(reference, &scope) {
            Ok(found) => Ok(Explicit {
                owner: self.method(found).owner,
                overridden: self.declared(found),
                body,
            }),
            Err(_) if named == open => Err(self.refusal(
                open,
                &format!("it has no method `{reference}` for its `.override` to replace"),
            )),
            Err(problem) => Err(problem),
        }
    }

    /// The short form repeats the body's signature, which is written in the overriding class's
    /// terms. Disassemblers use it even where the body returns a more derived type.
    fn overridden_by_short_form(
        &mut self,
        named: TypeId,
        reference: &MethodRef,
        open: TypeId,
        body: Declared,
    ) -> Option<Declared> {
        let body = self.declaration_of(body).clone();
        if body.signature != reference.signature {
            return None;
        }
        let shape = self.shape_in(open, &body).ok()?;
        let mut alike = Vec::new();
        let mut covariant = Vec::new();
        for (index, method) in self.declared_methods(named, &reference.name) {
            let Ok(own) = self.shape_in(named, &method) else {
                continue;
            };
            if own == shape && have_same_modifiers(&method.signature, &body.signature) {
                alike.push(index);
            } else if method.is_virtual
                && own.takes_the_same_as(&shape)
                && have_same_parameter_modifiers(&method.signature, &body.signature)
            {
                covariant.push(index);
            }
        }
        match (&alike[..], &covariant[..]) {
            (&[index], _) | ([], &[index]) => Some(Declared {
                class: self.class_of(named)?,
                index,
            }),
            // With several, only the reference's own signature can tell which.
            _ => None,
        }
    }
}
