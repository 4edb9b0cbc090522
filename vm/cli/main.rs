//! The `cilvm` command. Stdout belongs to the program; all that cilvm says goes to stderr.
#![forbid(unsafe_code)]

mod arguments;
mod debug;
mod render;
mod run;
mod test;
mod verify;
mod watching;

use std::process::ExitCode;

use clap::Parser;

use arguments::{Cli, Command};
use render::Renderer;

/// What the process exits with after a bug in cilvm itself.
const INTERNAL_ERROR: u8 = 70;

fn main() -> ExitCode {
    let cli = Cli::parse();
    std::panic::set_hook(Box::new(|panic| render::say(&format!("error: this is a bug in cilvm: {panic}"))));
    let renderer = Renderer::new(cli.color);
    let outcome = std::panic::catch_unwind(|| match &cli.command {
        Command::Run(arguments) => run::run(arguments),
        Command::Verify(arguments) => verify::run(arguments, &renderer),
        Command::Debug(arguments) => debug::run(arguments, &renderer),
        Command::Test(arguments) => test::run(arguments, &renderer),
    });
    ExitCode::from(match outcome {
        Ok(Ok(code)) => code,
        Ok(Err(error)) => {
            renderer.report(&error);
            error.exit_code()
        }
        Err(_) => INTERNAL_ERROR,
    })
}
