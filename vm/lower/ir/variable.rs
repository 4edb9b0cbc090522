//! The variables of the intermediate form.

use crate::lower::code::ScopeId;
use crate::types::{Scalar, Storage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(pub u32);

impl Var {
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Debug)]
pub struct VarInfo {
    pub storage: Storage,
    pub size: u32,
    /// Holds a reference or a byref, at any depth.
    pub is_tracked: bool,
    pub home: Home,
    /// An IL local or argument, or a field of one, and not a value on the evaluation stack.
    pub is_named: bool,
    /// It is live, and a root if it is tracked, from the method's start to its end.
    pub is_held: bool,
    pub is_pinned: bool,
    /// It is read and written in its own width, since a pointer to it may exist.
    pub is_in_memory: bool,
    /// The method, inlined or not, that it belongs to.
    pub scope: ScopeId,
}

/// Where in the frame a variable must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Anywhere,
    /// An argument of this method, at this offset.
    Incoming(u32),
    /// An argument of the next call, at this offset in the callee's frame.
    Outgoing(u32),
}

impl VarInfo {
    pub fn temporary(storage: Storage, size: u32, is_tracked: bool) -> Self {
        Self {
            storage,
            size,
            is_tracked,
            home: Home::Anywhere,
            is_named: false,
            is_held: false,
            is_pinned: false,
            is_in_memory: false,
            scope: ScopeId::OUTERMOST,
        }
    }

    pub fn scalar(scalar: Scalar) -> Self {
        Self::temporary(Storage::Scalar(scalar), scalar.size(), scalar.is_tracked())
    }

    pub fn is_struct(&self) -> bool {
        matches!(self.storage, Storage::Struct(_))
    }

    /// Whether it is a number that only statements which name it can change. The collector cannot.
    pub fn is_plain(&self) -> bool {
        !self.is_in_memory && !self.is_struct() && !self.is_tracked
    }

    /// Whether it is a root only where a statement keeps it.
    pub fn needs_keeping(&self) -> bool {
        self.is_tracked && !self.is_held
    }

    /// The bytes that it takes in a frame.
    pub fn slot_size(&self) -> u32 {
        self.size.next_multiple_of(8)
    }
}
