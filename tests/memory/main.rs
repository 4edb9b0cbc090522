//! The memory model, through the public API, with the whole heap verified after every collection.

#[path = "../common/mod.rs"]
mod common;
mod costs;
mod endurance;
mod frozen;
mod instructions;
mod layout;
mod machines;
mod programs;
mod stress;
