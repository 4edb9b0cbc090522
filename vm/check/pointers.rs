//! How a pointer gets its tag, and keeps it in memory.

use super::records::{Object, Record, What};
use super::{Checker, SiteNumber, Tag};
use crate::heap::{HEADER, Region, Shape};
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;

/// The loop hands over addresses in frame slots, which the very store that is being checked may
/// have overwritten.
pub(super) fn value_at(runtime: &Runtime, address: Address) -> Address {
    Address(runtime.memory.read(address).unwrap_or(0))
}

/// Of an array, nothing is claimed.
fn plain_words(shape: &Shape) -> u32 {
    let bit = |&offset: &u32| 1u32.checked_shl((offset + HEADER as u32) / 8).unwrap_or(0);
    if shape.element_size == 0 {
        !shape
            .references
            .iter()
            .map(bit)
            .fold(0, |all, bit| all | bit)
    } else {
        0
    }
}

impl Checker {
    #[inline(always)]
    pub fn known_object_tag(&self, object: Address) -> Option<Tag> {
        let is_ours = self.map.collected().contains(object) || self.map.frozen.contains(object);
        let (tag, _) = self.shadow.header(object);
        let record = &self.records[tag];
        (object.is_null() || is_ours && record.bounds.start + HEADER == object && record.is_valid)
            .then_some(tag)
    }

    /// Pointers into a forged object are bounded by its block.
    pub fn object_tag(&mut self, runtime: &Runtime, object: Address) -> Tag {
        if let Some(known) = self.known_object_tag(object) {
            return known;
        }
        let is_ours = runtime.heap.is_object(object) || runtime.heap.frozen.own().contains(object);
        let Some((shape, length)) = runtime
            .heap
            .shapes
            .read(&runtime.memory, object)
            .ok()
            .filter(|_| is_ours)
        else {
            return self.block_around(object);
        };
        let can_move = matches!(
            runtime.heap.region_of(object),
            Region::Small | Region::Large
        );
        let what = What::Object(Object {
            ty: shape.ty,
            can_move,
            pins: 0,
            period: Tag::NONE,
            moves: 0,
            last_collection: (0, 0),
        });
        let (_, born) = self.shadow.header(object);
        let record = Record::new(
            what,
            Extent::sized(object - HEADER, shape.size(length)),
            born,
        );
        let tag = self.records.add(Record {
            is_scanned: !shape.references.is_empty(),
            plain_words: plain_words(shape),
            ..record
        });
        self.shadow.set_header(object, tag, born);
        if let Some(generation) = runtime.heap.generation_of(object) {
            self.objects[usize::from(generation)].push(tag);
        }
        tag
    }

    #[inline(always)]
    pub fn is_native(&self, address: Address) -> bool {
        self.map.native.contains(address)
    }

    /// The native block that lies there, or else the one that last did.
    pub fn block_around(&self, address: Address) -> Tag {
        let before = self
            .is_native(address)
            .then(|| self.blocks.range(..=address).next_back())
            .flatten();
        let found = before.filter(|&(&start, &tag)| {
            start == address || self.records[tag].bounds.contains(address)
        });
        found.map_or(Tag::NONE, |(_, &tag)| tag)
    }

    pub fn tag_at(&self, address: Address, value: u64) -> Tag {
        self.shadow.tag(address, value)
    }

    pub fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        self.shadow.set_tag(address, value, tag);
    }

    #[inline(never)]
    pub fn copy_tags(&mut self, from: Address, to: Address, size: u64) {
        self.shadow.copy(from, to, size);
    }

    /// A pointer that is written piece by piece must not get the tag of an earlier one to the same
    /// address.
    #[inline(always)]
    pub fn overwrite_part(&mut self, address: Address, base: Tag) {
        if self.shadow.has_tag(address) && !self.is_header(address, base) {
            self.shadow.set_tag(address, 0, Tag::NONE);
        }
    }

    /// The shadow of an object's header is the object's own, whatever the program writes there.
    #[inline(always)]
    pub(super) fn is_header(&self, address: Address, base: Tag) -> bool {
        let guard = self.records.guard(base);
        address - guard.bounds.start < HEADER
            && matches!(guard.what, What::Object(_) | What::Period { .. })
    }

    /// Only a pointer into something that can move needs a record of its own.
    #[inline(always)]
    pub fn known_pointer_tag(&self, byref: Tag) -> Option<Tag> {
        self.records
            .object(byref)
            .is_none_or(|object| !object.can_move)
            .then_some(byref)
    }

    pub fn pointer_tag(&mut self, byref: Tag, site: SiteNumber) -> Tag {
        self.untracked(byref, false, site)
    }

    /// The tag of a byref or reference from the moment that the collector stops following it.
    pub(super) fn untracked(&mut self, tracked: Tag, is_reference: bool, site: SiteNumber) -> Tag {
        let Some(object) = self
            .records
            .object(tracked)
            .filter(|object| object.can_move)
        else {
            return tracked;
        };
        let period = if object.pins > 0 {
            object.period
        } else {
            self.add_period(tracked, false, site)
        };
        let record = Record::new(What::Pointer { is_reference }, Extent::default(), site);
        self.records.add(Record {
            guard: period,
            ..record
        })
    }

    pub(super) fn add_period(&mut self, object: Tag, was_pinned: bool, site: SiteNumber) -> Tag {
        let moves_before = self.records.object(object).map_or(0, |object| object.moves);
        let Record {
            bounds,
            is_scanned,
            plain_words,
            ..
        } = self.records[object];
        let record = Record::new(
            What::Period {
                object,
                was_pinned,
                moves_before,
            },
            bounds,
            site,
        );
        self.records.add(Record {
            is_valid: was_pinned,
            is_scanned,
            plain_words,
            ..record
        })
    }

    /// `None` if the pointer's period is over.
    #[inline(always)]
    pub fn byref_tag(&self, pointer: Tag) -> Option<Tag> {
        let guard = self.records.guard(pointer);
        if let What::Period { object, .. } = guard.what {
            guard.is_valid.then_some(object)
        } else {
            Some(pointer)
        }
    }

    pub fn touch(&mut self, object: Address, site: SiteNumber) {
        if self.map.collected().contains(object) {
            self.shadow.set_last_use(object, site);
        }
    }
}
