//! Finds the method that a virtual or interface call reaches for an object of a given type
//! (ECMA-335 II.10.3, II.12.2).
//!
//! Overriding is decided on a class's open form, so two methods whose signatures happen to coincide
//! in one instantiation keep their own slots.

mod default_methods;
mod directives;
mod interfaces;
mod vtables;

use std::sync::Arc;

pub(super) use directives::Override;
pub(super) use interfaces::{InterfaceEntry, InterfaceOrigin};

use super::methods::MethodOfType;
use super::signatures::have_same_modifiers;
use super::{
    ExceptionKind, KnownType, MethodDefinition, MethodId, Problem, TypeId, TypeKind, Types,
};
use crate::metadata::MethodDecl;

/// What is known of one class's virtual methods. Each part is made when it is first needed.
#[derive(Default)]
pub(super) struct DispatchTables {
    directives: Option<Arc<directives::Directives>>,
    vtable: Option<Arc<vtables::Vtable>>,
    interfaces: Option<Arc<interfaces::InterfaceMap>>,
}

impl Types {
    /// What `callvirt method` runs when `this` is exactly of type `ty`. It serves `static virtual`
    /// methods too.
    pub fn implementation(&mut self, ty: TypeId, method: MethodId) -> Result<MethodId, Problem> {
        if !self.method(method).declaration.is_virtual() {
            return Ok(method);
        }
        self.base(ty)?;
        let owner = self.method(method).owner;
        let is_vector = matches!(self.kind(ty), TypeKind::Vector(_));
        let found = if !self.is_interface(owner) {
            self.class_method_implementation(ty, method)?
        } else if is_vector && self.type_arguments(owner).len() == 1 {
            return self.vector_implementation(ty, method);
        } else {
            self.interface_implementation(ty, method)?
        };
        let found = self.with_type_arguments_of(found, method)?;
        if self.method(found).declaration.is_abstract() {
            return Err(self.no_implementation(ty, method));
        }
        Ok(found)
    }

    /// What `call method` runs: another method, if its own class has replaced it by `.override`.
    pub fn direct_target(&mut self, method: MethodId) -> Result<MethodId, Problem> {
        let owner = self.method(method).owner;
        // No compiler replaces a method within its own class.
        let may_be_replaced = self.method(method).declaration.is_virtual()
            && !self.is_exempt_from_rules(owner)
            && !self.is_interface(owner)
            && !self.is_value_type(owner)?;
        if !may_be_replaced {
            return Ok(method);
        }
        match self.override_of(owner, self.method_definition(method))? {
            Some(found) => self.with_type_arguments_of(found, method),
            None => Ok(method),
        }
    }

    fn with_type_arguments_of(
        &mut self,
        found: MethodOfType,
        called: MethodId,
    ) -> Result<MethodId, Problem> {
        self.method_instance(found, self.method(called).type_arguments.clone())
    }

    fn class_method_implementation(
        &mut self,
        ty: TypeId,
        method: MethodId,
    ) -> Result<MethodOfType, Problem> {
        if let Some(found) = self.override_of(ty, self.method_definition(method))? {
            return Ok(found);
        }
        self.in_slot_of_same_number(ty, method)
            .ok_or_else(|| self.no_implementation(ty, method))
    }

    /// A vector's generic interfaces are implemented by the generic methods of one helper class.
    fn vector_implementation(
        &mut self,
        vector: TypeId,
        method: MethodId,
    ) -> Result<MethodId, Problem> {
        let interface = self.method(method).owner;
        if !self.is_assignable(vector, interface) {
            return Err(self.no_implementation(vector, method));
        }
        let name = self.method(method).declaration.name.clone();
        let element = self.type_arguments(interface).clone();
        self.method_named(KnownType::SzArrayHelper, &name, &element)
    }

    #[cold]
    fn no_implementation(&self, ty: TypeId, method: MethodId) -> Problem {
        let ty = self.display(ty);
        let message = format!("'{ty}' does not implement '{}'.", self.method_path(method));
        Problem::throws(ExceptionKind::EntryPointNotFound, message)
    }

    /// The method as a member of `ty`, or of that base of `ty` which declares it.
    fn as_inherited_by(&mut self, ty: TypeId, method: MethodDefinition) -> Option<MethodOfType> {
        let owner = self.ancestor_of_class(ty, method.class)?;
        Some(MethodOfType {
            owner,
            index: method.index,
        })
    }

    /// The first virtual method among `classes` with the name and signature that `like` has in
    /// `owner`. Where type arguments make several of one class alike, it is the last declared.
    fn find_virtual(
        &mut self,
        classes: &[TypeId],
        owner: TypeId,
        like: &MethodDecl,
        is_eligible: fn(&MethodDecl) -> bool,
    ) -> Option<MethodDefinition> {
        let wanted = self.signature_in(owner, like).ok()?;
        for &level in classes {
            for (index, method) in self.declared_methods(level, &like.name).into_iter().rev() {
                if method.is_virtual()
                    && is_eligible(&method)
                    && self.has_signature(level, &method, &wanted)
                    && have_same_modifiers(&method.signature, &like.signature)
                {
                    let class = self.class_of(level)?;
                    return Some(MethodDefinition { class, index });
                }
            }
        }
        None
    }

    /// CoreCLR does not check the type of `this`: a call on an object of an unrelated class reaches
    /// whatever has the same number in its vtable. That is followed here if the signatures agree.
    fn in_slot_of_same_number(&mut self, ty: TypeId, method: MethodId) -> Option<MethodOfType> {
        let owner = self.method(method).owner;
        let owner_slots = self.numbered_slots(owner)?;
        let called_slot = self.slot_of(self.method_definition(method));
        let number = owner_slots.iter().position(|&slot| slot == called_slot)?;
        let reached_slot = *self.numbered_slots(ty)?.get(number)?;
        let reached = self.override_of(ty, reached_slot).ok()??;

        let called = self.method(method).declaration.clone();
        let wanted = self.signature_in(owner, &called).ok()?;
        let declaration = self.declaration(reached.owner)?.methods[reached.index as usize].clone();
        self.has_signature(reached.owner, &declaration, &wanted)
            .then_some(reached)
    }

    /// Every slot of a class, in the order in which they were introduced. `None` if that order may
    /// not be .NET's.
    fn numbered_slots(&mut self, ty: TypeId) -> Option<Vec<MethodDefinition>> {
        let mut slots = Vec::new();
        for level in self.ancestors(ty).into_iter().rev() {
            if level != TypeId::OBJECT && self.is_stand_in(level) {
                return None;
            }
            let class = self.class_of(level)?;
            self.vtable(class).ok()?;
            for method in self.method_definitions(class) {
                if self.declaration_of(method).is_virtual() && self.slot_of(method) == method {
                    slots.push(method);
                }
            }
        }
        Some(slots)
    }
}
