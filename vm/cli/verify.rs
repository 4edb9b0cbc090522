//! `cilvm verify`

use cilvm::Error;

use crate::arguments::Sources;
use crate::render::{Renderer, counted, printable, say};
use crate::streams;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    sources: Sources,
    /// Print the bytecode that each method becomes
    #[arg(long)]
    bytecode: bool,
    /// Print the bytecode with every optimisation off
    #[arg(long, requires = "bytecode")]
    no_optimize: bool,
}

pub fn run(arguments: &Arguments, renderer: &Renderer) -> Result<u8, Error> {
    let verification = arguments.sources.builder().verify()?;
    if arguments.bytecode {
        streams::print(printable(&verification.bytecode(!arguments.no_optimize)?).as_bytes());
    }
    let methods = counted(verification.method_count(), "method");
    let is_library = !verification.has_entry_point();
    let (verdict, code) = match verification.into_program() {
        Ok(_) => (format!("no errors in {methods}"), 0),
        Err(error) => {
            renderer.report(&error);
            (
                format!("\nfound {}", counted(error.diagnostics().len(), "error")),
                error.exit_code(),
            )
        }
    };
    say(&verdict);
    if is_library {
        say(
            "note: there is no `.entrypoint`, so this runs only beside another file, or with --entry Type::Method",
        );
    }
    Ok(code)
}
