//! The end from which a search starts.

use crate::exec::Trap;
use crate::exec::native::{Argument, NativeCall, NativeType};
use crate::memory::Address;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// C# passes it as `bool last`.
impl Argument for Direction {
    const TYPE: NativeType = NativeType::Bool;

    #[inline]
    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        let finds_last = bool::read(call, slot)?;
        Ok(if finds_last {
            Self::Backward
        } else {
            Self::Forward
        })
    }
}

impl Direction {
    /// The position of the first item from this end that is wanted, counted from the start.
    #[inline]
    pub fn position<I>(self, mut items: I, is_wanted: impl FnMut(I::Item) -> bool) -> Option<usize>
    where
        I: DoubleEndedIterator + ExactSizeIterator,
    {
        match self {
            Self::Forward => items.position(is_wanted),
            Self::Backward => items.rposition(is_wanted),
        }
    }
}
