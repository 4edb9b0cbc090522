//! Puts what the profiler has counted in the program's terms: methods, lines and stacks.

mod code;
mod summary;

pub use code::HotCode;
pub use summary::{HotMethod, HotStack, Profile};
