//! Messages as the terminal shows them: with source excerpts, and with the program's text made
//! harmless.

use std::io::{IsTerminal, Write};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Snippet};
use cilvm::{Diagnostic, Error, ErrorKind, Location};
use clap::ColorChoice;

/// Of a longer line, only this much around the place is shown.
const MAX_EXCERPT: usize = 400;

/// Writes a line to stderr.
pub fn say(text: &str) {
    crate::streams::note_failure(&writeln!(std::io::stderr(), "{text}"));
}

/// The text with each character that could steer a terminal written as an escape. Line ends and
/// tabs stay.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control() && !matches!(c, '\n' | '\t')
            || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(|c| {
            if steers(c) {
                c.escape_default().to_string()
            } else {
                c.to_string()
            }
        })
        .collect()
}

pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub struct Renderer(annotate_snippets::Renderer);

impl Renderer {
    pub fn new(color: ColorChoice) -> Self {
        let is_welcome = std::io::stderr().is_terminal()
            && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let is_coloured = color == ColorChoice::Always || color == ColorChoice::Auto && is_welcome;
        Self(if is_coloured {
            annotate_snippets::Renderer::styled()
        } else {
            annotate_snippets::Renderer::plain()
        })
    }

    pub fn report(&self, error: &Error) {
        if *error.kind() != ErrorKind::OutputClosed {
            say(&error
                .diagnostics()
                .iter()
                .map(|diagnostic| self.render(diagnostic, diagnostic.code))
                .collect::<Vec<_>>()
                .join("\n\n"));
        }
    }

    /// `code` goes in brackets after the word `error`.
    pub fn render(&self, diagnostic: &Diagnostic, code: Option<&str>) -> String {
        let message = printable(&diagnostic.message);
        let title = Level::ERROR.primary_title(&message);
        let mut group = annotate_snippets::Group::with_title(
            code.into_iter().fold(title, |title, code| title.id(code)),
        );

        let mut marks = marks(diagnostic);
        while let Some(file) = marks.first().map(|mark| mark.place.file()) {
            let in_file: Vec<Mark> = marks
                .extract_if(.., |mark| mark.place.file() == file)
                .collect();
            group = group.element(excerpt(&in_file));
        }

        let original = diagnostic
            .location
            .as_ref()
            .and_then(Location::original)
            .filter(|_| !is_story(diagnostic))
            .map(|(file, line)| format!("this is {file}:{line}"));
        for note in original
            .iter()
            .chain(&diagnostic.notes)
            .chain(&stack_note(diagnostic))
        {
            group = group.element(Level::NOTE.message(printable(note)));
        }
        group = group.elements(
            diagnostic
                .help
                .iter()
                .map(|help| Level::HELP.message(printable(help))),
        );
        // To fit a long line, the renderer would cut off the start of every line.
        if is_story(diagnostic) {
            self.0.clone().term_width(4 * MAX_EXCERPT).render(&[group])
        } else {
            self.0.render(&[group])
        }
    }
}

/// A finding's labels are events, each with its own place in the original source.
fn is_story(diagnostic: &Diagnostic) -> bool {
    diagnostic.code.is_some()
}

struct Mark<'a> {
    place: &'a Location,
    range: Range<usize>,
    text: Option<String>,
    kind: AnnotationKind,
}

/// The diagnostic's own file comes first.
fn marks(diagnostic: &Diagnostic) -> Vec<Mark<'_>> {
    let labels = &diagnostic.labels;
    let mark = |index: usize| {
        let place = &labels[index].location;
        let mut range = place.byte_range();
        let mut text = labels[index].message.clone();
        if is_story(diagnostic) {
            // The excerpt is in the order of the file, and not of time.
            let number = if labels.len() > 1 {
                format!("{}. ", index + 1)
            } else {
                String::new()
            };
            let original = place
                .original()
                .map(|(file, line)| format!(" ({file}:{line})"));
            text = format!("{number}{text}{}", original.unwrap_or_default());
            range.end = range.start
                + place
                    .text()
                    .find(char::is_whitespace)
                    .unwrap_or(range.len());
        }
        Mark {
            place,
            range,
            text: Some(text),
            kind: AnnotationKind::Context,
        }
    };
    let mut marks: Vec<Mark> = (0..labels.len()).map(mark).collect();
    if let Some(place) = &diagnostic.location {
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
    }
    marks
}

/// The lines from the first mark to the last, all in one file.
fn excerpt<'a>(marks: &[Mark<'a>]) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let text = marks[0].place.file_text();
    let first = marks
        .iter()
        .map(|mark| mark.place)
        .min_by_key(|place| place.byte_range().start);
    let first = first.unwrap_or(marks[0].place);
    let shortened = |range: Range<usize>| {
        range.start..text.floor_char_boundary(range.end.min(range.start + MAX_EXCERPT))
    };
    let last = marks
        .iter()
        .map(|mark| shortened(mark.place.byte_range()).end)
        .max()
        .unwrap_or(0);
    let start = text[..first.byte_range().start]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    let end = text[last..]
        .find('\n')
        .map_or(text.len(), |length| last + length);
    let end = text.floor_char_boundary(end.min(last + MAX_EXCERPT));
    let annotation = |mark: &Mark<'a>| {
        let range = shortened(mark.range.clone());
        mark.kind
            .span(range.start - start..range.end - start)
            .label(mark.text.as_deref().map(printable))
    };
    let snippet = Snippet::source(&text[start..end])
        .line_start(first.line() as usize)
        .path(printable(first.file()));
    snippet.annotations(marks.iter().map(annotation))
}

/// One frame says no more than the excerpt does. A run of equal frames is shown once.
fn stack_note(diagnostic: &Diagnostic) -> Option<String> {
    let (stack, mut lines) = (
        &diagnostic.stack,
        vec!["the stack, innermost first:".to_owned()],
    );
    let halves = if diagnostic.frames_omitted > 0 {
        stack.split_at(stack.len() / 2)
    } else {
        (&stack[..], &[][..])
    };
    for (half, omitted) in [(halves.0, diagnostic.frames_omitted), (halves.1, 0)] {
        for run in half.chunk_by(|one, other| one == other) {
            lines.push(if run.len() > 1 {
                format!("{}, {} times", run[0], run.len())
            } else {
                run[0].to_string()
            });
        }
        lines.extend((omitted > 0).then(|| format!("... {omitted} more ...")));
    }
    (stack.len() > 1).then(|| lines.join("\n  "))
}
