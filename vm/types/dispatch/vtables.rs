//! Which method a class has in each of its virtual slots (ECMA-335 II.10.3).
//!
//! A slot is named by the method that introduced it. A method takes the slot of the one that it
//! overrides by name. `.override` only lends it to another slot, which from then on holds whatever
//! the method's own slot holds.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Override;
use crate::metadata::MethodDecl;
use crate::types::methods::MethodOfType;
use crate::types::{ClassId, MethodDefinition, Problem, TypeId, Types};

/// A virtual slot, by the method that introduced it.
type Slot = MethodDefinition;

/// That a `.override` lends a method to a slot.
struct Loan {
    slot: Slot,
    body: MethodDefinition,
}

/// What one class changes in the slots that it inherits.
#[derive(Default)]
pub(in crate::types) struct Vtable {
    pub base: Option<Arc<Vtable>>,
    /// The method that the class puts in each slot that it overrides.
    pub bodies: IndexMap<Slot, MethodDefinition, FxBuildHasher>,
    /// For each of the class's methods that overrides by name, the slot that it takes.
    taken_slots: FxHashMap<u32, Slot>,
    /// The slots that this class or a base has lent a method to.
    borrowers: IndexSet<Slot, FxBuildHasher>,
}

impl Vtable {
    fn inheriting(base: Option<Arc<Self>>) -> Self {
        let borrowers = base.as_ref().map(|base| base.borrowers.clone());
        Self {
            base,
            borrowers: borrowers.unwrap_or_default(),
            ..Self::default()
        }
    }

    /// The slot of one of the class's own methods.
    fn slot_of(&self, method: MethodDefinition) -> Slot {
        self.taken_slots
            .get(&method.index)
            .copied()
            .unwrap_or(method)
    }

    /// The method that is in the slot now.
    pub fn body(&self, slot: Slot) -> MethodDefinition {
        self.history(slot).next().unwrap_or(slot)
    }

    /// The methods that have been put in the slot, the latest first.
    pub fn history(&self, slot: Slot) -> impl Iterator<Item = MethodDefinition> {
        let levels = std::iter::successors(Some(self), |vtable| vtable.base.as_deref());
        levels.filter_map(move |vtable| vtable.bodies.get(&slot).copied())
    }
}

impl Types {
    /// The slot that the method takes. Until the vtable of its class is built, that is its own.
    pub(in crate::types) fn slot_of(&self, method: MethodDefinition) -> Slot {
        match &self.class(method.class).dispatch.vtable {
            Some(vtable) => vtable.slot_of(method),
            None => method,
        }
    }

    /// The most derived method in the slot of `method`, or `None` if `ty` does not inherit that.
    pub(in crate::types) fn override_of(
        &mut self,
        ty: TypeId,
        method: MethodDefinition,
    ) -> Result<Option<MethodOfType>, Problem> {
        // An array has the vtable of its base class.
        let ancestors = self.ancestors(ty);
        let Some(class) = ancestors.iter().find_map(|&level| self.class_of(level)) else {
            return Ok(None);
        };
        let body = self.vtable(class)?.body(self.slot_of(method));
        Ok(self.as_inherited_by(ty, body))
    }

    /// The inherited method whose slot `method` takes. `chain` is its open class, and the bases of
    /// that.
    pub(in crate::types) fn overridden_by_name(
        &mut self,
        chain: &[TypeId],
        method: &MethodDecl,
    ) -> Option<MethodDefinition> {
        if !method.is_virtual() || method.is_new_slot() {
            return None;
        }
        self.find_virtual(&chain[1..], chain[0], method, |_| true)
    }

    pub(in crate::types) fn vtable(&mut self, class: ClassId) -> Result<Arc<Vtable>, Problem> {
        if let Some(known) = &self.class(class).dispatch.vtable {
            return Ok(known.clone());
        }
        let open = self.open_class(class)?;
        self.base(open)?;
        let mut base = None;
        for level in self.ancestors(open).into_iter().rev() {
            let level = self.class_of(level).expect("only a class is a base");
            if self.class(level).dispatch.vtable.is_none() {
                let vtable = self.build_vtable(level, base)?;
                self.class_mut(level).dispatch.vtable = Some(Arc::new(vtable));
            }
            base = self.class(level).dispatch.vtable.clone();
        }
        Ok(base.expect("a class is among its own ancestors"))
    }

    fn build_vtable(
        &mut self,
        class: ClassId,
        base: Option<Arc<Vtable>>,
    ) -> Result<Vtable, Problem> {
        let open = self.open_class(class)?;
        let chain = self.ancestors(open);
        let mut vtable = Vtable::inheriting(base);
        let declaration = self.class_declaration(class).clone();
        for (index, method) in (0..).zip(&declaration.methods) {
            if method.overrides_by_name()
                && let Some(overridden) = self.overridden_by_name(&chain, method)
            {
                let slot = self.slot_of(overridden);
                let body = MethodDefinition { class, index };
                vtable.taken_slots.insert(index, slot);
                vtable.bodies.insert(slot, body);
            }
        }
        let loans = if declaration.is_interface() {
            Vec::new()
        } else {
            self.apply_directives(&mut vtable, class, &chain)?
        };
        self.follow_lenders(&mut vtable, class)?;
        self.preserve_base_overrides(&mut vtable, &loans);
        let entries = vtable.bodies.len() + vtable.borrowers.len();
        self.allowance.charge::<[Slot; 4]>(entries);
        Ok(vtable)
    }

    /// Applies the `.override`s of methods of `chain`, which is the open class and its bases.
    fn apply_directives(
        &mut self,
        vtable: &mut Vtable,
        class: ClassId,
        chain: &[TypeId],
    ) -> Result<Vec<Loan>, Problem> {
        let is_in_chain = |types: &Self, named| {
            let named = types.class_of(named);
            chain.iter().any(|&level| types.class_of(level) == named)
        };
        let mut loans = Vec::new();
        for Override {
            overridden, body, ..
        } in self.explicit_overrides(class, is_in_chain)?
        {
            let slot = self.slot_while_building(vtable, class, overridden);
            vtable.bodies.insert(slot, body);
            vtable.borrowers.insert(slot);
            loans.push(Loan { slot, body });
        }
        Ok(loans)
    }

    /// As `slot_of`, while `vtable` is still being built for `class`.
    fn slot_while_building(
        &self,
        vtable: &Vtable,
        class: ClassId,
        method: MethodDefinition,
    ) -> Slot {
        if method.class != class {
            return self.slot_of(method);
        }
        vtable.slot_of(method)
    }

    /// Gives each slot that holds a lent method what that method's own slot holds now.
    fn follow_lenders(&mut self, vtable: &mut Vtable, class: ClassId) -> Result<(), Problem> {
        // A ring of `.override`s need not settle, and any chain does in fewer rounds than this.
        for _ in 0..=vtable.borrowers.len() {
            let mut has_changed = false;
            for &slot in &vtable.borrowers {
                self.allowance.step()?;
                let lent = vtable.body(slot);
                let current = vtable.body(self.slot_while_building(vtable, class, lent));
                if current != lent {
                    vtable.bodies.insert(slot, current);
                    has_changed = true;
                }
            }
            if !has_changed {
                break;
            }
        }
        Ok(())
    }

    /// Once a method with `PreserveBaseOverridesAttribute` has been in a slot, a `.override` of
    /// that slot replaces its old body in every other slot too (Augments, II.10.3.4).
    fn preserve_base_overrides(&self, vtable: &mut Vtable, loans: &[Loan]) {
        let Some(base) = vtable.base.clone() else {
            return;
        };
        let mut replacements = IndexMap::<_, _, FxBuildHasher>::default();
        for &Loan { slot, body } in loans {
            let mut history = vtable.history(slot);
            if history.any(|method| self.declaration_of(method).preserves_base_overrides()) {
                replacements.insert(base.body(slot), body);
            }
        }
        let own_slots = replacements.keys().map(|&old| self.slot_of(old));
        for slot in own_slots.chain(base.borrowers.iter().copied()) {
            if let Some(&body) = replacements.get(&vtable.body(slot)) {
                vtable.bodies.insert(slot, body);
                vtable.borrowers.insert(slot);
            }
        }
    }
}
