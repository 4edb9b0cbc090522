//! Chooses the source lines that a diagnostic shows.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Element, Level, Origin, Snippet};
use cilvm::{Diagnostic, LocationKind};

use super::marks::{Mark, marks};
use crate::streams::printable;

/// No more bytes than these are underlined, or shown after the last underline.
pub const MAX_EXCERPT: usize = 400;
/// A listing is in no file that the reader could open, so it shows these lines around a mark.
const LISTED_BEFORE: usize = 3;
const LISTED_AFTER: usize = 1;

type Excerpt<'a> = Snippet<'a, Annotation<'a>>;

/// An excerpt of each text that the diagnostic points into, its own first. The remarks on places
/// that have no text follow, a line each.
pub fn excerpts(diagnostic: &Diagnostic) -> Vec<Element<'_>> {
    let mut marks = marks(diagnostic);
    let without_text: Vec<Mark> = marks
        .extract_if(.., |mark| !mark.place.has_text())
        .collect();
    let mut elements = Vec::new();
    if let Some(own) = without_text.iter().find(|mark| mark.is_primary()) {
        elements.push(heading(own));
    }
    while let Some(first) = marks.first() {
        let place = first.place;
        let in_text: Vec<Mark> = marks
            .extract_if(.., |mark| mark.place.shares_text_with(place))
            .collect();
        if place.kind() == LocationKind::Listing {
            let own = in_text.iter().find(|mark| mark.is_primary());
            elements.push(heading(own.unwrap_or(&in_text[0])));
            elements.push(excerpt(&in_text).line_numbering(false).into());
        } else {
            elements.push(excerpt(&in_text).path(printable(place.file())).into());
        }
    }
    for mark in without_text {
        if let Some(text) = mark.text {
            let remark = printable(&format!("{}: {text}", mark.place));
            elements.push(Level::NOTE.no_name().message(remark).into());
        }
    }
    elements
}

fn heading(mark: &Mark) -> Element<'static> {
    Origin::path(printable(&mark.place.to_string())).into()
}

/// The lines from the first mark to the last. There is at least one mark, and all are in one text.
fn excerpt<'a>(marks: &[Mark<'a>]) -> Excerpt<'a> {
    let mut first = marks[0].place;
    let text = first.file_text();
    let mut marks_end = 0;
    for mark in marks {
        let range = mark.place.byte_range();
        if range.start < first.byte_range().start {
            first = mark.place;
        }
        marks_end = marks_end.max(shortened(text, range).end);
    }
    let is_listing = first.kind() == LocationKind::Listing;
    let mut start = line_start(text, first.byte_range().start);
    let mut end = shortened(text, marks_end..line_end(text, marks_end)).end;
    if is_listing {
        start = 0;
        end = text.len();
    }

    let mut excerpt = Snippet::source(&text[start..end]);
    for mark in marks {
        let range = shortened(text, mark.range.clone());
        let underline = mark.kind.span(range.start - start..range.end - start);
        excerpt = excerpt.annotation(underline.label(mark.text.as_deref().map(printable)));
        if is_listing {
            let around = lines_around(text, range.start);
            excerpt = excerpt.annotation(AnnotationKind::Visible.span(around));
        }
    }
    if is_listing {
        return excerpt;
    }
    excerpt.line_start(first.line() as usize)
}

/// The lines of a listing that are shown with the one at the offset.
fn lines_around(text: &str, offset: usize) -> Range<usize> {
    let before = text[..offset].rmatch_indices('\n').nth(LISTED_BEFORE);
    let after = text[offset..].match_indices('\n').nth(LISTED_AFTER);
    let start = before.map_or(0, |(newline, _)| newline + 1);
    let end = after.map_or(text.trim_end().len(), |(newline, _)| offset + newline);
    start..end
}

fn shortened(text: &str, range: Range<usize>) -> Range<usize> {
    let end = range.end.min(range.start + MAX_EXCERPT);
    range.start..text.floor_char_boundary(end)
}

fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

fn line_end(text: &str, offset: usize) -> usize {
    let rest = &text[offset..];
    offset + rest.find('\n').unwrap_or(rest.len())
}
