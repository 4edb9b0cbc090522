//! What arithmetic does to tags.
//!
//! A pointer plus a number is that pointer still. Anything else made of one pointer is *faint*
//! until it comes back to where the pointer led, and what is made of two is *blurred* for good.
//! Neither is ever complained about.

use super::records::{Record, What};
use super::{Checker, Tag};
use crate::lower::Combination;
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;

/// Aligning a pointer, or marking its low bits, takes it no further than this from what it came
/// from.
const REACH: u64 = 1 << 20;

impl Checker {
    /// `right` is a tag at all.
    #[inline(always)]
    pub fn combine(&mut self, left: Tag, right: Tag, how: Combination) -> Tag {
        let right = if how == Combination::Index {
            right.faint()
        } else {
            right
        };
        match (left, how) {
            (Tag::NONE, Combination::Difference) => right.faint(),
            (Tag::NONE, _) => right,
            _ if left == Tag::BLURRED || right == Tag::BLURRED => Tag::BLURRED,
            // As in `p + (-p & 15)`.
            _ if right == left.faint() => left,
            (_, Combination::Sum) if left == right.faint() => right,
            (_, Combination::Difference) if left == right => Tag::NONE,
            (_, Combination::Difference) => self.distance(left, right),
            _ => Tag::BLURRED,
        }
    }

    /// An offset within one thing is a plain number. One from an old pin to the present one is not:
    /// added to a stale pointer, it makes a good one.
    fn distance(&mut self, to: Tag, from: Tag) -> Tag {
        let is_valid = |tag| self.records.guard(tag).is_valid;
        if self.records.origin(to) == self.records.origin(from) && is_valid(to) == is_valid(from) {
            return Tag::NONE;
        }
        self.last_distance = [to, from];
        Tag::BLURRED
    }

    /// For the result of an operation other than adding and subtracting. One of its operands has a
    /// tag.
    #[inline(always)]
    pub fn derive(&self, [left, right]: [Tag; 2], result: Address) -> Tag {
        let source = match (left.firm(), right.firm()) {
            (only, Tag::NONE) | (Tag::NONE, only) => only,
            (one, other) if one == other => one,
            _ => Tag::BLURRED,
        };
        let bounds = self.records.guard(source).bounds;
        if Extent::new(bounds.start - REACH, bounds.end + REACH).contains(result) {
            source
        } else {
            source.faint()
        }
    }

    /// A blurred number is losing its tag. If it is the latest distance, a pointer to one of its
    /// ends can now be made a pointer to the other unseen.
    #[cold]
    pub fn distance_narrowed(&mut self) {
        for tag in std::mem::take(&mut self.last_distance) {
            if self.records[tag].guard != Tag::NONE {
                for end in [self.records[tag].guard, self.records.origin(tag)] {
                    self.records[end].is_bridged = true;
                }
            }
        }
    }

    /// Whether a pointer with this tag may rightly have been moved to `address` by such a distance.
    pub(super) fn has_crossed(&self, runtime: &Runtime, tag: Tag, address: Address) -> bool {
        if !self.records.guard(tag).is_bridged {
            return false;
        }
        let object = runtime
            .heap
            .object_around(&runtime.memory, address)
            .and_then(|object| self.known_object_tag(object));
        let on_stack = self.frame_items.iter().map(|item| item.tag);
        object
            .into_iter()
            .chain([self.block_around(address)])
            .chain(on_stack)
            .any(|there| {
                let Record {
                    is_bridged,
                    is_valid,
                    bounds,
                    ref what,
                    ..
                } = self.records[there];
                let is_own = there == self.records[tag].guard || matches!(what, What::Unknown);
                is_bridged && is_valid && bounds.contains(address) && !is_own
            })
    }
}
