//! One command: how it is carried out, and how `help` explains it.

use super::flags::{Arguments, Flag, Support};
use crate::debug::error::{CommandError, CommandResult};
use crate::debug::output::print;
use crate::debug::session::Session;

pub struct Command {
    /// Its own name, then its aliases, with spaces between. One with a `!` counts only after that.
    pub(super) names: &'static str,
    /// Each form of its operands on a line. A word in capitals stands for something else, and any
    /// other is a keyword.
    pub(super) forms: &'static str,
    pub takes: Takes,
    pub(super) action: Action,
    /// The first line is the summary.
    pub(super) help: &'static str,
}

/// What a command's operands name, for completion.
#[derive(Clone, Copy)]
pub enum Takes {
    /// Numbers and keywords, or nothing at all.
    Words,
    Value,
    Place,
    Method,
    Type,
    Command,
}

pub enum Action {
    /// It reads the text of its arguments by itself.
    OnText(fn(&mut Session, &str) -> CommandResult),
    /// It has options, which come in groups that commands share.
    OnArguments(
        fn(&mut Session, &Arguments) -> CommandResult,
        &'static [&'static [Flag]],
    ),
    /// One of SOS's that has no meaning here. Its help says why, and what stands for it.
    Refused,
}

impl Command {
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.names.split(' ')
    }

    pub fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.action, Action::Refused)
    }

    pub fn keywords(&self) -> impl Iterator<Item = &'static str> + use<> {
        let words = self.forms.split([' ', '\n', '[', ']']);
        words.filter(|word| word.contains(char::is_lowercase))
    }

    pub fn flags(&self) -> Vec<&'static Flag> {
        match self.action {
            Action::OnArguments(_, groups) => groups.iter().copied().flatten().collect(),
            Action::OnText(_) | Action::Refused => Vec::new(),
        }
    }

    pub(super) fn summary(&self) -> &'static str {
        self.help.lines().next().unwrap_or_default()
    }

    /// `name` is what the user has called it.
    pub(super) fn carry_out(&self, session: &mut Session, name: &str, text: &str) -> CommandResult {
        match self.action {
            Action::OnText(action) => {
                self.check_operand_count(usize::from(!text.is_empty()))?;
                action(session, text)
            }
            Action::OnArguments(action, _) => {
                let arguments = Arguments::parse(self.name(), &self.flags(), text)?;
                self.check_operand_count(arguments.operands.len())?;
                action(session, &arguments)
            }
            Action::Refused => Err(CommandError::new(self.refusal(name))),
        }
    }

    fn refusal(&self, name: &str) -> String {
        format!("SOS's `{name}` has no meaning here: {}", self.help)
    }

    fn check_operand_count(&self, count: usize) -> CommandResult {
        let needs_one = !self.forms.is_empty() && !self.forms.starts_with('[');
        let counts = self.forms.lines().map(|form| form.split(' ').count());
        match counts.max() {
            _ if count == 0 && needs_one => Err(self.misused("needs an argument")),
            None if count > 0 => Err(self.misused("takes no arguments")),
            Some(most) if count > most => Err(self.misused("has too many arguments")),
            _ => Ok(()),
        }
    }

    fn misused(&self, mistake: &str) -> CommandError {
        CommandError::new(format!("`{}` {mistake}", self.name()))
            .with_help(format!("write `{}`", self.usages().join("`, `")))
    }

    fn usages(&self) -> Vec<String> {
        let mut start = self.name().to_owned();
        if self
            .flags()
            .iter()
            .any(|flag| flag.support == Support::Works)
        {
            start += " [OPTION...]";
        }
        self.forms
            .split('\n')
            .map(|form| format!("{start} {form}").trim_end().to_owned())
            .collect()
    }

    /// `name` is what the user has called it.
    pub(super) fn explain(&self, name: &str) {
        if self.is_refused() {
            print(self.refusal(name));
            return;
        }
        for usage in self.usages() {
            print(usage);
        }
        for line in self.help.lines() {
            print(format!("  {line}"));
        }
        self.explain_flags();
        let aliases: Vec<&str> = self.names().skip(1).collect();
        if !aliases.is_empty() {
            print(format!("  Also called: {}", aliases.join(", ")));
        }
    }

    fn explain_flags(&self) {
        let flags = self.flags();
        let width = flags.iter().map(|flag| flag.form.len()).max().unwrap_or(0);
        for (support, verdict) in [
            (Support::Works, ""),
            (Support::Needless, "Changes nothing: "),
            (Support::Refused, "Has no meaning here: "),
        ] {
            for flag in flags.iter().filter(|flag| flag.support == support) {
                print(format!("    {:width$}  {verdict}{}", flag.form, flag.help));
            }
        }
    }
}
