//! The calls that the machine itself makes, on top of a frame that is in the middle of an
//! instruction.
//!
//! The machine never waits for managed code to return. It notes why it made the call, goes back to
//! the interpreter, and takes up that purpose when the call returns to the prelude's `Resume`.

use super::exceptions::Search;
use crate::heap::Handle;
use crate::runtime::InitializerId;

#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// The embedding program has asked for the call.
    Host { was_paused_at_step: bool },
    /// It is the first call of a thread other than the main one.
    Thread,
    /// It throws one of the runtime's exceptions, and so never returns.
    Throw,
    /// It runs a static constructor, and returns the exception that this threw, or null.
    Initialize(InitializerId),
    /// It is the filter that this search has come to, and ends at an `EndFilter`.
    Filter(Search),
    /// It gets the text of an exception that nothing catches.
    Describe {
        exception: Handle,
        /// The `caller_depth` of the machine's call that the exception has escaped from.
        escaped_to: usize,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct MachineCall {
    /// The depth of the frame that waits for it.
    pub caller_depth: usize,
    pub purpose: Purpose,
    /// The waiting frame was at the check for a static constructor, and not yet at the instruction
    /// that the check stands in for.
    pub is_at_initializer_check: bool,
}

impl MachineCall {
    /// The machine takes a depth of its own between the caller and the callee.
    pub const DEPTHS: usize = 2;

    pub fn callee_depth(&self) -> usize {
        self.caller_depth + Self::DEPTHS
    }
}
