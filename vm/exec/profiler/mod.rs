//! Says where the counted instructions were executed: in which stretch, method and stack.
//!
//! It hears of no call, return or throw. A method executes an instruction before each of its calls
//! and after it, so the running methods follow from how high on the stack each stretch runs.

mod call_tree;
mod stretches;

pub use stretches::{FrameHeight, Profiler, Stretch};
