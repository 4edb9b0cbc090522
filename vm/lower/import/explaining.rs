//! Adds to a problem what the importer does not keep: the declared types on the evaluation stack,
//! and where each value came from. They are worked out anew from the IL, once it has been rejected.

use super::state::Importer;
use crate::metadata::Position;
use crate::types::Problem;
use crate::typing::Stacks;

impl Importer<'_> {
    /// For a problem of the instruction at the cursor.
    pub fn explained(&mut self, problem: Problem) -> Problem {
        if problem.is_invalid()
            && problem.evidence.is_none()
            && let Some(position) = self.method.cursor.position()
            && let Some(stacks) = self.stacks_to_show()
        {
            return stacks.explain(&mut self.runtime.types, position, problem);
        }
        problem
    }

    /// For a problem of the stack that the instruction at the cursor hands to `target`.
    pub fn explained_meeting(&mut self, target: Position, problem: Problem) -> Problem {
        if let Some(position) = self.method.cursor.position()
            && let Some(stacks) = self.stacks_to_show()
        {
            return stacks.explain_meeting(&self.runtime.types, position, target, problem);
        }
        problem
    }

    /// Nobody reads about the library's IL, nor about that of a callee that is only not inlined.
    fn stacks_to_show(&mut self) -> Option<Stacks> {
        let types = &mut self.runtime.types;
        let is_shown = types.is_user_method(self.method.id) && !self.method.is_inlined();
        is_shown.then(|| Stacks::of(types, self.method.id, &self.method.generics))
    }
}
