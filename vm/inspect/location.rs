//! A place in the program's source.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use crate::metadata::{IlOffset, Name};
use crate::syntax::{FileId, OriginalRange, SourceFile, SourceMap, Span};

/// A stretch of an IL file, or of what a compiled assembly was made from.
///
/// It prints as `FILE:LINE:COLUMN`, or in a [listing](LocationKind::Listing) as
/// `FILE!Type::Method+IL_0012`.
#[derive(Clone)]
pub struct Location {
    file: Arc<SourceFile>,
    span: Span,
    place: Place,
}

/// What text a [`Location`] is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LocationKind {
    /// An IL file of the program.
    IlText,
    /// The source of a compiled assembly, such as its C#. The stretch is a whole statement.
    Source,
    /// The IL of one compiled method whose source is not known. The file is the assembly, and lines
    /// count from the method's start.
    Listing,
}

#[derive(Clone)]
enum Place {
    /// With the file and line that the IL was compiled from.
    IlText(Option<(Name, OriginalRange)>),
    Source(SourcePlace),
    Listing(ListingPlace),
}

#[derive(Clone)]
pub(super) struct SourcePlace {
    pub range: OriginalRange,
    pub offset: Option<IlOffset>,
    /// Why the file's text cannot be shown, if it cannot.
    pub lack_of_text: Option<Arc<str>>,
}

#[derive(Clone)]
pub(super) struct ListingPlace {
    pub method_path: Name,
    pub offset: Option<IlOffset>,
    /// Why the assembly has no PDB that can be used, if it has none.
    pub lack_of_source: Option<Arc<str>>,
}

impl Location {
    /// `None` if the span is in none of these files.
    pub(crate) fn of_span(sources: &SourceMap, span: Span) -> Option<Self> {
        Some(Self {
            file: sources.get(span.file)?.clone(),
            span,
            place: Place::IlText(None),
        })
    }

    pub(super) fn in_source(
        file: Arc<SourceFile>,
        bytes: Range<usize>,
        place: SourcePlace,
    ) -> Self {
        Self {
            file,
            span: Span::new(FileId::default(), bytes),
            place: Place::Source(place),
        }
    }

    pub(super) fn in_listing(
        file: Arc<SourceFile>,
        bytes: Range<usize>,
        place: ListingPlace,
    ) -> Self {
        Self {
            file,
            span: Span::new(FileId::default(), bytes),
            place: Place::Listing(place),
        }
    }

    /// `None` unless it is in IL text.
    pub(super) fn span(&self) -> Option<Span> {
        (self.kind() == LocationKind::IlText).then_some(self.span)
    }

    /// The part of this stretch of IL text that the span covers, if it lies inside.
    pub(super) fn narrowed(&self, span: Span) -> Option<Self> {
        let own = self.span()?;
        let is_inside = span.file == own.file && span.start >= own.start && span.end <= own.end;
        is_inside.then(|| Self {
            span,
            ..self.clone()
        })
    }

    pub(super) fn with_original(self, original: Option<(Name, OriginalRange)>) -> Self {
        Self {
            place: Place::IlText(original),
            ..self
        }
    }

    pub(super) fn source_file(&self) -> &SourceFile {
        &self.file
    }

    /// Its file's name, which for a listing has the method's after it.
    pub(super) fn text_name(&self) -> String {
        match &self.place {
            Place::Listing(place) => format!("{}!{}", self.file(), place.method_path),
            Place::IlText(_) | Place::Source(_) => self.file().to_owned(),
        }
    }

    /// What text it is in.
    pub fn kind(&self) -> LocationKind {
        match self.place {
            Place::IlText(_) => LocationKind::IlText,
            Place::Source(_) => LocationKind::Source,
            Place::Listing(_) => LocationKind::Listing,
        }
    }

    /// The file's name, as it was given. That of a source is where it was found, or else what the
    /// PDB says.
    pub fn file(&self) -> &str {
        self.file.name()
    }

    /// Counts from 1.
    pub fn line(&self) -> u32 {
        if let Place::Source(place) = &self.place {
            return place.range.line;
        }
        let (line, _) = self.file.line_column(self.span.start);
        line
    }

    /// Counts characters from 1, or UTF-16 units if there is [no text](Self::has_text).
    pub fn column(&self) -> u32 {
        if let Place::Source(place) = &self.place
            && !self.has_text()
        {
            return place.range.column.unwrap_or(1);
        }
        let (_, column) = self.file.line_column(self.span.start);
        column
    }

    /// The file and line that the code was compiled from, such as those of the C# source. In IL
    /// text a `.line` directive gives them, and in a source they are its own.
    pub fn original(&self) -> Option<(&str, u32)> {
        match &self.place {
            Place::IlText(Some((file, range))) => Some((file, range.line)),
            Place::Source(place) => Some((self.file(), place.range.line)),
            Place::IlText(None) | Place::Listing(_) => None,
        }
    }

    /// All that the directive or the PDB says of the place in the file that
    /// [`original`](Self::original) gives.
    pub fn original_range(&self) -> Option<OriginalRange> {
        match &self.place {
            Place::IlText(original) => original.as_ref().map(|&(_, range)| range),
            Place::Source(place) => Some(place.range),
            Place::Listing(_) => None,
        }
    }

    /// The instruction's offset in its compiled method. `None` in IL text, and for a whole method.
    pub fn il_offset(&self) -> Option<u32> {
        let offset = match &self.place {
            Place::IlText(_) => None,
            Place::Source(place) => place.offset,
            Place::Listing(place) => place.offset,
        };
        offset.map(|offset| offset.0)
    }

    /// Whether the file's text is there. That of a source that is missing or has changed is empty.
    pub fn has_text(&self) -> bool {
        !matches!(&self.place, Place::Source(place) if place.lack_of_text.is_some())
    }

    /// Why a source has no text, or why an assembly has no PDB that can be used.
    pub fn note(&self) -> Option<&str> {
        match &self.place {
            Place::IlText(_) => None,
            Place::Source(place) => place.lack_of_text.as_deref(),
            Place::Listing(place) => place.lack_of_source.as_deref(),
        }
    }

    /// Whether both are in one text. The listings of an assembly have one file, and a text each.
    pub fn shares_text_with(&self, other: &Self) -> bool {
        let is_named_alike = self.kind() == other.kind() && self.file() == other.file();
        Arc::ptr_eq(&self.file, &other.file)
            || (is_named_alike && self.file_text() == other.file_text())
    }

    /// The whole file's text, decoded and with `\n` line ends.
    pub fn file_text(&self) -> &str {
        self.file.text()
    }

    /// Where the stretch lies in [`file_text`](Self::file_text).
    pub fn byte_range(&self) -> Range<usize> {
        self.span.bytes()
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
        let is_same_place = match (&self.place, &other.place) {
            (Place::IlText(_), Place::IlText(_)) => true,
            (Place::Source(own), Place::Source(other)) => own.range == other.range,
            (Place::Listing(own), Place::Listing(theirs)) => {
                own.method_path == theirs.method_path && self.shares_text_with(other)
            }
            _ => false,
        };
        is_same_place && self.span == other.span && self.file() == other.file()
    }
}

impl Eq for Location {}

impl Hash for Location {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.file(), self.line(), self.span).hash(state);
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.kind() != LocationKind::Listing {
            return write!(f, "{}:{}:{}", self.file(), self.line(), self.column());
        }
        f.write_str(&self.text_name())?;
        match self.il_offset() {
            Some(offset) => write!(f, "+IL_{offset:04x}"),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
