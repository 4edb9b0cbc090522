//! What is reachable, and by which way.

use std::collections::VecDeque;
use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::objects::{each_reference_slot, is_object, type_name_at};
use super::parts::part_of_object;
use super::roots::{Root, roots};
use crate::exec::Machine;
use crate::heap::HandleKind;
use crate::memory::Address;

/// The shortest chain of references from one root to an object.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RootPath {
    /// Where it starts.
    pub root: Root,
    /// From the root's own object to the one that was asked about.
    pub links: Vec<Link>,
}

/// One object on a [`RootPath`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Its reference.
    pub object: Address,
    /// As `Type.ToString` gives it.
    pub type_name: String,
    /// What refers to it in the object before, such as `.next` or `[3].key`. Empty for the first.
    pub via: String,
}

/// A reference from one object to another. They sort by target first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Edge {
    target: Address,
    holder: Address,
    slot: Address,
}

/// The objects that some root leads to.
pub(super) fn reachable(machine: &Machine) -> FxHashSet<Address> {
    trace(machine, |_| {})
}

/// Calls `visit` with every reference between reachable objects, and returns those objects.
fn trace(machine: &Machine, mut visit: impl FnMut(Edge)) -> FxHashSet<Address> {
    let dependents = dependent_slots(machine);
    let roots = roots(machine, &|_| true);
    let mut reached: FxHashSet<Address> = roots.iter().map(|root| root.object).collect();
    let mut pending: Vec<Address> = reached.iter().copied().collect();
    while let Some(holder) = pending.pop() {
        let mut follow = |slot: Address| {
            let target = machine.runtime.memory.pointer(slot);
            if is_object(machine, target) {
                visit(Edge {
                    target,
                    holder,
                    slot,
                });
                if reached.insert(target) {
                    pending.push(target);
                }
            }
        };
        each_reference_slot(machine, holder, &mut follow);
        for &slot in dependents.get(&holder).into_iter().flatten() {
            follow(slot);
        }
    }
    reached
}

/// The slots of the dependent handles, by their keys. Such a handle counts as a reference from its
/// key to its value.
pub(super) fn dependent_slots(machine: &Machine) -> FxHashMap<Address, Vec<Address>> {
    let mut slots: FxHashMap<Address, Vec<Address>> = FxHashMap::default();
    for handle in machine.runtime.heap.handles.iter() {
        if handle.kind == HandleKind::Dependent {
            slots.entry(handle.owner).or_default().push(handle.slot);
        }
    }
    slots
}

/// How an object leads to the target of a search.
struct Way {
    distance: usize,
    /// The slot that refers to the next object. `None` for the target itself.
    onward: Option<Address>,
}

/// The shortest way from each reachable object that has one, found by searching backwards.
fn ways_to(machine: &Machine, target: Address) -> FxHashMap<Address, Way> {
    let mut edges = Vec::new();
    trace(machine, |edge| edges.push(edge));
    edges.sort_unstable();

    let mut ways = FxHashMap::default();
    ways.insert(
        target,
        Way {
            distance: 0,
            onward: None,
        },
    );
    let mut pending = VecDeque::from([target]);
    while let Some(object) = pending.pop_front() {
        let distance = ways[&object].distance + 1;
        let first = edges.partition_point(|edge| edge.target < object);
        for edge in edges[first..]
            .iter()
            .take_while(|edge| edge.target == object)
        {
            if let Entry::Vacant(entry) = ways.entry(edge.holder) {
                entry.insert(Way {
                    distance,
                    onward: Some(edge.slot),
                });
                pending.push_back(edge.holder);
            }
        }
    }
    ways
}

/// One for each root that reaches `target`, shortest first.
pub(crate) fn root_paths(machine: &mut Machine, target: Address) -> impl Iterator<Item = RootPath> {
    root_paths_from(machine, target, |_| true)
}

/// The [`root_paths`] of the roots that are wanted.
pub(crate) fn root_paths_from(
    machine: &mut Machine,
    target: Address,
    is_wanted: impl Fn(&Root) -> bool,
) -> impl Iterator<Item = RootPath> {
    let ways = ways_to(machine, target);
    let mut roots = roots(machine, &|object| ways.contains_key(&object));
    roots.retain(is_wanted);
    roots.sort_by_key(|root| ways[&root.object].distance);
    roots.into_iter().map(move |root| RootPath {
        links: links_from(machine, &ways, root.object),
        root,
    })
}

fn links_from(machine: &mut Machine, ways: &FxHashMap<Address, Way>, first: Address) -> Vec<Link> {
    let mut links = Vec::new();
    let mut object = first;
    let mut via = String::new();
    loop {
        links.push(Link {
            object,
            type_name: type_name_at(machine, object),
            via,
        });
        let Some(slot) = ways[&object].onward else {
            return links;
        };
        via = slot_name(machine, object, slot);
        object = machine.runtime.memory.pointer(slot);
    }
}

pub(super) fn slot_name(machine: &mut Machine, holder: Address, slot: Address) -> String {
    if machine.runtime.memory.map.handles.contains(slot) {
        return " (dependent handle)".to_owned();
    }
    let offset = slot - holder;
    match part_of_object(machine, holder, offset) {
        Some(part) => part.path,
        None => format!("+{offset:#x}"),
    }
}
