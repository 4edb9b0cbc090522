//! The intermediate form: blocks of statements over variables that have no frame slots yet.
//!
//! What keeps an object alive is part of the form, so that no pass can change it by accident. A
//! *held* variable is a root for the whole method. The other roots are listed in the `keep` of each
//! statement at which there can be a collection. The importer takes them from the IL alone,
//! whatever it inlines.

mod access;
mod flow;
mod graph;
mod statement;
mod validate;
mod variable;

pub use super::code::{Catches, Clause};
pub use access::Access;
pub use flow::{FlowGraph, Node};
pub use graph::{Block, BlockId, Graph};
pub use statement::{Inst, Kind, Operand, Operands, Place, Use};
pub use validate::validate;
pub use variable::{Home, Var, VarInfo};

use crate::metadata::Position;

/// The position of code that runs before a method's first instruction.
pub const PROLOGUE: Position = Position::MAX;

/// The value of an `Op`'s fields `d` and `e`.
pub const fn fields(d: u32, e: u32) -> u64 {
    d as u64 | (e as u64) << 32
}
