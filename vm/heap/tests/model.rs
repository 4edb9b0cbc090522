//! What a collection must do, worked out the slow and obvious way, on objects that refer to each
//! other by number and not by address.

use std::collections::{BTreeMap, BTreeSet};
use std::{iter, mem};

use crate::heap::{Finalizer, Handle, HandleKind, Heap, OLDEST, Region, RootKind};
use crate::memory::Address;

/// Objects are numbered in the order of their allocation.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(u32);

pub struct Object {
    pub address: Address,
    pub size: u64,
    pub region: Region,
    pub generation: u8,
    /// The bytes from the method table pointer on, with zero in each reference slot.
    pub contents: Vec<u8>,
    /// The offsets of the reference slots.
    pub slots: Vec<u64>,
    /// The slots that are not null, by offset.
    pub references: BTreeMap<u64, Id>,
    pub finalizer: Finalizer,
    /// How often the object is registered for finalization.
    pub runs_owed: u32,
    /// Whether the next run of its finalizer is cancelled.
    pub is_suppressed: bool,
}

#[derive(Clone, Copy)]
pub struct Local {
    pub target: Id,
    /// How far into the target it points.
    pub offset: u64,
    pub kind: RootKind,
    pub pins: bool,
}

pub struct HeldHandle {
    /// As the heap gave it out. Its owner's address may have changed since.
    pub handle: Handle,
    pub target: Option<Id>,
    /// A dependent handle's key, or the `WeakReference` with which a weak handle is freed.
    pub owner: Option<Id>,
}

impl HeldHandle {
    pub fn is_dependent(&self) -> bool {
        self.handle.kind == HandleKind::Dependent
    }

    pub fn as_it_is_in(&self, heap: &Heap) -> Handle {
        let slot = self.handle.slot;
        heap.handles
            .iter()
            .find(|handle| handle.slot == slot)
            .unwrap()
    }

    fn has_dead_owner(&self, alive: &BTreeSet<Id>) -> bool {
        self.owner.is_some_and(|owner| !alive.contains(&owner))
    }
}

#[derive(Default)]
pub struct Model {
    /// All that have not been collected, reachable or not.
    pub objects: BTreeMap<Id, Object>,
    pub locals: Vec<Local>,
    pub handles: Vec<HeldHandle>,
    /// The objects that wait for their finalizers, once for each run.
    pub queued: Vec<Id>,
    next_id: Id,
}

impl Model {
    pub fn add(&mut self, object: Object) {
        self.objects.insert(self.next_id, object);
        self.next_id.0 += 1;
    }

    pub fn object_mut(&mut self, id: Id) -> &mut Object {
        self.objects.get_mut(&id).unwrap()
    }

    /// What a reference slot holds for this target.
    pub fn address_of(&self, id: Option<Id>) -> Address {
        id.map_or(Address::NULL, |id| self.objects[&id].address)
    }

    pub fn pinned(&self) -> BTreeSet<Id> {
        let locals = self.locals.iter().filter(|local| local.pins);
        let by_locals = locals.map(|local| local.target);
        by_locals
            .chain(self.targets_of(HandleKind::Pinned))
            .collect()
    }

    /// Removes and returns the garbage. Generations and addresses are left as they were.
    pub fn collect(&mut self, generation: u8) -> Vec<Object> {
        let mut alive = BTreeSet::new();
        self.mark(self.roots(generation), &mut alive);
        self.clear_dead_targets(HandleKind::Weak, &alive);
        for held in &mut self.handles {
            if !held.is_dependent() && held.has_dead_owner(&alive) {
                held.target = None;
            }
        }

        self.queue_finalizers(&alive);
        self.mark(self.queued.clone(), &mut alive);
        self.clear_dead_targets(HandleKind::WeakTrackResurrection, &alive);
        // A dependent handle outlives its owner, empty. Any other is freed with its owner.
        for held in &mut self.handles {
            if held.is_dependent() && held.has_dead_owner(&alive) {
                held.owner = None;
                held.target = None;
            }
        }
        self.handles.retain(|held| !held.has_dead_owner(&alive));

        self.objects
            .extract_if(.., |id, _| !alive.contains(id))
            .map(|(_, object)| object)
            .collect()
    }

    pub fn promote(&mut self, generation: u8) {
        for object in self.objects.values_mut() {
            if object.generation <= generation {
                object.generation = (object.generation + 1).min(OLDEST);
            }
        }
    }

    /// Takes objects off the queue in the given order, up to the first whose run is not cancelled.
    pub fn next_to_finalize(&mut self, order: impl Iterator<Item = Address>) -> Option<Id> {
        for address in order {
            let is_there = |id: &Id| self.objects[id].address == address;
            let index = self.queued.iter().position(is_there).unwrap();
            let id = self.queued.swap_remove(index);
            let is_cancelled = mem::take(&mut self.object_mut(id).is_suppressed);
            if !is_cancelled {
                return Some(id);
            }
        }
        None
    }

    /// Every object that is too old to be collected counts as a root.
    fn roots(&self, generation: u8) -> Vec<Id> {
        let mut roots = self.queued.clone();
        roots.extend(self.locals.iter().map(|local| local.target));
        for kind in [HandleKind::Normal, HandleKind::Pinned, HandleKind::Runtime] {
            roots.extend(self.targets_of(kind));
        }
        for (&id, object) in &self.objects {
            if object.generation > generation {
                roots.push(id);
            }
        }
        roots
    }

    fn targets_of(&self, kind: HandleKind) -> impl Iterator<Item = Id> {
        self.handles
            .iter()
            .filter(move |held| held.handle.kind == kind)
            .filter_map(|held| held.target)
    }

    fn mark(&self, mut pending: Vec<Id>, alive: &mut BTreeSet<Id>) {
        while let Some(id) = pending.pop() {
            if !alive.insert(id) {
                continue;
            }
            pending.extend(self.objects[&id].references.values());
            for held in &self.handles {
                if held.is_dependent() && held.owner == Some(id) {
                    pending.extend(held.target);
                }
            }
        }
    }

    fn clear_dead_targets(&mut self, kind: HandleKind, alive: &BTreeSet<Id>) {
        for held in &mut self.handles {
            if held.handle.kind == kind {
                held.target = held.target.filter(|target| alive.contains(target));
            }
        }
    }

    fn queue_finalizers(&mut self, alive: &BTreeSet<Id>) {
        for (&id, object) in &mut self.objects {
            if alive.contains(&id) {
                continue;
            }
            let mut runs = mem::take(&mut object.runs_owed);
            if runs > 0 && object.is_suppressed {
                object.is_suppressed = false;
                runs -= 1;
            }
            self.queued.extend(iter::repeat_n(id, runs as usize));
        }
    }
}
