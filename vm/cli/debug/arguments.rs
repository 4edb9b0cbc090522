//! The debugger's own options, and the machine's options that follow from them.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use cilvm::{Error, Options};

use crate::arguments::{RunArguments, read_input};

#[derive(clap::Args)]
pub struct DebugArguments {
    #[command(flatten)]
    pub run: RunArguments,
    /// Carry this out before any commands from stdin; it may be repeated, and `;` separates
    /// commands
    #[arg(
        short,
        long = "command",
        value_name = "COMMAND",
        allow_hyphen_values = true
    )]
    pub commands: Vec<String>,
    /// What the program reads from the console; without it, the terminal if there is one, and else
    /// nothing
    #[arg(long, value_name = "FILE")]
    pub input: Option<PathBuf>,
    /// Look for memory hazards as `check` does, and stop at the first with the heap as it was
    #[arg(long)]
    check: bool,
}

impl DebugArguments {
    pub fn options(&self) -> Result<Options, Error> {
        if self.run.recording.traces_instructions() {
            return Err(Error::usage(
                "`debug` does not take `--trace il`",
                Some("`step` shows each instruction".into()),
            ));
        }
        let options = self.run.options().check(self.check);
        match &self.input {
            Some(path) => Ok(options.input(read_input(path)?)),
            None if io::stdin().is_terminal() => Ok(options),
            // A pipe holds the debugger's commands, and the program must not read them.
            None => Ok(options.input("")),
        }
    }
}
