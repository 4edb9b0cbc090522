//! Watches a run and tells of it: as statistics, as a trace, and as a page with a picture of every
//! collection.
//!
//! All three read one record of each collection, and a run pays only for those that it has asked
//! for.

mod blocks;
mod coarsening;
mod data;
mod drawing;
mod encoding;
mod excerpts;
mod files;
mod frozen;
mod holders;
mod opening;
mod origins;
mod page;
mod record;
mod recorder;
mod statistics;
mod strings;
mod tally;
mod timeline;
mod trace;
mod watcher;
mod wording;

pub(crate) use page::{Ending, page};
pub use statistics::Statistics;
pub(crate) use trace::InstructionTracer;
pub(crate) use watcher::Watcher;
