//! What the program has of the world outside it.

mod clock;
mod console;
mod stdin;
#[cfg(feature = "installed")]
pub mod world;

use indexmap::IndexMap;

pub use clock::{Clock, ClockKind};
pub use console::{Console, Sink, Stream};
pub use stdin::Stdin;

pub struct Process {
    pub console: Console,
    pub name: String,
    pub arguments: Vec<String>,
    pub environment: IndexMap<String, String>,
    pub exit_code: i32,
    pub clock: Clock,
    #[cfg(feature = "installed")]
    pub world: world::World,
}
