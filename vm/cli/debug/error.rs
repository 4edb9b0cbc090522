//! Why a command did nothing. Such an error never ends the debugger.

use cilvm::{Diagnostic, Error};

use super::output::print;
use crate::render::{Renderer, new_diagnostic};
use crate::spelling;

pub type CommandResult<T = ()> = Result<T, CommandError>;

pub struct CommandError(Box<Diagnostic>);

impl CommandError {
    pub fn new(message: impl Into<String>) -> Self {
        Self(Box::new(new_diagnostic(message, None)))
    }

    pub fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Puts the nearest of `known` in place of the help, if it is only a slip away from `word`.
    pub fn suggesting<'a>(self, word: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match spelling::closest(word, known) {
            Some(meant) => self.with_help(format!("did you mean `{meant}`?")),
            None => self,
        }
    }

    pub fn show(&self, renderer: &Renderer) {
        let diagnostic = &self.0;
        if diagnostic.location.is_some() {
            renderer.show(diagnostic);
            return;
        }
        print(format!("error: {}", diagnostic.message));
        if let Some(help) = &diagnostic.help {
            print(format!(" help: {help}"));
        }
    }
}

impl From<Error> for CommandError {
    fn from(error: Error) -> Self {
        Self(Box::new(error.diagnostics()[0].clone()))
    }
}
