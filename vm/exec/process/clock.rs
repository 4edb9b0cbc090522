//! The time that a program sees.

use std::time::{Duration, Instant, UNIX_EPOCH};

/// When a virtual clock starts, counted from 1970: at the beginning of 2026.
const VIRTUAL_START: Duration = Duration::from_secs(1_767_225_600);

pub enum Clock {
    Host {
        started: Instant,
    },
    /// An IL instruction takes a nanosecond, so every run reads the same times.
    Virtual {
        slept: Duration,
    },
}

impl Clock {
    pub fn new(is_virtual: bool) -> Self {
        if is_virtual {
            Self::Virtual {
                slept: Duration::ZERO,
            }
        } else {
            Self::Host {
                started: Instant::now(),
            }
        }
    }

    /// The time since the machine was made, when it has executed so many instructions.
    pub fn elapsed(&self, instructions: u64) -> Duration {
        match self {
            Self::Host { started } => started.elapsed(),
            Self::Virtual { slept } => *slept + Duration::from_nanos(instructions),
        }
    }

    /// The time since the beginning of 1970.
    pub fn since_1970(&self, instructions: u64) -> Duration {
        match self {
            Self::Host { .. } => UNIX_EPOCH.elapsed().unwrap_or_default(),
            Self::Virtual { .. } => VIRTUAL_START + self.elapsed(instructions),
        }
    }

    /// Lets time pass, and returns how much. The host's thread sleeps for only a short while at a
    /// time, so that the caller can look for a reason to stop.
    pub fn sleep_up_to(&mut self, wanted: Duration) -> Duration {
        const LONGEST_NAP: Duration = Duration::from_millis(10);
        match self {
            Self::Host { .. } => {
                let start = Instant::now();
                std::thread::sleep(wanted.min(LONGEST_NAP));
                start.elapsed()
            }
            Self::Virtual { slept } => {
                *slept += wanted;
                wanted
            }
        }
    }
}
