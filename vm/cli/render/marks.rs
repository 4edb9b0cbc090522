//! What a diagnostic underlines, and the words beside each underline.

use std::ops::Range;

use annotate_snippets::AnnotationKind;
use cilvm::{Diagnostic, Label, Location, LocationKind};

/// An underline, with the words beside it.
pub struct Mark<'a> {
    pub place: &'a Location,
    /// The bytes of the file that are underlined, which start where `place` does.
    pub range: Range<usize>,
    pub text: Option<String>,
    pub kind: AnnotationKind,
}

/// Only a finding of `check` has a code. Its labels are events, in the order in which they came.
pub fn is_finding(diagnostic: &Diagnostic) -> bool {
    diagnostic.code.is_some()
}

/// The file and line that a `.line` directive gives for a place in IL text.
pub fn original_line(place: &Location) -> Option<String> {
    let (file, line) = place.original()?;
    (place.kind() == LocationKind::IlText).then(|| format!("{file}:{line}"))
}

/// In the order of the labels, but those in the diagnostic's own text come first.
pub fn marks(diagnostic: &Diagnostic) -> Vec<Mark<'_>> {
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
    if place.has_text() {
        marks.sort_by_key(|mark| !mark.place.shares_text_with(place));
    }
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

    /// Of an instruction, only the name is underlined.
    fn of_event(label: &'a Label, number: Option<usize>) -> Self {
        let place = &label.location;
        let mut text = match number {
            Some(number) => format!("{number}. {}", label.message),
            None => label.message.clone(),
        };
        if let Some(line) = original_line(place) {
            text += &format!(" ({line})");
        }
        let mut range = place.byte_range();
        if place.kind() != LocationKind::Source
            && let Some(name_length) = place.text().find(char::is_whitespace)
        {
            range.end = range.start + name_length;
        }
        Self {
            place,
            range,
            text: Some(text),
            kind: AnnotationKind::Context,
        }
    }

    pub fn is_primary(&self) -> bool {
        self.kind == AnnotationKind::Primary
    }
}
