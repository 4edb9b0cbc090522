//! The choices that decide what code a method becomes.

use crate::metadata::Body;
use crate::types::{MethodId, Types};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode {
    pub optimizes: bool,
    /// A call outside every loop stays a call.
    pub inlines_only_in_loops: bool,
    /// A local keeps its object alive only until its last use.
    pub ends_lifetimes_early: bool,
    /// The user's methods can stop before each IL instruction, and show their variables.
    pub is_observed: bool,
    /// Pointers carry their origin, and each use of one is checked.
    pub checks: bool,
    /// With `checks`: each value carries a mask of its bits that were never written.
    pub tracks_bits: bool,
    /// With `checks`: a pointer that the program takes from a span is held to that.
    pub is_strict: bool,
    /// Another thread may change what a loop of the program's reads, so each round reads it anew.
    pub shares_memory: bool,
    /// With `checks`: the race detector hears of each access that two threads could make.
    pub seeks_races: bool,
    /// Each IL instruction is counted as it is executed.
    pub counts: bool,
}

impl Mode {
    /// Whether lowering may do by itself what a method of the library would. `check` and the count
    /// of instructions must see that method run.
    pub(super) fn bypasses_library(self) -> bool {
        !self.checks && !self.counts
    }

    /// Whether the method can stop before each IL instruction. It is then not optimised or inlined.
    pub(super) fn steps_through(self, types: &Types, method: MethodId) -> bool {
        self.is_observed && types.is_user_method(method)
    }

    /// The mode of the method's draft: cheaper code that serves until it has been called often.
    /// `None` if it gets its final code at once.
    ///
    /// Most of .NET's methods that a program reaches run only a few times, and optimising them
    /// would take far longer. But a running frame never changes its code, so loops are optimised,
    /// unless the user's code is not waiting for them: they are then of starting up or of a test runner.
    pub fn of_draft(self, types: &Types, method: MethodId, serves_user: bool) -> Option<Self> {
        if !self.optimizes || !types.library().is_installed() || self.steps_through(types, method) {
            return None;
        }
        let body = types.method(method).declaration.body();
        let is_user_method = types.is_user_method(method);
        let is_incidental =
            !serves_user && !is_user_method || types.is_passed_over(types.method(method).owner);
        if is_incidental || !body.is_some_and(has_loop) {
            return Some(Self {
                optimizes: false,
                ..self
            });
        }
        (!is_user_method).then_some(Self {
            inlines_only_in_loops: true,
            ..self
        })
    }
}

fn has_loop(body: &Body) -> bool {
    (0..)
        .zip(&body.instructions)
        .any(|(position, instruction)| {
            let mut targets = instruction.operation.targets().iter();
            targets.any(|&target| target <= position)
        })
}
