//! Lays a diagnostic out, and writes it to stderr. The program's own text is always escaped.

use std::collections::HashSet;
use std::io::{self, Write};

use annotate_snippets::{Group, Level};
use anstream::AutoStream;
use anstream::adapter::strip_str;
use cilvm::{Diagnostic, Error, ErrorKind, Location};
use clap::ColorChoice;

use super::excerpt::{MAX_EXCERPT, excerpts};
use super::marks::{is_finding, original_line};
use crate::streams::{self, printable};
use crate::wording::{stack_heading, stack_note};

/// A diagnostic of the command's own making.
pub fn new_diagnostic(message: impl Into<String>, location: Option<&Location>) -> Diagnostic {
    let mut diagnostic = Diagnostic::default();
    diagnostic.message = message.into();
    diagnostic.location = location.cloned();
    diagnostic
}

pub struct Renderer {
    color: anstream::ColorChoice,
}

impl Renderer {
    pub fn new(color: ColorChoice) -> Self {
        let color = match color {
            ColorChoice::Auto => anstream::ColorChoice::Auto,
            ColorChoice::Always => anstream::ColorChoice::Always,
            ColorChoice::Never => anstream::ColorChoice::Never,
        };
        Self { color }
    }

    /// Shows each of the error's diagnostics, a finding with its kind. A closed pipe ends quietly.
    pub fn report(&self, error: &Error) {
        if *error.kind() == ErrorKind::OutputClosed {
            return;
        }
        let mut told = HashSet::new();
        let mut texts = Vec::new();
        for diagnostic in error.diagnostics() {
            let mut source_notes = diagnostic.source_notes();
            source_notes.retain(|&note| told.insert(note));
            texts.push(render(diagnostic, diagnostic.code, &source_notes));
        }
        self.write_line(&texts.join("\n\n"));
    }

    /// Shows one diagnostic under the bare word `error`.
    pub fn show(&self, diagnostic: &Diagnostic) {
        self.write_line(&render(diagnostic, None, &diagnostic.source_notes()));
    }

    /// The stream takes the colours out again where they are not wanted.
    fn write_line(&self, styled: &str) {
        let mut stderr = AutoStream::new(io::stderr(), self.color);
        streams::note_failure(&writeln!(stderr, "{styled}"));
    }
}

/// `code` goes in brackets after the word `error`.
fn render(diagnostic: &Diagnostic, code: Option<&str>, source_notes: &[&str]) -> String {
    let mut title = Level::ERROR.primary_title(printable(&diagnostic.message));
    if let Some(code) = code {
        title = title.id(code);
    }
    let mut group = Group::with_title(title).elements(excerpts(diagnostic));
    for note in notes(diagnostic) {
        group = group.element(Level::NOTE.message(printable(&note)));
    }
    for note in source_notes {
        group = group.element(Level::NOTE.message(printable(note)));
    }
    if let Some(help) = &diagnostic.help {
        group = group.element(Level::HELP.message(printable(help)));
    }

    let mut renderer = annotate_snippets::Renderer::styled();
    if is_finding(diagnostic) {
        // At the default width, one long line would cost every line of the excerpt its start.
        renderer = renderer.term_width(4 * MAX_EXCERPT);
    }
    without_empty_headings(&renderer.render(&[group]))
}

/// The excerpt of a listing has no path, since a line's number would be put after that. Its heading
/// is an element of its own, and the layout adds an empty one.
fn without_empty_headings(styled: &str) -> String {
    let is_empty_heading = |line: &str| strip_str(line).to_string().trim() == ":::";
    let lines: Vec<&str> = styled
        .split('\n')
        .filter(|line| !is_empty_heading(line))
        .collect();
    lines.join("\n")
}

fn notes(diagnostic: &Diagnostic) -> Vec<String> {
    let mut notes = Vec::new();
    // A finding gives the original line beside each of its events instead.
    if !is_finding(diagnostic)
        && let Some(line) = diagnostic.location.as_ref().and_then(original_line)
    {
        notes.push(format!("this is {line}"));
    }
    notes.extend_from_slice(&diagnostic.notes);
    // A stack of one frame says no more than an excerpt does.
    let has_excerpt = diagnostic.location.as_ref().is_none_or(Location::has_text);
    if diagnostic.stack.len() > usize::from(has_excerpt && diagnostic.thread.is_none()) {
        let heading = stack_heading(diagnostic.thread.as_ref());
        notes.push(stack_note(
            &heading,
            &diagnostic.stack,
            diagnostic.frames_omitted,
        ));
    }
    for other in &diagnostic.other_stacks {
        let colon = if other.stack.is_empty() { "" } else { ":" };
        let heading = format!("{}{colon}", other.heading);
        notes.push(stack_note(&heading, &other.stack, other.frames_omitted));
    }
    notes
}
