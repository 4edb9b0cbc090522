//! Says where the counted instructions were executed: in which stretch, method and stack.
//!
//! It hears of nothing but stretches. The running methods follow from how high on the stack each of
//! those runs, and from which of them end in `ret`.

mod call_tree;
mod stretches;

pub use stretches::{FrameHeight, Profiler, Stretch};
