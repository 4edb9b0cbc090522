//! The references that the host holds, which follow their objects as handles do.
//!
//! They are kept outside guest memory, so that the program sees no trace of them. Each ends when
//! the host drops it.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};

use super::{Heap, OLDEST};
use crate::memory::Address;

/// Tells a heap from every other that this process has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HeapId(u64);

impl HeapId {
    pub(super) fn new() -> Self {
        static COUNT: AtomicU64 = AtomicU64::new(0);
        Self(COUNT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    KeepsAlive,
    Follows,
}

/// One reference or byref of the host's.
pub struct Held {
    pub heap: HeapId,
    /// Null once the object has been collected.
    object: AtomicU64,
    /// How far into the object a byref points.
    offset: u64,
    strength: Strength,
}

impl Held {
    /// `None` once the object has been collected.
    pub fn address(&self) -> Option<Address> {
        let object = self.object();
        (!object.is_null()).then(|| object + self.offset)
    }

    fn object(&self) -> Address {
        Address(self.object.load(Ordering::Relaxed))
    }
}

/// The host's references, by the generation of their objects. The host makes them while it has only
/// a shared view of the heap.
#[derive(Default)]
pub struct HeldReferences(RefCell<[Vec<Weak<Held>>; 3]>);

impl HeldReferences {
    fn add(&self, held: &Arc<Held>, generation: u8) {
        let list = &mut self.0.borrow_mut()[usize::from(generation)];
        // With no collection to do so, drop the ended ones whenever the list has doubled.
        if list.len() == list.capacity() {
            list.retain(|held| held.strong_count() > 0);
            list.reserve(list.len());
        }
        list.push(Arc::downgrade(held));
    }

    /// The objects that are kept alive, in generations up to this one.
    pub fn roots(&self, generation: u8) -> Vec<Address> {
        let lists = self.0.borrow();
        let held = lists[..=usize::from(generation)]
            .iter()
            .flatten()
            .filter_map(Weak::upgrade);
        held.filter(|held| held.strength == Strength::KeepsAlive)
            .map(|held| held.object())
            .collect()
    }

    /// `survivor` gives an object's new address, or `None` if it has died.
    pub(super) fn promote(
        &mut self,
        generation: u8,
        survivor: impl Fn(Address) -> Option<Address>,
    ) {
        let lists = self.0.get_mut();
        for age in (0..=generation).rev() {
            for entry in std::mem::take(&mut lists[usize::from(age)]) {
                let Some(held) = entry.upgrade() else {
                    continue;
                };
                let object = survivor(held.object());
                held.object
                    .store(object.unwrap_or(Address::NULL).0, Ordering::Relaxed);
                if object.is_some() {
                    lists[usize::from((age + 1).min(OLDEST))].push(entry);
                }
            }
        }
    }
}

impl Heap {
    /// Holds `pointer`, which is at or in `object`. Whatever is no collected object stays where it
    /// is.
    pub fn hold(&self, object: Address, pointer: Address, strength: Strength) -> Arc<Held> {
        let held = Arc::new(Held {
            heap: self.id,
            object: object.0.into(),
            offset: pointer - object,
            strength,
        });
        if self.is_object(object)
            && let Some(generation) = self.generation_of(object)
        {
            self.held.add(&held, generation);
        }
        held
    }
}
