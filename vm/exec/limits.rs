//! What ends a program from outside: the clock, an interruption, and the limit on the host's
//! memory.
//!
//! Looking at those is too slow to do at every instruction. So work spends *fuel*, roughly a unit
//! for the time that one jump takes, and the machine looks whenever the fuel has run out.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::trap::{Fatal, FatalKind, Trap};
use crate::deadline::Deadline;
use crate::runtime::Runtime;

/// How many jumps and calls the interpreter makes between two looks at the clock.
const FULL_FUEL: i64 = 1 << 12;

/// Some of the machine's own steps walk the whole stack, so only a few dozen may come between
/// looks.
const SLOW_STEP_COST: i64 = FULL_FUEL / 64;

/// About what .NET takes, so that work does not outlast the timeouts that it would meet there.
const NANOSECONDS_PER_UNIT: u64 = 1;

/// How many bytes a unit of fuel pays for: in a plain copy or fill, and in the work of a native.
const COPIED_BYTES_PER_UNIT: u64 = 64;
const NATIVE_BYTES_PER_UNIT: u64 = 16;

#[derive(Clone, Copy, Debug)]
pub struct TimeLimit {
    pub ends_at: Instant,
    /// The whole time that the program was given, for the message.
    pub allowed: Duration,
}

pub struct Limits {
    /// The interpreter spends this itself while it runs.
    pub(super) fuel: i64,
    /// The spending that has been taken.
    spent: u64,
    /// The fuel that there was then.
    filled: i64,
    time_limit: Option<TimeLimit>,
    interrupter: Arc<AtomicBool>,
}

impl Limits {
    pub(super) fn new() -> Self {
        Self {
            fuel: FULL_FUEL,
            spent: 0,
            filled: FULL_FUEL,
            time_limit: None,
            interrupter: Arc::default(),
        }
    }

    /// A flag that may be set from anywhere, and stops the program as soon as may be.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        self.interrupter.clone()
    }

    /// Clears the interrupter, and returns whether it was set.
    pub fn take_interruption(&self) -> bool {
        self.interrupter.swap(false, Ordering::Relaxed)
    }

    pub(super) fn is_interrupted(&self) -> bool {
        self.interrupter.load(Ordering::Relaxed)
    }

    pub(super) fn set_time_limit(&mut self, limit: Option<TimeLimit>) {
        self.time_limit = limit;
    }

    #[inline]
    pub(super) fn has_time_limit(&self) -> bool {
        self.time_limit.is_some()
    }

    pub(super) fn deadline(&self) -> Deadline {
        Deadline::until(self.time_limit.map(|limit| limit.ends_at))
    }

    #[inline]
    pub(super) fn is_out_of_fuel(&self) -> bool {
        self.fuel < 0
    }

    /// What has been spent since the last time that this was asked.
    pub(super) fn take_spending(&mut self) -> u64 {
        let used = self.used();
        self.spent += used;
        self.filled = self.fuel;
        used
    }

    /// The spending must have been taken.
    pub(super) fn refuel(&mut self) {
        self.filled = FULL_FUEL;
        self.fuel = FULL_FUEL;
    }

    /// Leaves at most this much, so that the machine looks again soon.
    pub(super) fn ration(&mut self, fuel: u64) {
        let drained = (self.fuel - fuel as i64).max(0);
        self.fuel -= drained;
        self.filled -= drained;
    }

    fn used(&self) -> u64 {
        (self.filled - self.fuel) as u64
    }

    fn all_spent(&self) -> u64 {
        self.spent + self.used()
    }

    /// The virtual time for the fuel that has been spent.
    pub(super) fn time_worked(&self) -> Duration {
        Duration::from_nanos(self.all_spent().saturating_mul(NANOSECONDS_PER_UNIT))
    }

    #[inline]
    pub(super) fn charge_slow_step(&mut self) {
        self.fuel -= SLOW_STEP_COST;
    }

    /// For a step that .NET would not have, and that must not make the program's time go faster.
    #[inline]
    pub(super) fn refund_slow_step(&mut self) {
        self.fuel = self.filled.min(self.fuel + SLOW_STEP_COST - 1);
    }

    #[inline]
    pub(super) fn charge_copy(&mut self, bytes: u64) {
        self.fuel -= (bytes / COPIED_BYTES_PER_UNIT) as i64;
    }

    #[inline]
    pub(super) fn charge_native_work(&mut self, bytes: u64) {
        self.fuel -= (bytes / NATIVE_BYTES_PER_UNIT) as i64;
    }

    /// Fails if the time or the host's memory has run out, in which case some work may have been
    /// cut short.
    pub(super) fn require_allowance(&self, runtime: &Runtime) -> Result<(), Trap> {
        if let Some(limit) = self.time_limit
            && !self.deadline().has_time()
        {
            let seconds = limit.allowed.as_secs_f64();
            let message = format!("the program was still running after {seconds} s");
            return Err(Fatal::new(FatalKind::Timeout, message).into());
        }
        if let Some(shortage) = runtime.types.allowance.shortage(runtime.heap.host_bytes()) {
            let fatal = Fatal::out_of_memory(&shortage.message).with_any_help(shortage.help);
            return Err(fatal.into());
        }
        Ok(())
    }
}
