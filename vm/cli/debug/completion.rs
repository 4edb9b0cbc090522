//! What Tab offers: commands, their flags, and the program's own names.

use rustyline::Context;
use rustyline::completion::Completer;

use super::commands::{self, Takes};
use super::output::on_one_line;
use super::session::Session;

/// The names that have a meaning at one pause.
pub struct Names {
    methods: Vec<String>,
    labels: Vec<String>,
    variables: Vec<String>,
}

impl Names {
    pub fn known_to(session: &mut Session) -> Self {
        let variables = [
            session.vm.variables(session.frame).unwrap_or_default(),
            session.vm.statics(),
        ]
        .concat();
        Self {
            methods: session.vm.method_names(),
            labels: session.vm.labels(None).unwrap_or_default(),
            variables: variables
                .into_iter()
                .map(|variable| variable.name)
                .collect(),
        }
    }

    /// What may follow the words of `before`.
    fn choices(&self, before: &str) -> Vec<&str> {
        let command_names = || commands::all().map(|command| command.name()).collect();
        let Some(name) = before.split_whitespace().next() else {
            return command_names();
        };
        let Some(command) = commands::find(name) else {
            return Vec::new();
        };
        let is_first = before.split_whitespace().count() == 1;
        let names: &[&[String]] = match command.takes {
            Takes::Command => return command_names(),
            Takes::Place if before.split_whitespace().nth(1) == Some("move") => &[&self.variables],
            Takes::Place => &[&self.methods, &self.labels],
            Takes::Method if is_first => &[&self.methods],
            Takes::Method | Takes::Value => &[&self.variables],
            Takes::Words | Takes::Nothing => &[],
        };
        let keywords = command
            .keywords()
            .filter(|keyword| is_first || keyword.starts_with('-'));
        names
            .iter()
            .copied()
            .flatten()
            .map(String::as_str)
            .chain(keywords.map(|keyword| -> &str { keyword }))
            .collect()
    }
}

impl Completer for Names {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        let start = line[..cursor]
            .rfind([' ', '\t', ';', '!', '&'])
            .map_or(0, |separator| separator + 1);
        let (before, word) = (
            line[..start].rsplit(';').next().unwrap_or_default(),
            &line[start..cursor],
        );
        let choices = self.choices(before.trim_end_matches(['!', '&']));
        // A method or a static can be named without its type.
        let short = choices
            .iter()
            .filter(|_| !word.is_empty())
            .filter_map(|name| Some(name.rsplit_once("::")?.1));
        let fitting = choices
            .iter()
            .copied()
            .chain(short)
            .filter(|name| name.starts_with(word));
        let mut candidates: Vec<String> = fitting.map(on_one_line).collect();
        candidates.sort();
        candidates.dedup();
        Ok((start, candidates))
    }
}

impl rustyline::Helper for Names {}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
