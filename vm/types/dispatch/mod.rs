//! Finds the method that a virtual or interface call reaches for an object of a given type
//! (ECMA-335 II.10.3, II.12.2).
//!
//! Overriding is decided on a class's open form, so two methods whose signatures happen to coincide
//! in one instantiation keep their own slots.

mod directives;
mod interfaces;
mod vtables;

use std::sync::Arc;

pub(super) use directives::Explicit;
pub(super) use interfaces::Origin;

use super::signatures::have_same_modifiers;
use super::{ClassId, ExceptionKind, MethodId, Problem, TypeId, TypeKind, Types};
use crate::metadata::MethodDecl;

pub(super) use super::MethodDefinition as Declared;

/// What is known of one class's virtual methods. Each part is made when it is first needed.
#[derive(Default)]
pub(super) struct Tables {
    directives: Option<Arc<directives::Directives>>,
    vtable: Option<Arc<vtables::Vtable>>,
    interfaces: Option<Arc<interfaces::InterfaceMap>>,
}

impl Types {
    /// What `callvirt method` runs when `this` is exactly of type `ty`. It serves `static virtual`
    /// methods too.
    pub fn implementation(&mut self, ty: TypeId, method: MethodId) -> Result<MethodId, Problem> {
        let owner = self.method(method).owner;
        let declaration = self.method(method).declaration.clone();
        if !declaration.is_virtual {
            return Ok(method);
        }
        self.base(ty)?;
        let (found_in, index) = if !self.is_interface(owner) {
            let found = self.override_of(ty, self.declared(method))?;
            found
                .or_else(|| self.in_same_slot(ty, method))
                .ok_or_else(|| self.no_implementation(ty, method))?
        } else if matches!(self.kind(ty), TypeKind::Vector(_))
            && self.type_arguments(owner).len() == 1
        {
            if !self.is_assignable(ty, owner) {
                return Err(self.no_implementation(ty, method));
            }
            return self.library_method(
                "System.SZArrayHelper",
                &declaration.name,
                &self.type_arguments(owner).clone(),
            );
        } else {
            self.interface_implementation(ty, method)?
        };
        let found = self.method_at(found_in, index, self.method(method).type_arguments.clone())?;
        if self.method(found).declaration.is_abstract {
            Err(self.no_implementation(ty, method))
        } else {
            Ok(found)
        }
    }

    /// What `call method` runs: another method, if its own class has replaced it by `.override`.
    pub fn direct_target(&mut self, method: MethodId) -> Result<MethodId, Problem> {
        let owner = self.method(method).owner;
        let may_be_replaced = self.method(method).declaration.is_virtual && self.is_own(owner);
        if !may_be_replaced || self.is_interface(owner) || self.is_value_type(owner)? {
            return Ok(method);
        }
        match self.override_of(owner, self.declared(method))? {
            Some((found_in, index)) => {
                self.method_at(found_in, index, self.method(method).type_arguments.clone())
            }
            None => Ok(method),
        }
    }

    fn no_implementation(&self, ty: TypeId, method: MethodId) -> Problem {
        let message = format!(
            "'{}' does not implement '{}'.",
            self.display(ty),
            self.method_path(method)
        );
        Problem::throws(ExceptionKind::EntryPointNotFound, message)
    }

    fn declared(&self, method: MethodId) -> Declared {
        let method = self.method(method);
        Declared {
            class: self
                .class_of(method.owner)
                .expect("only a class has methods"),
            index: method.index,
        }
    }

    /// The type, or that base of it, which is an instance of the class.
    pub(super) fn level_of(&mut self, ty: TypeId, class: ClassId) -> Option<TypeId> {
        self.ancestors(ty)
            .into_iter()
            .find(|&level| self.class_of(level) == Some(class))
    }

    /// The first virtual method among `classes` with the name and signature that `like` has in
    /// `owner`. Where type arguments make several of one class alike, it is the last declared.
    fn find_virtual(
        &mut self,
        classes: &[TypeId],
        owner: TypeId,
        like: &MethodDecl,
        is_eligible: fn(&MethodDecl) -> bool,
    ) -> Option<Declared> {
        let shape = self.shape_in(owner, like).ok()?;
        for &level in classes {
            for (index, method) in self.declared_methods(level, &like.name).into_iter().rev() {
                if method.is_virtual
                    && is_eligible(&method)
                    && self.has_shape(level, &method, &shape)
                    && have_same_modifiers(&method.signature, &like.signature)
                {
                    return Some(Declared {
                        class: self.class_of(level)?,
                        index,
                    });
                }
            }
        }
        None
    }

    /// CoreCLR does not check the type of `this`: a call on an object of an unrelated class reaches
    /// whatever has the same number in its vtable. That is followed here if the signatures agree.
    fn in_same_slot(&mut self, ty: TypeId, method: MethodId) -> Option<(TypeId, u32)> {
        let owner = self.method(method).owner;
        let declaration = self.method(method).declaration.clone();
        let number = self
            .numbered_slots(owner)?
            .iter()
            .position(|&slot| slot == self.slot_of(self.declared(method)))?;
        let slot = *self.numbered_slots(ty)?.get(number)?;
        let (level, index) = self.override_of(ty, slot).ok()??;
        let found = self.declaration(level)?.methods[index as usize].clone();
        let shape = self.shape_in(owner, &declaration).ok()?;
        self.has_shape(level, &found, &shape)
            .then_some((level, index))
    }

    /// Every slot of a class, in the order in which they were introduced. The library's are not in
    /// .NET's order.
    fn numbered_slots(&mut self, ty: TypeId) -> Option<Vec<Declared>> {
        let mut slots = Vec::new();
        for level in self.ancestors(ty).into_iter().rev() {
            if level != TypeId::OBJECT && !self.is_own(level) {
                return None;
            }
            let class = self.class_of(level)?;
            self.vtable(class).ok()?;
            for (index, method) in (0..).zip(&self.class_declaration(class).methods) {
                let declared = Declared { class, index };
                if method.is_virtual && self.slot_of(declared) == declared {
                    slots.push(declared);
                }
            }
        }
        Some(slots)
    }
}
