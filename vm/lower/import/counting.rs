//! Adds the operations that count the IL instructions as they are executed.
//!
//! One `Count` stands for a *stretch*: consecutive instructions of one method, of which only the
//! last can throw, branch, call or write memory. So a stretch that is begun is executed whole, and
//! a run that stops inside one looks just like a run that stops before it.

use super::state::Importer;
use crate::lower::bytecode::immediates;
use crate::lower::ir::{Action, Statement};

/// Bounds the search for the stretch's `Count`, which keeps importing linear.
const MAX_STRETCH_LENGTH: u32 = 64;

impl Importer<'_> {
    /// Counts the instruction at the cursor, none of whose statements has been added yet.
    pub fn count_instruction(&mut self) {
        if self.lengthen_stretch() {
            return;
        }
        let is_own = self.runtime.types.is_user_method(self.method.id);
        self.perform(immediates::Count { length: 1, is_own }, &[]);
    }

    /// Returns whether the current block ends in a stretch that could take one more instruction.
    fn lengthen_stretch(&mut self) -> bool {
        let scope = self.method.scope();
        let Some(statement) = self.latest_noticeable_statement() else {
            return false;
        };
        let Some(mut count) = statement.action.immediates::<immediates::Count>() else {
            return false;
        };
        if statement.site.scope != scope || count.length == MAX_STRETCH_LENGTH {
            return false;
        }
        count.length += 1;
        statement.action = Action::op(count, &[]);
        true
    }

    fn latest_noticeable_statement(&mut self) -> Option<&mut Statement> {
        let statements = &mut self.graph.block_mut(self.block?).statements;
        statements
            .iter_mut()
            .rfind(|statement| !statement.effects().is_pure())
    }
}
