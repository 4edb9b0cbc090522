//! What the statements both inside and outside methods add to.

use crate::metadata::{DataDecl, Name};
use crate::syntax::errors::{ErrorLog, SyntaxError};
use crate::syntax::grammar::{Context, LineDirective};

#[derive(Default)]
pub struct FileState {
    pub errors: ErrorLog,
    pub data: Vec<DataDecl>,
    /// The last file that a `.line` named.
    pub original_file: Option<Name>,
    /// The name of the method that has `.entrypoint`.
    pub entry_point: Option<Name>,
}

impl FileState {
    pub fn report(&mut self, error: SyntaxError, context: &Context) {
        // Once shorthands are over their limit, every further one would fail alike.
        if context.has_too_much_shorthand() {
            self.errors.report_last(error);
        } else {
            self.errors.report(error);
        }
    }

    pub fn note_line(&mut self, directive: LineDirective) {
        if directive.file.is_some() {
            self.original_file = directive.file;
        }
    }
}
