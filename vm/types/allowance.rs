//! The time and the host memory that a program's types and code may take.
//!
//! Generics let a few lines ask for any amount of both. Once either has run out, all loading fails,
//! and the machine ends the program before it can act on such a failure.

use super::{ExceptionKind, Problem};
use crate::deadline::Deadline;

/// A small `--max-heap` is meant for the program's objects, and is not to stop it from loading.
const LEAST_LIMIT: u64 = 256 << 20;

pub struct Allowance {
    pub deadline: Deadline,
    used: u64,
    limit: u64,
}

impl Allowance {
    pub fn beside_heap(max_heap: u64) -> Self {
        Self {
            deadline: Deadline::default(),
            used: 0,
            limit: max_heap.max(LEAST_LIMIT),
        }
    }

    /// Counts `count` values that the host keeps for as long as the program runs.
    pub fn charge<T>(&mut self, count: usize) {
        let bytes = (count as u64).saturating_mul(size_of::<T>() as u64);
        self.used = self.used.saturating_add(bytes);
    }

    /// What to report if there is no room for all that has been charged, and `more` bytes.
    pub fn shortage(&self, more: u64) -> Option<Problem> {
        if self.used.saturating_add(more) <= self.limit {
            return None;
        }
        let mebibytes = self.limit >> 20;
        let message = format!("the program's types, code and records take over {mebibytes} MiB");
        let help = "raise --max-heap, which bounds them too";
        Some(Problem::throws(ExceptionKind::OutOfMemory, message).with_help(Some(help)))
    }

    pub fn is_spent(&self) -> bool {
        self.used > self.limit || self.deadline.is_late()
    }

    /// Fails if time or memory has run out. Work that may be long calls it at each short step.
    #[inline]
    pub fn step(&mut self) -> Result<(), Problem> {
        if self.deadline.goes_on() && self.used <= self.limit {
            Ok(())
        } else {
            Err(self.refusal())
        }
    }

    #[cold]
    fn refusal(&self) -> Problem {
        self.shortage(0)
            .unwrap_or_else(|| Problem::throws(ExceptionKind::InvalidOperation, "the time is up"))
    }
}
