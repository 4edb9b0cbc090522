//! Splits a command line into words, and reads the numbers among them.

use super::error::{CommandError, CommandResult};
pub use crate::numerals::integer;

/// The first word, and all that follows it.
pub fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    match text.split_once(char::is_whitespace) {
        Some((word, rest)) => (word, rest.trim_start()),
        None => (text, ""),
    }
}

/// Splits at each separator that is not between double quotes. The pieces are trimmed, and none is
/// empty.
pub fn split_outside_quotes(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    let mut is_quoted = false;
    let mut characters = text.char_indices();
    while let Some((index, character)) = characters.next() {
        if character == '"' {
            is_quoted = !is_quoted;
        } else if is_quoted && character == '\\' {
            // The escaped character may be a quote.
            characters.next();
        } else if !is_quoted && is_separator(character) {
            pieces.push(text[start..index].trim());
            start = index + character.len_utf8();
        }
    }
    pieces.push(text[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

pub fn number<T: TryFrom<i128>>(text: &str) -> CommandResult<T> {
    if text.is_empty() {
        return Err(CommandError::new("a number is missing"));
    }
    let Some(integer) = integer(text) else {
        return Err(CommandError::new(format!("`{text}` is not a number")));
    };
    T::try_from(integer).map_err(|_| CommandError::new(format!("{text} is out of range")))
}

/// The default stands for an empty text.
pub fn number_or<T: TryFrom<i128>>(text: &str, default: T) -> CommandResult<T> {
    if text.is_empty() {
        Ok(default)
    } else {
        number(text)
    }
}
