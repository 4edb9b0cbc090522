//! GC handles. As on CoreCLR, a handle is the address of a slot that holds the reference, plus 1 if it pins.

use super::OLDEST;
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
    /// A `DependentHandle`: keeps its object alive for as long as another object lives.
    Dependent,
}

#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub slot: Address,
    pub kind: HandleKind,
    /// The object whose death clears a dependent handle, or frees a weak one. It may be null.
    pub owner: Address,
}

impl Handle {
    /// What `GCHandle.ToIntPtr` gives.
    pub fn value(self) -> Address {
        self.slot + u64::from(self.kind == HandleKind::Pinned)
    }

    /// Clears a short weak handle, and as .NET does, any that belongs to an unreachable `WeakReference`.
    pub(super) fn before_finalization(self, memory: &mut Memory, is_dead: impl Fn(Address) -> bool) {
        let is_cleared = match self.kind {
            HandleKind::Weak => is_dead(self.owner) || is_dead(memory.pointer(self.slot)),
            HandleKind::WeakTrackResurrection => is_dead(self.owner),
            _ => false,
        };
        if is_cleared {
            memory.set_pointer(self.slot, Address::NULL);
        }
    }
}

/// Handles age as objects do, so that a young collection need not look at the old ones.
pub struct Handles {
    region: Extent,
    entries: Vec<Option<Handle>>,
    /// For each entry, a generation that neither its object nor its owner is younger than.
    ages: Vec<u8>,
    /// The entries that are not yet of the oldest age.
    young: Vec<usize>,
    vacant: Vec<usize>,
}

impl Handles {
    pub fn new(region: Extent) -> Self {
        Self { region, entries: Vec::new(), ages: Vec::new(), young: Vec::new(), vacant: Vec::new() }
    }

    pub fn add(&mut self, memory: &mut Memory, kind: HandleKind, target: Address, owner: Address) -> Option<Handle> {
        let index = self.vacant.pop().unwrap_or(self.entries.len());
        let handle = Handle { slot: self.region.start + 8 * index as u64, kind, owner };
        if !self.region.contains(handle.slot) {
            return None;
        }
        if index == self.entries.len() {
            self.entries.push(None);
            self.ages.push(OLDEST);
        }
        self.set(memory, handle, target);
        Some(handle)
    }

    /// Stores the handle, with this as its object.
    pub fn set(&mut self, memory: &mut Memory, handle: Handle, target: Address) {
        let index = self.index(handle.slot);
        self.entries[index] = Some(handle);
        if std::mem::take(&mut self.ages[index]) == OLDEST {
            self.young.push(index);
        }
        memory.set_pointer(handle.slot, target);
    }

    /// The program's live handle with this value, whatever its pin bit says.
    pub fn find(&self, value: Address) -> Option<Handle> {
        let handle = (*self.entries.get(self.index(value))?)?;
        (value - handle.slot <= 1 && handle.kind != HandleKind::Runtime).then_some(handle)
    }

    pub fn free(&mut self, memory: &mut Memory, handle: Handle) {
        let index = self.index(handle.slot);
        self.entries[index] = None;
        self.vacant.push(index);
        memory.set_pointer(handle.slot, Address::NULL);
    }

    pub fn iter(&self) -> impl Iterator<Item = Handle> {
        self.entries.iter().flatten().copied()
    }

    fn index(&self, slot: Address) -> usize {
        ((slot - self.region.start) / 8) as usize
    }

    /// Those that a collection of `generation` has to look at.
    pub(super) fn condemned(&self, generation: u8) -> Vec<Handle> {
        if generation == OLDEST {
            return self.iter().collect();
        }
        let due = self.young.iter().filter(|&&index| self.ages[index] <= generation);
        due.filter_map(|&index| self.entries[index]).collect()
    }

    /// Lets go of what is dead even now that finalizable objects have been revived.
    pub(super) fn after_finalization(
        &mut self,
        memory: &mut Memory,
        handle: Handle,
        is_dead: impl Fn(Address) -> bool,
    ) {
        match handle.kind {
            HandleKind::Dependent if handle.owner.is_null() || is_dead(handle.owner) => {
                let index = self.index(handle.slot);
                self.entries[index] = Some(Handle { owner: Address::NULL, ..handle });
                memory.set_pointer(handle.slot, Address::NULL);
            }
            _ if is_dead(handle.owner) => self.free(memory, handle),
            _ if is_dead(memory.pointer(handle.slot)) => memory.set_pointer(handle.slot, Address::NULL),
            _ => {}
        }
    }

    pub(super) fn promote(&mut self, memory: &mut Memory, generation: u8, forward: impl Fn(Address) -> Address) {
        for handle in self.condemned(generation) {
            let index = self.index(handle.slot);
            self.entries[index] = Some(Handle { owner: forward(handle.owner), ..handle });
            memory.set_pointer(handle.slot, forward(memory.pointer(handle.slot)));
        }
        self.young.retain(|&index| {
            let age = &mut self.ages[index];
            *age += u8::from(*age <= generation);
            *age < OLDEST
        });
    }
}
