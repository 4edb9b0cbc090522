//! Which bits the program has never written, and which arrays have gone back to their pools.
//!
//! A *mask* has a bit set for each such bit of a value. Copies take masks along, arithmetic works out
//! its result's, and only a value that decides something must have none. A returned array is all
//! unwritten, with an origin that forbids even a copy.

mod derivation;
mod lanes;
mod pages;
mod pools;
mod unwritten;
mod values;

pub use derivation::derive_mask;
pub use unwritten::{Origin, Source, Unwritten};
pub use values::BitsInFlight;
