//! A part of an assembly that its reader may put off reading.

use std::fmt;
use std::ops::Deref;
use std::panic::UnwindSafe;
use std::sync::LazyLock;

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
