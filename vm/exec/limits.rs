//! What ends a program from outside: the clock, an interruption, and the limit on the host's
//! memory.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::{FUEL, Fatal, FatalKind, Machine, Trap};
use crate::deadline::Deadline;

impl Machine {
    /// The time at which to give up, and the allowance that it came from.
    pub fn set_deadline(&mut self, deadline: Option<(Instant, Duration)>) {
        self.time_limit = deadline;
        self.runtime.types.allowance.deadline = self.deadline();
    }

    pub(super) fn deadline(&self) -> Deadline {
        Deadline::until(self.time_limit.map(|(deadline, _)| deadline))
    }

    /// Looks at the clock and the world. It is called often enough during anything long.
    pub fn poll(&mut self) -> Result<(), Trap> {
        self.fuel = FUEL;
        if self.interrupt_request.load(Ordering::Relaxed) {
            // Where it can, the program pauses instead of ending.
            if !self.mode.is_observed {
                return Err(Fatal::new(FatalKind::Interrupted, "interrupted").into());
            }
            self.is_stepping = true;
        }
        self.require_allowance()?;
        Ok(self.process.console.flush_if_stale()?)
    }

    /// Fails if the time or the host's memory has run out, and so some work may have been cut
    /// short.
    pub(super) fn require_allowance(&self) -> Result<(), Trap> {
        if let Some((_, allowed)) = self.time_limit.filter(|_| !self.deadline().has_time()) {
            let message = format!(
                "the program was still running after {} s",
                allowed.as_secs_f64()
            );
            return Err(Fatal::new(FatalKind::Timeout, message).into());
        }
        let Some(shortage) = self
            .runtime
            .types
            .allowance
            .shortage(self.runtime.heap.host_bytes())
        else {
            return Ok(());
        };
        let fatal = Fatal::new(
            FatalKind::Aborted,
            format!("Out of memory: {}.", shortage.message),
        );
        Err(Fatal {
            help: shortage.help.map(|help| help.to_string()),
            ..fatal
        }
        .into())
    }
}
