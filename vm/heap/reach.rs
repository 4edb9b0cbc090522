//! Walks from some objects to all that they keep alive, and changes nothing.

use rustc_hash::FxHashSet;

use super::{HandleKind, Heap};
use crate::memory::{Address, Memory};

/// Gives each object once, those that were added last first.
pub struct Reach<'h> {
    heap: &'h Heap,
    memory: &'h Memory,
    seen: FxHashSet<Address>,
    pending: Vec<Address>,
    /// Each is an owner and the object that lives as long as it does.
    dependents: Vec<(Address, Address)>,
    /// How many references and handles it has looked at.
    pub work: u64,
}

impl<'h> Reach<'h> {
    /// It starts with the objects of the strong handles.
    pub fn from_handles(heap: &'h Heap, memory: &'h Memory) -> Self {
        let mut reach = Self {
            heap,
            memory,
            seen: FxHashSet::default(),
            pending: Vec::new(),
            dependents: Vec::new(),
            work: 0,
        };
        for handle in heap.handles.iter() {
            let target = memory.pointer(handle.slot);
            reach.work += 1;
            match handle.kind {
                HandleKind::Normal | HandleKind::Pinned | HandleKind::Runtime => reach.add(target),
                HandleKind::Dependent => reach.dependents.push((handle.owner, target)),
                HandleKind::Weak | HandleKind::WeakTrackResurrection => {}
            }
        }
        reach
    }

    /// Anything that is no collected object is passed over.
    pub fn add(&mut self, object: Address) {
        self.work += 1;
        if self.heap.is_object(object) && self.seen.insert(object) {
            self.pending.push(object);
        }
    }

    fn add_dependents(&mut self) {
        for (owner, target) in std::mem::take(&mut self.dependents) {
            self.work += 1;
            if self.seen.contains(&owner) || !self.heap.is_object(owner) {
                self.add(target);
            } else {
                self.dependents.push((owner, target));
            }
        }
    }
}

impl Iterator for Reach<'_> {
    type Item = Address;

    fn next(&mut self) -> Option<Address> {
        if self.pending.is_empty() {
            self.add_dependents();
        }
        let object = self.pending.pop()?;
        let memory = self.memory;
        // The program may have overwritten the length.
        if let Ok((shape, length)) = self.heap.shapes.read(memory, object)
            && memory.extent(object, shape.size(length)).is_ok()
        {
            shape.each_slot(object, length, |slot| self.add(memory.pointer(slot)));
        }
        Some(object)
    }
}
