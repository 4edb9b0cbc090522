//! Which method a class has in each of its virtual slots (ECMA-335 II.10.3).
//!
//! A slot is named by the method that introduced it. A method takes the slot of the one that it
//! overrides by name. `.override` only lends it to another slot, which from then on holds whatever
//! the method's own slot holds.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Declared;
use crate::metadata::MethodDecl;
use crate::types::{ClassId, Problem, TypeId, Types};

/// What one class changes in the slots that it inherits.
#[derive(Default)]
pub(in crate::types) struct Vtable {
    pub base: Option<Arc<Vtable>>,
    /// The method that the class puts in each slot that it overrides.
    pub bodies: IndexMap<Declared, Declared, FxBuildHasher>,
    /// For each of the class's methods that overrides by name, the slot that it takes.
    taken_slots: FxHashMap<u32, Declared>,
    /// The slots that this class or a base has lent a method to.
    borrowers: IndexSet<Declared, FxBuildHasher>,
}

impl Vtable {
    pub fn body(&self, slot: Declared) -> Declared {
        self.history(slot).next().unwrap_or(slot)
    }

    /// The methods that have been put in the slot, the latest first.
    pub fn history(&self, slot: Declared) -> impl Iterator<Item = Declared> {
        let levels = std::iter::successors(Some(self), |vtable| vtable.base.as_deref());
        levels.filter_map(move |vtable| vtable.bodies.get(&slot).copied())
    }
}

impl Types {
    /// The vtable of the method's class must have been built.
    pub(in crate::types) fn slot_of(&self, method: Declared) -> Declared {
        let vtable = self.class(method.class).tables.vtable.as_ref();
        vtable
            .and_then(|vtable| vtable.taken_slots.get(&method.index).copied())
            .unwrap_or(method)
    }

    /// The most derived method in the slot of `method`, or `None` if `ty` does not inherit that.
    pub(super) fn override_of(
        &mut self,
        ty: TypeId,
        method: Declared,
    ) -> Result<Option<(TypeId, u32)>, Problem> {
        let Some(class) = self
            .ancestors(ty)
            .into_iter()
            .find_map(|level| self.class_of(level))
        else {
            return Ok(None);
        };
        let body = self.vtable(class)?.body(self.slot_of(method));
        Ok(self
            .level_of(ty, body.class)
            .map(|owner| (owner, body.index)))
    }

    /// The inherited method whose slot a method of the open class `chain[0]` takes.
    pub(in crate::types) fn overridden_by_name(
        &mut self,
        chain: &[TypeId],
        method: &MethodDecl,
    ) -> Option<Declared> {
        if !method.is_virtual || method.is_new_slot {
            return None;
        }
        self.find_virtual(&chain[1..], chain[0], method, |_| true)
    }

    pub(in crate::types) fn vtable(&mut self, class: ClassId) -> Result<Arc<Vtable>, Problem> {
        if let Some(known) = &self.class(class).tables.vtable {
            return Ok(known.clone());
        }
        let open = self.open_class(class)?;
        self.base(open)?;
        let mut base = None;
        for level in self.ancestors(open).into_iter().rev() {
            let level = self.class_of(level).expect("only a class is a base");
            if self.class(level).tables.vtable.is_none() {
                let vtable = self.build_vtable(level, base)?;
                self.class_mut(level).tables.vtable = Some(Arc::new(vtable));
            }
            base = self.class(level).tables.vtable.clone();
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
        let borrowers = base
            .as_ref()
            .map(|base| base.borrowers.clone())
            .unwrap_or_default();
        let mut vtable = Vtable {
            base,
            borrowers,
            ..Vtable::default()
        };
        for (index, method) in (0..).zip(&self.class_declaration(class).clone().methods) {
            if let Some(overridden) = self.overridden_by_name(&chain, method) {
                let slot = self.slot_of(overridden);
                vtable.taken_slots.insert(index, slot);
                vtable.bodies.insert(slot, Declared { class, index });
            }
        }

        let is_in_chain = |types: &Self, named| {
            chain
                .iter()
                .any(|&level| types.class_of(level) == types.class_of(named))
        };
        let mut lent = Vec::new();
        if !self.is_interface(open) {
            for explicit in self.explicit_overrides(class, is_in_chain)? {
                let slot = self.slot_while_building(&vtable, class, explicit.overridden);
                vtable.bodies.insert(slot, explicit.body);
                vtable.borrowers.insert(slot);
                lent.push((slot, explicit.body));
            }
        }
        self.follow_lenders(&mut vtable, class)?;
        self.preserve_base_overrides(&mut vtable, &lent);
        self.allowance
            .charge::<[Declared; 4]>(vtable.bodies.len() + vtable.borrowers.len());
        Ok(vtable)
    }

    fn slot_while_building(&self, vtable: &Vtable, class: ClassId, method: Declared) -> Declared {
        if method.class != class {
            return self.slot_of(method);
        }
        vtable
            .taken_slots
            .get(&method.index)
            .copied()
            .unwrap_or(method)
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
    fn preserve_base_overrides(&self, vtable: &mut Vtable, lent: &[(Declared, Declared)]) {
        let Some(base) = vtable.base.clone() else {
            return;
        };
        let mut replacements = IndexMap::<_, _, FxBuildHasher>::default();
        for &(slot, body) in lent {
            if vtable
                .history(slot)
                .any(|method| self.declaration_of(method).preserves_base_overrides)
            {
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
