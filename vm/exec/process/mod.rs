//! What the program has of the world outside it.

mod clock;
mod console;
mod stdin;

pub use clock::Clock;
pub use console::{Console, Sink, Stream};
pub use stdin::Stdin;

pub struct Process {
    pub console: Console,
    pub name: String,
    pub arguments: Vec<String>,
    pub exit_code: i32,
    pub clock: Clock,
}

impl Process {
    pub fn new(console: Console, clock: Clock, name: String, arguments: Vec<String>) -> Self {
        Self {
            console,
            name,
            arguments,
            exit_code: 0,
            clock,
        }
    }
}
