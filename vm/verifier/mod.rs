//! Finds the IL that .NET runs, but that mixes up classes, elements or the targets of managed
//! pointers (ECMA-335 III.1.8).
//!
//! `typing` gives each operand one type for each path that leads to it, and every one of those must
//! fit. So no common base class has to be chosen where paths meet. A generic method is judged once,
//! by the constraints of its parameters.
//!
//! It departs from the standard only to let pointer code pass:
//! - An unmanaged pointer may point at anything, and it and a managed one stand for each other.
//! - So does a managed pointer that is pinned, or that arithmetic has moved.
//! - A reference may be read as its address, though no address may be read as a reference.
//! - A read-only pointer may be passed on. It only may not be written through on the spot.
//! - Before the base constructor has run, `this` may go into a field or a delegate.
//!
//! A value whose type is unknown fits everything. One that a fault has produced or been blamed on
//! counts as unknown, so that a mistake is told once.
#![forbid(unsafe_code)]

mod advice;
mod arrays;
mod calls;
mod construction;
mod delegates;
mod fields;
mod fitting;
mod instructions;
mod method;
mod mnemonics;
mod numbers;
mod pointers;

pub use method::unverifiable_instructions;
