//! One thread of the program.

pub use super::stack::Record as ReturnPoint;
