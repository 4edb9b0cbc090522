//! What a collection must do, worked out the slow and obvious way, on objects that have numbers and
//! not addresses.

use std::collections::{BTreeMap, BTreeSet};

use crate::heap::{Finalizer, Handle, HandleKind, OLDEST, Region, RootKind};
use crate::memory::Address;

pub type Id = u32;

pub struct Object {
    pub address: Address,
    pub size: u64,
    pub region: Region,
    pub generation: u8,
    /// The bytes from the reference on, with zero in each reference slot.
    pub contents: Vec<u8>,
    /// The offsets of the reference slots.
    pub slots: Vec<u64>,
    /// The slots that are not null.
    pub links: BTreeMap<u64, Id>,
    pub finalizer: Finalizer,
    pub runs_owed: u32,
    pub is_suppressed: bool,
}

#[derive(Clone, Copy)]
pub struct Local {
    pub target: Id,
    pub offset: u64,
    pub kind: RootKind,
    pub pins: bool,
}

pub struct Held {
    pub handle: Handle,
    pub target: Option<Id>,
    pub owner: Option<Id>,
}

#[derive(Default)]
pub struct Model {
    /// Dead or alive.
    pub objects: BTreeMap<Id, Object>,
    pub locals: Vec<Local>,
    pub handles: Vec<Held>,
    /// Waiting for their finalizers, once for each run.
    pub queued: Vec<Id>,
}

impl Model {
    pub fn pins(&self) -> BTreeSet<Id> {
        let locals = self
            .locals
            .iter()
            .filter(|local| local.pins)
            .map(|local| local.target);
        locals.chain(self.targets(&[HandleKind::Pinned])).collect()
    }

    /// Removes and returns the garbage. Ages and addresses are left as they were.
    pub fn collect(&mut self, generation: u8) -> Vec<Object> {
        let old = self
            .objects
            .iter()
            .filter(|(_, object)| object.generation > generation)
            .map(|(&id, _)| id);
        let strong = self.targets(&[HandleKind::Normal, HandleKind::Pinned, HandleKind::Runtime]);
        let roots = old
            .chain(strong)
            .chain(self.locals.iter().map(|local| local.target));
        let mut alive = BTreeSet::new();
        self.reach(
            roots.chain(self.queued.iter().copied()).collect(),
            &mut alive,
        );
        self.clear(HandleKind::Weak, &alive);
        for held in self
            .handles
            .iter_mut()
            .filter(|held| held.handle.kind != HandleKind::Dependent)
        {
            held.target = held
                .target
                .filter(|_| held.owner.is_none_or(|owner| alive.contains(&owner)));
        }

        for (&id, object) in self
            .objects
            .iter_mut()
            .filter(|(id, _)| !alive.contains(id))
        {
            let owed = std::mem::take(&mut object.runs_owed);
            let is_one_cancelled = owed > 0 && std::mem::take(&mut object.is_suppressed);
            self.queued
                .extend((u32::from(is_one_cancelled)..owed).map(|_| id));
        }
        self.reach(self.queued.clone(), &mut alive);
        self.clear(HandleKind::WeakTrackResurrection, &alive);
        for held in self
            .handles
            .iter_mut()
            .filter(|held| held.handle.kind == HandleKind::Dependent)
        {
            held.owner = held.owner.filter(|owner| alive.contains(owner));
            held.target = held.owner.and(held.target);
        }
        self.handles
            .retain(|held| held.owner.is_none_or(|owner| alive.contains(&owner)));
        self.objects
            .extract_if(.., |id, _| !alive.contains(id))
            .map(|(_, object)| object)
            .collect()
    }

    pub fn promote(&mut self, generation: u8) {
        for object in self
            .objects
            .values_mut()
            .filter(|object| object.generation <= generation)
        {
            object.generation = (object.generation + 1).min(OLDEST);
        }
    }

    fn targets<'a>(&'a self, kinds: &'a [HandleKind]) -> impl Iterator<Item = Id> {
        self.handles
            .iter()
            .filter(|held| kinds.contains(&held.handle.kind))
            .filter_map(|held| held.target)
    }

    fn reach(&self, mut pending: Vec<Id>, alive: &mut BTreeSet<Id>) {
        while let Some(id) = pending.pop() {
            if alive.insert(id) {
                pending.extend(self.objects[&id].links.values());
                let dependents = self
                    .handles
                    .iter()
                    .filter(|held| held.handle.kind == HandleKind::Dependent);
                pending.extend(
                    dependents
                        .filter(|held| held.owner == Some(id))
                        .filter_map(|held| held.target),
                );
            }
        }
    }

    fn clear(&mut self, kind: HandleKind, alive: &BTreeSet<Id>) {
        for held in self
            .handles
            .iter_mut()
            .filter(|held| held.handle.kind == kind)
        {
            held.target = held.target.filter(|target| alive.contains(target));
        }
    }
}
