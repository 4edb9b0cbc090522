//! Places in the program's source.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::Symbols;
use crate::exec::Machine;
use crate::metadata::Name;
use crate::runtime::CodeSite;
use crate::syntax::{SourceFile, SourceMap, Span};
use crate::types::Types;

/// A stretch of an IL file. It prints as `FILE:LINE:COLUMN`.
#[derive(Clone)]
pub struct Location {
    file: Arc<SourceFile>,
    span: Span,
    original: Option<(Name, u32)>,
}

impl Location {
    /// `None` in the core library.
    pub(crate) fn of_span(sources: &SourceMap, span: Span) -> Option<Self> {
        Some(Self {
            file: sources.get(span.file)?.clone(),
            span,
            original: None,
        })
    }

    pub(super) fn of_site(sources: &SourceMap, types: &Types, site: CodeSite) -> Option<Self> {
        let declaration = &types.method(site.method).declaration;
        let Some(body) = declaration.body() else {
            return Self::of_span(sources, declaration.span);
        };
        let position = site.offset.and_then(|offset| body.position_of(offset));
        let span = position.map_or(declaration.span, |position| {
            body.instructions[position as usize].span
        });
        let mut location = Self::of_span(sources, span)?;
        // Code that the compiler made up belongs to the last line that a person wrote.
        let before = &body.lines[..body
            .lines
            .partition_point(|line| position.is_none_or(|at| line.position <= at))];
        location.original = before
            .iter()
            .rev()
            .find_map(|line| line.file.clone().zip(line.line));
        Some(location)
    }

    /// The file's name, as it was given.
    pub fn file(&self) -> &str {
        self.file.name()
    }

    /// Counts from 1.
    pub fn line(&self) -> u32 {
        self.file.line_column(self.span.start).0
    }

    /// Counts characters from 1.
    pub fn column(&self) -> u32 {
        self.file.line_column(self.span.start).1
    }

    /// The file and line that a `.line` directive gives, such as those of the C# source.
    pub fn original(&self) -> Option<(&str, u32)> {
        self.original.as_ref().map(|(file, line)| (&**file, *line))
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

/// A running method, and the instruction that it is at.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StackFrame {
    /// As `Type::Method`.
    pub method: String,
    /// `None` for a method of the core library.
    pub location: Option<Location>,
}

impl StackFrame {
    pub(crate) fn at(machine: &Machine, site: CodeSite) -> Self {
        let types = &machine.runtime.types;
        Self {
            method: types.method_path(site.method),
            location: Symbols::of(machine).site_location(types, site),
        }
    }
}

impl fmt::Display for StackFrame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.method)?;
        let Some(location) = &self.location else {
            return Ok(());
        };
        write!(f, " at {location}")?;
        location
            .original()
            .map_or(Ok(()), |(file, line)| write!(f, " ({file}:{line})"))
    }
}
