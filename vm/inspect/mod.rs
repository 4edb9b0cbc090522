//! Looks at a machine from outside: where it is in the source, what its variables hold, and what is
//! on its heap.
//!
//! This is the lowest folder that shows source text. Below it, an instruction is only a method and
//! an IL offset.
#![forbid(unsafe_code)]

mod compiled;
mod diagnostic;
mod evidence;
mod finding;
mod fingerprints;
mod line_starts;
mod location;
mod mention;
mod plain_report;
pub mod profile;
pub mod report;
mod stack_frame;
pub mod state;
mod symbols;
pub mod testing;

pub use diagnostic::{Diagnostic, Label, ThreadStack};
pub use finding::Finding;
pub use location::{Location, LocationKind};
pub use stack_frame::StackFrame;
pub use symbols::Symbols;
