//! The virtual time, by which threads wait.

use std::time::Duration;

use super::parts::Machine;

impl Machine {
    /// How long the program's work counts as having taken. That is the same on every run.
    pub fn time_worked(&self) -> Duration {
        if self.mode().counts {
            Duration::from_nanos(self.meter.executed().total)
        } else {
            self.limits.time_worked()
        }
    }

    pub fn virtual_time(&self) -> Duration {
        self.process.clock.virtual_time(self.time_worked())
    }

    /// Counts the fuel that has been spent against the running thread's turn, and wakes the threads
    /// whose time has come.
    pub(super) fn refuel(&mut self) {
        self.scheduler.spend_turn(self.limits.take_spending());
        self.limits.refuel();
        self.linker.code.recall_drafts();
        self.scheduler.wake_sleepers(self.virtual_time());
    }
}
