//! Finds the comments of a test, which is IL or C#.
//!
//! The two have the same comments and the same plain strings, so C# is read as IL is once its other
//! strings have been blanked. Left there, a `/*` in one would hide every directive after it.

use std::fs;
use std::path::Path;

use cilvm::{Error, Location};

use crate::arguments::Reading;
use crate::dotnet::Kind;

const RAW_QUOTES: &str = r#"""""#;

pub fn comments_in(path: &Path, reading: &Reading) -> Result<Vec<Location>, Error> {
    let builder = reading.builder();
    if Kind::of(path) == Some(Kind::CSharpFile)
        && let Ok(bytes) = fs::read(path)
    {
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let name = path.to_string_lossy();
        return builder.text(&name, &without_long_strings(&text)).comments();
    }
    builder.file(path).comments()
}

/// Verbatim and raw strings become spaces, so that all else keeps its line and column.
fn without_long_strings(mut rest: &str) -> String {
    let mut result = String::new();
    while let Some(first) = rest.chars().next() {
        let long_string = long_string_length(rest);
        let length = long_string.unwrap_or_else(|| kept_length(rest, first));
        let (token, after) = rest.split_at(length);
        if long_string.is_some() {
            result.extend(token.chars().map(|c| if c == '\n' { c } else { ' ' }));
        } else {
            result += token;
        }
        rest = after;
    }
    result
}

/// The bytes of the verbatim or raw string that `text` starts with.
fn long_string_length(text: &str) -> Option<usize> {
    if text.starts_with(RAW_QUOTES) {
        let quotes = &text[..text.len() - text.trim_start_matches('"').len()];
        return Some(end_of(text, quotes.len(), quotes));
    }
    let opening = ["@\"", "@$\""]
        .into_iter()
        .find(|opening| text.starts_with(opening))?;
    let mut end = end_of(text, opening.len(), "\"");
    // A doubled quote stands for one.
    while text[end..].starts_with('"') {
        end = end_of(text, end + 1, "\"");
    }
    Some(end)
}

/// The bytes of the comment, plain string or single character that `text` starts with.
fn kept_length(text: &str, first: char) -> usize {
    if text.starts_with("//") {
        return end_of(text, 2, "\n");
    }
    if text.starts_with("/*") {
        return end_of(text, 2, "*/");
    }
    if first != '"' && first != '\'' {
        return first.len_utf8();
    }
    let mut characters = text.char_indices().skip(1);
    while let Some((offset, character)) = characters.next() {
        if character == first || character == '\n' {
            return offset + 1;
        }
        if character == '\\' {
            characters.next();
        }
    }
    text.len()
}

/// The offset after the first `closing` from `start` on, or else that of the text's end.
fn end_of(text: &str, start: usize, closing: &str) -> usize {
    let found = text[start..].find(closing);
    found.map_or(text.len(), |offset| start + offset + closing.len())
}
