//! Stops the running thread until something has happened, and has another run meanwhile.
//!
//! An instruction that waits is tried again when its thread goes on, and then learns why.

use super::parts::Machine;
use crate::exec::scheduler::{Awaited, Wait, Wakening};
use crate::exec::thread::Standing;
use crate::exec::trap::Trap;
use crate::runtime::ThreadId;

impl Machine {
    /// For a native, which must end with the trap that this gives while the thread has to wait.
    pub fn wait(&mut self, wait: Wait) -> Result<Wakening, Trap> {
        match self.scheduler.take_wakening() {
            Some(cause) => Ok(cause),
            None => self.begin_wait(wait, false),
        }
    }

    /// Gives a result only if the wait is over at once.
    pub(in crate::exec) fn begin_wait(
        &mut self,
        wait: Wait,
        was_passed_over: bool,
    ) -> Result<Wakening, Trap> {
        let now = self.virtual_time();
        if let Some(cause) = self.scheduler.begin_wait(wait, now, was_passed_over) {
            return Ok(cause);
        }
        if self.linker.code.has_raised_check(self.thread.stack.pc()) {
            self.run_next_thread(Standing::AtInitializerCheck)?;
        } else {
            self.run_next_thread(Standing::Within)?;
        }
        Err(Trap::Retry)
    }

    /// The running thread waits or has ended. If none is ready, time passes until one is.
    pub(in crate::exec) fn run_next_thread(&mut self, standing: Standing) -> Result<(), Trap> {
        loop {
            let now = self.virtual_time();
            self.scheduler.wake_sleepers(now);
            if let Some(next) = self.scheduler.take_next() {
                return self.switch_to(next, standing);
            }
            let Some(alarm) = self.scheduler.next_alarm() else {
                return Err(self.deadlock());
            };
            self.process.clock.sleep_up_to(alarm - now);
            self.poll()?;
        }
    }

    pub fn interrupt_thread(&mut self, id: ThreadId) {
        if let Some(races) = self.checking.races_mut() {
            races.order(self.scheduler.current(), id);
        }
        self.scheduler.interrupt(id);
    }

    /// For a native, as [`wait`](Self::wait).
    pub fn await_foreground_threads(&mut self) -> Result<(), Trap> {
        self.scheduler.take_wakening();
        if self.scheduler.has_foreground_threads() {
            self.begin_wait(Wait::for_ever(Awaited::ForegroundThreads), false)?;
        }
        if let Some(races) = self.checking.races_mut() {
            races.order_ended_before(self.scheduler.current());
        }
        Ok(())
    }
}
