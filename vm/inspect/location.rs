//! A place in the program's source.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use crate::metadata::Name;
use crate::syntax::{OriginalRange, SourceFile, SourceMap, Span};

/// A stretch of an IL file. It prints as `FILE:LINE:COLUMN`.
#[derive(Clone)]
pub struct Location {
    file: Arc<SourceFile>,
    span: Span,
    /// The file and line that the IL was compiled from.
    original: Option<(Name, OriginalRange)>,
}

impl Location {
    /// `None` if the span is in none of these files.
    pub(crate) fn of_span(sources: &SourceMap, span: Span) -> Option<Self> {
        Some(Self {
            file: sources.get(span.file)?.clone(),
            span,
            original: None,
        })
    }

    pub(super) fn span(&self) -> Span {
        self.span
    }

    /// The part of this stretch that the span covers, if it lies inside.
    pub(super) fn narrowed(&self, span: Span) -> Option<Self> {
        let is_inside = span.file == self.span.file
            && span.start >= self.span.start
            && span.end <= self.span.end;
        is_inside.then(|| Self {
            span,
            ..self.clone()
        })
    }

    pub(super) fn with_original(self, original: Option<(Name, OriginalRange)>) -> Self {
        Self { original, ..self }
    }

    /// The file's name, as it was given.
    pub fn file(&self) -> &str {
        self.file.name()
    }

    /// Counts from 1.
    pub fn line(&self) -> u32 {
        let (line, _) = self.file.line_column(self.span.start);
        line
    }

    /// Counts characters from 1.
    pub fn column(&self) -> u32 {
        let (_, column) = self.file.line_column(self.span.start);
        column
    }

    /// The file and line that a `.line` directive gives, such as those of the C# source.
    pub fn original(&self) -> Option<(&str, u32)> {
        let (file, range) = self.original.as_ref()?;
        Some((file, range.line))
    }

    /// All that the directive says of the place in the file that [`original`](Self::original)
    /// gives.
    pub fn original_range(&self) -> Option<OriginalRange> {
        self.original.as_ref().map(|&(_, range)| range)
    }

    /// The whole file's text, decoded and with `\n` line ends.
    pub fn file_text(&self) -> &str {
        self.file.text()
    }

    /// Where the stretch lies in [`file_text`](Self::file_text).
    pub fn byte_range(&self) -> Range<usize> {
        self.span.start as usize..self.span.end as usize
    }

    /// The stretch itself, such as one instruction.
    pub fn text(&self) -> &str {
        self.file_text().get(self.byte_range()).unwrap_or_default()
    }

    /// Whether [`text`](Self::text) has U+FFFD in place of bytes that are not valid in the file's
    /// encoding.
    pub fn has_undecodable_bytes(&self) -> bool {
        self.file.has_undecodable_bytes(self.span)
    }
}

impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.span == other.span && self.file() == other.file()
    }
}

impl Eq for Location {}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
