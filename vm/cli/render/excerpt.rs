//! Chooses the source lines that a diagnostic shows, and what is underlined in them.

use std::ops::Range;

use annotate_snippets::{Annotation, AnnotationKind, Snippet};
use cilvm::{Diagnostic, Label, Location};

use crate::streams::printable;

/// No more bytes than these are underlined, or shown after the last underline.
pub const MAX_EXCERPT: usize = 400;

type Excerpt<'a> = Snippet<'a, Annotation<'a>>;

/// An underline, with the words beside it.
struct Mark<'a> {
    place: &'a Location,
    /// The bytes of the file that are underlined, which start where `place` does.
    range: Range<usize>,
    text: Option<String>,
    kind: AnnotationKind,
}

/// Only a finding of `check` has a code. Its labels are events, in the order in which they came.
pub fn is_finding(diagnostic: &Diagnostic) -> bool {
    diagnostic.code.is_some()
}

/// One for each file that the diagnostic points into, its own first.
pub fn excerpts(diagnostic: &Diagnostic) -> Vec<Excerpt<'_>> {
    let mut marks = marks(diagnostic);
    let mut excerpts = Vec::new();
    while let Some(first) = marks.first() {
        let file = first.place.file();
        let in_file: Vec<Mark> = marks
            .extract_if(.., |mark| mark.place.file() == file)
            .collect();
        excerpts.push(excerpt(&in_file));
    }
    excerpts
}

fn marks(diagnostic: &Diagnostic) -> Vec<Mark<'_>> {
    let labels = &diagnostic.labels;
    let mut marks = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        if is_finding(diagnostic) {
            // An excerpt is in the order of the file, so numbers give the order of the events.
            let number = (labels.len() > 1).then_some(index + 1);
            marks.push(Mark::of_event(label, number));
        } else {
            marks.push(Mark::of_label(label));
        }
    }
    let Some(place) = &diagnostic.location else {
        return marks;
    };
    match marks.iter_mut().rfind(|mark| mark.place == place) {
        Some(own) => own.kind = AnnotationKind::Primary,
        None => marks.push(Mark {
            place,
            range: place.byte_range(),
            text: None,
            kind: AnnotationKind::Primary,
        }),
    }
    marks.sort_by_key(|mark| mark.place.file() != place.file());
    marks
}

impl<'a> Mark<'a> {
    fn of_label(label: &'a Label) -> Self {
        Self {
            place: &label.location,
            range: label.location.byte_range(),
            text: Some(label.message.clone()),
            kind: AnnotationKind::Context,
        }
    }

    /// Underlines only the instruction's name, and adds the line that a `.line` directive gives.
    fn of_event(label: &'a Label, number: Option<usize>) -> Self {
        let place = &label.location;
        let mut text = match number {
            Some(number) => format!("{number}. {}", label.message),
            None => label.message.clone(),
        };
        if let Some((file, line)) = place.original() {
            text += &format!(" ({file}:{line})");
        }
        let mut range = place.byte_range();
        if let Some(name_length) = place.text().find(char::is_whitespace) {
            range.end = range.start + name_length;
        }
        Self {
            place,
            range,
            text: Some(text),
            kind: AnnotationKind::Context,
        }
    }
}

/// The lines from the first mark to the last. There is at least one mark, and all are in one file.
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
    let start = line_start(text, first.byte_range().start);
    let end = shortened(text, marks_end..line_end(text, marks_end)).end;

    let annotations = marks.iter().map(|mark| {
        let range = shortened(text, mark.range.clone());
        mark.kind
            .span(range.start - start..range.end - start)
            .label(mark.text.as_deref().map(printable))
    });
    Snippet::source(&text[start..end])
        .line_start(first.line() as usize)
        .path(printable(first.file()))
        .annotations(annotations)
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
