//! The register bytecode: its operations, and the format of its instructions.
//!
//! Each operation is declared once, in `table`, or in `families` if it is one of a regular set.
//! Macros make the rest from those two: [`Op`], each row as data in `signature`, and the typed
//! views in [`operands`] and [`immediates`]. Only this module knows which field holds an operand.
#![cfg_attr(
    not(optimized),
    allow(dead_code, reason = "only fusion asks some of the questions")
)]

mod bits;
mod catalog;
mod checks;
#[cfg(not(optimized))]
mod eager_operand;
mod effects;
mod encoding;
mod families;
pub mod immediates;
mod instruction;
#[cfg(optimized)]
mod lazy_operand;
mod op;
pub mod operands;
mod operator;
mod remainder;
mod shared_access;
mod signature;
mod table;
#[cfg(test)]
mod tests;

#[cfg(not(optimized))]
use eager_operand as operand;
#[cfg(optimized)]
use lazy_operand as operand;

pub use bits::{Bits, Precision};
pub(crate) use catalog::with_every_op;
pub use checks::{Bounding, Calculation, Confinement, Copied, Decision, Route, Routes, Width};
pub use effects::{Effects, Goes, Keeps, Reads, Throws, Writes};
pub use encoding::{
    ArrayDimension, Combination, Distance, Encoding, INSTRUCTION_SIZE, ReferenceUse, SizedAccess,
    Slot, TableNumber, VariableShape,
};
pub(crate) use families::with_families;
pub use instruction::Instruction;
pub use op::{Op, Test};
pub use operand::Encoded;
pub use operator::{Immediates, NamedImmediates, Operator};
pub use remainder::remainder;
pub use shared_access::{Manner, Party, SharedAccess};
pub use signature::{Parameter, Role};
pub(crate) use table::with_table;

/// The most instructions that are executed in a row without a jump, call or return, at each of
/// which the interpreter can look at how deep the host's stack is.
pub const MAX_STRAIGHT: usize = 128;
