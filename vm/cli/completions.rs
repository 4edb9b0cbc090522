//! `cilvm completions`

use clap::CommandFactory;
use clap_complete::Shell;

use crate::arguments::Cli;
use crate::streams;

pub fn run(shell: Shell) -> u8 {
    // The generator panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(
        shell,
        &mut Cli::command(),
        env!("CARGO_BIN_NAME"),
        &mut script,
    );
    streams::print(&script);
    0
}
