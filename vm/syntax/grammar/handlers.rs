//! Parses the regions of `.try` and of its handlers (ECMA-335 II.19).

use nom::Parser;
use nom::sequence::separated_pair;

use super::basics::token;
use super::failure::Parsed;
use super::input::Tokens;
use super::instructions::{Target, target};
use super::types::type_spec;
use super::vocabulary::starts_statement;
use crate::metadata::ClauseKind;

/// The code that is protected, or that handles.
pub enum Region {
    /// The code up to the `}` for a `{` that has been consumed.
    Braces,
    Between(Target, Target),
}

pub enum Handler {
    /// `catch`, `finally` or `fault`.
    Plain(ClauseKind, Region),
    /// `filter label`, and its handler.
    FilterAt(Target, Region),
    /// `filter {`. After its `}` comes a [`filter_handler`].
    FilterInBraces,
}

pub fn region(input: Tokens<'_>) -> Parsed<'_, Region> {
    if let Some(rest) = input.after("{") {
        return Ok((rest, Region::Braces));
    }
    if input.second().text != "to" && starts_statement(input) {
        return input.expected("`{`");
    }
    let separator = if is_dashed_range(input) { "-" } else { "to" };
    let (rest, (start, end)) = separated_pair(target, token(separator), target).parse(input)?;
    Ok((rest, Region::Between(start, end)))
}

/// `IL_0000-IL_000c`, as ILSpy writes a region when it prints no braces.
fn is_dashed_range(input: Tokens<'_>) -> bool {
    input.first().is_name() && input.second().text == "-"
}

fn handler_region(input: Tokens<'_>) -> Parsed<'_, Region> {
    match input.text() {
        "{" => region(input),
        "handler" => region(input.advance()),
        _ if is_dashed_range(input) => region(input),
        _ => input.expected("`{` or `handler`"),
    }
}

/// The next handler of a `.try`, if there is one.
pub fn handler(input: Tokens<'_>) -> Parsed<'_, Option<Handler>> {
    let rest = input.advance();
    let (rest, kind) = match input.text() {
        _ if input.is_at_label() => return Ok((input, None)),
        "catch" => type_spec.map(ClauseKind::Catch).parse(rest)?,
        "finally" => (rest, ClauseKind::Finally),
        "fault" => (rest, ClauseKind::Fault),
        "filter" => return filter.map(Some).parse(rest),
        _ => return Ok((input, None)),
    };
    let (rest, region) = handler_region(rest)?;
    Ok((rest, Some(Handler::Plain(kind, region))))
}

/// What follows `filter`.
fn filter(input: Tokens<'_>) -> Parsed<'_, Handler> {
    if let Some(rest) = input.after("{") {
        return Ok((rest, Handler::FilterInBraces));
    }
    let (rest, (start, region)) = (target, handler_region).parse(input)?;
    Ok((rest, Handler::FilterAt(start, region)))
}

/// What follows a filter's `}`. Some versions of ILSpy and dnSpy put `catch` before it.
pub fn filter_handler(input: Tokens<'_>) -> Parsed<'_, Region> {
    handler_region(input.after("catch").unwrap_or(input))
}
