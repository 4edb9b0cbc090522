//! Calls of every kind, constructors, function pointers and returns.

mod construction;
mod function_pointers;
mod instructions;
mod invocation;
mod returns;

pub use invocation::{CallForm, Dispatch};
