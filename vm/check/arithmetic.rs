//! What arithmetic does to tags.
//!
//! - A pointer plus or minus a plain number keeps its tag.
//! - Any other number that is worked out from one pointer gets that pointer's tag made *dormant*.
//!   The tag wakes if later arithmetic leads back near the pointer's memory.
//! - A number that is worked out from two unrelated pointers is *mixed*, for good.
//!
//! A value whose tag is dormant or mixed is never complained about.

use super::checker::Checker;
use super::provenance::Kind;
use super::tag::Tag;
use super::thread::Ends;
use crate::lower::bytecode::Combination;
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;

/// A result of masking or shifting that lies within this many bytes of a pointer's memory is taken
/// to be that pointer, aligned or marked in its low bits.
const ALIGNMENT_REACH: u64 = 1 << 20;

impl Checker {
    /// The tag of a sum or a difference. The caller has settled the case that `right` has no tag.
    #[inline(always)]
    pub fn combine(&mut self, left: Tag, right: Tag, how: Combination) -> Tag {
        let right = match how {
            Combination::Index => right.dormant(),
            Combination::Sum | Combination::Difference => right,
        };
        match (left, how) {
            (Tag::NONE, Combination::Difference) => right.dormant(),
            (Tag::NONE, _) => right,
            _ if left == Tag::MIXED || right == Tag::MIXED => Tag::MIXED,
            // A pointer and an offset that was worked out from it, as in `p + (-p & 15)`.
            _ if right == left.dormant() => left,
            (_, Combination::Sum) if left == right.dormant() => right,
            (_, Combination::Difference) if left == right => Tag::NONE,
            (_, Combination::Difference) => self.distance(left, right),
            _ => Tag::MIXED,
        }
    }

    /// The tag of `to - from`. Two pointers into one thing give a plain number, unless only one of
    /// them is stale: their distance is then how far the object has moved, and adding it to a stale
    /// pointer makes a good one.
    fn distance(&mut self, to: Tag, from: Tag) -> Tag {
        let is_valid = |tag| self.table.governing(tag).is_valid;
        if self.table.target(to) == self.table.target(from) && is_valid(to) == is_valid(from) {
            return Tag::NONE;
        }
        self.thread.last_distance = Ends { from, to };
        Tag::MIXED
    }

    /// The tag of the result of any operation other than adding and subtracting. At least one of
    /// the operands has a tag.
    #[inline(always)]
    pub fn derive(&self, [left, right]: [Tag; 2], result: Address) -> Tag {
        let source = match (left.awake(), right.awake()) {
            (only, Tag::NONE) | (Tag::NONE, only) => only,
            (one, other) if one == other => one,
            _ => Tag::MIXED,
        };
        let bounds = self.table.governing(source).bounds;
        let near = Extent::new(bounds.start - ALIGNMENT_REACH, bounds.end + ALIGNMENT_REACH);
        if near.contains(result) {
            source
        } else {
            source.dormant()
        }
    }

    /// A mixed number is being cut to fewer than 64 bits, and so loses its tag. It is taken to be
    /// the latest distance between two pointers. The program can now add it to one of them, and get
    /// a good pointer into the other's memory that still has the tag of the first.
    #[cold]
    pub fn distance_narrowed(&mut self) {
        let Ends { from, to } = std::mem::take(&mut self.thread.last_distance);
        for tag in [from, to] {
            let governed_by = self.table[tag].governed_by;
            if governed_by != Tag::NONE {
                let target = self.table.target(tag);
                self.table[governed_by].has_untagged_distance = true;
                self.table[target].has_untagged_distance = true;
            }
        }
    }

    /// Whether a pointer with this tag may rightly have come to `address`, in other memory, by a
    /// distance that lost its tag in [`Self::distance_narrowed`].
    pub(super) fn may_have_crossed(&self, runtime: &Runtime, tag: Tag, address: Address) -> bool {
        if !self.table.governing(tag).has_untagged_distance {
            return false;
        }
        let own = self.table[tag].governed_by;
        let is_other_end = |candidate: Tag| {
            let other = &self.table[candidate];
            candidate != own
                && !matches!(other.kind, Kind::Unknown)
                && other.has_untagged_distance
                && other.is_valid
                && other.bounds.contains(address)
        };
        let object = runtime.heap.object_around(&runtime.memory, address);
        let object_tag = object.and_then(|object| self.known_object_tag(object));
        object_tag.is_some_and(is_other_end)
            || is_other_end(self.block_around(address))
            || self.thread.frame_tags().any(is_other_end)
    }
}
