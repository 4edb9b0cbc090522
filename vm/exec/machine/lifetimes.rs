//! Asks whether objects could be reached if each variable died at its last use, as in .NET's
//! optimised code. The run itself keeps them all until their methods return.

use super::parts::Machine;
use crate::check::Tag;
use crate::exec::later_reads::is_read_later;
use crate::heap::{OLDEST, Reach};
use crate::memory::{Address, Extent};

impl Machine {
    /// For a sound use of memory with this tag.
    pub(in crate::exec) fn doubt_owners_of(&mut self, tag: Tag) {
        let Some(checker) = self.checking.checker_mut() else {
            return;
        };
        let owners = checker.owners_in_doubt(&self.runtime, tag);
        if owners.is_empty() {
            return;
        }
        let (is_kept, work) = self.reaches_any(&owners);
        let stack = (!is_kept).then(|| self.call_sites().collect());
        if let Some(checker) = self.checking.checker_mut() {
            checker.pay_for_asking(work);
            if let Some(stack) = stack {
                checker.suspect_use(&self.runtime, tag, &owners, stack);
            }
        }
    }

    /// Also gives the work that it took.
    pub fn reaches_any(&self, objects: &[Address]) -> (bool, u64) {
        let (heap, memory) = (&self.runtime.heap, &self.runtime.memory);
        let mut reach = Reach::from_handles(heap, memory);
        let statics = self.runtime.statics.roots().iter();
        let statics = statics.map(|root| memory.pointer(root.slot));
        for object in statics
            .chain(heap.held.roots(OLDEST))
            .chain(heap.finalization.queued())
        {
            reach.add(object);
        }
        // These are walked first, since they mostly lead there soonest.
        let mut work = 0;
        for object in self.objects_read_later(&mut work) {
            reach.add(object);
        }
        let is_reached = reach.by_ref().any(|object| objects.contains(&object));
        (is_reached, work + reach.work)
    }

    /// Any word of a frame counts that leads into an object, and that is still to be read.
    fn objects_read_later(&self, work: &mut u64) -> Vec<Address> {
        let (heap, memory) = (&self.runtime.heap, &self.runtime.memory);
        let mut objects = Vec::new();
        for (thread, stack) in self.stacks() {
            let mut end = self.top_of(stack);
            for frame in self.frames_of(thread) {
                let (pc, _) = stack.position_at(frame.depth);
                let own = Extent::new(
                    frame.fp,
                    end.max(frame.fp).min(frame.fp + u64::from(frame.info.size)),
                );
                end = frame.fp;
                *work += own.size() / 8;
                for slot in (0..own.size() as u32).step_by(8) {
                    if let Some(object) =
                        heap.object_around(memory, memory.pointer(frame.fp + u64::from(slot)))
                        && is_read_later(&self.linker.code, &frame, pc, slot, work)
                    {
                        objects.push(object);
                    }
                }
            }
        }
        objects
    }

    /// Once the program has ended: an object whose finalizer is to run, to show whether that frees a
    /// block which was used after the object's last use. Nothing that it writes or does is reported.
    pub fn next_suspect_owner(&mut self) -> Result<Option<Address>, std::io::Error> {
        self.process.console.silence()?;
        self.checking.findings().is_in_trial = true;
        let next = self.tell_checker(|checker, runtime, _| {
            let owner = checker.next_suspect_owner(runtime);
            checker.finalizer_starts(runtime, owner);
            owner
        });
        Ok(next.flatten())
    }
}
