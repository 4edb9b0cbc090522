//! What is wrong with a compiled file's bytes.

use std::fmt::{self, Display};
use std::sync::Arc;

/// It displays as the fault, after the parts of the file that it lies in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damage(Arc<str>);

impl Damage {
    #[cold]
    pub fn new(fault: String) -> Self {
        Self(fault.into())
    }

    /// The same fault, with where it lies put before it.
    #[cold]
    pub fn within(&self, place: impl Display) -> Self {
        Self::new(format!("{place}: {self}"))
    }
}

impl Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}
