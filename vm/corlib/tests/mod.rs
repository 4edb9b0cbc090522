//! Holds the embedded library to its C# sources, to lowering, and to the Rust that it works with.

mod fixture;
mod lowering;
mod shared_numbers;
mod signatures;
mod sources;
mod verification;
