//! What each operation does. Each is a type, and is inlined in every handler that it is part of.
//!
//! One that stops the loop has changed nothing, so the machine can finish the instruction or try it
//! again.
//!
//! An unoptimised build makes a call of each `into`, closure and combinator, so the common
//! operations have `from`, `match` and `if`.

mod arrays;
mod blocks;
mod calls;
mod definition;
mod families;
mod masks;
mod objects;
mod sharing;
mod simple;
mod tags;
mod vectors;

pub use definition::{Operation, all};
