//! `cilvm il`: prints an assembly, a type or a method as IL text.

use std::io;

use cilvm::Error;

use crate::arguments::Sources;
use crate::dotnet::Purpose;
use crate::exit_code;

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
}

pub fn run(arguments: &IlArguments) -> Result<u8, Error> {
    let inputs = arguments.sources.gather(Purpose::Read);
    let mut listing = inputs.into_builder()?.listing()?;
    for name in &arguments.types {
        listing = listing.with_type(name)?;
    }
    for name in &arguments.methods {
        listing = listing.with_method(name)?;
    }
    listing.write_to(io::stdout().lock())?;
    Ok(exit_code::SUCCESS)
}
