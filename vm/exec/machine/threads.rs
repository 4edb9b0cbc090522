//! Starts and ends threads, and switches from one to another.

use super::parts::Machine;
use crate::exec::pc::Pc;
use crate::exec::thread::{MachineCall, Purpose, Standing, Thread};
use crate::exec::trap::{Fatal, Trap};
use crate::memory::Address;
use crate::runtime::{FunctionId, ThreadId, ThreadName};

impl Machine {
    /// Makes a thread ready that is to call the function with the object, in the background. `None`
    /// if there is no room for it. With a `stack_size` of zero it gets the usual.
    pub fn start_thread(
        &mut self,
        function: FunctionId,
        object: Address,
        stack_size: u64,
        name: ThreadName,
    ) -> Result<Option<ThreadId>, Trap> {
        let entry = self.link(function)?;
        let Some(mut thread) = self.scheduler.new_thread(stack_size) else {
            return Ok(None);
        };
        self.runtime
            .memory
            .set_pointer(thread.stack.start(), object);
        prepare_first_call(&mut thread, entry);
        let id = self.scheduler.add(thread, name.clone());
        self.tell_detector_of_start(id, name);
        Ok(Some(id))
    }

    pub fn rename_thread(&mut self, id: ThreadId, name: Option<String>) {
        if let Some(member) = self.scheduler.member_mut(id) {
            member.name.name = name.map(Into::into);
            if let Some(races) = self.checking.races_mut() {
                races.rename(id, member.name.clone());
            }
        }
    }

    /// The running thread has returned from its first call, and is to be switched out for good.
    pub(in crate::exec) fn retire_thread(&mut self) {
        let id = self.scheduler.current();
        let statics = self.runtime.thread_statics_of(id);
        for &copy in &statics {
            self.runtime.memory.clear(copy);
        }
        if let Some(races) = self.checking.races_mut() {
            for memory in statics.into_iter().chain([self.thread.stack.region()]) {
                races.forget(memory);
            }
            races.end_thread();
        }
        self.debugging.release(id);
        self.scheduler.retire(&self.thread);
    }

    /// `standing` says where the running thread is left.
    pub(super) fn switch_to(&mut self, next: ThreadId, standing: Standing) -> Result<(), Trap> {
        let previous = self.scheduler.current();
        if next != previous {
            self.runtime
                .switch_thread_statics(next)
                .map_err(|_| Fatal::out_of_memory("there is no room for a thread's statics"))?;
            self.scheduler.spend_turn(self.limits.take_spending());
            self.count_bytes_of_turn();
            self.linker.code.raise_early_checks();
            self.thread.stack.standing = standing;
            self.scheduler.exchange(next, &mut self.thread);
            if let Some(checker) = self.checking.checker_mut() {
                checker.switch_threads(previous, next, self.thread.stack.region());
            }
            if let Some(profiler) = &mut self.meter.profiler {
                profiler.switch_threads(previous, next);
            }
        }
        let stack = &mut self.thread.stack;
        if std::mem::replace(&mut stack.standing, Standing::Within) == Standing::After {
            stack.go_to_next_instruction();
        }
        Ok(())
    }

    fn count_bytes_of_turn(&mut self) {
        let total = self.runtime.heap.bytes_allocated();
        let in_turn = total - std::mem::replace(&mut self.bytes_before_turn, total);
        if let Some(member) = self.scheduler.member_mut(self.scheduler.current()) {
            member.bytes_allocated += in_turn;
        }
    }

    pub fn bytes_allocated_by_thread(&mut self) -> u64 {
        self.count_bytes_of_turn();
        self.scheduler.running().bytes_allocated
    }
}

/// Leaves the thread before the first instruction at `entry`, with its arguments at the start of
/// its stack.
pub(super) fn prepare_first_call(thread: &mut Thread, entry: Pc) {
    let call = MachineCall {
        caller_depth: 0,
        purpose: Purpose::Thread,
        is_at_initializer_check: false,
    };
    thread.stack.enter(call, entry, thread.stack.start());
    thread.stack.standing = Standing::Before;
}
