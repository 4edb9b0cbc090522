//! The core library: `System.*` as IL made from the C# in `src/`, and the natives that it calls.
#![forbid(unsafe_code)]

mod deferred;
#[cfg(test)]
mod manual;
mod natives;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::OnceLock;

pub use natives::all as natives;

use crate::types::{Library, LibraryClass};

static TEXT: &str = include_str!("corlib.il");

/// The top-level classes, in order of name. `build.rs` writes it.
static INDEX: &[IndexEntry] = include!(concat!(env!("OUT_DIR"), "/corlib_index.rs"));

struct IndexEntry {
    name: &'static str,
    /// Where the class is in [`TEXT`].
    bytes: Range<usize>,
}

/// Parses each class when it is first needed, so start-up does not grow with the library.
pub struct Corlib {
    /// One for each entry of [`INDEX`].
    classes: Box<[OnceLock<LibraryClass>]>,
}

impl Corlib {
    pub fn new() -> Self {
        Self {
            classes: INDEX.iter().map(|_| OnceLock::new()).collect(),
        }
    }
}

fn position(name: &str) -> Option<usize> {
    INDEX.binary_search_by_key(&name, |entry| entry.name).ok()
}

impl Library for Corlib {
    fn contains(&self, name: &str) -> bool {
        position(name).is_some()
    }

    fn class(&self, name: &str) -> &LibraryClass {
        let position = position(name).unwrap_or_else(|| panic!("the library has no class {name}"));
        self.classes[position].get_or_init(|| {
            let text = &TEXT[INDEX[position].bytes.clone()];
            deferred::parse_class(text)
        })
    }

    fn names(&self) -> Vec<&str> {
        INDEX.iter().map(|entry| entry.name).collect()
    }
}
