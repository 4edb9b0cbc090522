//! What is wrong with a text, and the list that such errors are gathered in.

use std::fmt::{self, Display, Formatter, Write};

use super::limits;
use super::span::Span;
use crate::spelling::closest;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
    pub help: Option<String>,
}

impl SyntaxError {
    pub(super) fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            span,
            help: None,
        }
    }

    pub(super) fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Replaces the help with the candidate nearest to `wanted`, if one is near.
    pub(super) fn suggesting<'a>(
        self,
        wanted: &str,
        candidates: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        match closest(wanted, candidates) {
            Some(name) => self.with_help(format!("did you mean {}?", Quoted(name))),
            None => self,
        }
    }
}

/// Shows a piece of the user's text between backticks, cut short if it is long.
pub struct Quoted<'a>(pub &'a str);

impl Display for Quoted<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 80;
        let mut characters = self.0.chars();
        f.write_char('`')?;
        for character in characters.by_ref().take(LONGEST) {
            f.write_char(if character.is_control() {
                ' '
            } else {
                character
            })?;
        }
        if characters.next().is_some() {
            f.write_str("...")?;
        }
        f.write_char('`')
    }
}

#[derive(Default)]
pub struct ErrorLog {
    errors: Vec<SyntaxError>,
    is_closed: bool,
}

impl ErrorLog {
    pub fn report(&mut self, error: SyntaxError) {
        if !self.is_closed {
            self.errors.push(error);
            self.is_closed = self.errors.len() == limits::ERROR_COUNT;
        }
    }

    /// Reports an error that, after another, is likelier that error's doing.
    pub fn report_if_first(&mut self, error: SyntaxError) {
        if self.errors.is_empty() {
            self.report(error);
        }
    }

    /// Reports an error after which any other would only be its echo.
    pub fn report_last(&mut self, error: SyntaxError) {
        self.report(error);
        self.is_closed = true;
    }

    /// Whether there is no point in reading on.
    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn count(&self) -> usize {
        self.errors.len()
    }

    /// In the order of the text. A macro or an included file that is used twice has each of its
    /// errors once.
    pub fn into_sorted(mut self) -> Vec<SyntaxError> {
        self.errors
            .sort_by_key(|error| (error.span.file, error.span.start));
        self.errors.dedup_by(|later, earlier| {
            later.span == earlier.span && later.message == earlier.message
        });
        self.errors
    }
}
