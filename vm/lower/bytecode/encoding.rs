//! The types of operands, and how each is held in a field of an instruction.

use crate::memory::{Address, METHOD_TABLES};
use crate::runtime::{
    FunctionId, InitializerId, LongLiteralId, ProblemId, SelectorId, SiteId, StackOriginId,
};
use crate::vectors::KernelId;

/// The bytes that an instruction takes, with the handler that the interpreter keeps beside it.
/// Jumps and code positions count bytes, which saves a shift.
pub const INSTRUCTION_SIZE: u32 = 32;

/// A type that an operand can have. Only `u64` and `Address` need more than 32 bits.
pub trait Encoding: Copy {
    fn encode(self) -> u64;
    fn decode(bits: u64) -> Self;
}

/// A place in a frame, in bytes from the frame's start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub u32);

impl Slot {
    pub const FIRST: Self = Self(0);

    #[inline(always)]
    pub const fn plus(self, bytes: u32) -> Self {
        Self(self.0 + bytes)
    }

    /// Its address in the frame that starts at `frame`.
    #[inline]
    pub fn in_frame(self, frame: Address) -> Address {
        frame + u64::from(self.0)
    }
}

/// From one instruction to another, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Distance(pub i32);

impl Distance {
    pub const fn between(from: usize, to: usize) -> Self {
        Self((to.wrapping_sub(from) as i32).wrapping_mul(INSTRUCTION_SIZE as i32))
    }

    /// The number of the instruction that is this far from number `from`, if there can be one.
    pub const fn target(self, from: usize) -> Option<usize> {
        if self.0 % INSTRUCTION_SIZE as i32 != 0 {
            return None;
        }
        from.checked_add_signed((self.0 / INSTRUCTION_SIZE as i32) as isize)
    }

    /// Whether a jump by it can close a loop.
    pub const fn leads_back(self) -> bool {
        self.0 <= 0
    }
}

/// The number of a method table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TableNumber(pub u32);

impl TableNumber {
    pub const fn of(table: Address) -> Self {
        Self(METHOD_TABLES.index(table) as u32)
    }

    #[inline(always)]
    pub const fn address(self) -> Address {
        METHOD_TABLES.address(self.0 as usize)
    }
}

/// One dimension of an array, counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ArrayDimension {
    pub dimension: u8,
    pub rank: u8,
}

/// A load or store that `check` looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizedAccess {
    pub size: u32,
    pub is_write: bool,
}

/// What `check` must know of a variable whose address is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariableShape {
    pub size: u32,
    pub has_references: bool,
}

/// How the program uses a reference that lies in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReferenceUse {
    /// It is reached from an object reference, which has no tag.
    pub is_in_object: bool,
    /// It has just been stored. Otherwise it is about to be loaded.
    pub is_stored: bool,
}

/// How `CombineTags` takes its second operand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combination {
    Sum,
    Difference,
    /// It is multiplied, and then added.
    Index,
}

macro_rules! encodings {
    ($($ty:ty: |$value:ident| $encode:expr, |$bits:ident| $decode:expr;)*) => {$(
        impl Encoding for $ty {
            #[inline(always)]
            fn encode(self) -> u64 {
                let $value = self;
                $encode
            }

            #[inline(always)]
            fn decode($bits: u64) -> Self {
                $decode
            }
        }
    )*};
}

encodings! {
    bool: |flag| flag.into(), |bits| bits != 0;
    u32: |number| number.into(), |bits| bits as u32;
    i32: |number| (number as u32).into(), |bits| bits as i32;
    u64: |number| number, |bits| bits;
    Address: |address| address.0, |bits| Self(bits);
    Slot: |slot| slot.0.into(), |bits| Self(bits as u32);
    Distance: |distance| distance.0.encode(), |bits| Self(bits as i32);
    SelectorId: |row| row.0.into(), |bits| Self(bits as u32);
    TableNumber: |table| table.0.into(), |bits| Self(bits as u32);
    ProblemId: |problem| problem.0.into(), |bits| Self(bits as u32);
    FunctionId: |function| function.0.into(), |bits| Self(bits as u32);
    KernelId: |kernel| kernel.0.into(), |bits| Self(bits as u32);
    InitializerId: |initializer| initializer.0.into(), |bits| Self(bits as u32);
    LongLiteralId: |literal| literal.0.into(), |bits| Self(bits as u32);
    StackOriginId: |origin| origin.0.into(), |bits| Self(bits as u32);
    Option<SiteId>: |site| SiteId::encode(site).into(), |bits| SiteId::decode(bits as u32);
    ArrayDimension:
        |which| u64::from(which.rank) << 8 | u64::from(which.dimension),
        |bits| Self { dimension: bits as u8, rank: (bits >> 8) as u8 };
    SizedAccess:
        |access| u64::from(access.size << 1) | u64::from(access.is_write),
        |bits| Self { size: bits as u32 >> 1, is_write: bits & 1 != 0 };
    VariableShape:
        |shape| u64::from(shape.size << 1) | u64::from(shape.has_references),
        |bits| Self { size: bits as u32 >> 1, has_references: bits & 1 != 0 };
    ReferenceUse:
        |usage| u64::from(usage.is_stored) << 1 | u64::from(usage.is_in_object),
        |bits| Self { is_in_object: bits & 1 != 0, is_stored: bits & 2 != 0 };
    Combination:
        |how| how as u64,
        |bits| match bits {
            0 => Self::Sum,
            1 => Self::Difference,
            _ => Self::Index,
        };
}
