//! The dispatch loop. It never recurses, and sees no name, hash map or tagged value: for anything
//! rare it stops, and the machine takes over.
//!
//! `operations` says what each operation does, in terms of `registers`. `threading` makes a handler
//! of any run of operations, `sequences` lists the runs that get one, and `fusion` picks the
//! handlers for a method. In a build with no optimiser, `unoptimized` stands in for those three.
//! `entry` starts the loop.

mod bounds;
mod entry;
mod forecasts;
mod operations;
mod outcome;
mod registers;
mod state;

#[cfg(optimized)]
mod fusion;
#[cfg(optimized)]
mod host_stack;
#[cfg(optimized)]
mod patterns;
#[cfg(optimized)]
mod sequences;
#[cfg(all(test, optimized))]
mod tests;
#[cfg(optimized)]
mod threading;

#[cfg(not(optimized))]
mod unoptimized;

pub use entry::{Parts, Position, run};
pub use forecasts::Forecasts;
#[cfg(optimized)]
pub use fusion::{alone, followed_by, run_lengths, thread};
pub use outcome::Exit;
pub use state::{Calculator, Threaded};
#[cfg(not(optimized))]
pub use unoptimized::{alone, followed_by, run_lengths, thread};
