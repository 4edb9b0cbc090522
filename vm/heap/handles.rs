//! GC handles. As on CoreCLR, a handle is the address of a slot that holds the reference, plus 1 if
//! it pins.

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
    /// The `WeakReference` that owns it has been unreachable, so it takes no target even if that is
    /// revived.
    pub is_orphaned: bool,
}

impl Handle {
    /// What `GCHandle.ToIntPtr` gives.
    pub fn value(self) -> Address {
        self.slot + u64::from(self.kind == HandleKind::Pinned)
    }
}

/// Handles age as objects do, so that a young collection need not look at the old ones.
#[derive(Default)]
pub struct Handles {
    region: Extent,
    entries: Vec<Option<Handle>>,
    /// For each entry, a generation that neither its object nor its owner is younger than.
    ages: Vec<u8>,
    /// The entries of each age. One that has been freed or made younger stays until its list is
    /// next collected.
    lists: [Vec<usize>; 3],
    /// For each entry, a bit for each list that it is in.
    listed: Vec<u8>,
    vacant: Vec<usize>,
}

impl Handles {
    pub fn new(region: Extent) -> Self {
        Self {
            region,
            ..Self::default()
        }
    }

    pub fn add(
        &mut self,
        memory: &mut Memory,
        kind: HandleKind,
        target: Address,
        owner: Address,
    ) -> Option<Handle> {
        let index = self.vacant.pop().unwrap_or(self.entries.len());
        let handle = Handle {
            slot: self.region.start + 8 * index as u64,
            kind,
            owner,
            is_orphaned: false,
        };
        if !self.region.contains(handle.slot) {
            return None;
        }
        if index == self.entries.len() {
            self.entries.push(None);
            self.ages.push(0);
            self.listed.push(0);
        }
        self.set(memory, handle, target);
        Some(handle)
    }

    /// Stores the handle, with this as its object.
    pub fn set(&mut self, memory: &mut Memory, handle: Handle, target: Address) {
        let index = self.index(handle.slot);
        self.entries[index] = Some(handle);
        self.set_age(index, 0);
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

    fn set_age(&mut self, index: usize, age: u8) {
        self.ages[index] = age;
        let list_bit = 1 << age;
        if self.listed[index] & list_bit == 0 {
            self.listed[index] |= list_bit;
            self.lists[usize::from(age)].push(index);
        }
    }

    fn of_age(&self, index: usize, age: u8) -> Option<Handle> {
        if self.ages[index] == age {
            self.entries[index]
        } else {
            None
        }
    }

    /// How many handles a full collection has to look at, at most.
    pub(super) fn listed_count(&self) -> usize {
        self.lists.iter().map(Vec::len).sum()
    }

    /// The handles that a collection of `generation` has to look at.
    pub(super) fn condemned(&self, generation: u8) -> Vec<Handle> {
        let mut handles = Vec::new();
        for age in 0..=generation {
            for &index in &self.lists[usize::from(age)] {
                handles.extend(self.of_age(index, age));
            }
        }
        handles
    }

    /// Clears a short weak handle, and as .NET does, any that belongs to an unreachable
    /// `WeakReference`.
    pub(super) fn before_finalization(
        &mut self,
        memory: &mut Memory,
        handle: Handle,
        is_dead: impl Fn(Address) -> bool,
    ) {
        match handle.kind {
            HandleKind::Weak | HandleKind::WeakTrackResurrection if is_dead(handle.owner) => {
                let index = self.index(handle.slot);
                self.entries[index] = Some(Handle {
                    is_orphaned: true,
                    ..handle
                });
                memory.set_pointer(handle.slot, Address::NULL);
            }
            HandleKind::Weak if is_dead(memory.pointer(handle.slot)) => {
                memory.set_pointer(handle.slot, Address::NULL)
            }
            _ => {}
        }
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
                self.entries[index] = Some(Handle {
                    owner: Address::NULL,
                    ..handle
                });
                memory.set_pointer(handle.slot, Address::NULL);
            }
            _ if is_dead(handle.owner) => self.free(memory, handle),
            _ if is_dead(memory.pointer(handle.slot)) => {
                memory.set_pointer(handle.slot, Address::NULL)
            }
            _ => {}
        }
    }

    pub(super) fn promote(
        &mut self,
        memory: &mut Memory,
        generation: u8,
        forward: impl Fn(Address) -> Address,
    ) {
        for age in (0..=generation).rev() {
            for index in std::mem::take(&mut self.lists[usize::from(age)]) {
                self.listed[index] &= !(1 << age);
                let Some(handle) = self.of_age(index, age) else {
                    continue;
                };
                self.entries[index] = Some(Handle {
                    owner: forward(handle.owner),
                    ..handle
                });
                memory.set_pointer(handle.slot, forward(memory.pointer(handle.slot)));
                self.set_age(index, (age + 1).min(OLDEST));
            }
        }
    }
}
