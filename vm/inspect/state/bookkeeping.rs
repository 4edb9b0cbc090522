//! What the runtime notes about objects: which are locked, and which are to be finalized.

use super::objects::all_objects;
use super::view::HeapView;
use crate::heap::OLDEST;
use crate::memory::Address;
use crate::runtime::ThreadId;

/// An object that `Monitor` has locked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// Its reference.
    pub object: Address,
    /// The `ManagedThreadId` of the thread that holds it. `None` if that has ended.
    pub thread: Option<u32>,
    /// How often the lock has been entered, and not left.
    pub count: u32,
    /// The index of its sync block, or `None` for a thin lock, which lies in the header. An object
    /// has a sync block while it has both a lock and a hash code, or is locked over 64 times.
    pub sync_block: Option<u32>,
}

/// One run of its finalizer that an object is registered for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finalizable {
    /// Its reference.
    pub object: Address,
    /// The generation whose list it is on. `None` once a collection has found it dead, and queued
    /// it.
    pub generation: Option<u8>,
    /// Whether `GC.SuppressFinalize` has cancelled its next run.
    pub is_suppressed: bool,
}

impl HeapView<'_> {
    /// In the order of [`objects`](Self::objects).
    pub fn locks(self) -> Vec<Lock> {
        let runtime = &self.0.runtime;
        let mut locks = Vec::new();
        for object in all_objects(self.0) {
            let state = runtime.heap.headers.state_of(&runtime.memory, object);
            if state.locks > 0 {
                locks.push(Lock {
                    object,
                    thread: self
                        .0
                        .thread_name(ThreadId(state.owner))
                        .map(|name| name.id),
                    count: state.locks,
                    sync_block: state.sync_block,
                });
            }
        }
        locks
    }

    /// Those of each generation from the youngest, then the queued ones in the order of their runs.
    pub fn finalizable(self) -> Vec<Finalizable> {
        let heap = &self.0.runtime.heap;
        let entry = |object: Address, generation: Option<u8>| Finalizable {
            object,
            generation,
            is_suppressed: heap.headers.is_suppressed(&self.0.runtime.memory, object),
        };
        let mut entries = Vec::new();
        for generation in 0..=OLDEST {
            for &object in heap.finalization.registered_in(generation) {
                entries.push(entry(object, Some(generation)));
            }
        }
        for object in heap.finalization.queued() {
            entries.push(entry(object, None));
        }
        entries
    }
}
