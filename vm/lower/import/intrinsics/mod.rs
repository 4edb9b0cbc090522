//! The methods without IL whose calls become a few statements, a constant or another call.
//!
//! To add one, declare it `InternalCall` in the library and give it a row in `table`.

mod expansion;
mod framework;
mod table;
#[cfg(test)]
mod tests;
mod vectors;

pub use table::Intrinsic;
