//! Why a parser failed, kept cheap while alternatives are tried and put into words only when it is
//! reported.

use nom::error::{ErrorKind, ParseError};

use super::{Tokens, starts_declaration, starts_statement};
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::{Span, SyntaxError};

pub struct Failure<'a> {
    /// The tokens from the offending one on.
    at: &'a [Token<'a>],
    cause: Cause,
}

enum Cause {
    ExpectedToken(&'static str),
    Expected(&'static str),
    Explained(Box<SyntaxError>),
}

impl<'a> Failure<'a> {
    pub fn expected_token(at: Tokens<'a>, text: &'static str) -> Self {
        Self {
            at: at.rest(),
            cause: Cause::ExpectedToken(text),
        }
    }

    pub fn expected(at: Tokens<'a>, what: &'static str) -> Self {
        Self {
            at: at.rest(),
            cause: Cause::Expected(what),
        }
    }

    #[cold]
    pub fn explained(at: Tokens<'a>, error: SyntaxError) -> Self {
        Self {
            at: at.rest(),
            cause: Cause::Explained(Box::new(error)),
        }
    }

    /// Where the statement that began at `start` went wrong, and how.
    #[cold]
    pub fn describe(failure: nom::Err<Self>, start: Tokens<'a>) -> (Tokens<'a>, SyntaxError) {
        let failure = match failure {
            nom::Err::Error(failure) | nom::Err::Failure(failure) => failure,
            nom::Err::Incomplete(_) => Self::expected(start, "more"),
        };
        let at = start.skip(start.rest().len() - failure.at.len());
        let found = at.first();
        let error = match failure.cause {
            _ if found.is_faulty() => describe_faulty(found),
            Cause::Explained(error) => *error,
            Cause::Expected(what) => unexpected(start, at, what),
            Cause::ExpectedToken(text) => {
                let error = unexpected(start, at, &format!("`{text}`"));
                match (text, found.text) {
                    ("::", ":" | "(") | ("(", ":") => {
                        error.with_help("`::` goes between a type and its member")
                    }
                    _ => error
                        .suggesting(found.text, Some(text).filter(|_| found.kind == Kind::Word)),
                }
            }
        };
        (at, error)
    }
}

impl<'a> ParseError<Tokens<'a>> for Failure<'a> {
    fn from_error_kind(input: Tokens<'a>, _: ErrorKind) -> Self {
        Self::expected(input, "something else")
    }

    fn append(_: Tokens<'a>, _: ErrorKind, other: Self) -> Self {
        other
    }

    /// The alternative that got furthest is the one that was meant.
    fn or(self, other: Self) -> Self {
        if self.at.len() < other.at.len() {
            self
        } else {
            other
        }
    }
}

fn unexpected(start: Tokens, at: Tokens, what: &str) -> SyntaxError {
    let found = at.first();
    let is_next_statement =
        found.kind == Kind::End || starts_statement(at) || starts_declaration(at);
    match start.until(at).last() {
        // The fault is on the line that stops short, not on the one after it.
        Some(last) if found.starts_line && is_next_statement => SyntaxError::new(
            last.span,
            format!("expected {what} after {}", Quoted(last.text)),
        ),
        _ if found.kind == Kind::End => {
            SyntaxError::new(found.span, format!("expected {what}, but the file ends"))
        }
        _ => SyntaxError::new(
            found.span,
            format!("expected {what}, found {}", Quoted(found.text)),
        ),
    }
}

fn describe_faulty(token: &Token) -> SyntaxError {
    let first = token.text.chars().next().unwrap_or_default();
    match (token.kind, first) {
        (Kind::UnclosedComment, _) => {
            let opening = Span {
                end: token.span.end.min(token.span.start + 2),
                ..token.span
            };
            SyntaxError::new(opening, "this comment is never closed").with_help("end it with `*/`")
        }
        (Kind::UnclosedQuote, '"') => {
            SyntaxError::new(token.span, "this string is not closed before its line ends")
                .with_help(
                    "end it with `\"`; write a line break as `\\n`, and join strings with `+`",
                )
        }
        (Kind::UnclosedQuote, _) => SyntaxError::new(
            token.span,
            "this quoted name is not closed before its line ends",
        )
        .with_help("end it with `'`"),
        _ => {
            let shown = if first.is_control() {
                String::new()
            } else {
                format!(" `{first}`")
            };
            let error = SyntaxError::new(
                token.span,
                format!("unexpected character{shown} (U+{:04X})", first as u32),
            );
            match first {
                '“' | '”' | '„' => {
                    error.with_help("write a straight quote, `\"`, for this typographic one")
                }
                '‘' | '’' => {
                    error.with_help("write a straight quote, `'`, for this typographic one")
                }
                '–' | '—' | '−' => error.with_help("write a plain `-` for this dash"),
                '…' => error.with_help("write three dots for this one character"),
                '\x1B' => error.with_help(
                    "this starts a terminal's colour code: save the text without colours",
                ),
                '#' => error.with_help("a comment starts with `//`"),
                '`' if token.starts_line => {
                    error.with_help("remove the Markdown fence around the code")
                }
                _ => error,
            }
        }
    }
}
