//! All that belongs to one thread of the program. `check` keeps its own part of that in a
//! `ThreadState`.
//!
//! These types only hold state. They know neither the code nor guest memory.

mod exceptions;
mod machine_call;
mod stack;

pub use exceptions::{ExceptionState, Search, UnwindGoal};
pub use machine_call::{MachineCall, Purpose};
pub use stack::{CallStack, ReturnPoint};

use crate::memory::{Extent, ReserveError};
use crate::runtime::InitializerId;

pub struct Thread {
    pub stack: CallStack,
    pub exceptions: ExceptionState,
    /// What the `Receive` instructions at the start of the next handler or filter get.
    pub received: [u64; 2],
    /// The thread is paused at a `Step`, which it must pass before anything else.
    pub is_paused_at_step: bool,
}

impl Thread {
    /// `region` is the guest memory for the thread's frames and `localloc` blocks.
    pub fn new(region: Extent) -> Result<Self, ReserveError> {
        Ok(Self {
            stack: CallStack::new(region)?,
            exceptions: ExceptionState::default(),
            received: [0; 2],
            is_paused_at_step: false,
        })
    }

    /// The static constructors that it is in the middle of.
    pub fn running_initializers(&self) -> impl Iterator<Item = InitializerId> {
        let calls = self.stack.machine_calls().iter();
        calls.filter_map(|call| match call.purpose {
            Purpose::Initialize(initializer) => Some(initializer),
            _ => None,
        })
    }
}
