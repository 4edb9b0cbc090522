//! Words a build's failures: those that `dotnet` reports, and those of choosing what to build.

use std::path::Path;

use cilvm::{Error, ErrorKind};
use indexmap::IndexSet;

use super::place::shown;
use super::process::Finished;
use crate::render::new_diagnostic;

const MAX_CHOICES: usize = 20;
/// Of output in which no error can be made out, only so many lines are shown.
const MAX_RAW_LINES: usize = 30;

/// The C# compiler words this error in terms of its own options.
const UNSAFE_NOT_ALLOWED: &str = ": CS0227: ";
/// The F# compiler puts this for a line's end, to keep each error on one line.
const GROUP_SEPARATOR: char = '\u{1D}';

/// Asks the user to name one of several files.
pub fn with_choices(message: String, choices: impl Iterator<Item = String>) -> Error {
    let choices: Vec<String> = choices.collect();
    if let [only] = &choices[..] {
        return Error::usage(message, Some(format!("did you mean {only}?")));
    }
    let mut help = "name one of these:".to_owned();
    for choice in choices.iter().take(MAX_CHOICES) {
        help += &format!("\n  {choice}");
    }
    if choices.len() > MAX_CHOICES {
        help += &format!("\n  and {} more", choices.len() - MAX_CHOICES);
    }
    Error::usage(message, Some(help))
}

/// `message` says why there is no entry point.
pub fn nothing_to_run(message: String) -> Error {
    let mut diagnostic = new_diagnostic(message, None);
    diagnostic.help = Some("name a static method to start at with `--entry Type::Method`".into());
    Error::new(ErrorKind::Invalid, [diagnostic])
}

/// For a C# file that has not built alone, and has a project beside it.
pub fn with_project_hint(error: Error, folder: &Path) -> Error {
    let mut diagnostics = error.diagnostics().to_vec();
    if let Some(summary) = diagnostics.last_mut() {
        let folder = shown(folder);
        let help = format!("it was built alone: if it is part of a project, name `{folder}`");
        summary.help.get_or_insert(help);
    }
    Error::new(error.kind().clone(), diagnostics)
}

/// Each error that `dotnet` has printed, once, and then `summary`.
pub fn of_failed(run: &Finished, summary: String) -> Error {
    let lines = run.stderr.lines().chain(run.stdout.lines());
    let errors: IndexSet<String> = lines.filter_map(reworded).collect();
    let mut summary = new_diagnostic(summary, None);
    if errors.is_empty() {
        summary.notes.push(raw_output(run));
    }
    if errors
        .iter()
        .any(|error| error.contains(UNSAFE_NOT_ALLOWED))
    {
        let help = "put `<AllowUnsafeBlocks>true</AllowUnsafeBlocks>` in the project's \
                    `<PropertyGroup>`";
        summary.help = Some(help.into());
    }
    let errors = errors.into_iter().map(|error| new_diagnostic(error, None));
    Error::new(ErrorKind::Invalid, errors.chain([summary]))
}

pub fn raw_output(run: &Finished) -> String {
    let text = if run.stderr.trim().is_empty() {
        &run.stdout
    } else {
        &run.stderr
    };
    let lines: Vec<&str> = text.trim().lines().take(MAX_RAW_LINES).collect();
    if lines.is_empty() {
        format!("`dotnet` said nothing, and ended with {}", run.status)
    } else {
        format!("`dotnet` said:\n{}", lines.join("\n"))
    }
}

/// Reads MSBuild's `ORIGIN: error CODE: TEXT [PROJECT]`.
fn reworded(line: &str) -> Option<String> {
    let (origin, rest) = line.split_once(": error ")?;
    if origin.contains(": warning ") {
        return None;
    }
    let text = without_project(rest).trim_start_matches([':', ' ']);
    let text = text.trim_end().replace(GROUP_SEPARATOR, "\n");
    Some(format!("{}: {text}", reworded_origin(origin.trim())))
}

/// Without it, an error that several targets or projects share reads the same.
fn without_project(text: &str) -> &str {
    if text.ends_with(']') {
        for (start, bracket) in text.rmatch_indices(" [") {
            if Path::new(&text[start + bracket.len()..]).is_absolute() {
                return &text[..start];
            }
        }
    }
    text
}

/// `/here/a.cs(3,5)` becomes `a.cs:3:5`, as cilvm writes places.
fn reworded_origin(origin: &str) -> String {
    let position = origin
        .strip_suffix(')')
        .and_then(|text| text.rsplit_once('('));
    match position {
        Some((file, numbers)) if numbers.starts_with(|first: char| first.is_ascii_digit()) => {
            let start: Vec<&str> = numbers.split(',').take(2).collect();
            format!("{}:{}", shown(Path::new(file)), start.join(":"))
        }
        _ => shown(Path::new(origin)),
    }
}
