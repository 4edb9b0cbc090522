//! Follows each pointer back to what it came from, and knows the rules that make a use of it a
//! hazard.
//!
//! A value carries a *tag*, which names its *provenance*: an object, a native block, a variable, a
//! handle, or a raw pointer into an object. A raw pointer is governed by the unbroken *period* of
//! pinning in which it was taken, and is good while that lasts. So every use is checked in the same
//! way, by whether the governing provenance is valid and the tag's window encloses the access, and
//! no collection has to happen for a fault to be seen. A value with no tag is never complained about.
//!
//! The interpreter calls only methods that take no `Runtime`. Where one of them gives `None` or
//! `false`, the case needs a closer look, and the machine calls the method that follows it.
#![forbid(unsafe_code)]

mod access;
mod alignment;
mod arithmetic;
mod blocks;
mod checker;
mod collections;
mod episodes;
mod frames;
mod handles;
mod hazard;
mod headers;
mod leaks;
mod locks;
mod masks;
mod objects;
mod owners;
mod parts;
mod pins;
mod pointers;
mod provenance;
mod races;
mod reports;
mod shadow;
mod sharing;
mod subjects;
mod sweep;
mod table;
mod tag;
mod thread;
mod validity;
mod visibility;
mod window;

pub use access::Access;
pub use checker::Checker;
pub use hazard::{Hazard, HazardKind, StoryEvent};
pub use masks::{Source, derive_mask};
pub use races::{Race, Races, SharedUse, Witness};
pub use reports::collected_delegate;
pub use subjects::{Past, Subject};
pub use tag::Tag;
