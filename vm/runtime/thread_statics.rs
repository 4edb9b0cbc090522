//! Static fields of which each thread has its own.
//!
//! Code reaches such a field through a word among the statics, which always points to the running
//! thread's copy.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Runtime;
use crate::memory::{Address, Extent};
use crate::types::{Field, Problem};

/// A thread that has ended leaves its id to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreadId(pub u32);

impl ThreadId {
    pub const MAIN: Self = Self(1);
}

pub(super) struct ThreadStatics {
    running: ThreadId,
    pointers: IndexMap<Field, Address, FxBuildHasher>,
    copies: FxHashMap<(Field, ThreadId), Extent>,
}

impl Default for ThreadStatics {
    fn default() -> Self {
        Self {
            running: ThreadId::MAIN,
            pointers: IndexMap::default(),
            copies: FxHashMap::default(),
        }
    }
}

impl Runtime {
    /// The word that points to the running thread's copy of the field. `None` if all threads share
    /// the field, as they do where there can be only one.
    pub fn thread_static(&mut self, field: Field) -> Result<Option<Address>, Problem> {
        let has_threads = self.types.library().is_installed();
        if !has_threads || !self.types.field_declaration(field).is_thread_static() {
            return Ok(None);
        }
        if let Some(&known) = self.thread_statics.pointers.get(&field) {
            return Ok(Some(known));
        }
        let pointer = self.statics.allocate(size_of::<Address>() as u64)?.start;
        self.aim_at_copy(pointer, field)?;
        self.thread_statics.pointers.insert(field, pointer);
        Ok(Some(pointer))
    }

    pub fn switch_thread_statics(&mut self, thread: ThreadId) -> Result<(), Problem> {
        self.thread_statics.running = thread;
        for index in 0..self.thread_statics.pointers.len() {
            if let Some((&field, &pointer)) = self.thread_statics.pointers.get_index(index) {
                self.aim_at_copy(pointer, field)?;
            }
        }
        Ok(())
    }

    pub fn clear_thread_statics(&mut self, thread: ThreadId) {
        for &field in self.thread_statics.pointers.keys() {
            if let Some(&copy) = self.thread_statics.copies.get(&(field, thread)) {
                self.memory.clear(copy);
            }
        }
    }

    fn aim_at_copy(&mut self, pointer: Address, field: Field) -> Result<(), Problem> {
        let thread = self.thread_statics.running;
        let copy = match self.thread_statics.copies.get(&(field, thread)) {
            Some(&known) => known,
            None if thread == ThreadId::MAIN => self.static_field(field)?,
            None => self.another_copy_of(field)?,
        };
        self.thread_statics.copies.insert((field, thread), copy);
        self.memory.set_pointer(pointer, copy.start);
        Ok(())
    }
}
