//! The heap as it is now, a copy of that to compare with later, and objects that are followed from one to the other.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Index;

use super::objects::{all_objects, is_object, string_at};
use super::{HandleInfo, ObjectHistory, ObjectInfo, Root, Segment, Value};
use super::{description, history, object_containing, paths, pins_of, roots, segments, witness_or_default};
use crate::exec::{Machine, Witness};
use crate::heap::{Collection, Fate, OLDEST, Plan};
use crate::memory::Address;

/// An object that is followed through its moves, and not kept alive. It has meaning only to the `Vm` that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Watch(usize);

/// Each watched object's present reference, or `None` once it has been collected.
#[derive(Default)]
struct Watches(Vec<Option<Address>>);

impl Witness for Watches {
    fn planned(&mut self, plan: &Plan) {
        for watched in &mut self.0 {
            *watched = watched.and_then(|object| match plan.fate(object) {
                Fate::Stays => Some(object),
                Fate::MovesTo(new) => Some(new),
                Fate::Dies => None,
            });
        }
    }
}

pub(crate) fn watch(machine: &mut Machine, object: Address) -> Watch {
    let watches = &mut witness_or_default::<Watches>(machine).0;
    watches.push(Some(object));
    Watch(watches.len() - 1)
}

/// The heap of a `Vm` that is not running.
#[derive(Clone, Copy)]
pub struct HeapView<'vm>(pub(crate) &'vm Machine);

impl<'vm> HeapView<'vm> {
    /// A copy of what is known about every object, which outlasts the next collection.
    pub fn snapshot(self) -> Snapshot {
        let watched = self.watched().iter().map(|&object| self.object(object?)).collect();
        Snapshot { objects: self.objects().collect(), watched }
    }

    /// The object with exactly this reference.
    pub fn object(self, reference: Address) -> Option<ObjectInfo> {
        is_object(self.0, reference).then(|| ObjectInfo::at(self.0, reference, pins_of(self.0, reference)))
    }

    /// The object for which `reference <= pointer < reference + size`.
    pub fn object_containing(self, pointer: Address) -> Option<ObjectInfo> {
        self.object(object_containing(self.0, pointer)?)
    }

    /// The watched object, unless it has been collected.
    pub fn get(self, watch: Watch) -> Option<ObjectInfo> {
        self.object((*self.watched().get(watch.0)?)?)
    }

    /// Every object, reachable or not: those of the collected heaps in order of address, then the frozen ones.
    pub fn objects(self) -> impl Iterator<Item = ObjectInfo> + use<'vm> {
        let mut pins: BTreeMap<Address, Vec<Root>> = BTreeMap::new();
        self.pins().into_iter().for_each(|pin| pins.entry(pin.object).or_default().push(pin));
        all_objects(self.0).map(move |object| ObjectInfo::at(self.0, object, pins.remove(&object).unwrap_or_default()))
    }

    /// The references of the objects that some root leads to.
    pub fn reachable(self) -> BTreeSet<Address> {
        paths::trace(self.0, |_, _, _| {}).into_iter().collect()
    }

    /// The small object heap's in order of address, then the frozen, large and pinned ones. None is empty.
    pub fn segments(self) -> Vec<Segment> {
        segments::segments(&self.0.image.heap)
    }

    /// Every root that holds an object.
    pub fn roots(self) -> Vec<Root> {
        roots::roots(self.0, false, |_| true)
    }

    /// The roots that pin.
    pub fn pins(self) -> Vec<Root> {
        roots::roots(self.0, true, |_| true)
    }

    /// Every GC handle that has not been freed, weak ones too.
    pub fn handles(self) -> Vec<HandleInfo> {
        roots::handles(self.0).collect()
    }

    /// `None` for a frozen object, and for every object until `Vm::record_history` is called.
    pub fn history(self, reference: Address) -> Option<ObjectHistory> {
        history::history_of(self.0, reference)
    }

    /// Any of the program's memory. `None` if some of the range lies outside it.
    pub fn read(self, start: Address, size: u64) -> Option<&'vm [u8]> {
        self.0.image.memory.bytes(start, size).ok()
    }

    /// The text of a string. A surrogate without its pair becomes U+FFFD.
    pub fn string(self, reference: Address) -> Option<String> {
        string_at(self.0, reference, u32::MAX)
    }

    /// The value as text, with the type of the object that it leads to, or the start of the string.
    pub fn describe(self, value: &Value) -> String {
        description::describe_value(self.0, value)
    }

    /// What `GC.CollectionCount` gives.
    pub fn collection_count(self, generation: u8) -> u64 {
        self.0.image.heap.collection_count(generation.min(OLDEST))
    }

    /// The latest collection.
    pub fn last_collection(self) -> Option<Collection> {
        self.0.image.heap.last_collection()
    }

    fn watched(self) -> &'vm [Option<Address>] {
        self.0.witness::<Watches>().map_or(&[], |watches| &watches.0)
    }
}

/// Every object at one moment. Index it with a [`Watch`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    objects: Vec<ObjectInfo>,
    watched: Vec<Option<ObjectInfo>>,
}

impl Snapshot {
    /// `None` if the object had been collected, or was not watched yet.
    pub fn get(&self, watch: Watch) -> Option<&ObjectInfo> {
        self.watched.get(watch.0)?.as_ref()
    }

    /// As [`HeapView::objects`].
    pub fn objects(&self) -> &[ObjectInfo] {
        &self.objects
    }
}

impl Index<Watch> for Snapshot {
    type Output = ObjectInfo;

    /// Panics where [`Snapshot::get`] gives `None`.
    #[track_caller]
    fn index(&self, watch: Watch) -> &ObjectInfo {
        self.get(watch).expect("the object had been collected, or was not watched yet, when the snapshot was taken")
    }
}
