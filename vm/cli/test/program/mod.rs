//! Tests that are whole programs, each of which is compared with what it states.

mod case;
mod comments;
mod diff;
mod directive;
mod expectations;
mod expected_output;
mod judging;
mod running;
mod setup;

pub use case::{Case, output_path};
pub use running::ProgramTest;
