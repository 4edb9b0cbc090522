//! The input that parsers consume, and the parsers of single tokens, names and lists.

use std::borrow::Cow;
use std::iter::Enumerate;
use std::slice;

use nom::combinator::cut;
use nom::multi::separated_list1;
use nom::sequence::terminated;
use nom::{Needed, Parser};

use super::{Context, Failure, Parsed};
use crate::metadata::Name;
use crate::syntax::errors::Quoted;
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::{Span, SyntaxError, limits, literals};

/// The rest of a batch. Its last token is a boundary that is never consumed, so there is always a
/// next token.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    tokens: &'a [Token<'a>],
    pub context: &'a Context,
}

impl<'a> Tokens<'a> {
    pub fn new(tokens: &'a [Token<'a>], context: &'a Context) -> Self {
        debug_assert!(tokens.last().is_some_and(Token::is_boundary));
        Self { tokens, context }
    }

    pub fn first(self) -> &'a Token<'a> {
        &self.tokens[0]
    }

    pub fn second(self) -> &'a Token<'a> {
        self.advance().first()
    }

    pub fn text(self) -> &'a str {
        self.first().text
    }

    pub fn span(self) -> Span {
        self.first().span
    }

    pub fn rest(self) -> &'a [Token<'a>] {
        self.tokens
    }

    pub fn is_exhausted(self) -> bool {
        self.tokens.len() == 1
    }

    pub fn advance(self) -> Self {
        self.skip(1)
    }

    pub fn skip(self, count: usize) -> Self {
        Self {
            tokens: &self.tokens[count.min(self.tokens.len() - 1)..],
            ..self
        }
    }

    /// The input after the next token, if that is `text`.
    #[inline]
    pub fn after(self, text: &str) -> Option<Self> {
        (self.text() == text).then(|| self.advance())
    }

    /// The tokens that were consumed to get from here to `later`.
    pub fn until(self, later: Self) -> &'a [Token<'a>] {
        &self.tokens[..self.tokens.len() - later.tokens.len()]
    }

    pub fn span_until(self, later: Self) -> Span {
        self.until(later)
            .last()
            .map_or(self.span(), |last| self.span().to(last.span))
    }

    pub fn is_at_label(self) -> bool {
        self.first().is_name() && self.second().text == ":"
    }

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

impl<'a> nom::Input for Tokens<'a> {
    type Item = &'a Token<'a>;
    type Iter = slice::Iter<'a, Token<'a>>;
    type IterIndices = Enumerate<Self::Iter>;

    fn input_len(&self) -> usize {
        self.tokens.len()
    }

    fn take(&self, count: usize) -> Self {
        Self {
            tokens: &self.tokens[..count],
            ..*self
        }
    }

    fn take_from(&self, index: usize) -> Self {
        self.skip(index)
    }

    fn take_split(&self, index: usize) -> (Self, Self) {
        (self.take_from(index), self.take(index))
    }

    fn position<P: Fn(Self::Item) -> bool>(&self, predicate: P) -> Option<usize> {
        self.tokens.iter().position(predicate)
    }

    fn iter_elements(&self) -> Self::Iter {
        self.tokens.iter()
    }

    fn iter_indices(&self) -> Self::IterIndices {
        self.tokens.iter().enumerate()
    }

    fn slice_index(&self, count: usize) -> Result<usize, Needed> {
        if count <= self.tokens.len() {
            Ok(count)
        } else {
            Err(Needed::new(count - self.tokens.len()))
        }
    }
}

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
        if input.first().kind == kind {
            Ok((input.advance(), input.text()))
        } else {
            input.expected(what)
        }
    }
}

/// Skips any number of these keywords.
pub fn any_of<'a>(keywords: &'static [&'static str]) -> impl Fn(Tokens<'a>) -> Parsed<'a, ()> {
    move |input| {
        Ok((
            input.skip(
                input
                    .rest()
                    .iter()
                    .take_while(|token| keywords.contains(&token.text))
                    .count(),
            ),
            (),
        ))
    }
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

/// The tokens between two brackets, for constructs whose contents do not matter.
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
            depth = depth + usize::from(next.text == open) - usize::from(next.text == close);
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
    let mut text = name_part(last);
    while continues(last, rest) {
        last = rest.first();
        text.to_mut().push_str(&name_part(last));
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

pub fn name_part<'a>(token: &Token<'a>) -> Cow<'a, str> {
    if token.kind == Kind::QuotedName {
        literals::unquote(token.text)
    } else {
        Cow::Borrowed(token.text)
    }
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
