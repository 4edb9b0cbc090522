//! Objects whose type or length the program overwrites, through a pointer that may reach those.
//!
//! That is sound for as long as the object claims no more than it was given, and no collection walks
//! over it while it claims less.

use super::access::Access;
use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::Marks;
use super::reports;
use super::tag::Tag;
use crate::heap::HEADER;
use crate::memory::Extent;
use crate::runtime::Runtime;

impl Checker {
    /// For a write that is about to be made, and that has needed a closer look.
    pub fn note_header_write(&mut self, tag: Tag, access: Access) {
        let object = self.table.target(tag);
        let memory = &self.table[object];
        let contents = memory.window.extent(memory.bounds.start, true);
        let type_and_length = Extent::new(memory.bounds.start + HEADER, contents.start);
        if memory.marks.contains(Marks::HAS_HEADER) && type_and_length.overlaps(access.bytes) {
            self.table.mark(object, Marks::LASTS);
            self.rewritten.push(object);
            self.has_new_header = true;
        }
    }

    #[inline(always)]
    pub fn has_new_header(&self) -> bool {
        self.has_new_header
    }

    /// For the write that has just been made.
    pub fn check_new_header(&mut self, runtime: &Runtime) -> Option<Hazard> {
        self.has_new_header = false;
        let &object = self.rewritten.last()?;
        let claimed = self.claimed_size(runtime, object)?;
        let real = self.table[object].bounds.size();
        if claimed == real {
            self.rewritten.pop();
        }
        (claimed > real)
            .then(|| reports::wrong_size(self, runtime, object, claimed, "it is overwritten here"))
    }

    /// For a collection that is about to start.
    pub fn check_headers(&mut self, runtime: &Runtime) -> Option<Hazard> {
        self.has_new_header = false;
        std::mem::take(&mut self.rewritten)
            .into_iter()
            .find_map(|object| {
                let claimed = self.claimed_size(runtime, object)?;
                let label = "a collection starts here, and cannot find the next object";
                let is_wrong = claimed != self.table[object].bounds.size();
                is_wrong.then(|| reports::wrong_size(self, runtime, object, claimed, label))
            })
    }

    fn claimed_size(&self, runtime: &Runtime, tag: Tag) -> Option<u64> {
        let object = self.table[tag].bounds.start + HEADER;
        runtime.heap.shapes.size_of(&runtime.memory, object).ok()
    }
}
