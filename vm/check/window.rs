//! How much of an object, block or variable one pointer may use.

use super::access::Access;
use crate::heap::{HEADER, LENGTH, STRING_CHARS, Shape};
use crate::memory::{Address, Extent};
use crate::runtime::SiteId;
use crate::types::TypeId;

/// Where the method table ends, counted from the header.
pub const END_OF_TYPE: u64 = HEADER + LENGTH;
const TERMINATOR: u64 = 2;

/// Offsets count from the start of the memory, so they hold when an object moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    /// For reading and for writing: the first offset, and that after the last.
    ranges: [[u64; 2]; 2],
    pub limit: Limit,
    /// Where it was narrowed to a buffer or a span.
    pub site: Option<SiteId>,
}

/// Why a window ends where it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// All of the memory may be used. Some of it only gets a closer look first.
    None,
    Elements,
    Buffer,
    Span,
}

impl Window {
    #[inline(always)]
    pub fn all(size: u64) -> Self {
        Self {
            ranges: [[0, size]; 2],
            limit: Limit::None,
            site: None,
        }
    }

    #[inline(always)]
    pub fn of_object(shape: &Shape, length: u32) -> Self {
        let mut window = Self::all(shape.size(length));
        if shape.element_size == 0 {
            window.ranges[1][0] = END_OF_TYPE;
            return window;
        }
        let is_string = shape.ty == TypeId::STRING;
        let start = HEADER
            + if is_string {
                STRING_CHARS
            } else {
                shape.elements()
            };
        let end = start + u64::from(shape.element_size) * u64::from(length);
        let readable_end = if is_string { end + TERMINATOR } else { end };
        Self {
            ranges: [[start, readable_end], [start, end]],
            limit: Limit::Elements,
            site: None,
        }
    }

    /// For a pointer that is made from an array's reference, and not from its elements.
    pub fn widened(self, size: u64) -> Self {
        Self {
            ranges: [[0, size], self.ranges[1]],
            ..Self::all(size)
        }
    }

    pub fn read_only(self) -> Self {
        Self {
            ranges: [self.ranges[0], [0, 0]],
            ..self
        }
    }

    /// Leaves what lies between the two offsets.
    #[inline]
    pub fn narrowed(self, [from, to]: [u64; 2], limit: Limit, site: Option<SiteId>) -> Self {
        Self {
            ranges: self
                .ranges
                .map(|[start, end]| [start.max(from), end.min(to).max(start.max(from))]),
            limit,
            site,
        }
    }

    /// `memory` is where the offsets count from.
    #[inline(always)]
    pub fn allows(&self, memory: Address, access: Access) -> bool {
        let [start, end] = self.ranges[usize::from(access.is_write)];
        let offset = access.bytes.start - memory;
        start <= offset && offset <= end && access.bytes.size() <= end - offset
    }

    pub fn extent(&self, memory: Address, is_write: bool) -> Extent {
        let [start, end] = self.ranges[usize::from(is_write)];
        Extent::new(memory + start, memory + end)
    }
}
