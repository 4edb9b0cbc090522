//! The finalizer's thread, which is made when it is first needed and runs before any other whenever
//! it can.

use super::parts::Machine;
use super::threads::prepare_first_call;
use crate::exec::scheduler::{Awaited, Wait};
use crate::exec::trap::{Fatal, Trap};
use crate::runtime::{Function, ThreadId};
use crate::types::KnownMethod;

impl Machine {
    /// Makes the thread due, if it has work and is not busy.
    pub(super) fn summon_finalizer(&mut self) -> Result<(), Trap> {
        if !self.runtime.heap.finalization.has_queued()
            || !self.scheduler.is_finalizer_idle()
            || self.scheduler.wake_one(Awaited::Collection)
        {
            return Ok(());
        }
        let body = self
            .runtime
            .types
            .known_method(KnownMethod::RunFinalizers, &[])?;
        let entry = self.entry_of(Function::Method(body))?;
        let Some(mut thread) = self.scheduler.new_finalizer_thread() else {
            return Err(Fatal::out_of_memory("there is no room for the finalizer's thread").into());
        };
        prepare_first_call(&mut thread, entry);
        self.scheduler.add_finalizer(thread);
        Ok(())
    }

    /// For the native in which the thread waits for work, as [`wait`](Self::wait).
    pub fn await_collection(&mut self) -> Result<(), Trap> {
        if self.scheduler.take_wakening().is_some() || self.runtime.heap.finalization.has_queued() {
            return Ok(());
        }
        self.scheduler.wake_all(Awaited::Finalizers);
        self.debugging.release(ThreadId::FINALIZER);
        self.begin_wait(Wait::for_ever(Awaited::Collection), false)?;
        Ok(())
    }

    /// For a native, as [`wait`](Self::wait). A finalizer does not wait for itself.
    pub fn await_finalizers(&mut self) -> Result<(), Trap> {
        let current = self.scheduler.current();
        let is_woken = self.scheduler.take_wakening().is_some();
        if !is_woken && !self.scheduler.is_finalizer_idle() && current != ThreadId::FINALIZER {
            self.begin_wait(Wait::for_ever(Awaited::Finalizers), false)?;
        }
        if let Some(races) = self.checking.races_mut() {
            races.order(ThreadId::FINALIZER, current);
        }
        Ok(())
    }
}
