//! A collection, with the machine's roots, and with the observers and the checker told of it.

use super::parts::Machine;
use crate::check::Checker;
use crate::exec::observers::Observers;
use crate::exec::trap::Trap;
use crate::heap::{Collection, Observer, Plan, Reason};
use crate::memory::Address;
use crate::runtime::ThreadId;

/// Hands a collection's plan on to all who want to see it.
struct PlanReaders<'a> {
    observers: &'a mut Observers<Machine>,
    checker: Option<&'a mut Checker>,
}

impl Observer for PlanReaders<'_> {
    fn planned(&mut self, plan: &Plan) {
        self.observers.planned(plan);
        if let Some(checker) = &mut self.checker {
            checker.planned(plan);
        }
    }
}

impl Machine {
    /// The current instruction must have a root map, or the machine be idle.
    pub fn collect(&mut self, generation: u8, reason: Reason) -> Result<Collection, Trap> {
        self.poll()?;
        self.tell_and_report(|checker, runtime, _| checker.check_headers(runtime))?;
        let roots = self.roots();
        let mut observers = std::mem::take(&mut self.observers);
        observers.collecting(self, generation);
        self.tell_checker(|checker, runtime, site| {
            checker.collecting(runtime, generation, &roots, site);
        });

        let mut readers = PlanReaders {
            observers: &mut observers,
            checker: self.checking.checker_mut(),
        };
        let heap = &mut self.runtime.heap;
        let memory = &mut self.runtime.memory;
        let result = heap.collect(memory, generation, reason, &roots, &mut readers);

        if let Ok(collection) = &result {
            if let Some(checker) = self.checking.checker_mut() {
                checker.collected(&self.runtime.memory);
            }
            self.scheduler.follow_moves(&self.runtime.memory);
            // .NET stops every thread for a collection, so a finalizer sees all that they did.
            if self.runtime.heap.finalization.has_queued()
                && let Some(races) = self.checking.races_mut()
            {
                races.order_all_before(ThreadId::FINALIZER);
            }
            observers.collected(self, collection);
        }
        self.observers = observers;
        let collection = result?;
        if self.verifies_heap {
            self.runtime.heap.verify(&self.runtime.memory, &roots)?;
        }
        Ok(collection)
    }

    /// Takes a segment out of the frozen heap. Returns whether the handle was that of one.
    pub fn unregister_frozen_segment(&mut self, handle: Address) -> bool {
        if let Some(segment) = self.runtime.heap.frozen.segment(handle) {
            let mut observers = std::mem::take(&mut self.observers);
            observers.unregistering(self, segment.extent);
            self.observers = observers;
        }
        self.runtime.heap.frozen.unregister(handle)
    }
}
