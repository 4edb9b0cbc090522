//! A diagnostic's `Debug`: all that it says, as plain lines that are safe to show on a terminal.

use std::fmt;

use super::diagnostic::Diagnostic;
use super::location::{Location, LocationKind};
use super::stack_frame::StackFrame;
use crate::wording::{escaped, stack_heading, stack_note};

/// The message, and under it an entry for the place, each label and note, the help and the stack.
impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(code) = self.code {
            write!(f, "[{code}] ")?;
        }
        write!(f, "{}", set_in(&self.message))?;
        if let Some(location) = &self.location {
            write!(f, "\n  at {}", place(location))?;
        }
        for label in &self.labels {
            write!(
                f,
                "\n  {}: {}",
                place(&label.location),
                set_in(&label.message)
            )?;
        }
        let notes = self.notes.iter().map(String::as_str);
        for note in notes.chain(self.source_notes()) {
            write!(f, "\n  note: {}", set_in(note))?;
        }
        if let Some(help) = &self.help {
            write!(f, "\n  help: {}", set_in(help))?;
        }
        if !self.stack.is_empty() {
            let heading = stack_heading(self.thread.as_ref());
            write_stack(f, &heading, &self.stack, self.frames_omitted)?;
        }
        for other in &self.other_stacks {
            write_stack(f, &other.heading, &other.stack, other.frames_omitted)?;
        }
        Ok(())
    }
}

fn write_stack(
    f: &mut fmt::Formatter,
    heading: &str,
    stack: &[StackFrame],
    frames_omitted: usize,
) -> fmt::Result {
    let frames: Vec<String> = stack
        .iter()
        .map(|frame| escaped(&frame.to_string(), &[]))
        .collect();
    let note = stack_note(&escaped(heading, &[]), &frames, frames_omitted);
    write!(f, "\n  {}", note.replace('\n', "\n  "))
}

/// Its further lines are indented more deeply than an entry, so that none can pass for one.
fn set_in(text: &str) -> String {
    escaped(text, &['\n', '\t']).replace('\n', "\n    ")
}

fn place(location: &Location) -> String {
    let place = match location.original() {
        Some((file, line)) if location.kind() == LocationKind::IlText => {
            format!("{location} ({file}:{line})")
        }
        _ => location.to_string(),
    };
    escaped(&place, &[])
}
