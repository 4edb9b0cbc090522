//! Watches a run and tells of it: as statistics, as a trace, and as a page with a picture of every
//! collection.
//!
//! Each of these has an observer of its own, so a run pays only for those that it has asked for.

mod blocks;
mod data;
mod drawing;
mod encoding;
mod excerpts;
mod frozen;
mod holders;
mod origins;
mod page;
mod recorder;
mod statistics;
mod tally;
mod timeline;
mod trace;
mod wording;

pub(crate) use page::{Ending, page};
pub(crate) use recorder::Recorder;
pub use statistics::Statistics;
pub(crate) use tally::Tally;
pub(crate) use trace::{CollectionTracer, InstructionTracer};
