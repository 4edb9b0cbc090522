//! The table that virtual calls, casts and other questions about an object's type all read.
//!
//! It has a row for each `Selector` and a column for each method table, and is filled on first use.
//! The interpreter reads the cells directly, so each is a plain number, and zero means not known.

/// The answers in a row that tests types.
pub const REFUSED: u32 = 1;
pub const ACCEPTED: u32 = 2;
