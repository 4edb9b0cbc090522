//! `cilvm debug`: reads commands, and carries them out on a paused program through the public API
//! alone.

mod breakpoints;
mod commands;
mod completion;
mod expression;
mod frames;
mod heap;
mod input;
mod objects;
mod output;
mod running;
mod session;

use std::path::PathBuf;

use cilvm::Error;

use crate::arguments::RunArguments;
use crate::render::Renderer;
use input::Input;
use session::Session;

#[derive(clap::Args)]
#[group(id = "debug")]
pub struct Arguments {
    #[command(flatten)]
    run: RunArguments,
    /// Carry this out before any commands from stdin; it may be repeated, and `;` separates
    /// commands
    #[arg(
        short,
        long = "command",
        value_name = "COMMAND",
        allow_hyphen_values = true
    )]
    commands: Vec<String>,
    /// What the program reads from the console; without it, the terminal if there is one, and else
    /// nothing
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Look for memory hazards as `check` does, and stop at the first with the heap as it was
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, renderer: &Renderer) -> Result<u8, Error> {
    let mut session = Session::start(arguments, renderer)?;
    let mut input = Input::new(arguments);
    while !session.has_quit
        && let Some(line) = input.next_command(&mut session)
    {
        session.set_interrupted(false);
        if let Err(complaint) = commands::carry_out(&mut session, &line) {
            complaint.show(renderer);
        }
    }
    session.close()
}
