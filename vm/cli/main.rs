//! The `cilvm` command. Stdout belongs to the program; all that cilvm says goes to stderr.
//!
//! It uses only the library's public API, and two files of wording that it compiles for itself.
#![forbid(unsafe_code)]

mod arguments;
mod bench;
mod bug;
mod check;
mod command_line;
mod completions;
mod debug;
mod dotnet;
mod examples;
mod exit_code;
mod findings;
mod il;
mod inputs;
mod interrupt;
#[path = "../numerals.rs"]
mod numerals;
mod outputs;
mod parallel;
mod progress;
mod render;
mod replay;
mod run;
mod seeds;
#[path = "../spelling.rs"]
mod spelling;
mod startup;
mod streams;
mod test;
mod verify;
#[path = "../wording.rs"]
mod wording;

use std::process::ExitCode;

use cilvm::Error;

use command_line::{Command, CommandLine};
use render::Renderer;

fn main() -> ExitCode {
    let code = match CommandLine::read() {
        Ok(command_line) => bug::catch(|| run_and_report(&command_line), streams::say),
        Err(help_or_mistake) => {
            streams::finish_printing(help_or_mistake.print());
            help_or_mistake.exit_code() as u8
        }
    };
    ExitCode::from(streams::final_exit_code(code))
}

fn run_and_report(command_line: &CommandLine) -> u8 {
    let renderer = Renderer::new(command_line.color);
    match dispatch(&command_line.command, &renderer) {
        Ok(code) => code,
        Err(error) => {
            renderer.report(&error);
            error.exit_code()
        }
    }
}

fn dispatch(command: &Command, renderer: &Renderer) -> Result<u8, Error> {
    match command {
        Command::Run(arguments) => run::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Verify(arguments) => verify::run(arguments, renderer),
        Command::Il(arguments) => il::run(arguments),
        Command::Debug(arguments) => debug::run(arguments, renderer),
        Command::Test(arguments) => test::run(arguments, renderer),
        Command::Bench(arguments) => bench::run(arguments),
        Command::Completions { shell } => Ok(completions::run(*shell)),
    }
}
