//! The options of SOS's commands. One list for each command gives its parser, help and completion.
//!
//! As in SOS, an option may be in any case, and may stand before or after the operands.

use crate::debug::error::{CommandError, CommandResult};
use crate::debug::words::number;

pub struct Flag {
    /// As in `-stat -summary` or `-type TEXT`: its name, any other names, and what its value is.
    pub form: &'static str,
    pub support: Support,
    /// What it does, or else why it does nothing.
    pub help: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Support {
    Works,
    /// What it asks for always holds here, so it is taken and changes nothing.
    Needless,
    Refused,
}

/// Every command takes it, as many of SOS's do.
static MARKUP: Flag = Flag::needless("/d", "there are no hyperlinks");

impl Flag {
    pub const fn new(form: &'static str, help: &'static str) -> Self {
        Self {
            form,
            support: Support::Works,
            help,
        }
    }

    pub const fn needless(form: &'static str, reason: &'static str) -> Self {
        Self {
            support: Support::Needless,
            ..Self::new(form, reason)
        }
    }

    pub const fn refused(form: &'static str, reason: &'static str) -> Self {
        Self {
            support: Support::Refused,
            ..Self::new(form, reason)
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.form
            .split(' ')
            .filter(|word| word.starts_with(['-', '/']))
    }

    fn name(&self) -> &'static str {
        self.names().next().unwrap_or_default()
    }

    fn takes_value(&self) -> bool {
        self.names().count() < self.form.split(' ').count()
    }
}

/// What follows a command's name, sorted into options and operands.
#[derive(Default)]
pub struct Arguments<'a> {
    given: Vec<GivenFlag<'a>>,
    pub operands: Vec<String>,
}

struct GivenFlag<'a> {
    name: &'static str,
    value: &'a str,
}

impl<'a> Arguments<'a> {
    pub fn parse(command: &str, known: &[&Flag], text: &'a str) -> CommandResult<Self> {
        let mut arguments = Self::default();
        let mut words = words_of(text).into_iter();
        while let Some(word) = words.next() {
            if !is_flag(word) {
                arguments.add_operand(word);
                continue;
            }
            let flag = find_flag(command, known, word)?;
            let mut value = "";
            if flag.takes_value() {
                let missing = || CommandError::new(format!("`{word}` needs a value"));
                value = words.next().ok_or_else(missing)?;
            }
            arguments.given.push(GivenFlag {
                name: flag.name(),
                value,
            });
        }
        Ok(arguments)
    }

    /// An expression such as `text + 8` or `items[ 2 ]` is one operand, although it has spaces.
    fn add_operand(&mut self, word: &str) {
        match self.operands.last_mut() {
            Some(last)
                if last.ends_with(['+', '-', '&', '[', ','])
                    || word.starts_with(['+', '-', ']']) =>
            {
                last.push(' ');
                last.push_str(word);
            }
            _ => self.operands.push(word.to_owned()),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    pub fn has_any_flag(&self) -> bool {
        !self.given.is_empty()
    }

    /// The last, if the option is repeated.
    pub fn value(&self, name: &str) -> Option<&'a str> {
        let flag = self.given.iter().rfind(|flag| flag.name == name)?;
        Some(flag.value)
    }

    pub fn number<T: TryFrom<i128>>(&self, name: &str) -> CommandResult<Option<T>> {
        self.value(name).map(number).transpose()
    }

    /// Empty if there are not so many.
    pub fn operand(&self, index: usize) -> &str {
        self.operands.get(index).map_or("", String::as_str)
    }
}

/// Splits at spaces. A word in single or double quotes may hold spaces, and loses its quotes.
fn words_of(mut text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    loop {
        text = text.trim_start();
        let Some(first) = text.chars().next() else {
            return words;
        };
        let quoted = match first {
            '"' | '\'' => text[1..].split_once(first),
            _ => None,
        };
        let (word, rest) = quoted
            .or_else(|| text.split_once(char::is_whitespace))
            .unwrap_or((text, ""));
        words.push(word);
        text = rest;
    }
}

/// `-8` is a part of an expression, and `/src/Main.cs:7` is a place.
fn is_flag(word: &str) -> bool {
    match word.as_bytes() {
        [b'/', letter] | [b'-', b'-', letter, ..] | [b'-', letter, ..] => {
            letter.is_ascii_alphabetic()
        }
        _ => false,
    }
}

fn find_flag<'a>(command: &str, known: &[&'a Flag], word: &str) -> CommandResult<&'a Flag> {
    let spelling = word
        .strip_prefix('-')
        .filter(|rest| rest.starts_with('-'))
        .unwrap_or(word);
    let mut flags = known.iter().copied().chain([&MARKUP]);
    match flags.find(|flag| flag.names().any(|name| name.eq_ignore_ascii_case(spelling))) {
        Some(flag) if flag.support == Support::Refused => Err(CommandError::new(format!(
            "`{command} {}` has no meaning here: {}",
            flag.name(),
            flag.help
        ))),
        Some(flag) => Ok(flag),
        None => Err(
            CommandError::new(format!("`{command}` does not take `{word}`"))
                .with_help(format!("`help {command}` gives its arguments"))
                .suggesting(word, known.iter().flat_map(|flag| flag.names())),
        ),
    }
}
