//! Decides which accesses the race detector hears of: only those to memory that is the program's.

use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::Marks;
use super::races::{Owner, Race, Races, SharedUse, Witness};
use super::reports;
use crate::heap::HEADER;
use crate::lower::bytecode::{Manner, Party};
use crate::memory::Extent;
use crate::runtime::{CodeSite, Runtime, ThreadId};

impl Checker {
    /// `None` until the program has started a thread.
    #[inline(always)]
    pub fn races(&self) -> Option<&Races> {
        self.races.as_deref()
    }

    #[inline]
    pub fn races_mut(&mut self) -> Option<&mut Races> {
        self.races.as_deref_mut()
    }

    /// The detector, which is made now if there is none. `stack` is the running thread's.
    pub fn start_races(&mut self, running: ThreadId, stack: Extent) -> &mut Races {
        self.races
            .get_or_insert_with(|| Box::new(Races::new(running, stack)))
    }

    /// For memory that is put to a new use.
    #[inline(never)]
    pub fn forget_accesses(&mut self, memory: Extent) {
        if let Some(races) = &mut self.races
            && self.map.all().encloses(memory)
        {
            races.forget(memory);
        }
    }

    /// Returns false, having recorded nothing, if the access needs the stack that makes it.
    #[inline(never)]
    pub fn try_watch(&mut self, shared: SharedUse) -> bool {
        if !self.can_be_made(&shared) {
            return true;
        }
        let is_programs = match shared.party {
            Party::Program | Party::Collection => true,
            Party::Buffer => self.is_programs_memory(&shared),
            Party::Nobody => false,
        };
        let Some(races) = &mut self.races else {
            return true;
        };
        if shared.manner.contains(Manner::ATOMIC) {
            return false;
        }
        if races.is_on_own_stack(shared.bytes.start) {
            return true;
        }
        if is_programs {
            return races.repeats(&shared);
        }
        races.record(&shared, Witness::Silent);
        true
    }

    pub fn watch(&mut self, shared: SharedUse, witness: Witness) -> Option<Race> {
        self.races.as_mut()?.record(&shared, witness)
    }

    /// An access that is about to fault, or to be reported, may cover any amount of memory.
    fn can_be_made(&self, shared: &SharedUse) -> bool {
        let is_in_bounds = match shared.owner {
            Owner::Pointee(tag) => self.table.governing(tag).bounds.encloses(shared.bytes),
            Owner::Array(_) | Owner::Unknown => true,
        };
        is_in_bounds && !shared.bytes.is_empty() && self.map.all().encloses(shared.bytes)
    }

    /// It is if the program has made it or has used it. The libraries may race on their own.
    fn is_programs_memory(&self, shared: &SharedUse) -> bool {
        let start = shared.bytes.start;
        let object = match shared.owner {
            Owner::Array(array) => Some(array),
            Owner::Pointee(tag) => {
                let target = &self.table[self.table.target(tag)];
                target
                    .marks
                    .contains(Marks::HAS_HEADER)
                    .then(|| target.bounds.start + HEADER)
            }
            Owner::Unknown => None,
        };
        object.is_some_and(|object| self.shadow.object(object).is_own)
            || self.is_native(start)
            || self.map.is_on_a_stack(start)
            || self.races().is_some_and(|races| races.has_watched(start))
    }

    /// The two stacks are those of the accesses.
    pub fn describe_race(
        &self,
        runtime: &Runtime,
        race: &Race,
        earlier: Vec<CodeSite>,
        later: &[CodeSite],
    ) -> Hazard {
        reports::data_race(self, runtime, race, earlier, later)
    }
}
