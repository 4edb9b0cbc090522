//! `cilvm verify`: lists a program's errors without running it.

use cilvm::Error;

use crate::arguments::Sources;
use crate::dotnet::Purpose;
use crate::exit_code;
use crate::render::Renderer;
use crate::streams::{self, printable, say};
use crate::wording::counted;

const NO_ENTRY_POINT: &str = "note: there is no `.entrypoint`, so this runs only beside another \
                              file, or with --entry Type::Method";

#[derive(clap::Args)]
pub struct VerifyArguments {
    #[command(flatten)]
    sources: Sources,
    /// Also track classes, element types and the targets of managed pointers, as ILVerify does
    #[arg(long)]
    strict: bool,
    /// Print the bytecode that each method becomes
    #[arg(long)]
    bytecode: bool,
    /// Print the bytecode with every optimisation off
    #[arg(long, requires = "bytecode")]
    no_optimize: bool,
}

pub fn run(arguments: &VerifyArguments, renderer: &Renderer) -> Result<u8, Error> {
    let builder = arguments.sources.gather(Purpose::Read).into_builder()?;
    let verification = if arguments.strict {
        builder.verify_strict()?
    } else {
        builder.verify()?
    };
    if arguments.bytecode {
        let listing = verification.bytecode(!arguments.no_optimize)?;
        streams::print(printable(&listing).as_bytes());
    }
    let methods = counted(verification.method_count(), "method");
    let has_entry_point = verification.has_entry_point();
    let code = match verification.into_program() {
        Ok(_) => {
            say(&format!("no errors in {methods}"));
            exit_code::SUCCESS
        }
        Err(error) => {
            renderer.report(&error);
            let errors = counted(error.diagnostics().len(), "error");
            say(&format!("\nfound {errors}"));
            error.exit_code()
        }
    };
    if !has_entry_point {
        say(NO_ENTRY_POINT);
    }
    Ok(code)
}
