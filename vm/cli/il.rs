//! `cilvm il`: prints an assembly, a type or a method as IL text.

use std::io;

use cilvm::Error;

use crate::arguments::Sources;
use crate::dotnet::Purpose;
use crate::exit_code;
use crate::streams::say;
use crate::wording::escaped;

#[derive(clap::Args)]
pub struct IlArguments {
    #[command(flatten)]
    sources: Sources,
    /// Print only this type, with all that is in it; may be repeated
    #[arg(long = "type", value_name = "NAME")]
    types: Vec<String>,
    /// Print only this method, with its lambdas, local functions and state machines; may be
    /// repeated
    #[arg(long = "method", value_name = "TYPE::METHOD")]
    methods: Vec<String>,
    /// Put the C# or F# lines among the instructions, and name the locals, by the PDB
    #[arg(long)]
    source: bool,
}

pub fn run(arguments: &IlArguments) -> Result<u8, Error> {
    let inputs = arguments.sources.gather(Purpose::Print);
    let mut listing = inputs.into_builder()?.listing()?;
    for name in &arguments.types {
        listing = listing.with_type(name)?;
    }
    for name in &arguments.methods {
        listing = listing.with_method(name)?;
    }
    if arguments.source {
        listing = listing.with_source();
    }
    for note in listing.write_to(io::stdout().lock())? {
        say(&format!("note: {}", escaped(&note, &[])));
    }
    Ok(exit_code::SUCCESS)
}
