//! Keeps track of `#ifdef`, `#ifndef`, `#else` and `#endif`, and so of which text is skipped.

use super::errors::{ErrorLog, SyntaxError};
use super::lexer::Token;
use super::span::Span;

/// The conditions that have not met their `#endif`, outermost first.
#[derive(Default)]
pub struct Conditions(Vec<Condition>);

struct Condition {
    span: Span,
    /// Whether the branch that is being read counts.
    is_taken: bool,
    is_in_skipped_region: bool,
    has_else: bool,
}

impl Conditions {
    #[inline]
    pub fn is_skipping(&self) -> bool {
        let innermost = self.0.last();
        innermost.is_some_and(|condition| condition.is_in_skipped_region || !condition.is_taken)
    }

    pub fn open(&mut self, directive: &Token, is_defined: bool) {
        self.0.push(Condition {
            span: directive.span,
            is_taken: is_defined == (directive.text == "#ifdef"),
            is_in_skipped_region: self.is_skipping(),
            has_else: false,
        });
    }

    /// Obeys `#else`.
    pub fn flip(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        let condition = self.0.last_mut().ok_or_else(|| unmatched(directive))?;
        if condition.has_else && !condition.is_in_skipped_region {
            let message = "this condition already has an `#else`";
            return Err(SyntaxError::new(directive.span, message));
        }
        condition.has_else = true;
        condition.is_taken = !condition.is_taken;
        Ok(())
    }

    /// Obeys `#endif`.
    pub fn close(&mut self, directive: &Token) -> Result<(), SyntaxError> {
        self.0.pop().ok_or_else(|| unmatched(directive))?;
        Ok(())
    }

    /// Reports the innermost condition that is still open where the text ends.
    pub fn finish(&mut self, errors: &mut ErrorLog) {
        let Some(condition) = self.0.pop() else {
            return;
        };
        let error = SyntaxError::new(condition.span, "this condition has no `#endif`");
        if condition.is_taken {
            errors.report(error);
        } else {
            // The rest of the file was skipped, and so were its closing braces.
            errors.report_last(error);
        }
    }
}

fn unmatched(directive: &Token) -> SyntaxError {
    let message = format!(
        "`{}` has no `#ifdef` or `#ifndef` before it",
        directive.text
    );
    SyntaxError::new(directive.span, message)
}
