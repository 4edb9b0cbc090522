//! Finds the declared type of each value on a method's evaluation stack, and the instruction that
//! pushed it.
//!
//! Lowering needs only to know how a value is held, and does without this. It is for judging and
//! explaining IL. Nothing here fails: what cannot be worked out is unknown.
//!
//! `stacks` follows the paths, with `demands` and `results` for each instruction. `misuse` has the
//! rules for operands, `slips` the help lines, and `explanation` the labels.
#![forbid(unsafe_code)]

mod declarations;
mod demands;
mod explanation;
mod misuse;
mod needs;
mod pedigree;
mod results;
mod site;
mod slips;
mod stacks;
mod values;

pub use demands::Demand;
pub use stacks::Stacks;
pub use values::{Kind, Origin, Source, StackType, StackValue, name_of, spelling_of};
