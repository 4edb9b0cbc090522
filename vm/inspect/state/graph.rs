//! Follows references forwards, from objects that the caller chooses.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::object_info::ObjectInfo;
use super::objects::{each_reference_slot, is_object, type_name_at};
use super::paths::{Link, dependent_slots, slot_name};
use super::view::HeapView;
use crate::exec::Machine;
use crate::memory::Address;

impl<'vm> HeapView<'vm> {
    /// The objects with these references, leaving out each address at which there is none. For
    /// many, it is far quicker than [`object`](Self::object).
    pub fn objects_at(
        self,
        references: impl IntoIterator<Item = Address>,
    ) -> impl Iterator<Item = ObjectInfo> {
        let pins = self.pins_by_object();
        references
            .into_iter()
            .filter(move |&address| is_object(self.0, address))
            .map(move |object| {
                let pins = pins.get(&object).cloned().unwrap_or_default();
                ObjectInfo::at(self.0, object, pins)
            })
    }

    /// The objects in an object's fields or elements. One that the collector does not look into,
    /// as it is frozen or corrupt, has none.
    pub fn referents(self, object: Address) -> Vec<Address> {
        let steps = Graph::of_fields(self.0).steps_from(object);
        steps.iter().map(|step| step.target).collect()
    }

    /// For each of `starts`, the objects that it leads to and no earlier one does, nearest first.
    /// An object leads to itself.
    pub fn reachable_from(self, starts: &[Address]) -> Vec<Vec<Address>> {
        let graph = Graph::with_dependent_handles(self.0);
        let mut seen = FxHashSet::default();
        let mut groups = Vec::new();
        for &start in starts {
            let mut group = Vec::new();
            if is_object(self.0, start) && seen.insert(start) {
                group.push(start);
            }
            let mut next = 0;
            while let Some(&holder) = group.get(next) {
                for step in graph.steps_from(holder) {
                    if seen.insert(step.target) {
                        group.push(step.target);
                    }
                }
                next += 1;
            }
            groups.push(group);
        }
        groups
    }
}

/// One object's reference to another.
#[derive(Clone, Copy)]
struct Step {
    holder: Address,
    slot: Address,
    target: Address,
}

impl Step {
    fn into_link(self, machine: &mut Machine) -> Link {
        Link {
            object: self.target,
            type_name: type_name_at(machine, self.target),
            via: slot_name(machine, self.holder, self.slot),
        }
    }
}

struct Graph<'a> {
    machine: &'a Machine,
    /// The slots of dependent handles, by their keys.
    dependents: FxHashMap<Address, Vec<Address>>,
}

impl<'a> Graph<'a> {
    fn of_fields(machine: &'a Machine) -> Self {
        Self {
            machine,
            dependents: FxHashMap::default(),
        }
    }

    fn with_dependent_handles(machine: &'a Machine) -> Self {
        Self {
            machine,
            dependents: dependent_slots(machine),
        }
    }

    fn steps_from(&self, holder: Address) -> Vec<Step> {
        let mut steps = Vec::new();
        let mut follow = |slot: Address| {
            let target = self.machine.runtime.memory.pointer(slot);
            if is_object(self.machine, target) {
                steps.push(Step {
                    holder,
                    slot,
                    target,
                });
            }
        };
        each_reference_slot(self.machine, holder, &mut follow);
        for &slot in self.dependents.get(&holder).into_iter().flatten() {
            follow(slot);
        }
        steps
    }

    /// The last step of a shortest way to each object, as far as it takes to reach `end`.
    fn search(&self, start: Address, end: Address) -> FxHashMap<Address, Step> {
        let mut arrivals = FxHashMap::default();
        let mut pending = VecDeque::from([start]);
        while let Some(holder) = pending.pop_front()
            && holder != end
        {
            for step in self.steps_from(holder) {
                if let Entry::Vacant(entry) = arrivals.entry(step.target) {
                    entry.insert(step);
                    pending.push_back(step.target);
                }
            }
        }
        arrivals
    }
}

/// In order of offset, and then the values of the dependent handles that have it as their key.
pub(crate) fn references_of(machine: &mut Machine, object: Address) -> impl Iterator<Item = Link> {
    let steps = Graph::with_dependent_handles(machine).steps_from(object);
    steps.into_iter().map(|step| step.into_link(machine))
}

/// A shortest chain of references, with both its ends.
pub(crate) fn path_between(
    machine: &mut Machine,
    start: Address,
    end: Address,
) -> Option<Vec<Link>> {
    if !is_object(machine, start) {
        return None;
    }
    let arrivals = Graph::with_dependent_handles(machine).search(start, end);
    let mut links = Vec::new();
    let mut object = end;
    while object != start {
        let step = *arrivals.get(&object)?;
        links.push(step.into_link(machine));
        object = step.holder;
    }
    links.push(Link {
        object: start,
        type_name: type_name_at(machine, start),
        via: String::new(),
    });
    links.reverse();
    Some(links)
}
