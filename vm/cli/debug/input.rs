//! Where commands come from: first `-c`, then the prompt or a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use super::completion::Names;
use super::output::print;
use super::session::Session;
use super::{Arguments, commands};

const PROMPT: &str = "(cilvm) ";
const HISTORY_FILE: &str = ".cilvm_history";
/// A longer line is read in pieces, so that a pipe with no line ends cannot fill the memory.
const MAX_LINE: u64 = 1 << 20;

pub struct Input {
    waiting: VecDeque<String>,
    /// Those that were not typed are printed after a prompt, which makes the output a transcript.
    echoes: bool,
    prompt: Option<Prompt>,
}

impl Input {
    pub fn new(arguments: &Arguments) -> Self {
        let program_took_stdin = arguments
            .run
            .sources
            .files
            .iter()
            .any(|file| file.as_os_str() == "-");
        let has_terminal =
            io::stdin().is_terminal() || program_took_stdin && io::stderr().is_terminal();
        Self {
            waiting: arguments
                .commands
                .iter()
                .flat_map(|script| commands_in(script))
                .collect(),
            echoes: true,
            prompt: has_terminal.then(Prompt::new).flatten(),
        }
    }

    pub fn next_command(&mut self, session: &mut Session) -> Option<String> {
        while self.waiting.is_empty() {
            self.echoes = self.prompt.is_none();
            let line = match &mut self.prompt {
                Some(prompt) => prompt.read(session)?,
                None => read_piped(session)?,
            };
            self.waiting = commands_in(&line).collect();
        }
        let command = self.waiting.pop_front()?;
        if self.echoes {
            print(format!("{PROMPT}{command}"));
        }
        Some(command)
    }
}

fn read_piped(session: &Session) -> Option<String> {
    // There is nothing to pause, so Ctrl-C counts as the second, which ends cilvm.
    session.set_interrupted(true);
    let mut line = Vec::new();
    let length = io::stdin()
        .lock()
        .take(MAX_LINE)
        .read_until(b'\n', &mut line)
        .ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}

/// Splits at `is_separator`, except between double quotes.
pub fn split_outside_quotes(
    text: &str,
    is_separator: fn(char) -> bool,
) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let mut is_escaped = false;
    let pieces = text.split(move |character| {
        is_quoted ^= character == '"' && !is_escaped;
        is_escaped = is_quoted && character == '\\' && !is_escaped;
        !is_quoted && is_separator(character)
    });
    pieces.map(str::trim).filter(|piece| !piece.is_empty())
}

/// A line that starts with `#` is a comment.
fn commands_in(script: &str) -> impl Iterator<Item = String> {
    let lines = script
        .lines()
        .filter(|line| !line.trim_start().starts_with('#'));
    lines
        .flat_map(|line| split_outside_quotes(line, |character| character == ';'))
        .map(str::to_owned)
}

struct Prompt {
    editor: Editor<Names, FileHistory>,
    history_file: Option<PathBuf>,
    /// What an empty line does again.
    repeated: String,
}

impl Prompt {
    fn new() -> Option<Self> {
        // A redirected stdout is the program's, and must not get the prompt.
        let is_direct = io::stdin().is_terminal() && io::stdout().is_terminal();
        let config = Config::builder()
            .behavior(if is_direct {
                Behavior::Stdio
            } else {
                Behavior::PreferTerm
            })
            .completion_type(CompletionType::List)
            .auto_add_history(true);
        let mut editor = Editor::with_config(config.build()).ok()?;
        let history_file = std::env::home_dir().map(|home| home.join(HISTORY_FILE));
        // History is a convenience: a file that is missing or cannot be written is no reason to
        // stop.
        let _ = history_file.as_ref().map(|file| editor.load_history(file));
        print("Type `help` for the commands.");
        Some(Self {
            editor,
            history_file,
            repeated: String::new(),
        })
    }

    fn read(&mut self, session: &mut Session) -> Option<String> {
        session.set_interrupted(false);
        self.editor.set_helper(Some(Names::known_to(session)));
        match self.editor.readline(PROMPT) {
            Ok(line) if line.trim().is_empty() => Some(self.repeated.clone()),
            Ok(line) => {
                let _ = self
                    .history_file
                    .as_ref()
                    .map(|file| self.editor.append_history(file));
                self.repeated = if commands::is_repeatable(&line) {
                    line.clone()
                } else {
                    String::new()
                };
                Some(line)
            }
            Err(ReadlineError::Interrupted) => Some(String::new()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                print("That was not UTF-8.");
                Some(String::new())
            }
            Err(_) => None,
        }
    }
}
