//! What is reachable, and by which way.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use super::objects::{each_reference, is_object, shape_at};
use super::value::members;
use super::{ObjectInfo, Root, roots};
use crate::exec::Machine;
use crate::heap::{HandleKind, LENGTH};
use crate::memory::Address;
use crate::types::Storage;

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

/// Calls `visit` with the holder, slot and target of every reference between reachable objects, and
/// returns those.
pub(super) fn trace(
    machine: &Machine,
    mut visit: impl FnMut(Address, Address, Address),
) -> FxHashSet<Address> {
    let mut reached: FxHashSet<Address> = roots::roots(machine, false, |_| true)
        .iter()
        .map(|r| r.object)
        .collect();
    let mut pending: Vec<Address> = reached.iter().copied().collect();
    // A dependent handle counts as a reference from its key to its value.
    let handles = machine
        .runtime
        .heap
        .handles
        .iter()
        .filter(|handle| handle.kind == HandleKind::Dependent);
    let dependents: BTreeSet<(Address, Address)> =
        handles.map(|handle| (handle.owner, handle.slot)).collect();
    while let Some(holder) = pending.pop() {
        let mut follow = |slot: Address, target: Address| {
            visit(holder, slot, target);
            pending.extend(reached.insert(target).then_some(target));
        };
        each_reference(machine, holder, &mut follow);
        for &(_, slot) in dependents.range((holder, Address::NULL)..(holder + 1, Address::NULL)) {
            let value = machine.runtime.memory.pointer(slot);
            is_object(machine, value).then(|| follow(slot, value));
        }
    }
    reached
}

/// One for each root that reaches `target`, shortest first.
pub(crate) fn root_paths(machine: &mut Machine, target: Address) -> impl Iterator<Item = RootPath> {
    let mut references = Vec::new();
    trace(machine, |holder, slot, object| {
        references.push((object, holder, slot))
    });
    references.sort_unstable();

    // Searching backwards from the target gives each object its distance, and the slot that leads
    // nearer.
    let mut ways: FxHashMap<Address, (usize, Option<Address>)> =
        [(target, (0, None))].into_iter().collect();
    let mut pending = VecDeque::from([(target, 0)]);
    while let Some((object, distance)) = pending.pop_front() {
        let rest = &references[references.partition_point(|reference| reference.0 < object)..];
        for &(_, holder, slot) in rest.iter().take_while(|reference| reference.0 == object) {
            ways.entry(holder).or_insert_with(|| {
                pending.push_back((holder, distance + 1));
                (distance + 1, Some(slot))
            });
        }
    }

    let mut roots = roots::roots(machine, false, |object| ways.contains_key(&object));
    roots.sort_by_key(|root| ways[&root.object].0);
    roots.into_iter().map(move |root| {
        let mut links = vec![link(machine, root.object, String::new())];
        while let Some(holder) = links.last().map(|link| link.object)
            && let Some(slot) = ways[&holder].1
        {
            let via = match machine.runtime.memory.map.handles.contains(slot) {
                true => " (dependent handle)".to_owned(),
                false => slot_name(machine, holder, slot - holder)
                    .unwrap_or_else(|| format!("+{:#x}", slot - holder)),
            };
            links.push(link(machine, machine.runtime.memory.pointer(slot), via));
        }
        RootPath { root, links }
    })
}

fn link(machine: &Machine, object: Address, via: String) -> Link {
    Link {
        object,
        type_name: ObjectInfo::at(machine, object, Vec::new()).type_name,
        via,
    }
}

fn slot_name(machine: &mut Machine, object: Address, offset: u64) -> Option<String> {
    let (shape, _) = shape_at(machine, object)?;
    let ty = shape.ty;
    let first = shape.elements();
    let stride = u64::from(shape.element_size);
    let types = &mut machine.runtime.types;
    let (mut name, mut storage, mut offset) = match types.element_of(ty) {
        Some(element) => {
            let index = (offset - first).checked_div(stride)?;
            (
                format!("[{index}]"),
                types.storage(element).ok()?,
                (offset - first - index * stride) as usize,
            )
        }
        None => (
            String::new(),
            Storage::Struct(ty),
            (offset - LENGTH) as usize,
        ),
    };
    while let Storage::Struct(ty) = storage {
        let member = members(types, ty)
            .into_iter()
            .find(|m| (m.offset..m.offset + m.size).contains(&offset))?;
        (name, storage, offset) = (
            format!("{name}.{}", member.name),
            member.storage,
            offset - member.offset,
        );
    }
    Some(name)
}
