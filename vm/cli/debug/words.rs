//! Splits a command line into words, and reads the numbers among them.

use super::error::{CommandError, CommandResult};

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

/// Decimal, or hexadecimal after `0x`. An `i128` holds every `i64` and every `u64`.
pub fn integer(text: &str) -> Option<i128> {
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1, digits),
        None => (1, text),
    };
    let magnitude = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hexadecimal) => u64::from_str_radix(hexadecimal, 16).ok()?,
        None => digits.parse().ok()?,
    };
    Some(sign * i128::from(magnitude))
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
