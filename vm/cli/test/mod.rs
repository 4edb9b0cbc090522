//! `cilvm test`: runs programs, and compares what each does with what it states.

mod case;
mod comments;
mod diff;
mod directive;
mod discovery;
mod expectations;
mod expected_output;
mod runner;
mod setup;
mod verdict;

pub use runner::{TestArguments, run};
