//! Tells the objects that the installed .NET keeps for itself from those of the program.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::objects::{all_objects, each_reference_slot, is_object, type_at};
use super::roots::{Holder, roots_with_statics_of};
use super::view::HeapView;
use crate::exec::Machine;
use crate::heap::Root;
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::types::TypeId;

impl HeapView<'_> {
    /// The objects that the installed .NET keeps for itself, such as its console, caches and
    /// literals, and that nothing of the program leads to. On the embedded library there are none.
    pub fn framework_objects(self) -> BTreeSet<Address> {
        let machine = self.0;
        let runtime = &machine.runtime;
        if !runtime.types.library().is_installed() {
            return BTreeSet::new();
        }
        let mut objects = held_by_framework(machine);
        let literals = program_literals(runtime);
        objects.extend(all_objects(machine).filter(|&object| {
            runtime.heap.frozen.own().contains(object)
                && type_at(machine, object) == Some(TypeId::STRING)
                && !literals.contains(&object)
        }));
        let is_user_type = |class| runtime.types.is_user_type(class);
        let roots = roots_with_statics_of(machine, &|_| true, &is_user_type).into_iter();
        let of_program = roots.filter(|root| match &root.holder {
            Holder::Local { frame, .. } | Holder::Temporary(frame) => frame.location.is_some(),
            _ => true,
        });
        let starts: Vec<Address> = of_program.map(|root| root.object).collect();
        for reached in self.reachable_from(&starts).concat() {
            objects.remove(&reached);
        }
        objects.into_iter().collect()
    }
}

/// The roots in the static fields of the installed .NET.
pub(crate) fn framework_roots(runtime: &Runtime) -> impl Iterator<Item = Root> {
    let types = &runtime.types;
    let fields = runtime.statics.roots_by_field();
    fields
        .filter(|(field, _)| types.library().is_installed() && !types.is_user_type(field.owner))
        .flat_map(|(_, roots)| roots.iter().copied())
}

/// What those roots lead to, short of any object of the program's types.
pub(crate) fn held_by_framework(machine: &Machine) -> FxHashSet<Address> {
    let runtime = &machine.runtime;
    let slots = framework_roots(runtime).map(|root| root.slot);
    let mut pending: Vec<Address> = slots.collect();
    let mut held = FxHashSet::default();
    while let Some(slot) = pending.pop() {
        let object = runtime.memory.pointer(slot);
        let is_programs = type_at(machine, object).is_some_and(|ty| runtime.types.is_user_type(ty));
        if is_object(machine, object) && !is_programs && held.insert(object) {
            each_reference_slot(machine, object, &mut |slot| pending.push(slot));
        }
    }
    held
}

/// The frozen strings that the program's own `ldstr` instructions have been given so far.
pub(crate) fn program_literals(runtime: &Runtime) -> BTreeSet<Address> {
    let assemblies = runtime.types.assemblies().iter();
    assemblies
        .flat_map(|assembly| &*assembly.references.strings)
        .filter_map(|text| runtime.interned_string(text))
        .filter(|&string| runtime.heap.frozen.own().contains(string))
        .collect()
}
