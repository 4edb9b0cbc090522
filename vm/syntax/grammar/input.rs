//! The input that parsers consume: a slice of tokens, and the context in which they are read.

use std::iter::Enumerate;
use std::slice;

use nom::Needed;

use super::context::Context;
use crate::syntax::lexer::{Kind, Token};
use crate::syntax::span::Span;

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

    pub fn kind(self) -> Kind {
        self.first().kind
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

    /// Whether only the boundary is left.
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

    /// The span of the tokens from here to `later`, or of the next token if there are none.
    pub fn span_until(self, later: Self) -> Span {
        self.until(later)
            .last()
            .map_or(self.span(), |last| self.span().to(last.span))
    }

    /// Whether this is at `other` or further on.
    pub fn has_reached(self, other: Self) -> bool {
        self.tokens.len() <= other.tokens.len()
    }

    pub fn is_at_label(self) -> bool {
        self.first().is_name() && self.second().text == ":"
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
