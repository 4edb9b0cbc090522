//! Switches from one thread to another, and tells the virtual time by which they wait.

use std::time::Duration;

use super::parts::Machine;
use crate::exec::scheduler::Suspended;
use crate::exec::thread::{Purpose, Thread};
use crate::exec::trap::{Fatal, FatalKind, Trap};
use crate::runtime::ThreadId;

impl Machine {
    pub(in crate::exec) fn stack_overflow(&self) -> Trap {
        let help = match self.scheduler.current() {
            ThreadId::MAIN => "if the recursion does end, raise --max-stack",
            _ => "if the recursion does end, run it on the main thread, whose stack is --max-stack",
        };
        let overflow = Fatal::new(FatalKind::StackOverflow, "Stack overflow.");
        overflow.with_help(help).into()
    }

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

    /// For a native that has no result, and has told the scheduler that its thread stops. It must
    /// end with the trap that this gives, and returns to its caller when the thread runs again.
    pub fn suspend(&mut self) -> Trap {
        self.run_next_thread().err().unwrap_or(Trap::Retry)
    }

    /// The running thread has returned from its first call.
    pub(in crate::exec) fn end_thread(&mut self) -> Result<(), Trap> {
        self.runtime.clear_thread_statics(self.scheduler.current());
        self.scheduler.retire();
        self.run_next_thread()
    }

    fn run_next_thread(&mut self) -> Result<(), Trap> {
        let now = self.virtual_time();
        let Some((next, time)) = self.scheduler.choose(now) else {
            let message = "deadlock: every thread waits, and nothing is left that could wake one";
            return Err(Fatal::new(FatalKind::Aborted, message).into());
        };
        self.process.clock.jump(time - now);
        if next == self.scheduler.current() {
            self.thread.stack.go_to_next_instruction();
            return Ok(());
        }
        self.switch_to(next)
    }

    fn switch_to(&mut self, next: ThreadId) -> Result<(), Trap> {
        // Only the thread that runs a static constructor may pass its checks before it has ended.
        for initializer in self.thread.running_initializers() {
            self.linker.code.raise_checks(initializer);
        }
        self.runtime.switch_thread_statics(next)?;
        let previous = self.scheduler.current();
        if let Some(checker) = self.checking.checker_mut() {
            checker.switch_threads(previous, next);
        }
        let (thread, body) = match self
            .scheduler
            .resume(next, self.runtime.heap.bytes_allocated())
        {
            Suspended::Started(thread) => (*thread, None),
            Suspended::New(body, stack) => {
                let thread = Thread::new(stack);
                let thread = thread.map_err(|error| Fatal::out_of_memory(&error.to_string()))?;
                (thread, Some(body))
            }
        };
        let stopped = std::mem::replace(&mut self.thread, thread);
        self.scheduler.keep(previous, stopped);
        match body {
            Some(body) => {
                let entry = self.link(body)?;
                self.call_code(Purpose::Thread, entry, &[])
            }
            None => {
                self.thread.stack.go_to_next_instruction();
                Ok(())
            }
        }
    }

    /// The running thread, and then the others.
    pub(in crate::exec) fn threads(&self) -> impl Iterator<Item = &Thread> {
        let others = self.scheduler.other_threads().map(|(_, thread)| thread);
        [&self.thread].into_iter().chain(others)
    }
}
