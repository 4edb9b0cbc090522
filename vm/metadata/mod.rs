//! What an assembly says: declarations, bodies, opcodes and attributes, whatever they were read
//! from.
#![forbid(unsafe_code)]

mod body;
mod declarations;
mod display;
pub mod opcodes;

pub use body::*;
pub use declarations::*;
