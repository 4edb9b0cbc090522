//! The race detector.
//!
//! Each thread has a vector clock, and each word of memory a short *history* of the accesses that a
//! later one could race with. The latest write in a history is also what orders threads: whoever
//! loads a reference, reads as volatile or takes a lock comes after it. So there is no table of
//! locks or atomics, and all moves with its object.

mod clock;
mod deed;
mod detector;
mod histories;
mod shared_use;
mod timelines;

pub use deed::{Race, Side, Traits, Witness};
pub use detector::Races;
pub use shared_use::{Owner, SharedUse};
