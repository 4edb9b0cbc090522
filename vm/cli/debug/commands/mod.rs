//! The debugger's commands. Each is a function of the session and the text of its arguments, and
//! has a row in `table.rs`.

mod areas;
mod breakpoints;
mod calling;
mod dumpheap;
mod forms;
mod frames;
mod heap;
mod memory;
mod objects;
mod roots;
mod running;
mod table;

pub use table::{Takes, carry_out, find, is_repeatable, names};
