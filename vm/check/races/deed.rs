//! An access as a word's history has it, and the rule that says when two are a race.
//!
//! .NET makes an aligned access of a word atomic, and publishes an object with its reference. So
//! correct code is full of unordered accesses, and only those that can tear or lose a value count.

use std::sync::Arc;

use super::shared_use::{Change, SharedUse};
use super::timelines::Moment;
use crate::lower::bytecode::Manner;
use crate::memory::Address;
use crate::runtime::{StackId, ThreadName};

/// Whether an access can be one side of a race.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Witness {
    /// It is the program's doing.
    Watched(StackId),
    /// A library makes it atomically, or on the program's memory but on a thread of its own. It can
    /// race only with one that is watched.
    Bystander(StackId),
    /// It can only order others.
    Silent,
}

impl Witness {
    pub fn stack(self) -> Option<StackId> {
        match self {
            Self::Watched(stack) | Self::Bystander(stack) => Some(stack),
            Self::Silent => None,
        }
    }

    pub fn is_watched(self) -> bool {
        matches!(self, Self::Watched(_))
    }
}

/// What the rule asks about an access.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Traits {
    manner: Manner,
    change: Change,
}

impl Traits {
    pub(super) const RELEASE: Self = Self {
        manner: Manner::WRITES.union(Manner::ATOMIC),
        change: Change::Replaces,
    };

    pub(super) fn of(shared: &SharedUse) -> Self {
        Self {
            manner: shared.manner - Manner::COMPLETES,
            change: shared.change,
        }
    }

    pub fn writes(self) -> bool {
        self.manner.contains(Manner::WRITES)
    }

    pub fn frees(self) -> bool {
        self.change == Change::Frees
    }

    pub fn is_wide(self) -> bool {
        self.manner.contains(Manner::WIDE)
    }

    pub fn is_atomic(self) -> bool {
        self.manner.contains(Manner::ATOMIC)
    }

    pub(super) fn synchronizes(self) -> bool {
        self.manner.synchronizes()
    }

    /// An atomic write of the value that is there, as by a thread that spins on a lock, is as good
    /// as a read.
    fn writes_number(self) -> bool {
        let is_idle = self.is_atomic() && self.change == Change::Keeps;
        self.writes() && !self.manner.contains(Manner::REFERENCE) && !is_idle
    }

    /// For two accesses to the same bytes that nothing orders.
    pub(super) fn races_with(self, later: Self) -> bool {
        if !(self.writes() || later.writes()) || self.is_atomic() && later.is_atomic() {
            return false;
        }
        // Both have worked out the same value for a cache, or raised the same flag.
        let agree =
            matches!(self.change, Change::Fills | Change::Keeps) && later.change == Change::Keeps;
        self.is_wide() || later.is_wide() || self.writes_number() && later.writes_number() && !agree
    }
}

#[derive(Clone)]
pub struct Deed {
    pub moment: Arc<Moment>,
    pub witness: Witness,
    pub traits: Traits,
    /// A bit for each byte of the word that it covers.
    pub bytes: u8,
}

impl Deed {
    pub fn is_same_as(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.moment, &other.moment)
            && (self.witness, self.traits, self.bytes) == (other.witness, other.traits, other.bytes)
    }

    pub fn side(&self) -> Option<Side> {
        Some(Side {
            thread: self.moment.thread.clone(),
            stack: self.witness.stack()?,
            traits: self.traits,
        })
    }
}

/// One of the two accesses of a race.
pub struct Side {
    pub thread: ThreadName,
    pub stack: StackId,
    pub traits: Traits,
}

pub struct Race {
    /// The first byte that both cover.
    pub address: Address,
    pub earlier: Side,
    pub later: Side,
}
