//! Finds the method that a virtual or interface call reaches for an object of a given type (ECMA-335 II.10.3, II.12.2).
//!
//! Overriding is decided on a class's open form, so two methods whose signatures happen to coincide in one
//! instantiation keep their own slots.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::members::{OverrideAt, have_same_modifiers};
use super::{AssemblyId, ClassId, ExceptionKind, MethodId, Problem, TypeId, TypeKind, Types};
use crate::syntax::{Access, Implementation, MethodDecl, Name};

/// A method as declared, without type arguments.
type Declared = (ClassId, u32);

/// What one class changes in the virtual slots that it inherits. A slot is named by the method that introduced it.
#[derive(Default)]
pub struct Vtable {
    /// For each of the class's methods that overrides by name, the slot that it takes.
    inherited_slots: FxHashMap<u32, Declared>,
    /// The method that the class puts in each slot that it overrides.
    overrides: FxHashMap<Declared, Declared>,
    pub(super) overrides_final: bool,
}

/// One `.override`: `body` stands for `declaration`.
struct Explicit {
    declaration: MethodId,
    body: Declared,
}

impl Types {
    /// What `callvirt method` runs when `this` is exactly of type `ty`. It serves `static virtual` methods too.
    pub fn implementation(&mut self, ty: TypeId, method: MethodId) -> Result<MethodId, Problem> {
        let (owner, declaration) = (self.method(method).owner, self.method(method).declaration.clone());
        if !declaration.is_virtual {
            return Ok(method);
        }
        self.base(ty)?;
        let (found_in, index) = if !self.is_interface(owner) {
            let found = self.override_of(ty, self.declared(method))?;
            found.or_else(|| self.in_same_slot(ty, method)).ok_or_else(|| self.no_implementation(ty, method))?
        } else if matches!(self.kind(ty), TypeKind::Vector(_)) && self.type_arguments(owner).len() == 1 {
            if !self.is_assignable(ty, owner) {
                return Err(self.no_implementation(ty, method));
            }
            return self.library_method("System.SZArrayHelper", &declaration.name, &self.type_arguments(owner).clone());
        } else {
            self.interface_implementation(ty, method)?
        };
        let found = self.method_at(found_in, index, self.method(method).type_arguments.clone())?;
        if self.method(found).declaration.is_abstract { Err(self.no_implementation(ty, method)) } else { Ok(found) }
    }

    fn no_implementation(&self, ty: TypeId, method: MethodId) -> Problem {
        let message = format!("'{}' does not implement '{}'.", self.display(ty), self.method_path(method));
        Problem::throws(ExceptionKind::EntryPointNotFound, message)
    }

    fn declared(&self, method: MethodId) -> Declared {
        let method = self.method(method);
        (self.class_of(method.owner).expect("only a class has methods"), method.index)
    }

    fn slot_of(&self, (class, index): Declared) -> Declared {
        let vtable = self.class(class).vtable.as_ref();
        vtable.and_then(|vtable| vtable.inherited_slots.get(&index).copied()).unwrap_or((class, index))
    }

    /// The most derived method in the slot of `method`, or `None` if `ty` does not inherit that.
    pub(super) fn override_of(&mut self, ty: TypeId, mut method: Declared) -> Result<Option<(TypeId, u32)>, Problem> {
        let chain = self.ancestors(ty);
        let mut vtables = Vec::new();
        for &level in chain.iter().rev() {
            vtables.extend(self.vtable(level)?);
        }
        // A method that `.override` put in another's slot takes its own overriders along.
        for _ in 0..=chain.len() {
            let slot = self.slot_of(method);
            let found = vtables.iter().rev().find_map(|vtable| vtable.overrides.get(&slot).copied()).unwrap_or(slot);
            method = found;
            if self.slot_of(found) == slot {
                break;
            }
        }
        Ok(chain.into_iter().find(|&level| self.class_of(level) == Some(method.0)).map(|owner| (owner, method.1)))
    }

    /// CoreCLR does not check the type of `this`: a call on an object of an unrelated class reaches whatever has the
    /// same number in its vtable. That is followed here if the signatures agree.
    fn in_same_slot(&mut self, ty: TypeId, method: MethodId) -> Option<(TypeId, u32)> {
        let (owner, declaration) = (self.method(method).owner, self.method(method).declaration.clone());
        let number = self.slots(owner)?.iter().position(|&slot| slot == self.slot_of(self.declared(method)))?;
        let slot = *self.slots(ty)?.get(number)?;
        let (level, index) = self.override_of(ty, slot).ok()??;
        let found = self.declaration(level)?.methods[index as usize].clone();
        let shape = self.shape(&declaration.signature, declaration.type_parameters.len(), &self.type_scope(owner));
        self.has_shape(level, &found, &shape.ok()?).then_some((level, index))
    }

    /// Every slot of a class, in the order in which they were introduced. The library's are not in .NET's order.
    fn slots(&mut self, ty: TypeId) -> Option<Vec<Declared>> {
        let mut slots = Vec::new();
        for level in self.ancestors(ty).into_iter().rev() {
            if level != TypeId::OBJECT && self.assembly_of(level) == AssemblyId::LIBRARY {
                return None;
            }
            let (class, vtable) = (self.class_of(level)?, self.vtable(level).ok()??);
            let methods = (0..).zip(&self.class_declaration(class).methods);
            let new =
                methods.filter(|(index, method)| method.is_virtual && !vtable.inherited_slots.contains_key(index));
            slots.extend(new.map(|(index, _)| (class, index)));
        }
        Some(slots)
    }

    /// The vtables of the type's bases must have been built.
    fn vtable(&mut self, ty: TypeId) -> Result<Option<Arc<Vtable>>, Problem> {
        let Some(class) = self.class_of(ty) else { return Ok(None) };
        if self.class(class).vtable.is_none() {
            let open = self.open_form(ty)?;
            let (declaration, bases) = (self.class_declaration(class).clone(), self.ancestors(open));
            let mut vtable = Vtable::default();
            for (index, method) in (0..).zip(&declaration.methods).filter(|(_, m)| m.is_virtual && !m.is_new_slot) {
                if let Some(overridden) = self.find_virtual(&bases[1..], open, method, Access::Private) {
                    let is_final = self.class_declaration(overridden.0).methods[overridden.1 as usize].is_final;
                    vtable.overrides_final |= is_final && self.class(overridden.0).assembly != AssemblyId::LIBRARY;
                    let slot = self.slot_of(overridden);
                    vtable.inherited_slots.insert(index, slot);
                    vtable.overrides.insert(slot, (class, index));
                }
            }
            for explicit in self.explicit_overrides(open, None, |types, owner| !types.is_interface(owner))? {
                vtable.overrides.insert(self.slot_of(self.declared(explicit.declaration)), explicit.body);
            }
            self.classes[class.0 as usize].vtable = Some(Arc::new(vtable));
        }
        Ok(self.class(class).vtable.clone())
    }

    /// The first virtual method among `classes` with the name and signature that `like` has in `owner`.
    fn find_virtual(
        &mut self,
        classes: &[TypeId],
        owner: TypeId,
        like: &MethodDecl,
        access: Access,
    ) -> Option<Declared> {
        let shape = self.shape(&like.signature, like.type_parameters.len(), &self.type_scope(owner)).ok()?;
        classes.iter().find_map(|&class| {
            let mut found = self.declared_methods(class, &like.name);
            found.retain(|(_, method)| {
                let is_visible = access != Access::Public || method.access == Access::Public;
                method.is_virtual && is_visible && self.has_shape(class, method, &shape)
            });
            let exact = found.iter().rfind(|(_, method)| have_same_modifiers(&method.signature, &like.signature));
            Some((self.class_of(class)?, exact.or(found.last())?.0))
        })
    }

    /// The type's `.override`s of those methods that have this name, if one is given, and whose owner is wanted.
    fn explicit_overrides(
        &mut self,
        ty: TypeId,
        name: Option<Name>,
        is_wanted: impl Fn(&Self, TypeId) -> bool,
    ) -> Result<Vec<Explicit>, Problem> {
        let (Some(class), scope) = (self.class_of(ty), self.type_scope(ty)) else { return Ok(Vec::new()) };
        let declaration = self.class_declaration(class).clone();
        let mut found = Vec::new();
        for place in self.overrides_of(class, name) {
            let (overridden, body) = match place {
                OverrideAt::Method { method: index, number } => {
                    let method = &*declaration.methods[index as usize];
                    (&method.overrides[number as usize], Ok((index, method)))
                }
                OverrideAt::Class { number } => {
                    let entry = &declaration.overrides[number as usize];
                    (&entry.declaration, Err(&entry.body))
                }
            };
            let owner = match self.resolve_owner(overridden.owner.as_ref(), &overridden.name, &scope) {
                Err(problem) if problem.is_unsupported() => continue,
                owner => owner?,
            };
            if !is_wanted(self, owner) {
                continue;
            }
            let declaration = match body {
                // The short form repeats the body's signature, which is written in the overriding class's terms.
                Ok((_, method)) if method.signature == overridden.signature => {
                    self.overridden_like(owner, &overridden.name, ty, method)
                }
                _ => None,
            };
            let declaration = match declaration.map_or_else(|| self.resolve_method(overridden, &scope), Ok) {
                Err(problem) if problem.is_unsupported() => continue,
                declaration => declaration?,
            };
            let body = match body {
                Ok((index, _)) => (class, index),
                Err(reference) => self.resolve_method(reference, &scope).map(|body| self.declared(body))?,
            };
            found.push(Explicit { declaration, body });
        }
        Ok(found)
    }

    fn overridden_like(&mut self, owner: TypeId, name: &str, ty: TypeId, body: &MethodDecl) -> Option<MethodId> {
        let shape = self.shape(&body.signature, body.type_parameters.len(), &self.type_scope(ty)).ok()?;
        let mut found = self.declared_methods(owner, name);
        if found.iter().any(|(_, method)| self.has_shape(owner, method, &shape)) {
            found.retain(|(_, method)| self.has_shape(owner, method, &shape));
        } else {
            found.retain(|(_, method)| method.is_virtual && self.has_covariant_shape(owner, method, &shape));
        }
        // With several, only the reference's own signature can tell which.
        let &[(index, _)] = &found[..] else { return None };
        self.method_at(owner, index, self.no_types.clone()).ok()
    }

    pub(super) fn interface_implementation(&mut self, ty: TypeId, method: MethodId) -> Result<(TypeId, u32), Problem> {
        let wanted = self.method(method).owner;
        let chain = self.ancestors(ty);
        for (depth, &level) in chain.iter().enumerate().filter(|&(_, &level)| level != TypeId::OBJECT) {
            // Within each class, the very interface comes before one that variance makes fit.
            let mut candidates = self.fitting_interfaces(level, wanted)?;
            candidates.sort_by_key(|&interface| interface != wanted);
            for interface in candidates {
                if let Some(found) = self.implementation_at(&chain[depth..], interface, method)? {
                    let is_virtual = self.class_declaration(found.0).methods[found.1 as usize].is_virtual;
                    let owner = chain.iter().find(|&&level| self.class_of(level) == Some(found.0));
                    let reached = if is_virtual { self.override_of(ty, found)? } else { owner.map(|&o| (o, found.1)) };
                    return reached.ok_or_else(|| self.no_implementation(ty, method));
                }
            }
        }
        self.default_implementation(ty, method)
    }

    fn fitting_interfaces(&mut self, ty: TypeId, wanted: TypeId) -> Result<Vec<TypeId>, Problem> {
        let all = self.interfaces(ty)?;
        let itself = self.is_interface(ty).then_some(&ty);
        Ok(all.iter().chain(itself).copied().filter(|&interface| self.is_variant_of(interface, wanted)).collect())
    }

    /// The method that the class `chain[0]` itself maps to `method` of `interface`.
    fn implementation_at(
        &mut self,
        chain: &[TypeId],
        interface: TypeId,
        method: MethodId,
    ) -> Result<Option<Declared>, Problem> {
        let level = chain[0];
        if let Some(body) = self.explicit_implementation(level, interface, method)? {
            return Ok(Some(body));
        }
        let declaration = self.method(method).declaration.clone();
        if !declaration.signature.has_this || self.is_interface(level) {
            return Ok(None);
        }
        let open = self.open_form(level)?;
        let open_chain = self.ancestors(open);
        let listed = self.declared_interfaces(open)?;
        for &open_interface in listed.iter().rev() {
            if self.class_of(open_interface) != self.class_of(interface)
                || self.close(open_interface, level)? != interface
            {
                continue;
            }
            // Inherited methods count only for an interface that no base has mapped already.
            let is_inherited = chain.len() > 1 && self.interfaces(chain[1])?.contains(&interface);
            let classes = if is_inherited { &open_chain[..1] } else { &open_chain[..] };
            if let Some(found) = self.find_virtual(classes, open_interface, &declaration, Access::Public) {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn explicit_implementation(
        &mut self,
        ty: TypeId,
        interface: TypeId,
        method: MethodId,
    ) -> Result<Option<Declared>, Problem> {
        let (name, wanted) = (self.method(method).declaration.name.clone(), self.declared(method));
        let found = self.explicit_overrides(ty, Some(name), |_, owner| owner == interface)?;
        Ok(found.iter().find(|explicit| self.declared(explicit.declaration) == wanted).map(|explicit| explicit.body))
    }

    /// Puts the type arguments of `instance` in for the class parameters in `open`.
    fn close(&mut self, open: TypeId, instance: TypeId) -> Result<TypeId, Problem> {
        let kind = match self.kind(open).clone() {
            TypeKind::ClassParameter(index) => {
                return Ok(self.type_arguments(instance).get(index as usize).copied().unwrap_or(open));
            }
            TypeKind::Class(class, arguments) => {
                TypeKind::Class(class, arguments.iter().map(|&a| self.close(a, instance)).collect::<Result<_, _>>()?)
            }
            TypeKind::Vector(element) => TypeKind::Vector(self.close(element, instance)?),
            TypeKind::Array(element, rank) => TypeKind::Array(self.close(element, instance)?, rank),
            other => other,
        };
        self.intern(kind)
    }

    /// The body that the most specific interface gives, when no class gives one.
    fn default_implementation(&mut self, ty: TypeId, method: MethodId) -> Result<(TypeId, u32), Problem> {
        let (wanted, index) = (self.method(method).owner, self.method(method).index);
        let has_body = !matches!(self.method(method).declaration.implementation, Implementation::None);
        let mut fitting = self.fitting_interfaces(ty, wanted)?;
        fitting.sort_by_key(|&interface| interface != wanted);
        let mut providers = self.interfaces(ty)?.to_vec();
        providers.extend(self.is_interface(ty).then_some(ty));
        // No interface of the library overrides one of the program's.
        let is_own = self.assembly_of(wanted) != AssemblyId::LIBRARY;
        providers.retain(|&provider| !is_own || self.assembly_of(provider) != AssemblyId::LIBRARY);
        for interface in fitting {
            let mut candidates: Vec<(TypeId, u32)> = has_body.then_some((interface, index)).into_iter().collect();
            for &provider in &providers {
                candidates.extend(self.explicit_implementation(provider, interface, method)?.map(|b| (provider, b.1)));
            }
            let all = candidates.clone();
            candidates.retain(|&(candidate, _)| {
                !all.iter().any(|&(other, _)| self.interfaces(other).is_ok_and(|bases| bases.contains(&candidate)))
            });
            match candidates[..] {
                [] => {}
                [found] => return Ok(found),
                [found, ..] if interface != wanted => return Ok(found),
                _ => {
                    let (method, ty) = (self.method_path(method), self.display(ty));
                    let message =
                        format!("Could not call '{method}' on '{ty}': its interfaces give it several bodies.");
                    return Err(Problem::throws(ExceptionKind::AmbiguousImplementation, message));
                }
            }
        }
        Err(self.no_implementation(ty, method))
    }
}
