//! How the machine tells threads apart, and how messages name them.

use std::fmt;
use std::sync::Arc;

/// What a lock's header holds of its owner. A thread that has ended leaves its id to a later one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ThreadId(pub u32);

impl ThreadId {
    pub const MAIN: Self = Self(1);
    pub const FINALIZER: Self = Self(2);

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A thread as the program knows it. It prints as in "the main thread" and "thread 3 (`reader`)".
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ThreadName {
    /// Its `ManagedThreadId`, which is 1 for the main thread and 2 for the finalizer's.
    pub id: u32,
    /// Its `Name`.
    pub name: Option<Arc<str>>,
}

impl ThreadName {
    pub(crate) fn new(id: u32) -> Self {
        Self { id, name: None }
    }

    /// Whether the program's entry point runs on it.
    pub fn is_main(&self) -> bool {
        self.id == ThreadId::MAIN.0
    }
}

impl fmt::Display for ThreadName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (ThreadId(self.id), &self.name) {
            (ThreadId::MAIN, _) => f.write_str("the main thread"),
            (ThreadId::FINALIZER, _) => f.write_str("the finalizer thread"),
            (_, Some(name)) => write!(f, "thread {} (`{name}`)", self.id),
            (_, None) => write!(f, "thread {}", self.id),
        }
    }
}
