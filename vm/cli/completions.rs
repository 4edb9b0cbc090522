//! `cilvm completions`: prints a shell's script for Tab.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::command_line::CommandLine;
use crate::{exit_code, streams};

pub fn run(shell: Shell) -> u8 {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    let mut command = CommandLine::command();
    clap_complete::generate(shell, &mut command, env!("CARGO_BIN_NAME"), &mut script);
    streams::print(&script);
    exit_code::SUCCESS
}
