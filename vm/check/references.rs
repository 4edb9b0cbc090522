//! Values that cross the line between what the collector follows and what it does not.
//!
//! A reference that is read as a number, or stored out of the collector's sight, is a raw pointer
//! from then on. Taking it as a reference again is sound only if its object has been pinned all the
//! while.

use super::pointers::value_at;
use super::records::What;
use super::{Checker, Hazard, SiteNumber, Tag};
use crate::heap::{HEADER, LENGTH};
use crate::lower::flags;
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;
use crate::types::Storage;

impl Checker {
    /// `None` if the value may be a reference that is being read as a number.
    #[inline(always)]
    pub fn known_tag_at(&self, address: Address, value: u64, base: Tag, flags: u32) -> Option<Tag> {
        let tag = self.shadow.tag(address, value);
        let may_be_reference = flags & flags::AS_NUMBER != 0
            && self.map.collected().contains(Address(value))
            && match base {
                Tag::NONE => tag == Tag::NONE && self.map.statics.contains(address),
                _ => self.records.guard(base).may_follow(address),
            };
        (!may_be_reference).then_some(tag)
    }

    /// The tag of a number that is read through a pointer with tag `base`.
    pub fn number_tag_at(
        &mut self,
        runtime: &Runtime,
        address: Address,
        base: Tag,
        site: SiteNumber,
    ) -> Tag {
        let value = value_at(runtime, address);
        match self.is_followed(runtime, address, base) {
            Some(true) => self.pointer_into(runtime, value, false, site),
            _ => self.shadow.tag(address, value.0),
        }
    }

    fn pointer_into(
        &mut self,
        runtime: &Runtime,
        address: Address,
        is_reference: bool,
        site: SiteNumber,
    ) -> Tag {
        let object = runtime.heap.object_around(&runtime.memory, address);
        let tag = object.map_or(Tag::NONE, |object| self.object_tag(runtime, object));
        self.untracked(tag, is_reference, site)
    }

    /// Whether the collector updates the slot at `address`, if the tag of the pointer to it tells.
    fn is_followed(&self, runtime: &Runtime, address: Address, base: Tag) -> Option<bool> {
        let record = &self.records[self.records.origin(base)];
        let offset = address - record.bounds.start;
        match record.what {
            What::Object(_) => {
                let (shape, length) = runtime
                    .heap
                    .shapes
                    .read(&runtime.memory, record.bounds.start + HEADER)
                    .ok()?;
                Some(offset >= HEADER + LENGTH && shape.has_slot_at(offset - HEADER, length))
            }
            What::Stack(Some(origin)) => {
                Some(match runtime.stack_origins[origin as usize].storage {
                    Storage::Scalar(scalar) => scalar.is_tracked(),
                    Storage::Struct(ty) => {
                        let layout = runtime.types.known_layout(ty)?;
                        [&layout.references, &layout.byrefs]
                            .iter()
                            .any(|slots| slots.binary_search(&(offset as u32)).is_ok())
                    }
                })
            }
            What::Stack(None) | What::Block => Some(false),
            What::Handle { .. } => (offset == 0).then_some(true),
            _ if self.map.statics.contains(address) => Some(runtime.statics.is_root(address)),
            _ => self.map.native.contains(address).then_some(false),
        }
    }

    /// Returns false, and does nothing, if a raw pointer may be going into a reference's slot.
    #[inline(always)]
    pub fn try_store_tag(&mut self, address: Address, value: u64, tag: Tag, base: Tag) -> bool {
        if tag == Tag::NONE {
            self.overwrite_part(address, base);
            return true;
        }
        let is_doubtful = base != Tag::NONE
            && (matches!(self.records[tag].what, What::Pointer { .. })
                && self.records.guard(base).may_follow(address)
                || self.is_header(address, base));
        if !is_doubtful {
            self.shadow.set_tag(address, value, tag);
        }
        !is_doubtful
    }

    pub fn store_tag(
        &mut self,
        runtime: &Runtime,
        address: Address,
        tag: Tag,
        base: Tag,
    ) -> Option<Hazard> {
        if self.is_header(address, base) {
            return None;
        }
        let is_followed = self.is_followed(runtime, address, base) == Some(true);
        let stored = if is_followed {
            self.records.origin(tag)
        } else {
            tag
        };
        self.shadow
            .set_tag(address, value_at(runtime, address).0, stored);
        (is_followed && self.byref_tag(tag).is_none()).then(|| self.hidden_reference(runtime, tag))
    }

    /// Whether a reference that is loaded from, or has been stored at, `address` is plainly one
    /// that the collector sees.
    #[inline(always)]
    pub fn is_plain_reference(&self, address: Address, value: u64, base: Tag, flags: u32) -> bool {
        if !self.map.movable().contains(Address(value)) {
            return true;
        }
        if flags & flags::OF_OBJECT != 0 {
            return self.map.collected().contains(address);
        }
        let is_doubtful = self.is_native(address)
            || flags & flags::STORED != 0 && self.map.statics.contains(address);
        !is_doubtful
            && self.records.guard(base).may_follow(address)
            && self.shadow.tag(address, value) == Tag::NONE
    }

    pub fn check_reference(
        &mut self,
        runtime: &Runtime,
        address: Address,
        base: Tag,
        flags: u32,
        site: SiteNumber,
    ) -> Option<Hazard> {
        if flags & flags::OF_OBJECT == 0 && self.is_followed(runtime, address, base) != Some(false)
        {
            self.shadow.set_tag(address, 0, Tag::NONE);
            None
        } else if flags & flags::STORED != 0 {
            self.hide(runtime, address, site);
            None
        } else {
            self.reveal(runtime, address)
        }
    }

    /// A reference has been put at `address`, where the collector does not look.
    fn hide(&mut self, runtime: &Runtime, address: Address, site: SiteNumber) -> Tag {
        let value = value_at(runtime, address);
        let tag = self.pointer_into(runtime, value, true, site);
        self.shadow.set_tag(address, value.0, tag);
        tag
    }

    /// The value at `address` has been out of the collector's sight, and is taken as a reference.
    fn reveal(&mut self, runtime: &Runtime, address: Address) -> Option<Hazard> {
        let mut tag = self.shadow.tag(address, value_at(runtime, address).0);
        if !matches!(self.records[tag].what, What::Pointer { .. }) {
            tag = self.hide(runtime, address, 0);
        }
        (tag == Tag::NONE || self.byref_tag(tag).is_none())
            .then(|| self.hidden_reference(runtime, tag))
    }

    /// Whether only one end of the latest untyped copy has references.
    #[inline(always)]
    pub fn copy_changes_visibility(&self) -> bool {
        let [from, to] = self.copy_ends.map(|tag| self.records.guard(tag));
        from.is_scanned != to.is_scanned
            && !matches!(
                if from.is_scanned {
                    &from.what
                } else {
                    &to.what
                },
                What::Unknown
            )
    }

    /// For such a copy, once the bytes and their tags have arrived.
    pub fn check_copy(
        &mut self,
        runtime: &Runtime,
        from: Address,
        to: Extent,
        site: SiteNumber,
    ) -> Option<Hazard> {
        runtime.memory.extent(to.start, to.size()).ok()?;
        let [source, destination] = self.copy_ends;
        let is_hiding = self.records.guard(source).is_scanned;
        let (seen, seen_tag) = if is_hiding {
            (from, source)
        } else {
            (to.start, destination)
        };
        let mut first = None;
        for offset in (seen.align_up(8) - seen..to.size().saturating_sub(7)).step_by(8) {
            let address = to.start + offset;
            let is_movable = self.map.movable().contains(value_at(runtime, address));
            if !is_movable || self.is_followed(runtime, seen + offset, seen_tag) != Some(true) {
                continue;
            }
            if is_hiding {
                self.hide(runtime, address, site);
            } else {
                first = first.or(self.reveal(runtime, address));
                self.shadow.set_tag(address, 0, Tag::NONE);
            }
        }
        first
    }
}
