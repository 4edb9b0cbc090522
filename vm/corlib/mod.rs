//! The core library: `System.*` as IL made from the C# in `src/`, and the natives that it calls.
#![forbid(unsafe_code)]

mod deferred;
#[cfg(test)]
mod manual;
mod natives;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use natives::all as natives;

use crate::types::{Library, LibraryClass};

static TEXT: &str = include_str!("corlib.il");

/// Each top-level class's name, and where its text starts and ends, in order of name.
static INDEX: &[(&str, usize, usize)] = include!(concat!(env!("OUT_DIR"), "/corlib_index.rs"));

/// Parses each class when it is first needed, so start-up does not grow with the library.
pub struct Corlib {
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
    INDEX.binary_search_by_key(&name, |&(name, ..)| name).ok()
}

impl Library for Corlib {
    fn contains(&self, name: &str) -> bool {
        position(name).is_some()
    }

    fn class(&self, name: &str) -> &LibraryClass {
        let position = position(name).unwrap_or_else(|| panic!("the library has no class {name}"));
        self.classes[position].get_or_init(|| {
            let (_, start, end) = INDEX[position];
            let (class, data) = deferred::parse_class(&TEXT[start..end]);
            LibraryClass {
                declaration: Arc::new(class),
                data: data.into(),
            }
        })
    }

    fn names(&self) -> Vec<&str> {
        INDEX.iter().map(|&(name, ..)| name).collect()
    }
}
