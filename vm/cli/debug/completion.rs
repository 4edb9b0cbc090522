//! What Tab offers: commands, their flags, and the program's own names.

use rustyline::Context;
use rustyline::completion::Completer;

use super::commands::{self, Support, Takes};
use super::output::on_one_line;
use super::session::Session;

const WORD_SEPARATORS: [char; 5] = [' ', '\t', ';', '!', '&'];

/// The names that have a meaning at one pause.
pub struct Names {
    methods: Vec<String>,
    labels: Vec<String>,
    /// Without their folders.
    sources: Vec<String>,
    variables: Vec<String>,
    types: Vec<String>,
}

impl Names {
    pub fn known_to(session: &mut Session) -> Self {
        let vm = &mut session.vm;
        let mut variables = vm.variables(session.selected_frame).unwrap_or_default();
        variables.extend(vm.statics());
        let paths = vm.source_names();
        let sources = paths
            .iter()
            .filter_map(|path| path.rsplit(['/', '\\']).next());
        Self {
            sources: sources.map(str::to_owned).collect(),
            methods: vm.method_names(),
            types: vm.types().into_iter().map(|ty| ty.name).collect(),
            labels: vm.labels(None).unwrap_or_default(),
            variables: variables
                .into_iter()
                .map(|variable| variable.name)
                .collect(),
        }
    }

    /// What may come after these words of a command.
    fn choices_after(&self, words: &[&str]) -> Choices<'_> {
        let [name, arguments @ ..] = words else {
            return Choices::of_commands();
        };
        let Some(command) = commands::find(name) else {
            return Choices::default();
        };
        let lists: &[&[String]] = match (command.takes, arguments) {
            (Takes::Command, []) => return Choices::of_commands(),
            (Takes::Command, _) => return self.choices_after(arguments),
            (Takes::Place, ["move", ..]) => &[&self.variables],
            (Takes::Place, _) => &[&self.methods, &self.labels, &self.sources],
            (Takes::Method, []) => &[&self.methods],
            (Takes::Method, _) => &[&self.methods, &self.variables],
            (Takes::Type, _) => &[&self.types, &self.variables],
            (Takes::Value, _) => &[&self.variables],
            (Takes::Words, _) => &[],
        };
        let mut choices = Choices::default();
        choices
            .usual
            .extend(lists.iter().copied().flatten().map(String::as_str));
        if arguments.is_empty() {
            choices
                .usual
                .extend(command.keywords().map(|keyword| keyword as &str));
        }
        for flag in command.flags() {
            choices.add(flag.names(), flag.support == Support::Works);
        }
        choices
    }
}

#[derive(Default)]
struct Choices<'a> {
    usual: Vec<&'a str>,
    /// Aliases, and what changes nothing or is refused. They are offered if nothing else fits.
    rare: Vec<&'a str>,
}

impl Choices<'_> {
    fn of_commands() -> Self {
        let mut choices = Self::default();
        for command in commands::all() {
            choices.add(command.names(), !command.is_refused());
        }
        choices
    }

    fn add(&mut self, names: impl Iterator<Item = &'static str>, works: bool) {
        for (index, name) in names.enumerate() {
            if works && index == 0 {
                self.usual.push(name);
            } else {
                self.rare.push(name);
            }
        }
    }

    fn starting_with(&self, typed: &str) -> Vec<String> {
        let mut candidates = Vec::new();
        for choice in &self.usual {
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
        for choices in [&self.usual, &self.rare] {
            if candidates.is_empty() {
                let fitting = choices
                    .iter()
                    .filter(|choice| starts_in_any_case(choice, typed));
                candidates.extend(fitting.map(|choice| on_one_line(choice)));
            }
        }
        candidates.sort();
        candidates.dedup();
        candidates
    }
}

fn starts_in_any_case(choice: &str, typed: &str) -> bool {
    let start = choice.get(..typed.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(typed))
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
        let candidates = self.choices_after(&earlier_words).starting_with(typed);
        Ok((word_start, candidates))
    }
}

impl rustyline::Helper for Names {}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
