//! The dispatch loop. It never recurses, and sees no name, hash map or tagged value: for anything
//! rare it stops, and the machine takes over.
//!
//! `operations` says what each operation does, in terms of `registers`. `threading` makes a handler
//! of any run of operations, `sequences` lists the runs that get one, and `fusion` picks the
//! handlers for a method. `entry` starts the loop.

mod bounds;
mod entry;
mod fusion;
mod host_stack;
mod operations;
mod outcome;
mod patterns;
mod registers;
mod sequences;
mod state;
#[cfg(test)]
mod tests;
mod threading;

pub use entry::{Parts, Position, run};
pub use fusion::{alone, run_lengths, thread};
pub use outcome::Exit;
pub use state::Threaded;
