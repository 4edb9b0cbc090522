//! An exception that nothing catches. As on .NET, its text is taken first, then the pending
//! `finally` blocks run, and only then does the program end.

use crate::exec::event::Outcome;
use crate::exec::machine::Machine;
use crate::exec::thread::{Purpose, Search, UnwindGoal};
use crate::exec::trap::{Fatal, FatalKind};
use crate::heap::Handle;
use crate::memory::Address;
use crate::types::KnownMethod;

fn message_for(exception: &str) -> String {
    format!("Unhandled exception. {exception}")
}

impl Machine {
    /// Starts the call that gets the exception's text. The search has come to the frame that waits
    /// for the machine's call from which the exception escapes.
    pub(super) fn describe_unhandled(&mut self, search: Search) -> Outcome {
        self.store_trace(&search)?;
        let exception = self.held(search.exception);
        let class = self.runtime.types.display(self.type_of(exception)?);
        let advice = self.thread.exceptions.take_advice(&class);
        let message = message_for(&class);
        let mut fatal = Fatal::new(FatalKind::Unhandled(class), message).with_advice(advice);
        fatal.stack = self.traces.sites(search.trace, &self.linker.code);

        // If getting an exception's text throws too, the first is reported, by its class alone.
        if self.is_describing() {
            let first = self.thread.exceptions.take_unhandled();
            return Err(first.unwrap_or(fatal).into());
        }
        self.thread.exceptions.set_unhandled(fatal);
        // The text needs memory even when the heap is full.
        self.runtime.heap.set_overdrawn(true);
        let purpose = Purpose::Describe {
            exception: search.exception,
            escaped_to: search.depth,
        };
        self.call_library(purpose, KnownMethod::Describe, &[exception.0])?;
        Ok(None)
    }

    fn is_describing(&self) -> bool {
        let mut calls = self.thread.stack.machine_calls().iter();
        calls.any(|call| matches!(call.purpose, Purpose::Describe { .. }))
    }

    /// Runs the `finally` blocks above the frame at `caller_depth`, now that the exception's text
    /// is in the string `text`.
    pub(in crate::exec::run) fn unwind_unhandled(
        &mut self,
        exception: Handle,
        caller_depth: usize,
        text: Address,
    ) -> Outcome {
        let text = String::from_utf16_lossy(&self.read_string(text)?);
        let message = message_for(&text);
        self.thread.exceptions.set_unhandled_message(message);
        let exception = self.release(exception);
        self.unwind(exception, UnwindGoal::MachineCall { caller_depth })
    }
}
