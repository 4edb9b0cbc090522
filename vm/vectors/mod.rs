//! The processor that a program sees, and what its vector instructions do.
//!
//! Each operation is plain Rust over arrays of lanes, so its result is the same on any host, and
//! the compiler turns the common ones into the host's own vector instructions.

mod cpu;
mod lanes;
mod operand;
#[cfg(feature = "installed")]
mod rows;
mod table;

pub use cpu::Cpu;
pub use operand::{LaneType, Shape};
pub use table::{Family, KernelId, evaluate, find_kernel, kernel, shapes_of};
