//! What arithmetic does to tags.
//!
//! - A pointer plus or minus a plain number keeps its tag.
//! - Any other number that is worked out from one pointer gets that pointer's tag made *dormant*.
//!   The tag wakes if later arithmetic leads back near the pointer's memory.
//! - A number that is worked out from two unrelated pointers is *mixed*, for good.
//!
//! A value whose tag is dormant or mixed is never complained about.

use super::checker::Checker;
use super::provenance::{Kind, Marks};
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
    #[inline(never)]
    fn distance(&mut self, to: Tag, from: Tag) -> Tag {
        let is_valid = |tag| self.table.governing(tag).is_valid;
        if self.table.target(to) == self.table.target(from) && is_valid(to) == is_valid(from) {
            return Tag::NONE;
        }
        self.thread.last_distances.rotate_right(1);
        self.thread.last_distances[0] = Ends { from, to };
        Tag::MIXED
    }

    /// The tag of the result of any operation other than adding and subtracting. At least one of
    /// the operands has a tag.
    #[inline(always)]
    pub fn derive(&mut self, [left, right]: [Tag; 2], result: Address) -> Tag {
        let source = match (left.awake(), right.awake()) {
            (only, Tag::NONE) | (Tag::NONE, only) => only,
            (one, other) if one == other => one,
            _ => Tag::MIXED,
        };
        self.table
            .mark(self.table[source].governed_by, Marks::DERIVED);
        let bounds = self.table.governing(source).bounds;
        let near = Extent::new(bounds.start - ALIGNMENT_REACH, bounds.end + ALIGNMENT_REACH);
        if near.contains(result) {
            source
        } else {
            source.dormant()
        }
    }

    /// A number with this tag is being cut down, and so loses the tag.
    #[inline(never)]
    pub fn narrowed(&mut self, tag: Tag) {
        if tag != Tag::MIXED {
            self.table
                .mark(self.table[tag.awake()].governed_by, Marks::NARROWED);
            return;
        }
        // It is taken to be one of the latest distances. The program can now add it to one end, and
        // get a good pointer into the other's memory that still has the tag of the first.
        for Ends { from, to } in std::mem::take(&mut self.thread.last_distances) {
            for end in [from, to] {
                for known in [self.table[end].governed_by, self.table.target(end)] {
                    self.table
                        .mark(known, Marks::HAS_UNTAGGED_DISTANCE | Marks::LASTS);
                }
            }
        }
    }

    /// The program has found two pointers with different tags to be equal, as it does with a key of a
    /// dictionary. If just one is stale, it may go on to use that for the other.
    #[inline(never)]
    pub fn found_equal(&mut self, left: Tag, right: Tag) {
        let [one, other] = [left, right].map(|tag| self.table[tag].governed_by);
        if one != Tag::NONE
            && other != Tag::NONE
            && self.table[one].is_valid != self.table[other].is_valid
        {
            let stale = if self.table[one].is_valid { other } else { one };
            self.table.mark(stale, Marks::MATCHED);
        }
    }

    /// Whether a pointer with this tag may rightly have come to `address`, in other memory, by way
    /// of a number that had no tag.
    pub(super) fn may_have_crossed(&self, runtime: &Runtime, tag: Tag, address: Address) -> bool {
        let marks = self.table.governing(tag).marks;
        if marks.contains(Marks::MATCHED) {
            return !self.is_native(address) || self.table[self.block_around(address)].is_valid;
        }
        // The other end of a distance, or an address whose low half is joined to this high one.
        let mut sought = marks & Marks::HAS_UNTAGGED_DISTANCE;
        sought.set(Marks::NARROWED, marks.contains(Marks::DERIVED));
        if sought.is_empty() {
            return false;
        }
        // A stale pointer may have been moved to where its own object is now.
        let own = match self.table.governing(tag) {
            stale if !stale.is_valid => self.table[tag].governed_by,
            _ => self.table.target(tag),
        };
        let is_other_end = |candidate: Tag| {
            let other = &self.table[candidate];
            candidate != own
                && !matches!(other.kind, Kind::Unknown)
                && other.marks.intersects(sought)
                && other.is_valid
                && other.bounds.contains(address)
        };
        let object = runtime.heap.object_around(&runtime.memory, address);
        let object_tag = object.and_then(|object| self.known_object_tag(object));
        object_tag.is_some_and(is_other_end)
            || is_other_end(self.block_around(address))
            || is_other_end(self.static_around(address))
            || self.thread.frame_tags().any(is_other_end)
    }
}
