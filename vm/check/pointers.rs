//! How tags arise and flow, and whether a use is in order.
//!
//! The methods that take no `Image` are the dispatch loop's. Where they give `None` or `false`, the case needs a
//! closer look, and the machine calls the method beside them.

use super::records::{Object, Record, What};
use super::{Access, Checker, Hazard, SiteNumber, Tag};
use crate::heap::{HEADER, LENGTH, Region};
use crate::lower::{Image, flags};
use crate::memory::{Address, Extent};
use crate::types::Storage;

/// The loop hands over addresses in frame slots, which the very store that is being checked may have overwritten.
pub(super) fn value_at(image: &Image, address: Address) -> Address {
    Address(image.memory.read(address).unwrap_or(0))
}

impl Checker {
    #[inline(always)]
    pub fn known_object_tag(&self, object: Address) -> Option<Tag> {
        let is_ours = self.map.collected().contains(object) || self.map.frozen.contains(object);
        let (tag, _) = self.shadow.header(object);
        let record = &self.records[tag];
        (object.is_null() || is_ours && record.bounds.start + HEADER == object && record.is_valid).then_some(tag)
    }

    /// Pointers into a forged object are bounded by its block.
    pub fn object_tag(&mut self, image: &Image, object: Address) -> Tag {
        if let Some(known) = self.known_object_tag(object) {
            return known;
        }
        let is_ours = image.heap.is_object(object) || image.heap.frozen.own().contains(object);
        let Some((shape, length)) = image.heap.shapes.read(&image.memory, object).ok().filter(|_| is_ours) else {
            let block = self.blocks.range(..=object).next_back().map(|(_, &tag)| tag);
            return block.filter(|&tag| self.records[tag].bounds.contains(object)).unwrap_or_default();
        };
        let can_move = matches!(image.heap.region_of(object), Region::Small | Region::Large);
        let what = What::Object(Object {
            ty: shape.ty,
            can_move,
            pins: 0,
            period: Tag::NONE,
            moves: 0,
            last_collection: (0, 0),
        });
        let (_, born) = self.shadow.header(object);
        let record = Record::new(what, Extent::sized(object - HEADER, shape.size(length)), born);
        let tag = self.records.add(Record { is_scanned: !shape.references.is_empty(), ..record });
        self.shadow.set_header(object, tag, born);
        if let Some(generation) = image.heap.generation_of(object) {
            self.objects[usize::from(generation)].push(tag);
        }
        tag
    }

    /// `None` if the value may be a reference that is being read as a number.
    #[inline(always)]
    pub fn known_tag_at(&self, address: Address, value: u64, base: Tag, flags: u32) -> Option<Tag> {
        let may_be_reference =
            flags & flags::AS_NUMBER != 0 && base != Tag::NONE && self.map.collected().contains(Address(value));
        (!may_be_reference || !self.records[self.records[base].guard].is_scanned)
            .then(|| self.shadow.tag(address, value))
    }

    pub fn tag_at(&self, address: Address, value: u64) -> Tag {
        self.shadow.tag(address, value)
    }

    /// The tag of a number that is read through a pointer with tag `base`.
    pub fn number_tag_at(&mut self, image: &Image, address: Address, base: Tag, site: SiteNumber) -> Tag {
        let value = value_at(image, address);
        match self.is_followed(image, address, base) {
            Some(true) => self.pointer_into(image, value, site),
            _ => self.shadow.tag(address, value.0),
        }
    }

    fn pointer_into(&mut self, image: &Image, address: Address, site: SiteNumber) -> Tag {
        let object = image.heap.object_around(&image.memory, address);
        let tag = object.map_or(Tag::NONE, |object| self.object_tag(image, object));
        self.pointer_tag(tag, site)
    }

    /// Whether the collector updates the slot at `address`, if the tag of the pointer to it tells.
    fn is_followed(&self, image: &Image, address: Address, base: Tag) -> Option<bool> {
        let record = &self.records[self.records.origin(base)];
        let offset = address - record.bounds.start;
        match record.what {
            What::Object(_) => {
                let (shape, length) = image.heap.shapes.read(&image.memory, record.bounds.start + HEADER).ok()?;
                Some(offset >= HEADER + LENGTH && shape.has_slot_at(offset - HEADER, length))
            }
            What::Stack(Some(origin)) => Some(match image.stack_origins[origin as usize].storage {
                Storage::Scalar(scalar) => scalar.is_tracked(),
                Storage::Struct(ty) => {
                    let layout = image.types.known_layout(ty)?;
                    [&layout.references, &layout.byrefs]
                        .iter()
                        .any(|slots| slots.binary_search(&(offset as u32)).is_ok())
                }
            }),
            What::Stack(None) | What::Block { .. } => Some(false),
            _ => self.map.native.contains(address).then_some(false),
        }
    }

    /// Returns false, and does nothing, if a raw pointer may be going into a reference's slot.
    #[inline(always)]
    pub fn try_store_tag(&mut self, address: Address, value: u64, tag: Tag, base: Tag) -> bool {
        let is_doubtful = base != Tag::NONE
            && matches!(self.records[tag].what, What::Pointer)
            && self.records[self.records[base].guard].is_scanned;
        if !is_doubtful {
            self.shadow.set_tag(address, value, tag);
        }
        !is_doubtful
    }

    pub fn store_tag(&mut self, image: &Image, address: Address, tag: Tag, base: Tag) -> Option<Hazard> {
        let is_followed = self.is_followed(image, address, base) == Some(true);
        self.shadow.set_tag(
            address,
            value_at(image, address).0,
            if is_followed { self.records.origin(tag) } else { tag },
        );
        (is_followed && self.byref_tag(tag).is_none()).then(|| self.hidden_reference(image, tag, address))
    }

    pub fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        self.shadow.set_tag(address, value, tag);
    }

    #[inline(never)]
    pub fn copy_tags(&mut self, from: Address, to: Address, size: u64) {
        self.shadow.copy(from, to, size);
    }

    #[inline(always)]
    pub fn combine(&self, left: Tag, right: Tag, is_difference: bool) -> Tag {
        match (left, right) {
            (only, Tag::NONE) => only,
            (Tag::NONE, _) if is_difference => Tag::BLURRED,
            (Tag::NONE, only) => only,
            _ if is_difference && right != Tag::BLURRED && self.records.origin(left) == self.records.origin(right) => {
                Tag::NONE
            }
            _ => Tag::BLURRED,
        }
    }

    /// Only a pointer into something that can move needs a record of its own.
    #[inline(always)]
    pub fn known_pointer_tag(&self, byref: Tag) -> Option<Tag> {
        self.records.object(byref).is_none_or(|object| !object.can_move).then_some(byref)
    }

    pub fn pointer_tag(&mut self, byref: Tag, site: SiteNumber) -> Tag {
        let Some(object) = self.records.object(byref).filter(|object| object.can_move) else { return byref };
        let period = if object.pins > 0 { object.period } else { self.add_period(byref, false, site) };
        self.records.add(Record { guard: period, ..Record::new(What::Pointer, Extent::default(), site) })
    }

    pub(super) fn add_period(&mut self, object: Tag, was_pinned: bool, site: SiteNumber) -> Tag {
        let moves_before = self.records.object(object).map_or(0, |object| object.moves);
        let Record { bounds, is_scanned, .. } = self.records[object];
        let record = Record::new(What::Period { object, was_pinned, moves_before }, bounds, site);
        self.records.add(Record { is_valid: was_pinned, is_scanned, ..record })
    }

    /// `None` if the pointer's period is over.
    #[inline(always)]
    pub fn byref_tag(&self, pointer: Tag) -> Option<Tag> {
        let guard = &self.records[self.records[pointer].guard];
        if let What::Period { object, .. } = guard.what { guard.is_valid.then_some(object) } else { Some(pointer) }
    }

    /// A write among the statics or frozen objects always gets a closer look, whatever its tag.
    #[inline(always)]
    pub fn allows(&self, tag: Tag, access: Access) -> bool {
        let guard = &self.records[self.records[tag].guard];
        let may_be_constant =
            || self.map.frozen.contains(access.bytes.start) || self.map.statics.contains(access.bytes.start);
        guard.is_valid && guard.bounds.encloses(access.bytes) && !(access.is_write && may_be_constant())
    }

    pub fn check_access(&self, image: &Image, tag: Tag, access: Access) -> Option<Hazard> {
        let guard = &self.records[self.records[tag].guard];
        match guard.what {
            // A handle is the address of a slot, which programs do read.
            What::Handle { .. } => None,
            _ if !guard.is_valid => Some(self.use_after_end(image, tag, access)),
            _ if !guard.bounds.encloses(access.bytes) => Some(self.out_of_bounds(image, tag, access)),
            _ => {
                (access.is_write && self.is_constant_data(image, tag, access)).then(|| self.frozen_write(image, access))
            }
        }
    }

    /// A literal's header is the runtime's to write, and so the program's too.
    fn is_constant_data(&self, image: &Image, tag: Tag, access: Access) -> bool {
        let header = Extent::sized(self.records[tag].bounds.start, HEADER);
        image.is_constant(access.bytes.start) && !header.encloses(access.bytes)
    }

    /// Whether a reference that is loaded from, or has been stored at, `address` is plainly one that the collector sees.
    #[inline(always)]
    pub fn is_plain_reference(&self, address: Address, value: u64, base: Tag, flags: u32) -> bool {
        if !self.map.movable().contains(Address(value)) {
            return true;
        }
        if flags & flags::OF_OBJECT != 0 {
            return self.map.collected().contains(address);
        }
        let is_scanned = !self.map.native.contains(address) && self.records[self.records[base].guard].is_scanned;
        is_scanned && self.shadow.tag(address, value) == Tag::NONE
    }

    /// A reference that is stored out of the collector's sight is a raw pointer from then on.
    pub fn check_reference(
        &mut self,
        image: &Image,
        address: Address,
        base: Tag,
        flags: u32,
        site: SiteNumber,
    ) -> Option<Hazard> {
        let value = value_at(image, address);
        if flags & flags::OF_OBJECT == 0 && self.is_followed(image, address, base) != Some(false) {
            self.shadow.set_tag(address, value.0, Tag::NONE);
            return None;
        }
        let mut tag = self.shadow.tag(address, value.0);
        if flags & flags::STORED != 0 || !matches!(self.records[tag].what, What::Pointer) {
            tag = self.pointer_into(image, value, if flags & flags::STORED != 0 { site } else { 0 });
            self.shadow.set_tag(address, value.0, tag);
        }
        let is_sound = flags & flags::STORED != 0 || tag != Tag::NONE && self.byref_tag(tag).is_some();
        (!is_sound).then(|| self.hidden_reference(image, tag, address))
    }

    pub fn touch(&mut self, object: Address, site: SiteNumber) {
        if self.map.collected().contains(object) {
            self.shadow.set_last_use(object, site);
        }
    }
}
