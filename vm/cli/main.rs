//! The `cilvm` command. Stdout belongs to the program; all that cilvm says goes to stderr.
#![forbid(unsafe_code)]

mod arguments;
mod bug;
mod check;
mod completions;
mod debug;
mod examples;
mod findings;
mod fitting;
mod interrupt;
mod outputs;
mod render;
mod run;
mod streams;
mod test;
mod verify;
mod watching;

use std::process::ExitCode;

use arguments::{Cli, Command};
use render::Renderer;

fn main() -> ExitCode {
    let code = match Cli::read() {
        Ok(cli) => run_command(&cli),
        Err(help_or_mistake) => {
            streams::finish_printing(help_or_mistake.print());
            help_or_mistake.exit_code() as u8
        }
    };
    ExitCode::from(streams::final_exit_code(code))
}

fn run_command(cli: &Cli) -> u8 {
    let command = || {
        let renderer = Renderer::new(cli.color);
        execute(&cli.command, &renderer).unwrap_or_else(|error| {
            renderer.report(&error);
            error.exit_code()
        })
    };
    bug::exit_code_of(command, render::say)
}

fn execute(command: &Command, renderer: &Renderer) -> Result<u8, cilvm::Error> {
    match command {
        Command::Run(arguments) => run::run(arguments),
        Command::Check(arguments) => check::run(arguments),
        Command::Verify(arguments) => verify::run(arguments, renderer),
        Command::Debug(arguments) => debug::run(arguments, renderer),
        Command::Test(arguments) => test::run(arguments, renderer),
        Command::Completions { shell } => Ok(completions::run(*shell)),
    }
}
