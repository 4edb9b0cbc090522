//! `cilvm debug`: reads commands, and carries them out on a paused program through the public API
//! alone.

mod arguments;
mod breakpoints;
mod commands;
mod completion;
mod error;
mod expression;
mod input;
mod output;
mod prompt;
mod repl;
mod session;
mod source;
mod stops;
mod words;

pub use arguments::DebugArguments;
pub use repl::run;
