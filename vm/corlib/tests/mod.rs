//! Holds the libraries to their C# sources, to lowering, and to the Rust that they work with.

mod fixture;
mod lowering;
#[cfg(feature = "installed")]
mod overlay;
mod shared_numbers;
mod signatures;
mod sources;
mod verification;
