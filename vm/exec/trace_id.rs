//! The number by which an exception, or a search for its handler, names a stack trace.

/// It lies in guest memory, where the program can overwrite it, so any number is safe to ask about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TraceId(pub u32);

impl TraceId {
    pub const EMPTY: Self = Self(0);

    /// The trace that ends in the node with this index in `Traces`.
    pub fn of_node(index: usize) -> Self {
        Self(index as u32 + 1)
    }

    pub fn node_index(self) -> Option<usize> {
        (self.0 as usize).checked_sub(1)
    }
}
