//! Gathers errors so that each cause is told once.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::api::Program;
use crate::inspect::{Diagnostic, Location};
use crate::types::{ExceptionKind, Problem, ProblemKind};
use crate::wording::counted;

pub struct Findings {
    errors: Vec<Diagnostic>,
    /// The words on the lines that did not parse. A member with such a name may only seem to be
    /// missing.
    unparsed_words: FxHashSet<String>,
    /// By file and position: an instruction gets one error.
    places: FxHashSet<(String, usize)>,
    /// For each message, its error and in how many more places it applies.
    causes: FxHashMap<Arc<str>, (usize, usize)>,
}

impl Findings {
    pub fn new(syntax_errors: Vec<Diagnostic>) -> Self {
        let places = syntax_errors
            .iter()
            .filter_map(|error| error.location.as_ref());
        Self {
            unparsed_words: places
                .flat_map(|place| words(line_around(place)))
                .map(str::to_owned)
                .collect(),
            errors: syntax_errors,
            places: FxHashSet::default(),
            causes: FxHashMap::default(),
        }
    }

    pub fn extend(&mut self, errors: &[Diagnostic]) {
        self.errors.extend_from_slice(errors);
    }

    /// `subject` is the name of the member or class that the problem is about.
    pub fn add(&mut self, location: Option<Location>, subject: Option<&str>, problem: Problem) {
        use ExceptionKind::{InvalidProgram, MissingField, MissingMethod, TypeLoad};
        let is_new = location.as_ref().is_none_or(|at| {
            self.places
                .insert((at.file().to_owned(), at.byte_range().start))
        });
        let is_echo = matches!(
            problem.kind,
            ProblemKind::Throws(MissingField | MissingMethod | TypeLoad)
        ) && subject
            .and_then(|name| words(name).last())
            .is_some_and(|name| self.unparsed_words.contains(name));
        if !is_new || is_echo {
            return;
        }
        let mut error = Diagnostic {
            location,
            ..Diagnostic::new(&*problem.message).with_help(problem.help.as_deref())
        };
        if problem.kind == ProblemKind::Throws(InvalidProgram) {
            let mnemonic = error
                .location
                .as_ref()
                .and_then(|at| at.text().split_whitespace().next());
            error.message = format!(
                "invalid IL at `{}`: {}",
                mnemonic.unwrap_or_default(),
                problem.message
            );
        } else if let Some((_, repeats)) = self.causes.get_mut(&problem.message) {
            return *repeats += 1;
        } else {
            self.causes.insert(problem.message, (self.errors.len(), 0));
        }
        if let ProblemKind::Throws(kind) = problem.kind {
            error
                .notes
                .push(format!("at run time this throws {}", kind.class_name()));
        }
        self.errors.push(error);
    }

    pub fn in_order(mut self, program: &Program) -> Vec<Diagnostic> {
        for &(index, repeats) in self.causes.values().filter(|&&(_, repeats)| repeats > 0) {
            let note = format!("the same holds in {}", counted(repeats, "more place"));
            self.errors[index].notes.push(note);
        }
        let key = |at: &Location| {
            (
                program
                    .symbols
                    .files()
                    .position(|file| file.name() == at.file()),
                at.byte_range().start,
            )
        };
        self.errors
            .sort_by_cached_key(|error| error.location.as_ref().map(key));
        self.errors
    }
}

/// At most a few hundred bytes to each side.
fn line_around(place: &Location) -> &str {
    const REACH: usize = 400;
    let text = place.file_text();
    let at = place.byte_range().start;
    let from = text.floor_char_boundary(at.saturating_sub(REACH));
    let to = text.floor_char_boundary(at + REACH);
    let start = text[from..at]
        .rfind('\n')
        .map_or(from, |end| from + end + 1);
    &text[start..text[at..to].find('\n').map_or(to, |length| at + length)]
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty())
}
