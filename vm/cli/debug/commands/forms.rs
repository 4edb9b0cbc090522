//! The forms of a command's arguments, as `help` shows them: `[-all] OBJECT`, one form to a line.
//!
//! A word in capitals stands for something else. Any other is a keyword, and is typed as it stands.

use crate::debug::error::CommandError;

pub fn keywords(forms: &str) -> impl Iterator<Item = &str> {
    forms
        .split([' ', '\n', '[', ']'])
        .filter(|word| word.contains(char::is_lowercase))
}

pub fn unknown_flag(command: &str, forms: &str, flag: &str) -> CommandError {
    CommandError::new(format!("`{command}` does not take `{flag}`"))
        .with_help(format!("`help {command}` gives its arguments"))
        .suggesting(flag, keywords(forms))
}
