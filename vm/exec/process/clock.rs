//! The time that a program sees.
//!
//! *Virtual* time is the same on every run. It advances with the work that the program does, and
//! jumps over the time for which it sleeps.

use std::time::{Duration, Instant, UNIX_EPOCH};

/// When a virtual clock starts, counted from 1970: at the beginning of 2026.
const VIRTUAL_START: Duration = Duration::from_secs(1_767_225_600);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClockKind {
    Host,
    /// The host's time with the jumps added, and never behind the virtual time.
    Skipping,
    Virtual,
}

pub struct Clock {
    kind: ClockKind,
    started: Instant,
    jumped: Duration,
}

impl Clock {
    pub fn new(kind: ClockKind) -> Self {
        Self {
            kind,
            started: Instant::now(),
            jumped: Duration::ZERO,
        }
    }

    pub fn virtual_time(&self, worked: Duration) -> Duration {
        self.jumped + worked
    }

    /// The time since the machine was made.
    pub fn elapsed(&self, worked: Duration) -> Duration {
        match self.kind {
            ClockKind::Host => self.started.elapsed(),
            ClockKind::Skipping => self.jumped + self.started.elapsed().max(worked),
            ClockKind::Virtual => self.virtual_time(worked),
        }
    }

    /// The time since the beginning of 1970.
    pub fn since_1970(&self, worked: Duration) -> Duration {
        let on_host = || UNIX_EPOCH.elapsed().unwrap_or_default();
        match self.kind {
            ClockKind::Host => on_host(),
            ClockKind::Skipping => {
                self.jumped + on_host() + worked.saturating_sub(self.started.elapsed())
            }
            ClockKind::Virtual => VIRTUAL_START + self.virtual_time(worked),
        }
    }

    fn jump(&mut self, time: Duration) {
        self.jumped += time;
    }

    /// Lets time pass, and returns how much. The host's thread sleeps for only a short while at a
    /// time, so that the caller can look for a reason to stop.
    pub fn sleep_up_to(&mut self, wanted: Duration) -> Duration {
        const LONGEST_NAP: Duration = Duration::from_millis(10);
        if self.kind != ClockKind::Host {
            self.jump(wanted);
            return wanted;
        }
        let start = Instant::now();
        std::thread::sleep(wanted.min(LONGEST_NAP));
        let slept = start.elapsed().min(wanted);
        self.jump(slept);
        slept
    }
}
