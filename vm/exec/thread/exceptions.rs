//! The state of the exceptions that a thread is throwing.

use std::sync::Arc;

use crate::exec::trace_id::TraceId;
use crate::exec::trap::{Advice, Fatal};
use crate::heap::Handle;
use crate::metadata::MetadataToken;
use crate::types::{ExceptionKind, Whereabouts};

/// The search for a handler, as far as it has come.
#[derive(Clone, Copy, Debug)]
pub struct Search {
    /// Filters can collect, so a handle holds the thrown object.
    pub exception: Handle,
    pub trace: TraceId,
    pub depth: usize,
    /// The next clause to try in the frame at `depth`.
    pub clause: Option<u32>,
}

/// Where unwinding ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnwindGoal {
    /// At the handler of a clause of the frame at `depth`.
    Handler { depth: usize, clause: u32 },
    /// At the frame that waits for a call of the machine's, which the exception has escaped from.
    MachineCall { caller_depth: usize },
}

impl UnwindGoal {
    pub fn depth(self) -> usize {
        match self {
            Self::Handler { depth, .. } => depth,
            Self::MachineCall { caller_depth } => caller_depth,
        }
    }

    /// What a `finally` block keeps in its frame while it runs. The number is negative, which tells
    /// it from that of a `leave`.
    pub fn to_slot(self) -> u64 {
        let clause_plus_one = match self {
            Self::Handler { clause, .. } => clause + 1,
            Self::MachineCall { .. } => 0,
        };
        !((self.depth() as u64) << 32 | u64::from(clause_plus_one))
    }

    /// The program may have overwritten the slot, so the goal need not exist.
    pub fn from_slot(bits: u64) -> Self {
        let depth = (!bits >> 32) as usize;
        match (!bits as u32).checked_sub(1) {
            Some(clause) => Self::Handler { depth, clause },
            None => Self::MachineCall {
                caller_depth: depth,
            },
        }
    }
}

/// One of the runtime's own exceptions, with how to mend its cause.
struct Advised {
    class_name: &'static str,
    advice: Box<Advice>,
}

#[derive(Default)]
pub struct ExceptionState {
    /// A search that has not begun, because the machine paused for the throw.
    paused: Option<Search>,
    /// The end of the program, which is put off until the pending `finally` blocks have run.
    unhandled: Option<Fatal>,
    /// For the latest exception, if the runtime raised it. It is shown if nothing catches that.
    advice: Option<Advised>,
    /// The library is making an exception for the runtime, and the next throw is of that.
    is_raising: bool,
}

impl ExceptionState {
    pub fn note_raise(&mut self, kind: ExceptionKind, advice: Option<Box<Advice>>) {
        self.is_raising = true;
        self.advice = advice.map(|advice| Advised {
            class_name: kind.class_name(),
            advice,
        });
    }

    /// The latest exception has left the static constructor with this token. The next throw is of
    /// one that wraps it, and takes over its advice.
    pub fn note_failed_initializer(&mut self, constructor: MetadataToken) {
        let Some(advised) = &mut self.advice else {
            return;
        };
        self.is_raising = true;
        advised.class_name = "System.TypeInitializationException";
        if let Some(mention) = &mut advised.advice.mention {
            let whereabouts = &mut Arc::make_mut(mention).whereabouts;
            whereabouts.get_or_insert(Whereabouts::Within(constructor));
        }
    }

    /// An exception that the program itself throws ends the advice for an earlier one.
    pub fn note_throw(&mut self) {
        if !self.is_raising {
            self.advice = None;
        }
        self.is_raising = false;
    }

    pub fn note_rethrow(&mut self) {
        self.is_raising = false;
    }

    /// The advice, if it is for an exception of the class with this name.
    pub fn take_advice(&mut self, class_name: &str) -> Option<Box<Advice>> {
        let advised = self.advice.take()?;
        (advised.class_name == class_name).then_some(advised.advice)
    }

    pub fn pause(&mut self, search: Search) {
        self.paused = Some(search);
    }

    /// The paused search, if the frame at `depth` threw. While a call by the host runs above that
    /// frame, the search stays paused.
    pub fn take_paused(&mut self, depth: usize) -> Option<Search> {
        self.paused.take_if(|search| search.depth == depth)
    }

    pub fn set_unhandled(&mut self, fatal: Fatal) {
        self.unhandled = Some(fatal);
    }

    pub fn set_unhandled_message(&mut self, message: String) {
        if let Some(fatal) = &mut self.unhandled {
            fatal.message = message;
        }
    }

    pub fn take_unhandled(&mut self) -> Option<Fatal> {
        self.unhandled.take()
    }
}
