//! All that belongs to one thread of the program. `check` keeps its own part of that in a
//! `ThreadState`.
//!
//! These types only hold state. They know neither the code nor guest memory.

mod exceptions;
mod machine_call;
mod stack;

pub use exceptions::{ExceptionState, Search, UnwindGoal};
pub use machine_call::{MachineCall, Purpose};
pub use stack::{CallStack, ReturnPoint, Standing};

use crate::memory::{Extent, MAX_FRAME, ReserveError, USUAL_FRAME};

pub struct Thread {
    pub stack: CallStack,
    pub exceptions: ExceptionState,
    /// What the `Receive` instructions at the start of the next handler or filter get.
    pub received: [u64; 2],
    /// The thread is paused at a `Step`, which it must pass before anything else.
    pub is_paused_at_step: bool,
    /// It was switched out at the point that it is at, and does not give way there again.
    pub has_given_way: bool,
}

impl Thread {
    /// `region` is the guest memory for the thread's frames and `localloc` blocks.
    pub fn main(region: Extent) -> Result<Self, ReserveError> {
        CallStack::new(region, MAX_FRAME).map(Self::with)
    }

    pub fn other(region: Extent) -> Result<Self, ReserveError> {
        CallStack::new(region, USUAL_FRAME).map(Self::with)
    }

    fn with(stack: CallStack) -> Self {
        Self {
            stack,
            exceptions: ExceptionState::default(),
            received: [0; 2],
            is_paused_at_step: false,
            has_given_way: false,
        }
    }

    pub fn is_in_static_constructor(&self) -> bool {
        let mut calls = self.stack.machine_calls().iter();
        calls.any(|call| matches!(call.purpose, Purpose::Initialize(_)))
    }
}
