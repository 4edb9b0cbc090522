//! What an assembly says: declarations, bodies, opcodes and attributes, whatever they were read
//! from.
#![forbid(unsafe_code)]

mod body;
mod declarations;
mod display;
pub mod opcodes;
mod references;
mod tokens;

pub use body::*;
pub use declarations::*;
pub use opcodes::Opcode;
pub use references::{InstructionId, MemberUse, References};
pub use tokens::{MetadataToken, Table};
