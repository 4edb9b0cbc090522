//! Runs seeded random programs on the heap and on a model of it, and compares the two after every
//! collection.
//!
//! `CILVM_SEED_FACTOR=100 cargo test --lib heap::` tries a hundred times as many.

mod agreement;
mod comparison;
mod corruption;
mod model;
mod program;
mod seeds;
mod shapes;
mod world;
