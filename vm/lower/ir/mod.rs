//! The intermediate form: blocks of statements over variables that have no frame slots yet.
//!
//! What keeps an object alive is part of the form, so that no pass can change it by accident. A
//! *held* variable is a root for the whole method. The other roots are listed in the `keep` of each
//! statement at which there can be a collection. The importer takes them from the IL alone,
//! whatever it inlines.

mod access;
mod flow;
mod graph;
mod links;
mod liveness;
mod statement;
mod validate;
mod variable;

pub use super::code::{Catches, Clause};
pub use access::Access;
pub use flow::{FlowGraph, Node};
pub use graph::{Block, BlockId, Graph};
pub use links::reached_variables;
pub use liveness::{LiveSet, Liveness, MAX_FOLLOWED, hold_if_too_many};
pub use statement::{Action, Operand, Operands, Place, Statement, Use};
pub use validate::validate;
pub use variable::{Home, Var, VarInfo};
