//! The heap as it is now.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::history::ObjectHistory;
use super::object_info::{ObjectInfo, object_info};
use super::objects::{all_objects, is_object, object_containing, string_at};
use super::reference::{Place, Reference};
use super::roots::{HandleInfo, Root};
use super::segments::Segment;
use super::snapshot::Snapshot;
use super::value::Value;
use super::watches::{Watch, Watched, watched, watched_by};
use super::{description, history, paths, roots, segments};
use crate::exec::Machine;
use crate::heap::{Collection, OLDEST, Strength};
use crate::memory::Address;

/// The heap of a `Vm` that is not running.
#[derive(Clone, Copy)]
pub struct HeapView<'vm>(pub(crate) &'vm Machine);

impl<'vm> HeapView<'vm> {
    /// A copy of what is known about every object, which outlasts the next collection.
    pub fn snapshot(self) -> Snapshot {
        let machine = self.0;
        let pins = self.pins_by_object();
        let describe = |watched: &Watched| match watched.reference.address() {
            Some(object) if is_object(machine, object) => {
                let pins = pins.get(&object).cloned().unwrap_or_default();
                Ok(ObjectInfo::at(machine, object, pins))
            }
            _ => Err(watched.reason_for_absence()),
        };
        Snapshot {
            heap: machine.runtime.heap.id,
            objects: self.objects().collect(),
            watched: watched(machine).iter().map(describe).collect(),
        }
    }

    /// The object with exactly this reference.
    pub fn object(self, reference: impl Into<Place>) -> Option<ObjectInfo> {
        let object = self.locate(reference)?;
        if !is_object(self.0, object) {
            return None;
        }
        Some(object_info(self.0, object))
    }

    /// The object for which `reference <= pointer < reference + size`.
    pub fn object_containing(self, pointer: impl Into<Place>) -> Option<ObjectInfo> {
        self.object(object_containing(self.0, self.locate(pointer)?)?)
    }

    /// A value for the object that is at `address` now, or for null. It does not keep the object
    /// alive.
    pub fn reference(self, address: Address) -> Option<Value> {
        if !address.is_null() && !is_object(self.0, address) {
            return None;
        }
        let reference = Reference::to_object(&self.0.runtime.heap, address, Strength::Follows);
        Some(Value::Reference(reference))
    }

    /// The watched object, unless it has been collected.
    pub fn get(self, watch: Watch) -> Option<ObjectInfo> {
        self.object(&watched_by(self.0, watch)?.reference)
    }

    /// Every object, reachable or not: those of the collected heaps in order of address, then the
    /// frozen ones.
    pub fn objects(self) -> impl Iterator<Item = ObjectInfo> + use<'vm> {
        let mut pins = self.pins_by_object();
        all_objects(self.0).map(move |object| {
            ObjectInfo::at(self.0, object, pins.remove(&object).unwrap_or_default())
        })
    }

    /// The references of the objects that some root leads to.
    pub fn reachable(self) -> BTreeSet<Address> {
        paths::reachable(self.0).into_iter().collect()
    }

    /// The small object heap's in order of address, then the frozen, large and pinned ones. None is
    /// empty.
    pub fn segments(self) -> Vec<Segment> {
        segments::segments(&self.0.runtime.heap)
    }

    /// Every root that holds an object.
    pub fn roots(self) -> Vec<Root> {
        roots::roots(self.0, &|_| true)
    }

    /// The roots that pin.
    pub fn pins(self) -> Vec<Root> {
        roots::pins(self.0, &|_| true)
    }

    /// Every GC handle that has not been freed, weak ones too.
    pub fn handles(self) -> Vec<HandleInfo> {
        roots::handles(self.0).collect()
    }

    /// `None` for a frozen object, and for every object until `Vm::record_history` is called.
    pub fn history(self, reference: impl Into<Place>) -> Option<ObjectHistory> {
        history::history_of(self.0, self.locate(reference)?)
    }

    /// Any of the program's memory. `None` if some of the range lies outside it.
    pub fn read(self, start: impl Into<Place>, size: u64) -> Option<&'vm [u8]> {
        self.0.runtime.memory.bytes(self.locate(start)?, size).ok()
    }

    /// The text of a string. A surrogate without its pair becomes U+FFFD.
    pub fn string(self, reference: impl Into<Place>) -> Option<String> {
        string_at(self.0, self.locate(reference)?, u32::MAX)
    }

    /// The value as text, with the type of the object that it leads to, or the start of the string.
    /// `Vm::describe` also names the field that a pointer is at.
    pub fn describe(self, value: &Value) -> String {
        description::describe_value(self.0, value)
    }

    /// What `GC.CollectionCount` gives.
    pub fn collection_count(self, generation: u8) -> u64 {
        self.0.runtime.heap.collection_count(generation.min(OLDEST))
    }

    /// The latest collection.
    pub fn last_collection(self) -> Option<Collection> {
        self.0.runtime.heap.last_collection()
    }

    fn locate(self, place: impl Into<Place>) -> Option<Address> {
        place.into().address_in(&self.0.runtime.heap).ok()
    }

    pub(super) fn pins_by_object(self) -> BTreeMap<Address, Vec<Root>> {
        let mut pins: BTreeMap<Address, Vec<Root>> = BTreeMap::new();
        for pin in self.pins() {
            pins.entry(pin.object).or_default().push(pin);
        }
        pins
    }
}

impl fmt::Debug for HeapView<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("HeapView")
            .field("collections", &self.collection_count(0))
            .field("segments", &self.segments())
            .finish_non_exhaustive()
    }
}
