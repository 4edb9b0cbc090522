//! A part of an assembly that its reader may put off reading.

use std::fmt;
use std::ops::Deref;
use std::panic::UnwindSafe;
use std::sync::{Arc, LazyLock};

/// It is made when it is first looked at, once for all threads.
pub struct Deferred<T>(LazyLock<T, Box<dyn FnOnce() -> T + Send + UnwindSafe>>);

impl<T> Deferred<T> {
    pub fn new(read: impl FnOnce() -> T + Send + UnwindSafe + 'static) -> Self {
        Self(LazyLock::new(Box::new(read)))
    }
}

impl<T: Send + UnwindSafe + 'static> From<T> for Deferred<T> {
    fn from(value: T) -> Self {
        Self::new(|| value)
    }
}

impl<T: Default + 'static> Default for Deferred<T> {
    fn default() -> Self {
        Self::new(T::default)
    }
}

impl<T> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: fmt::Debug> fmt::Debug for Deferred<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A value that may not have been read yet. All its clones share the reading.
#[derive(Clone, Debug)]
pub enum Lazy<T> {
    Read(T),
    Unread(Arc<Deferred<T>>),
}

impl<T> Lazy<T> {
    pub fn new(read: impl FnOnce() -> T + Send + UnwindSafe + 'static) -> Self {
        Self::Unread(Arc::new(Deferred::new(read)))
    }
}

impl<T: Clone> Lazy<T> {
    pub fn to_mut(&mut self) -> &mut T {
        match self {
            Self::Read(value) => value,
            Self::Unread(value) => {
                *self = Self::Read(T::clone(value));
                self.to_mut()
            }
        }
    }
}

impl<T: Default> Default for Lazy<T> {
    fn default() -> Self {
        Self::Read(T::default())
    }
}

impl<T> Deref for Lazy<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match self {
            Self::Read(value) => value,
            Self::Unread(value) => value,
        }
    }
}
