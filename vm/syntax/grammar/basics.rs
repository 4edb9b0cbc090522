//! The parsers of single tokens, names, integers, strings and lists, of which all others are made.

use std::borrow::Cow;

use nom::Parser;
use nom::combinator::cut;
use nom::multi::separated_list1;
use nom::sequence::{delimited, terminated};

use super::failure::{Failure, Parsed};
use super::input::Tokens;
use crate::metadata::Name;
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::{limits, literals};

/// A keyword, directive or piece of punctuation.
#[inline]
pub fn token<'a>(text: &'static str) -> impl Fn(Tokens<'a>) -> Parsed<'a, ()> {
    move |input| match input.after(text) {
        Some(rest) => Ok((rest, ())),
        None => Err(nom::Err::Error(Failure::expected_token(input, text))),
    }
}

/// Any token of a kind, as written.
pub fn of_kind<'a>(kind: Kind, what: &'static str) -> impl Fn(Tokens<'a>) -> Parsed<'a, &'a str> {
    move |input| {
        if input.kind() == kind {
            Ok((input.advance(), input.text()))
        } else {
            input.expected(what)
        }
    }
}

/// The input after any number of these keywords.
pub fn skip_any_of<'a>(mut input: Tokens<'a>, keywords: &[&str]) -> Tokens<'a> {
    while keywords.contains(&input.text()) {
        input = input.advance();
    }
    input
}

pub fn parenthesised<'a, T>(
    inside: impl Parser<Tokens<'a>, Output = T, Error = Failure<'a>>,
) -> impl Parser<Tokens<'a>, Output = T, Error = Failure<'a>> {
    delimited(token("("), cut(inside), cut(token(")")))
}

/// Items with commas between them, perhaps none, between two brackets.
pub fn list<'a, T>(
    open: &'static str,
    item: impl Fn(Tokens<'a>) -> Parsed<'a, T>,
    close: &'static str,
) -> impl Fn(Tokens<'a>) -> Parsed<'a, Vec<T>> {
    move |input| {
        let (input, ()) = token(open)(input)?;
        if let Some(rest) = input.after(close) {
            return Ok((rest, Vec::new()));
        }
        terminated(separated_list1(token(","), cut(&item)), cut(token(close))).parse(input)
    }
}

/// The tokens between two brackets, whatever they are.
pub fn bracketed<'a>(
    open: &'static str,
    close: &'static str,
) -> impl Fn(Tokens<'a>) -> Parsed<'a, &'a [Token<'a>]> {
    move |input| {
        let (inside, ()) = token(open)(input)?;
        let mut rest = inside;
        let mut depth = 0_usize;
        while depth > 0 || rest.text() != close {
            let next = rest.first();
            if next.is_faulty()
                || next.is_boundary()
                || (next.kind == Kind::Directive && next.starts_line)
            {
                return Err(nom::Err::Failure(Failure::expected_token(rest, close)));
            }
            if next.text == open {
                depth += 1;
            } else if next.text == close {
                depth -= 1;
            }
            rest = rest.advance();
        }
        Ok((rest.advance(), inside.until(rest)))
    }
}

/// A name whose parts may be quoted: `A.B`, `'A'.B`, `A.'B'`. `what` says what it is the name of.
#[inline]
pub fn name<'a>(what: &'static str) -> impl Fn(Tokens<'a>) -> Parsed<'a, Name> {
    move |input| {
        let (rest, text) = name_text(what)(input)?;
        Ok((rest, input.context.intern(&text)))
    }
}

/// As [`name`], for a name that is not kept.
pub fn name_text<'a>(what: &'static str) -> impl Fn(Tokens<'a>) -> Parsed<'a, Cow<'a, str>> {
    move |input| {
        if !input.first().is_name() {
            return input.expected(what);
        }
        joined_name(input, continues_name)
    }
}

/// The next token and those after it that `continues` takes, as one name.
#[inline]
fn joined_name(
    input: Tokens<'_>,
    continues: impl Fn(&Token, Tokens) -> bool,
) -> Parsed<'_, Cow<'_, str>> {
    let mut last = input.first();
    let mut rest = input.advance();
    let mut text = last.unquoted();
    while continues(last, rest) {
        last = rest.first();
        text.to_mut().push_str(&last.unquoted());
        rest = rest.advance();
    }
    if text.len() > limits::NAME_LENGTH {
        return input.refuse_here(format!(
            "this name is longer than {} bytes",
            limits::NAME_LENGTH
        ));
    }
    Ok((rest, text))
}

fn continues_name(last: &Token, rest: Tokens) -> bool {
    let next = rest.first();
    match next.kind {
        Kind::Word | Kind::QuotedName => last.text.ends_with('.') && !next.starts_line,
        Kind::Directive => last.touches(next) && !next.is_boundary(),
        _ => next.text == "." && rest.second().is_name(),
    }
}

/// The name of a module, assembly or file. Tools leave these unquoted though they hold digits and
/// hyphens.
pub fn file_name(input: Tokens<'_>) -> Parsed<'_, Name> {
    let is_part = |token: &Token| {
        token.is_name()
            || matches!(token.kind, Kind::Integer | Kind::Float)
            || matches!(token.text, "-" | "+" | ".")
    };
    if !is_part(input.first()) {
        return input.expected("a name");
    }
    let is_glued = |last: &Token, next: &Token| is_part(next) && last.touches(next);
    let (rest, text) = joined_name(input, |last, rest| {
        continues_name(last, rest) || is_glued(last, rest.first())
    })?;
    Ok((rest, input.context.intern(&text)))
}

/// Any integer of up to 64 bits, signed or not.
pub fn integer(input: Tokens<'_>) -> Parsed<'_, i64> {
    let input = input.after("+").unwrap_or(input);
    let (rest, text) = of_kind(Kind::Integer, "an integer")(input)?;
    match literals::integer(text) {
        Some(value) => Ok((rest, value)),
        None => input.refuse_here(format!("{} does not fit in 64 bits", Quoted(text))),
    }
}

/// As in ilasm, values up to `u32::MAX` keep their bits: `0xFFFFFFFF` is -1.
pub fn int32(input: Tokens<'_>) -> Parsed<'_, i32> {
    let (rest, value) = integer(input)?;
    if !(i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&value) {
        return input.refuse_here(format!("{} does not fit in 32 bits", Quoted(input.text())));
    }
    Ok((rest, value as i32))
}

/// A count, size or index.
pub fn unsigned(input: Tokens<'_>) -> Parsed<'_, u32> {
    let (rest, value) = int32(input)?;
    if input.text().starts_with('-') && value != 0 {
        return input.refuse_here(format!("{} cannot be negative here", Quoted(input.text())));
    }
    Ok((rest, value.cast_unsigned()))
}

/// `[n]`
pub fn index(input: Tokens<'_>) -> Parsed<'_, u32> {
    delimited(token("["), unsigned, token("]")).parse(input)
}

/// Strings joined with `+`.
pub fn string(input: Tokens<'_>) -> Parsed<'_, Vec<u16>> {
    let piece = of_kind(Kind::String, "a string in double quotes");
    let (mut rest, mut text) = piece(input)?;
    let mut units = Vec::with_capacity(text.len());
    loop {
        literals::append_utf16(text, &mut units);
        match rest.after("+") {
            Some(after_plus) => (rest, text) = cut(&piece).parse(after_plus)?,
            None => return Ok((rest, units)),
        }
    }
}

/// As [`string`], for text that metadata holds as UTF-8.
pub fn utf8_string(input: Tokens<'_>) -> Parsed<'_, String> {
    let (rest, units) = string(input)?;
    Ok((rest, String::from_utf16_lossy(&units)))
}

/// `(01 AB)`
pub fn bytes(input: Tokens<'_>) -> Parsed<'_, Vec<u8>> {
    if input.kind() == Kind::Bytes {
        return Ok((input.advance(), literals::bytes(input.text())));
    }
    // The lexer found something in the list that is not a byte, and the error points at that.
    let (inside, ()) = token("(")(input)?;
    let is_hexadecimal = |token: &&Token| token.text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let count = inside.rest().iter().take_while(is_hexadecimal).count();
    let failure = Failure::expected(inside.skip(count), "a byte such as `0A`, or `)`");
    Err(nom::Err::Failure(failure))
}
