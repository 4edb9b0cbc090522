//! Stretches of source text.

use std::ops::Range;

/// A file's place in its [`SourceMap`](super::SourceMap).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(pub u32);

/// Bytes of a file's decoded text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(file: FileId, bytes: Range<usize>) -> Self {
        Self {
            file,
            start: bytes.start as u32,
            end: bytes.end as u32,
        }
    }

    pub fn start_of(file: FileId) -> Self {
        Self::new(file, 0..0)
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this span to the end of `last`, unless an `#include` lies between them.
    pub fn to(self, last: Self) -> Self {
        if self.file != last.file {
            return self;
        }
        Self {
            end: self.end.max(last.end),
            ..self
        }
    }
}
