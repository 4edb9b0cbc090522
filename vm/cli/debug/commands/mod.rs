//! The debugger's commands. Each is a function of the session and its arguments, and has a row in
//! `table.rs`.

mod areas;
mod arrays;
mod bpmd;
mod breakpoints;
mod calling;
mod command;
mod dispatch;
mod dumpheap;
mod exceptions;
mod finalizers;
mod flags;
mod frames;
mod gaps;
mod graph;
mod handles;
mod heap;
mod listing;
mod locks;
mod memory;
mod methods;
mod modules;
mod names;
mod objects;
mod roots;
mod running;
mod selection;
mod stacks;
mod table;
mod threads;
mod types;
mod verifying;

pub use command::Takes;
pub use dispatch::{all, carry_out, find, is_repeatable};
pub use flags::Support;
