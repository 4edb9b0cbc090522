//! Values that cross the line between the memory that the collector follows and the rest.
//!
//! A reference that is read as a number, or stored out of the collector's sight, is a raw pointer
//! from then on. Taking it as a reference again is sound only if its object has been pinned all the
//! while.
//!
//! Throughout, `base` is the tag of the pointer through which `address` was reached.

use super::checker::Checker;
use super::hazard::Hazard;
use super::pointers::value_at;
use super::provenance::{Kind, Marks, RawForm};
use super::reports;
use super::tag::Tag;
use super::thread::Ends;
use crate::heap::{HEADER, LENGTH};
use crate::lower::bytecode::ReferenceUse;
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId};
use crate::types::Storage;

/// Whether the collector updates a word of memory.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Visibility {
    Followed,
    Hidden,
    Unknown,
}

impl Visibility {
    fn followed_if(is_followed: bool) -> Self {
        if is_followed {
            Self::Followed
        } else {
            Self::Hidden
        }
    }
}

impl Checker {
    /// The tag of a value that is loaded. `None` if it may be a reference that is read as a number.
    #[inline(always)]
    pub fn known_tag_at(
        &self,
        address: Address,
        value: u64,
        base: Tag,
        is_as_number: bool,
    ) -> Option<Tag> {
        let tag = self.shadow.tag(address, value);
        let may_be_reference = is_as_number
            && self.map.collected().contains(Address(value))
            && match base {
                Tag::NONE => tag == Tag::NONE && self.map.statics.contains(address),
                _ => self.table.governing(base).may_follow(address),
            };
        (!may_be_reference).then_some(tag)
    }

    /// The tag of a number that is loaded, which is a new raw pointer if a reference lies there.
    pub fn number_tag_at(
        &mut self,
        runtime: &Runtime,
        address: Address,
        base: Tag,
        site: Option<SiteId>,
    ) -> Tag {
        let value = value_at(runtime, address);
        if self.visibility(runtime, address, base) != Visibility::Followed {
            return self.shadow.tag(address, value.0);
        }
        let mut object = self.object_around(runtime, value);
        if runtime.heap.is_object(value) {
            object = self.whole_tag(object);
        }
        self.raw_tag(object, RawForm::Pointer, site)
    }

    /// Gives a stored value its tag. Returns false, and does nothing, if the word is an object's
    /// header, or if a number may be going into a reference's slot.
    #[inline(always)]
    pub fn try_store_tag(&mut self, address: Address, value: u64, tag: Tag, base: Tag) -> bool {
        let may_lack_barrier = base != Tag::NONE
            && self.map.collected().contains(Address(value))
            && self.needs_barrier(address)
            && self.table.governing(base).may_follow(address);
        if may_lack_barrier {
            return false;
        }
        if tag == Tag::NONE {
            self.overwrite_part(address, base);
            return true;
        }
        if base != Tag::NONE {
            let may_become_reference = matches!(self.table[tag].kind, Kind::Raw { .. })
                && self.table.governing(base).may_follow(address);
            if may_become_reference || self.is_header(address, base) {
                return false;
            }
        }
        self.set_tag(address, value, tag);
        true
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
        let value = value_at(runtime, address).0;
        if self.visibility(runtime, address, base) != Visibility::Followed {
            self.set_tag(address, value, tag);
            return None;
        }
        self.set_tag(address, value, self.table.target(tag));
        if self.needs_barrier(address) && runtime.heap.is_object(Address(value)) {
            return Some(reports::missing_barrier(
                self,
                runtime,
                base,
                Address(value),
                "an integer",
            ));
        }
        let is_stale = self.byref_tag(tag).is_none();
        is_stale.then(|| self.hidden_reference(runtime, tag))
    }

    /// On .NET statics lie in the heap too.
    #[inline(always)]
    fn needs_barrier(&self, address: Address) -> bool {
        self.map.collected().contains(address) || self.map.statics.contains(address)
    }

    /// Whether a copy to this address may put references where they need the write barrier.
    #[inline(always)]
    pub fn copy_may_need_barrier(&self, to: Address) -> bool {
        let destination = self.table.governing(self.thread.last_copy.to);
        destination.is_scanned
            && !matches!(destination.kind, Kind::Unknown)
            && self.needs_barrier(to)
    }

    /// For a copy that has no write barrier on .NET, once its bytes have arrived.
    pub fn check_raw_copy(&self, runtime: &Runtime, to: Extent) -> Option<Hazard> {
        if !self.copy_may_need_barrier(to.start) {
            return None;
        }
        runtime.memory.extent(to.start, to.size()).ok()?;
        let base = self.thread.last_copy.to;
        let words = (to.start.align_up(8).0..to.end.0.saturating_sub(7)).step_by(8);
        let slot = words.map(Address).find(|&slot| {
            runtime.heap.is_object(value_at(runtime, slot))
                && self.visibility(runtime, slot, base) == Visibility::Followed
        })?;
        Some(reports::missing_barrier(
            self,
            runtime,
            base,
            value_at(runtime, slot),
            "raw bytes",
        ))
    }

    /// Whether a reference that is loaded from, or has been stored at, `address` is plainly one
    /// that the collector sees.
    #[inline(always)]
    pub fn is_plain_reference(
        &self,
        address: Address,
        value: u64,
        base: Tag,
        usage: ReferenceUse,
    ) -> bool {
        if !self.map.movable().contains(Address(value)) {
            return true;
        }
        if usage.is_in_object {
            return self.map.collected().contains(address);
        }
        let is_doubtful =
            self.is_native(address) || usage.is_stored && self.map.statics.contains(address);
        !is_doubtful
            && self.table.governing(base).may_follow(address)
            && self.shadow.tag(address, value) == Tag::NONE
    }

    pub fn check_reference(
        &mut self,
        runtime: &Runtime,
        address: Address,
        base: Tag,
        usage: ReferenceUse,
        site: Option<SiteId>,
    ) -> Option<Hazard> {
        // The field of an object needs this closer look only if the object is outside the heap.
        let is_hidden =
            usage.is_in_object || self.visibility(runtime, address, base) == Visibility::Hidden;
        if !is_hidden {
            self.shadow.clear_tag(address);
            None
        } else if usage.is_stored {
            self.hide(runtime, address, site);
            None
        } else {
            self.reveal(runtime, address)
        }
    }

    /// For a raw pointer whose period is over, and which is taken as a reference.
    pub fn hidden_reference(&self, runtime: &Runtime, tag: Tag) -> Hazard {
        reports::hidden_reference(self, runtime, tag)
    }

    /// Notes the tag of the source, or of the destination, of a copy of untyped bytes.
    #[inline(always)]
    pub fn note_copy_end(&mut self, is_write: bool, tag: Tag) {
        if is_write {
            self.thread.last_copy.to = tag;
        } else {
            self.thread.last_copy.from = tag;
        }
    }

    /// Whether just one end of the latest untyped copy is known to have references.
    #[inline(always)]
    pub fn copy_changes_visibility(&self) -> bool {
        let from = self.table.governing(self.thread.last_copy.from);
        let to = self.table.governing(self.thread.last_copy.to);
        let scanned = if from.is_scanned { from } else { to };
        from.is_scanned != to.is_scanned && !matches!(scanned.kind, Kind::Unknown)
    }

    /// Hides or reveals each reference in a copy that changes visibility, once the bytes and their
    /// tags have arrived. Gives the first hazard.
    pub fn check_copy(
        &mut self,
        runtime: &Runtime,
        from: Address,
        to: Extent,
        site: Option<SiteId>,
    ) -> Option<Hazard> {
        runtime.memory.extent(to.start, to.size()).ok()?;
        let Ends {
            from: source,
            to: destination,
        } = self.thread.last_copy;
        let is_hiding = self.table.governing(source).is_scanned;
        let scanned_start = if is_hiding { from } else { to.start };
        let scanned_tag = if is_hiding { source } else { destination };
        let first_word = scanned_start.align_up(8) - scanned_start;
        let mut first_hazard = None;
        for offset in (first_word..to.size().saturating_sub(7)).step_by(8) {
            let address = to.start + offset;
            let is_reference = self.map.movable().contains(value_at(runtime, address))
                && self.visibility(runtime, scanned_start + offset, scanned_tag)
                    == Visibility::Followed;
            if !is_reference {
                continue;
            }
            if is_hiding {
                self.hide(runtime, address, site);
            } else {
                let hazard = self.reveal(runtime, address);
                first_hazard = first_hazard.or(hazard);
                self.shadow.clear_tag(address);
            }
        }
        first_hazard
    }

    /// A reference has been put at `address`, where the collector does not look.
    fn hide(&mut self, runtime: &Runtime, address: Address, site: Option<SiteId>) -> Tag {
        let value = value_at(runtime, address);
        let object = self.object_around(runtime, value);
        let tag = self.raw_tag(object, RawForm::HiddenReference, site);
        self.set_tag(address, value.0, tag);
        tag
    }

    /// The value at `address` has been out of the collector's sight, and is taken as a reference.
    fn reveal(&mut self, runtime: &Runtime, address: Address) -> Option<Hazard> {
        let mut tag = self.shadow.tag(address, value_at(runtime, address).0);
        if !matches!(self.table[tag].kind, Kind::Raw { .. }) {
            tag = self.hide(runtime, address, None);
        }
        let is_stale = tag == Tag::NONE || self.byref_tag(tag).is_none();
        is_stale.then(|| self.hidden_reference(runtime, tag))
    }

    fn visibility(&self, runtime: &Runtime, address: Address, base: Tag) -> Visibility {
        let target = &self.table[self.table.target(base)];
        let offset = address - target.bounds.start;
        match target.kind {
            Kind::Object(_) if target.marks.contains(Marks::HAS_HEADER) => {
                visibility_in_object(runtime, target.bounds.start + HEADER, offset)
            }
            Kind::Variable(origin) => {
                visibility_in_variable(runtime, runtime.stack_origins[origin].storage, offset)
            }
            Kind::LocalAlloc | Kind::NativeBlock { .. } => Visibility::Hidden,
            Kind::Handle { .. } if offset == 0 => Visibility::Followed,
            Kind::Handle { .. } => Visibility::Unknown,
            _ if self.map.statics.contains(address) => {
                Visibility::followed_if(runtime.statics.is_root(address))
            }
            _ if self.is_native(address) => Visibility::Hidden,
            _ => Visibility::Unknown,
        }
    }
}

/// `offset` counts from the object's header.
fn visibility_in_object(runtime: &Runtime, object: Address, offset: u64) -> Visibility {
    match runtime.heap.shapes.read(&runtime.memory, object) {
        Ok((shape, length)) => Visibility::followed_if(
            offset >= HEADER + LENGTH && shape.has_slot_at(offset - HEADER, length),
        ),
        Err(_) => Visibility::Unknown,
    }
}

fn visibility_in_variable(runtime: &Runtime, storage: Storage, offset: u64) -> Visibility {
    let ty = match storage {
        Storage::Scalar(scalar) => return Visibility::followed_if(scalar.is_tracked()),
        Storage::Struct(ty) => ty,
    };
    let Some(layout) = runtime.types.known_layout(ty) else {
        return Visibility::Unknown;
    };
    let is_among = |offsets: &[u32]| offsets.binary_search(&(offset as u32)).is_ok();
    Visibility::followed_if(is_among(&layout.references) || is_among(&layout.byrefs))
}
