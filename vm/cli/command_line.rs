//! The list of commands. Each command declares its own arguments, and doc comments are help text.

use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use clap::{ColorChoice, Parser, Subcommand};

use crate::arguments::RunArguments;
use crate::bench::BenchArguments;
use crate::check::CheckArguments;
use crate::debug::DebugArguments;
use crate::dotnet::{has_program_name, has_project};
use crate::examples;
use crate::il::IlArguments;
use crate::streams::printable;
use crate::test::TestArguments;
use crate::verify::VerifyArguments;

#[derive(Parser)]
#[command(version, about, after_help = examples::CILVM)]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Command,
    /// When to colour cilvm's own messages
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        display_order = 100
    )]
    pub color: ColorChoice,
}

// Building the arguments of every command would take a tenth of a small program's time.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum Command {
    /// Run a program
    #[command(after_help = examples::RUN)]
    Run(RunArguments),
    /// Run a program and report memory hazards
    #[command(after_help = examples::CHECK)]
    Check(CheckArguments),
    /// Run nothing, and list every error and everything unsupported
    #[command(after_help = examples::VERIFY)]
    Verify(VerifyArguments),
    /// Print an assembly, a type or a method as IL text
    #[command(after_help = examples::IL)]
    Il(IlArguments),
    /// Stop, step and inspect the heap
    #[command(after_help = examples::DEBUG)]
    Debug(DebugArguments),
    /// Run a project's unit tests under `check`, or programs that state what they expect
    #[command(after_help = examples::TEST)]
    Test(TestArguments),
    /// Time a program or its methods, and count their instructions and allocations
    #[command(after_help = examples::BENCH)]
    Bench(BenchArguments),
    /// Print a script that completes cilvm's commands and options in a shell
    #[command(after_help = examples::COMPLETIONS)]
    Completions { shell: clap_complete::Shell },
}

impl CommandLine {
    pub fn read() -> Result<Self, clap::Error> {
        Self::try_parse().map_err(suggest_run)
    }
}

/// Tells someone who wrote `cilvm app.cs` or `cilvm .` which command is missing.
fn suggest_run(mut error: clap::Error) -> clap::Error {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (has_program_name(Path::new(word)) || has_project(Path::new(word)))
    {
        let tip = format!("to run it, write 'cilvm run {}'", printable(word));
        let tips = ContextValue::StyledStrs(vec![tip.into()]);
        error.insert(ContextKind::Suggested, tips);
    }
    error
}
