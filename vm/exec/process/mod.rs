//! What the program has of the world outside it.

mod console;
mod stdin;

use std::time::Instant;

pub use console::{Console, Sink, Stream};
pub use stdin::Stdin;

pub struct Process {
    pub console: Console,
    pub name: String,
    pub arguments: Vec<String>,
    pub exit_code: i32,
    pub started: Instant,
}

impl Process {
    pub fn new(console: Console, name: String, arguments: Vec<String>) -> Self {
        Self {
            console,
            name,
            arguments,
            exit_code: 0,
            started: Instant::now(),
        }
    }
}
