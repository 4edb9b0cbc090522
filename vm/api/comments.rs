//! The comments of an IL file, where a test states what it expects.

use std::path::Path;

use super::{Error, Program, ProgramBuilder};
use crate::inspect::Location;
use crate::syntax::Span;

impl Program {
    /// Each `//` comment of a file, from the slashes to the end of the line. The file need not
    /// parse.
    pub fn comments_in(path: impl AsRef<Path>) -> Result<Vec<Location>, Error> {
        Self::builder().file(path).comments()
    }
}

impl ProgramBuilder {
    /// As [`Program::comments_in`], for each file that was added, and in this builder's encoding.
    pub fn comments(mut self) -> Result<Vec<Location>, Error> {
        let (sources, _) = self.decode()?;
        let mut comments = Vec::new();
        for (file, source) in sources.files() {
            let mut start = 0;
            for line in source.text().split('\n') {
                let end = start + line.len() as u32;
                let span = comment_start(line).map(|offset| Span {
                    file,
                    start: start + offset as u32,
                    end,
                });
                comments.extend(span.and_then(|span| Location::of_span(&sources, span)));
                start = end + 1;
            }
        }
        Ok(comments)
    }
}

/// Of the first `//` that is not in a string or a quoted name.
fn comment_start(line: &str) -> Option<usize> {
    let mut characters = line.char_indices();
    let mut quote = None;
    while let Some((offset, character)) = characters.next() {
        match (quote, character) {
            (None, '/') if line[offset..].starts_with("//") => return Some(offset),
            (None, '"' | '\'') => quote = Some(character),
            (Some(_), '\\') => drop(characters.next()),
            (Some(open), _) if character == open => quote = None,
            _ => {}
        }
    }
    None
}
