//! Static fields of which each thread has its own.
//!
//! Code reaches such a field through a word among the statics, which always points to the running
//! thread's copy.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Runtime;
use super::statics::StaticField;
use super::threads::ThreadId;
use crate::heap::Root;
use crate::memory::{Address, Extent};
use crate::types::{Field, Problem};

pub(super) struct ThreadStatics {
    running: ThreadId,
    pointers: IndexMap<Field, Address, FxBuildHasher>,
    /// By thread: its copies of as many of those fields as there were when it last ran.
    copies: Vec<Vec<StaticField>>,
}

impl Default for ThreadStatics {
    fn default() -> Self {
        Self {
            running: ThreadId::MAIN,
            pointers: IndexMap::default(),
            copies: Vec::new(),
        }
    }
}

impl Runtime {
    /// The word that points to the running thread's copy of the field. `None` if all threads share
    /// the field.
    pub fn thread_static(&mut self, field: Field) -> Result<Option<Address>, Problem> {
        if !self.types.field_declaration(field).is_thread_static() {
            return Ok(None);
        }
        if let Some(&known) = self.thread_statics.pointers.get(&field) {
            return Ok(Some(known));
        }
        let pointer = self.statics.allocate(size_of::<Address>() as u64)?.start;
        self.thread_statics.pointers.insert(field, pointer);
        self.switch_thread_statics(self.thread_statics.running)?;
        Ok(Some(pointer))
    }

    pub fn switch_thread_statics(&mut self, thread: ThreadId) -> Result<(), Problem> {
        self.make_copies_for(thread)?;
        let statics = &mut self.thread_statics;
        statics.running = thread;
        let copies = &statics.copies[thread.index()];
        for (&pointer, copy) in statics.pointers.values().zip(copies) {
            self.memory.set_pointer(pointer, copy.extent.start);
        }
        Ok(())
    }

    fn make_copies_for(&mut self, thread: ThreadId) -> Result<(), Problem> {
        let copies = &mut self.thread_statics.copies;
        if copies.len() <= thread.index() {
            copies.resize_with(thread.index() + 1, Vec::new);
        }
        let mut next = copies[thread.index()].len();
        while let Some((&field, _)) = self.thread_statics.pointers.get_index(next) {
            let copy = match thread {
                ThreadId::MAIN => self.stored_field(field)?,
                _ => self.another_copy_of(field)?,
            };
            self.thread_statics.copies[thread.index()].push(copy);
            next += 1;
        }
        Ok(())
    }

    /// Where the thread's copies lie.
    pub fn thread_statics_of(&self, thread: ThreadId) -> Vec<Extent> {
        let copies = self.thread_statics.copies.get(thread.index());
        copies
            .into_iter()
            .flatten()
            .map(|copy| copy.extent)
            .collect()
    }

    /// The roots in the copies of each thread but the main one, whose copies are the fields proper.
    pub fn roots_of_thread_statics(&self) -> impl Iterator<Item = (ThreadId, Field, &[Root])> {
        let statics = &self.thread_statics;
        let threads = (0..).map(ThreadId).zip(&statics.copies);
        threads
            .filter(|&(thread, _)| thread != ThreadId::MAIN)
            .flat_map(move |(thread, copies)| {
                let fields = statics.pointers.keys().zip(copies);
                fields.map(move |(&field, copy)| (thread, field, self.statics.roots_in(copy)))
            })
    }
}
