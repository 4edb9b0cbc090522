//! Writes `metadata` as IL text, in ildasm's style, which `syntax` reads back to the same metadata.
//!
//! Nothing is resolved, so an assembly is listed without those that it refers to. Text goes to the
//! writer as it is made. Whatever a name, a string or a line of source holds, it is written so that
//! it can neither end its quotes or its comment nor steer a terminal.
#![forbid(unsafe_code)]

mod attributes;
mod blocks;
mod bodies;
mod classes;
mod data;
mod flags;
mod instructions;
mod literals;
mod manifest;
mod marshalling;
mod methods;
mod page;
mod printer;
mod properties;
mod selection;
mod source;
mod types;

pub use printer::{Printer, method_listing};
pub use selection::{Miss, Selection};
pub use source::{Excerpt, MethodSource};
