//! What the program has of the world outside it.

mod clock;
mod console;
mod stdin;
#[cfg(feature = "installed")]
mod world;

pub use clock::{Clock, ClockKind};
pub use console::{Console, Sink, Stream};
pub use stdin::Stdin;
#[cfg(feature = "installed")]
pub use world::World;

pub struct Process {
    pub console: Console,
    pub name: String,
    pub arguments: Vec<String>,
    pub exit_code: i32,
    pub clock: Clock,
    #[cfg(feature = "installed")]
    pub world: World,
}

impl Process {
    pub fn new(console: Console, clock: Clock, name: String, arguments: Vec<String>) -> Self {
        Self {
            console,
            name,
            arguments,
            exit_code: 0,
            clock,
            #[cfg(feature = "installed")]
            world: World::new(0),
        }
    }
}
