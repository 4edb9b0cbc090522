//! Positions and ranges in the guest's memory.

use std::fmt;
use std::ops::{Add, AddAssign, Sub};

/// A byte position in the guest's memory; the same on every run.
///
/// Adding and subtracting wrap, as the guest's own pointer arithmetic does.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address(pub u64);

impl Address {
    /// The null reference.
    pub const NULL: Self = Self(0);

    /// Whether this is the null reference.
    pub const fn is_null(self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn align_up(self, alignment: u64) -> Self {
        Self(self.0.next_multiple_of(alignment))
    }

    pub(crate) const fn align_down(self, alignment: u64) -> Self {
        Self(self.0 - self.0 % alignment)
    }

    pub(crate) const fn is_aligned(self, alignment: u64) -> bool {
        self.0.is_multiple_of(alignment)
    }
}

impl Add<u64> for Address {
    type Output = Self;

    #[inline(always)]
    fn add(self, bytes: u64) -> Self {
        Self(self.0.wrapping_add(bytes))
    }
}

impl AddAssign<u64> for Address {
    fn add_assign(&mut self, bytes: u64) {
        *self = *self + bytes;
    }
}

impl Sub<u64> for Address {
    type Output = Self;

    #[inline(always)]
    fn sub(self, bytes: u64) -> Self {
        Self(self.0.wrapping_sub(bytes))
    }
}

impl Sub for Address {
    type Output = u64;

    #[inline(always)]
    fn sub(self, lower: Self) -> u64 {
        self.0.wrapping_sub(lower.0)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{:#x}", self.0))
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::LowerHex for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::LowerHex::fmt(&self.0, f)
    }
}

/// The addresses from `start` up to, but without, `end`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Extent {
    pub start: Address,
    pub end: Address,
}

impl Extent {
    pub const fn new(start: Address, end: Address) -> Self {
        Self { start, end }
    }

    pub const fn sized(start: Address, size: u64) -> Self {
        Self {
            start,
            end: Address(start.0.saturating_add(size)),
        }
    }

    pub const fn size(self) -> u64 {
        self.end.0 - self.start.0
    }

    pub const fn is_empty(self) -> bool {
        self.end.0 <= self.start.0
    }

    #[inline(always)]
    pub const fn contains(self, address: Address) -> bool {
        self.start.0 <= address.0 && address.0 < self.end.0
    }

    pub const fn encloses(self, inner: Self) -> bool {
        self.start.0 <= inner.start.0 && inner.end.0 <= self.end.0
    }

    pub const fn overlaps(self, other: Self) -> bool {
        self.start.0 < other.end.0 && other.start.0 < self.end.0
    }
}
