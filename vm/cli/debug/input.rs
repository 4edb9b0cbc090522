//! Where commands come from: first `-c`, then the prompt or a pipe.

use std::collections::VecDeque;
use std::io::{self, BufRead, IsTerminal, Read};

use super::arguments::DebugArguments;
use super::output::print;
use super::prompt::{PROMPT, Prompt};
use super::session::Session;
use super::words::split_outside_quotes;

/// A longer line is read in pieces, so that a pipe with no line ends cannot fill the memory.
const MAX_PIPED_LINE: u64 = 1 << 20;

pub struct Input {
    waiting: VecDeque<String>,
    /// Commands that were not typed are echoed after a prompt, which makes the output a transcript.
    were_typed: bool,
    /// There is one only on a terminal.
    prompt: Option<Prompt>,
}

impl Input {
    pub fn new(arguments: &DebugArguments) -> Self {
        // Where the program's text came through stdin, the user may still be at a terminal.
        let has_terminal = io::stdin().is_terminal()
            || (arguments.run.sources.reads_stdin() && io::stderr().is_terminal());
        let mut input = Self {
            waiting: VecDeque::new(),
            were_typed: false,
            prompt: if has_terminal { Prompt::open() } else { None },
        };
        for script in &arguments.commands {
            input.queue(script);
        }
        input
    }

    /// Returns `None` at the end of the input.
    pub fn next_command(&mut self, session: &mut Session) -> Option<String> {
        while self.waiting.is_empty() {
            let line = match &mut self.prompt {
                Some(prompt) => prompt.read(session)?,
                None => read_piped(session)?,
            };
            self.were_typed = self.prompt.is_some();
            self.queue(&line);
        }
        let command = self.waiting.pop_front()?;
        if !self.were_typed {
            print(format!("{PROMPT}{command}"));
        }
        Some(command)
    }

    /// A `;` separates commands, and a line that starts with `#` is a comment.
    fn queue(&mut self, script: &str) {
        for line in script.lines() {
            if !line.trim_start().starts_with('#') {
                let commands = split_outside_quotes(line, |character| character == ';');
                self.waiting.extend(commands.into_iter().map(str::to_owned));
            }
        }
    }
}

fn read_piped(session: &Session) -> Option<String> {
    // No program is running to be paused, so Ctrl-C must count as a second press, which ends cilvm.
    session.set_interrupted(true);
    let mut line = Vec::new();
    let mut stdin = io::stdin().lock().take(MAX_PIPED_LINE);
    let length = stdin.read_until(b'\n', &mut line).ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
}
