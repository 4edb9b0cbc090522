//! GC handles. As on CoreCLR, a handle is the address of a slot that holds the reference, plus 1 if it pins.

use crate::memory::{Address, Extent, Memory};

/// The first four are `GCHandleType`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HandleKind {
    /// Follows its object, and is cleared before finalization.
    Weak,
    /// Follows its object until it is really gone.
    WeakTrackResurrection,
    /// Keeps its object alive.
    Normal,
    /// Keeps its object alive and still.
    Pinned,
    /// The runtime's own strong handle, as for an interned string.
    Runtime,
}

#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub slot: Address,
    pub kind: HandleKind,
    /// The object whose death frees this handle, if any.
    owner: Address,
}

impl Handle {
    /// What `GCHandle.ToIntPtr` gives.
    pub fn value(self) -> Address {
        self.slot + u64::from(self.kind == HandleKind::Pinned)
    }
}

pub struct Handles {
    region: Extent,
    entries: Vec<Option<Handle>>,
    vacant: Vec<usize>,
}

impl Handles {
    pub fn new(region: Extent) -> Self {
        Self { region, entries: Vec::new(), vacant: Vec::new() }
    }

    pub fn add(&mut self, memory: &mut Memory, kind: HandleKind, target: Address, owner: Address) -> Option<Handle> {
        let index = self.vacant.pop().unwrap_or(self.entries.len());
        let handle = Handle { slot: self.region.start + 8 * index as u64, kind, owner };
        if !self.region.contains(handle.slot) {
            return None;
        }
        self.entries.resize(self.entries.len().max(index + 1), None);
        self.entries[index] = Some(handle);
        memory.set_pointer(handle.slot, target);
        Some(handle)
    }

    /// The program's live handle with this value, whatever its pin bit says.
    pub fn find(&self, value: Address) -> Option<Handle> {
        let handle = (*self.entries.get(((value - self.region.start) / 8) as usize)?)?;
        (value - handle.slot <= 1 && handle.kind != HandleKind::Runtime).then_some(handle)
    }

    pub fn free(&mut self, memory: &mut Memory, handle: Handle) {
        let index = ((handle.slot - self.region.start) / 8) as usize;
        self.entries[index] = None;
        self.vacant.push(index);
        memory.set_pointer(handle.slot, Address::NULL);
    }

    pub fn iter(&self) -> impl Iterator<Item = Handle> {
        self.entries.iter().flatten().copied()
    }

    pub fn targets(&self, memory: &Memory, kind: HandleKind) -> impl Iterator<Item = Address> {
        self.iter().filter(move |handle| handle.kind == kind).map(|handle| memory.pointer(handle.slot))
    }

    /// Of the handles that keep an object alive without pinning it.
    pub(super) fn strong_targets(&self, memory: &Memory) -> impl Iterator<Item = Address> {
        let strong = self.iter().filter(|handle| matches!(handle.kind, HandleKind::Normal | HandleKind::Runtime));
        strong.map(|handle| memory.pointer(handle.slot))
    }

    pub(super) fn clear_dead(&self, memory: &mut Memory, kind: HandleKind, is_dead: impl Fn(Address) -> bool) {
        for handle in self.iter().filter(|handle| handle.kind == kind) {
            if is_dead(memory.pointer(handle.slot)) {
                memory.set_pointer(handle.slot, Address::NULL);
            }
        }
    }

    pub(super) fn free_orphans(&mut self, memory: &mut Memory, is_dead: impl Fn(Address) -> bool) {
        let orphans: Vec<Handle> = self.iter().filter(|handle| is_dead(handle.owner)).collect();
        orphans.into_iter().for_each(|handle| self.free(memory, handle));
    }

    pub(super) fn forward(&mut self, memory: &mut Memory, forward: impl Fn(Address) -> Address) {
        for handle in self.entries.iter_mut().flatten() {
            memory.set_pointer(handle.slot, forward(memory.pointer(handle.slot)));
            handle.owner = forward(handle.owner);
        }
    }
}
