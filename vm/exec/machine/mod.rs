//! The machine: its parts, and the operations of natives and of the host that need several of them.
//!
//! What happens while instructions run is in `exec::run`.

mod allocation;
mod calls;
mod checks;
mod collection;
mod control;
mod deadlock;
mod finalizers;
mod initializers;
mod lifetimes;
mod locks;
mod objects;
mod parts;
mod preemption;
mod races;
mod stack_walk;
mod thread_stacks;
mod threads;
mod time;
mod waiting;

#[cfg(test)]
pub use allocation::MAX_STRING_LENGTH;
pub use allocation::{MAX_ARRAY_LENGTH, too_many_elements};
pub use parts::{Machine, MachineSettings};
pub use thread_stacks::Activity;
