//! `cilvm bench`: times the entry point or some methods, and counts what they do.
//!
//! Each benchmark has one run that counts and is not timed, and then runs that are timed and count
//! nothing. The counts are the same on every machine, so a baseline can hold them.

mod arguments;
mod baseline;
mod benchmark;
mod command;
mod counting;
mod hot_spots;
mod results;
mod summary;
mod table;
mod timing;
mod units;

pub use arguments::BenchArguments;
pub use command::run;
