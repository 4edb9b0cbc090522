//! The threads that are not running, what each waits for, and which runs next.
//!
//! All of a program's threads take turns on one thread of the host. These types only keep the
//! books: the machine does the switching.

mod roster;
mod stack_room;
mod strategy;
mod waits;

pub use roster::Scheduler;
pub use strategy::Point;
pub use waits::{Awaited, Wait, Wakening};
