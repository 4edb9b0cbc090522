//! Objects' locks, for the natives behind `Monitor`. Those that wait do so as `Machine::wait` does.
//!
//! A lock that is given up may be taken again before the thread that was woken for it has run. That
//! spares most switches. But that thread is then handed the lock next, so none starves.

use super::parts::Machine;
use crate::exec::scheduler::{Awaited, Wait, Wakening};
use crate::exec::trap::Trap;
use crate::memory::Address;
use crate::runtime::ThreadId;

impl Machine {
    /// Enters the lock so many times. `wait` says how to wait for it.
    pub fn enter_lock(
        &mut self,
        object: Address,
        count: i32,
        wait: Wait,
    ) -> Result<Wakening, Trap> {
        let is_woken = match self.scheduler.take_wakening() {
            Some(Wakening::Served) => true,
            Some(cause) => return Ok(cause),
            None => false,
        };
        if !is_woken {
            self.offer_switch()?;
        }
        let was_handed_over = is_woken && self.lock_count(object)? > 0;
        let added = count - i32::from(was_handed_over);
        let held = self.add_locks(object, added, self.scheduler.current())?;
        if held < 0 {
            self.scheduler.contentions += u64::from(!is_woken);
            return self.begin_wait(wait, is_woken);
        }
        if held == count {
            self.scheduler.running().locks_held += 1;
            self.tell_checker(|checker, _, site| checker.lock_taken(object, site));
        }
        Ok(Wakening::Served)
    }

    /// Leaves the lock so many times. Returns false if the thread has not entered it as often.
    pub fn exit_lock(&mut self, object: Address, count: i32) -> Result<bool, Trap> {
        let left = self.add_locks(object, -count, self.scheduler.current())?;
        if left != 0 {
            return Ok(left > 0);
        }
        let locks_held = &mut self.scheduler.running().locks_held;
        *locks_held = locks_held.saturating_sub(1);
        if let Some(checker) = self.checking.checker_mut() {
            checker.lock_released(object);
        }
        if let Some((next, was_passed_over)) = self.scheduler.first_waiter(Awaited::Lock(object)) {
            if was_passed_over {
                self.add_locks(object, 1, next)?;
            }
            self.scheduler.wake_one(Awaited::Lock(object));
        }
        Ok(true)
    }

    /// Gives the lock up altogether, and waits for a pulse.
    pub fn await_pulse(&mut self, object: Address, wait: Wait) -> Result<Wakening, Trap> {
        if let Some(cause) = self.scheduler.take_wakening() {
            return Ok(cause);
        }
        let count = self.lock_count(object)?;
        if count > 0 {
            self.exit_lock(object, count)?;
        }
        self.begin_wait(wait, false)
    }

    /// How often the running thread has entered the lock, or -1 if another holds it.
    pub fn lock_count(&mut self, object: Address) -> Result<i32, Trap> {
        self.add_locks(object, 0, self.scheduler.current())
    }

    fn add_locks(&mut self, object: Address, count: i32, thread: ThreadId) -> Result<i32, Trap> {
        let runtime = &mut self.runtime;
        let headers = &mut runtime.heap.headers;
        Ok(headers.add_locks(&mut runtime.memory, object, count, thread.0)?)
    }
}
