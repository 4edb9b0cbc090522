//! Why a run of the machine has come back to the host.

use super::trap::Trap;
use crate::memory::Address;

/// The machine can go on after each but the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It is before an IL instruction.
    Step,
    /// This object has been thrown, and the search for a handler has not begun.
    Thrown(Address),
    /// The host's call has ended, and its result is here until the machine runs again.
    Returned(Address),
    Exited(i32),
}

/// How a piece of the machine's own work ends. With `Ok(None)`, the program goes on.
pub type Outcome = Result<Option<Event>, Trap>;
