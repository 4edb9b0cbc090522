//! `cilvm test`: runs a project's unit tests, and programs that state what they expect.

mod arguments;
mod command;
mod discovery;
mod filter;
mod jobs;
mod program;
mod record;
mod results;
mod selection;
mod unit;

pub use arguments::TestArguments;
pub use command::run;
