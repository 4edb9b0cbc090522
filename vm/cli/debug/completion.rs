//! What Tab offers: commands, their flags, and the program's own names.

use rustyline::Context;
use rustyline::completion::Completer;

use super::commands::{self, Takes};
use super::output::on_one_line;
use super::session::Session;

const WORD_SEPARATORS: [char; 5] = [' ', '\t', ';', '!', '&'];

/// The names that have a meaning at one pause.
pub struct Names {
    methods: Vec<String>,
    labels: Vec<String>,
    variables: Vec<String>,
}

impl Names {
    pub fn known_to(session: &mut Session) -> Self {
        let vm = &mut session.vm;
        let mut variables = vm.variables(session.selected_frame).unwrap_or_default();
        variables.extend(vm.statics());
        Self {
            methods: vm.method_names(),
            labels: vm.labels(None).unwrap_or_default(),
            variables: variables
                .into_iter()
                .map(|variable| variable.name)
                .collect(),
        }
    }

    /// What may come after these words of a command.
    fn choices_after(&self, words: &[&str]) -> Vec<&str> {
        let [name, arguments @ ..] = words else {
            return commands::names();
        };
        let Some(command) = commands::find(name) else {
            return Vec::new();
        };
        let lists: &[&[String]] = match (command.takes, arguments) {
            (Takes::Command, _) => return commands::names(),
            (Takes::Place, ["move", ..]) => &[&self.variables],
            (Takes::Place, _) => &[&self.methods, &self.labels],
            (Takes::Method, []) => &[&self.methods],
            (Takes::Method | Takes::Value, _) => &[&self.variables],
            (Takes::Words | Takes::Nothing, _) => &[],
        };
        let mut choices: Vec<&str> = lists
            .iter()
            .copied()
            .flatten()
            .map(String::as_str)
            .collect();
        for keyword in command.keywords() {
            let is_flag = keyword.starts_with('-');
            if is_flag || arguments.is_empty() {
                choices.push(keyword);
            }
        }
        choices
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
        let separator = line[..cursor].rfind(WORD_SEPARATORS);
        let word_start = separator.map_or(0, |separator| separator + 1);
        let typed = &line[word_start..cursor];
        let command = line[..word_start].rsplit(';').next().unwrap_or_default();
        let earlier_words: Vec<&str> = command
            .trim_end_matches(['!', '&'])
            .split_whitespace()
            .collect();

        let mut candidates = Vec::new();
        for choice in self.choices_after(&earlier_words) {
            if choice.starts_with(typed) {
                candidates.push(on_one_line(choice));
            }
            // A method or a static can be named without its type.
            if let Some((_, member)) = choice.rsplit_once("::")
                && !typed.is_empty()
                && member.starts_with(typed)
            {
                candidates.push(on_one_line(member));
            }
        }
        candidates.sort();
        candidates.dedup();
        Ok((word_start, candidates))
    }
}

impl rustyline::Helper for Names {}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
