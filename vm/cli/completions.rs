//! `cilvm completions`

use std::io::{ErrorKind, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Cli;
use crate::render::say;

const CANNOT_WRITE: u8 = 2;

pub fn run(shell: Shell) -> u8 {
    // The generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), env!("CARGO_BIN_NAME"), &mut script);
    match std::io::stdout().write_all(&script) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            say(&format!("error: cannot write the script: {error}"));
            CANNOT_WRITE
        }
        _ => 0,
    }
}
