//! The prompt on a terminal, with line editing, completion and history.
//!
//! History is a convenience: a file of it that is missing or cannot be written stops nothing.

use std::io::{self, ErrorKind, IsTerminal};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::commands;
use super::completion::Names;
use super::output::print;
use super::session::Session;

pub const PROMPT: &str = "(cilvm) ";
const HISTORY_FILE: &str = ".cilvm_history";

pub struct Prompt {
    editor: Editor<Names, FileHistory>,
    history_file: Option<PathBuf>,
    /// The command that an empty line does again.
    repeatable: Option<String>,
}

impl Prompt {
    pub fn open() -> Option<Self> {
        // A redirected stdout is the program's, and must not get the prompt.
        let behavior = if io::stdin().is_terminal() && io::stdout().is_terminal() {
            Behavior::Stdio
        } else {
            Behavior::PreferTerm
        };
        let config = Config::builder()
            .behavior(behavior)
            .completion_type(CompletionType::List)
            .auto_add_history(true)
            .build();
        let mut editor = Editor::with_config(config).ok()?;
        let history_file = std::env::home_dir().map(|home| home.join(HISTORY_FILE));
        if let Some(file) = &history_file {
            let _ = editor.load_history(file);
        }
        print("Type `help` for the commands.");
        Some(Self {
            editor,
            history_file,
            repeatable: None,
        })
    }

    /// The line is empty if the user gave it up, and there is none at the end of the input.
    pub fn read(&mut self, session: &mut Session) -> Option<String> {
        session.set_interrupted(false);
        self.editor.set_helper(Some(Names::known_to(session)));
        match self.editor.readline(PROMPT) {
            Ok(line) if line.trim().is_empty() => Some(self.repeatable.clone().unwrap_or_default()),
            Ok(line) => {
                if let Some(file) = &self.history_file {
                    let _ = self.editor.append_history(file);
                }
                self.repeatable = commands::is_repeatable(&line).then(|| line.clone());
                Some(line)
            }
            Err(ReadlineError::Interrupted) => Some(String::new()),
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                print("That was not UTF-8.");
                Some(String::new())
            }
            Err(_) => None,
        }
    }
}
