//! Puts the grammar's flat statements together into an assembly, and carries on after errors.
//!
//! What is open (namespaces, classes, blocks) is kept in lists, not on the host's stack.

mod accessors;
mod assembly;
mod classes;
mod method;
mod places;
mod recovery;
mod references;
mod variables;

use super::errors::ErrorLog;
use super::grammar::{Context, Tokens};
use super::lexer::{Kind, Token};
use super::preprocessor::Preprocessor;
use super::{ParsedFile, SyntaxError, limits};
use crate::deadline::Deadline;
use crate::metadata::{DataDecl, Name};
use assembly::AssemblyBuilder;

/// What statements both inside and outside methods add to.
#[derive(Default)]
struct Shared {
    errors: ErrorLog,
    data: Vec<DataDecl>,
    /// The last file that a `.line` named.
    source_file: Option<Name>,
    /// The name of the method that has `.entrypoint`.
    entry_point: Option<Name>,
}

impl Shared {
    fn report(&mut self, error: SyntaxError, context: &Context) {
        // Past that limit every shorthand fails alike.
        if context.has_too_much_shorthand() {
            self.errors.report_last(error)
        } else {
            self.errors.report(error)
        }
    }
}

pub fn build(mut preprocessor: Preprocessor, mut deadline: Deadline) -> ParsedFile {
    let context = Context::default();
    let mut builder = AssemblyBuilder::new(&context, preprocessor.file());
    let mut batch: Vec<Token> = Vec::new();
    while deadline.has_time()
        && !builder.shared.errors.is_closed()
        && batch.last().is_none_or(|last| last.kind != Kind::End)
    {
        preprocessor.refill(
            &mut batch,
            limits::MEMBER_TOKENS,
            &mut builder.shared.errors,
        );
        builder.add_batch(Tokens::new(&batch, &context));
    }
    builder.finish()
}
