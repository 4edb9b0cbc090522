//! Looks at a machine from outside: where it is in the source, what its variables hold, and what is
//! on its heap.
#![forbid(unsafe_code)]

mod diagnostic;
mod finding;
mod location;
pub mod report;
pub mod state;
mod symbols;
pub mod testing;

pub use diagnostic::{Diagnostic, Label};
pub use finding::Finding;
pub use location::{Location, StackFrame};
pub use symbols::Symbols;
