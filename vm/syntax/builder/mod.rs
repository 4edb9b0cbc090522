//! Puts the grammar's flat statements together into an assembly, and carries on after errors.
//!
//! What is open (namespaces, classes, blocks) is kept in lists, not on the host's stack.

mod assembly;
mod attributes;
mod body;
mod classes;
mod clauses;
mod file_state;
mod manifest;
mod method;
mod recovery;
mod references;
mod rows;
mod targets;
mod variables;

pub use assembly::ParsedFile;

use super::grammar::{Context, Tokens};
use super::lexer::{Kind, Token};
use super::limits;
use super::preprocessor::Preprocessor;
use crate::deadline::Deadline;
use assembly::AssemblyBuilder;

pub fn build(mut preprocessor: Preprocessor, mut deadline: Deadline) -> ParsedFile {
    let context = Context::default();
    let mut builder = AssemblyBuilder::new(&context, preprocessor.file());
    let mut batch: Vec<Token> = Vec::new();
    while deadline.has_time()
        && !builder.errors().is_closed()
        && batch.last().is_none_or(|last| last.kind != Kind::End)
    {
        preprocessor.refill(&mut batch, limits::MEMBER_TOKENS, builder.errors());
        builder.add_batch(Tokens::new(&batch, &context));
    }
    builder.finish()
}
