//! Tells the race detector of the accesses that the interpreter could not settle, and reports what
//! it finds.

use super::parts::Machine;
use crate::check::{Race, SharedUse, Witness};
use crate::exec::context::Context;
use crate::exec::recent_stacks::StackFacts;
use crate::exec::trap::Trap;
use crate::lower::bytecode::{Manner, Party};
use crate::memory::{Address, Extent};
use crate::runtime::{ThreadId, ThreadName};

impl Machine {
    /// The detector starts with the first thread, so all that came before is in order.
    pub(super) fn tell_detector_of_start(&mut self, id: ThreadId, name: ThreadName) {
        let current = self.scheduler.current();
        if self.mode().seeks_races
            && let Some(checker) = self.checking.checker_mut()
        {
            let races = checker.start_races(current, self.thread.stack.region());
            races.rename(id, name);
            races.order(current, id);
        }
    }

    /// For an access that is about to be made. If another thread runs first, this fails with a trap
    /// that has the instruction tried again afterwards.
    pub(in crate::exec) fn watch_next_access(&mut self, shared: SharedUse) -> Result<(), Trap> {
        let facts = self.stack_facts();
        let is_watched = self.is_watched(&shared, facts);
        let has_given_way = std::mem::take(&mut self.thread.has_given_way);
        if !has_given_way
            && !shared.manner.contains(Manner::COMPLETES)
            && self.scheduler.heeds_points()
        {
            self.switch_at_point(facts, is_watched)?;
        }
        self.record(shared, facts, is_watched)
    }

    /// For an access that a native has made, or a free.
    pub fn watch_access(&mut self, shared: SharedUse) -> Result<(), Trap> {
        let checker = self.checking.checker_mut();
        if checker.is_none_or(|checker| checker.try_watch(shared)) {
            return Ok(());
        }
        let facts = self.stack_facts();
        self.record(shared, facts, self.is_watched(&shared, facts))
    }

    pub fn watch_free(&mut self, block: Extent) -> Result<(), Trap> {
        self.watch_access(SharedUse::of_free(block))?;
        if let Some(checker) = self.checking.checker_mut() {
            checker.forget_accesses(block);
        }
        Ok(())
    }

    /// A handle's slot orders threads as any place that holds a reference does.
    pub fn watch_handle(&mut self, slot: Address, is_write: bool) {
        if let Some(races) = self.checking.races_mut() {
            races.synchronize(Extent::sized(slot, 8), is_write);
        }
    }

    /// The program's own barriers order all threads that pass them. The framework's are left out,
    /// since the pool's would hide most races between tasks.
    pub fn watch_barrier(&mut self) {
        if self.checking.races_mut().is_some()
            && self.stack_facts().context == Context::Program
            && let Some(races) = self.checking.races_mut()
        {
            races.pass_barrier();
        }
    }

    /// Whether the access is the program's doing.
    fn is_watched(&self, shared: &SharedUse, facts: StackFacts) -> bool {
        let is_atomic = shared.manner.contains(Manner::ATOMIC);
        match shared.party {
            Party::Program => true,
            Party::Collection => facts.is_for_unsafe_collection,
            Party::Buffer | Party::Nobody if is_atomic => facts.context == Context::Program,
            // The checker has found the memory to be the program's.
            Party::Buffer => facts.has_program,
            Party::Nobody => false,
        }
    }

    fn record(
        &mut self,
        shared: SharedUse,
        facts: StackFacts,
        is_watched: bool,
    ) -> Result<(), Trap> {
        // Whoever uses a class comes after its static constructor, with no instruction to say so.
        let witness = if self.thread.is_in_static_constructor() {
            Witness::Silent
        } else if is_watched {
            Witness::Watched(facts.id)
        } else if shared.manner.contains(Manner::ATOMIC) || shared.party == Party::Buffer {
            Witness::Bystander(facts.id)
        } else {
            Witness::Silent
        };
        let checker = self.checking.checker_mut();
        match checker.and_then(|checker| checker.watch(shared, witness)) {
            Some(race) => self.report_race(&race),
            None => Ok(()),
        }
    }

    fn report_race(&self, race: &Race) -> Result<(), Trap> {
        let [earlier, later] = [race.earlier.stack, race.later.stack]
            .map(|stack| self.recent_stacks.sites(stack, &self.linker.code));
        self.ask_checker(|checker, runtime| {
            Some(checker.describe_race(runtime, race, earlier, &later))
        })?;
        Ok(())
    }
}
