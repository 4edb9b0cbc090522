//! Which bytes of memory a statement may read or write, and whether two such sets can meet.
//!
//! A program may forge an object anywhere: in a static, in native memory, across another. So
//! nothing follows from types. Two accesses are apart only if they are at known distances from the
//! same pointer, or at known addresses.

use super::statement::{Action, Operand, Place, Statement};
use crate::heap::{ELEMENTS, LENGTH};
use crate::lower::bytecode::{Reads, Writes};
use crate::types::Storage;

/// Further than any array or struct reaches.
const FAR: u64 = 1 << 48;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Nothing,
    Bytes(ByteRange),
    Anything,
}

/// From `base + start` up to `base + end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ByteRange {
    base: Operand,
    start: u64,
    end: u64,
}

impl ByteRange {
    fn may_overlap(self, other: Self) -> bool {
        let distance = match (self.base, other.base) {
            (Operand::Const(own), Operand::Const(other)) => other.wrapping_sub(own) as i64,
            (own, other) if own == other => 0,
            _ => return true,
        };
        let other_start = i128::from(distance) + i128::from(other.start);
        let other_end = i128::from(distance) + i128::from(other.end);
        i128::from(self.start) < other_end && other_start < i128::from(self.end)
    }
}

impl Access {
    fn bytes(base: Operand, start: u64, end: u64) -> Self {
        Self::Bytes(ByteRange { base, start, end })
    }

    fn of_value(storage: Storage, base: Operand, offset: u32) -> Self {
        let size = match storage {
            Storage::Scalar(scalar) => scalar.size().into(),
            Storage::Struct(_) => FAR,
        };
        Self::bytes(base, offset.into(), u64::from(offset) + size)
    }

    /// A base that is a variable must not have been written between the two accesses.
    pub fn may_overlap(self, other: Self) -> bool {
        match (self, other) {
            (Self::Nothing, _) | (_, Self::Nothing) => false,
            (Self::Anything, _) | (_, Self::Anything) => true,
            (Self::Bytes(own), Self::Bytes(other)) => own.may_overlap(other),
        }
    }
}

impl Action {
    /// The memory, outside variables, on which its outcome depends.
    pub fn reads(&self) -> Access {
        match (self.effects().reads, self) {
            (Reads::Nothing, _) => Access::Nothing,
            (Reads::Memory, &Action::Load(storage, Place::Pointer(base, offset))) => {
                Access::of_value(storage, base, offset)
            }
            (Reads::Memory, &Action::Load(_, Place::Element(base, _))) => {
                Access::bytes(base, LENGTH, FAR)
            }
            (Reads::Memory, &Action::Address(Place::Element(base, _), _)) => {
                Access::bytes(base, LENGTH, ELEMENTS)
            }
            (Reads::Memory, _) => Access::Anything,
        }
    }
}

impl Statement {
    /// The memory that it may change. A variable whose address is taken counts as that.
    pub fn writes(&self, is_addressed: &[bool]) -> Access {
        if self.written().is_some_and(|var| is_addressed[var.index()]) {
            return Access::Anything;
        }
        match (self.effects().writes, &self.action) {
            (Writes::Nothing | Writes::Machine, _) => Access::Nothing,
            (Writes::Memory, &Action::Store(storage, Place::Pointer(base, offset), _)) => {
                Access::of_value(storage, base, offset)
            }
            (Writes::Memory, &Action::Store(_, Place::Element(base, _), _)) => {
                Access::bytes(base, ELEMENTS, FAR)
            }
            (Writes::Memory, _) => Access::Anything,
        }
    }
}
