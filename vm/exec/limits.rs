//! What ends a program from outside: the clock, an interruption, and the limit on the host's
//! memory.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::{FUEL, Fatal, FatalKind, Machine, Trap};
use crate::deadline::Deadline;

#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub ends_at: Instant,
    /// The whole time that the program was given, for the message.
    pub allowed: Duration,
}

#[derive(Default)]
pub struct Limits {
    pub(super) fuel: i64,
    time_limit: Option<TimeLimit>,
    interrupter: Arc<AtomicBool>,
}

impl Limits {
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        self.interrupter.clone()
    }

    pub fn take_interruption(&self) -> bool {
        self.interrupter.swap(false, Ordering::Relaxed)
    }

    pub(super) fn has_time_limit(&self) -> bool {
        self.time_limit.is_some()
    }

    pub(super) fn deadline(&self) -> Deadline {
        Deadline::until(self.time_limit.map(|limit| limit.ends_at))
    }

    pub(super) fn charge_native_work(&mut self, bytes: u64) {
        self.fuel -= (bytes / 16) as i64;
    }
}

impl Machine {
    pub fn set_time_limit(&mut self, limit: Option<TimeLimit>) {
        self.set_deadline(limit.map(|limit| (limit.ends_at, limit.allowed)));
    }

    /// The time at which to give up, and the allowance that it came from.
    pub fn set_deadline(&mut self, deadline: Option<(Instant, Duration)>) {
        self.time_limit = deadline;
        self.limits.time_limit = deadline.map(|(ends_at, allowed)| TimeLimit { ends_at, allowed });
        self.runtime.types.allowance.deadline = self.deadline();
    }

    pub(super) fn deadline(&self) -> Deadline {
        Deadline::until(self.time_limit.map(|(deadline, _)| deadline))
    }

    /// Looks at the clock and the world. It is called often enough during anything long.
    pub fn poll(&mut self) -> Result<(), Trap> {
        self.limits.fuel = FUEL;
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
