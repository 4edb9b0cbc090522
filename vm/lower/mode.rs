//! The choices that decide what code a method becomes.

use crate::types::{MethodId, Types};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub optimizes: bool,
    /// A local keeps its object alive only until its last use.
    pub ends_lifetimes_early: bool,
    /// The user's methods can stop before each IL instruction, and show their variables.
    pub is_observed: bool,
    /// Pointers carry their origin, and each use of one is checked.
    pub checks: bool,
    /// Each IL instruction is counted as it is executed.
    pub counts: bool,
}

impl Mode {
    /// Whether the method can stop before each IL instruction. It is then not optimised or inlined.
    pub(super) fn steps_through(self, types: &Types, method: MethodId) -> bool {
        self.is_observed && types.is_user_method(method)
    }
}
