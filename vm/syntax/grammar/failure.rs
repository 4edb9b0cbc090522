//! Why a parser failed, kept cheap while alternatives are tried and put into words only when it is
//! reported.

use nom::error::{ErrorKind, ParseError};

use super::input::Tokens;
use super::vocabulary::{starts_declaration, starts_statement};
use crate::syntax::errors::{Quoted, SyntaxError};
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::span::Span;

/// The rest of the input and what was read. A recoverable `Error` means "not this alternative",
/// and a `Failure` ends the statement.
pub type Parsed<'a, T> = nom::IResult<Tokens<'a>, T, Failure<'a>>;

/// The rest of the input if what was looked for came next, and `None` if something else did.
pub type Consumed<'a> = Result<Option<Tokens<'a>>, nom::Err<Failure<'a>>>;

impl<'a> Tokens<'a> {
    /// Fails in a way that lets another alternative be tried.
    pub fn expected<T>(self, what: &'static str) -> Parsed<'a, T> {
        Err(nom::Err::Error(Failure::expected(self, what)))
    }

    /// Fails for good.
    pub fn refuse<T>(self, error: SyntaxError) -> Parsed<'a, T> {
        Err(nom::Err::Failure(Failure::explained(self, error)))
    }

    /// Fails for good, pointing at the next token.
    pub fn refuse_here<T>(self, message: impl Into<String>) -> Parsed<'a, T> {
        self.refuse(SyntaxError::new(self.span(), message))
    }
}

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
            Cause::ExpectedToken(text) => missing_token(start, at, text),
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

fn missing_token(start: Tokens, at: Tokens, wanted: &str) -> SyntaxError {
    let error = unexpected(start, at, &format!("`{wanted}`"));
    match (wanted, at.text()) {
        ("::", ":" | "(") | ("(", ":") => {
            error.with_help("`::` goes between a type and its member")
        }
        (_, found) if at.kind() == Kind::Word => error.suggesting(found, [wanted]),
        _ => error,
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
    match token.kind {
        Kind::UnclosedComment => {
            let opening = Span {
                end: token.span.end.min(token.span.start + "/*".len() as u32),
                ..token.span
            };
            SyntaxError::new(opening, "this comment is never closed").with_help("end it with `*/`")
        }
        Kind::UnclosedQuote if token.text.starts_with('"') => {
            let message = "this string is not closed before its line ends";
            let help = "end it with `\"`; write a line break as `\\n`, and join strings with `+`";
            SyntaxError::new(token.span, message).with_help(help)
        }
        Kind::UnclosedQuote => {
            let message = "this quoted name is not closed before its line ends";
            SyntaxError::new(token.span, message).with_help("end it with `'`")
        }
        _ => describe_stray(token),
    }
}

fn describe_stray(token: &Token) -> SyntaxError {
    let stray = token.text.chars().next().unwrap_or_default();
    let code = u32::from(stray);
    let message = if stray.is_control() {
        format!("unexpected character (U+{code:04X})")
    } else {
        format!("unexpected character `{stray}` (U+{code:04X})")
    };
    let error = SyntaxError::new(token.span, message);
    let help = match stray {
        '“' | '”' | '„' => "write a straight quote, `\"`, for this typographic one",
        '‘' | '’' => "write a straight quote, `'`, for this typographic one",
        '–' | '—' | '−' => "write a plain `-` for this dash",
        '…' => "write three dots for this one character",
        '\x1B' => "this starts a terminal's colour code: save the text without colours",
        '#' => "a comment starts with `//`",
        '`' if token.starts_line => "remove the Markdown fence around the code",
        _ => return error,
    };
    error.with_help(help)
}
