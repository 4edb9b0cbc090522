//! Whether a read or a write is in order.

use super::access::Access;
use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::{Kind, Marks};
use super::reports;
use super::tag::Tag;
use super::window::Limit;
use crate::heap::HEADER;
use crate::memory::Address;
use crate::runtime::Runtime;
use crate::types::MethodId;

impl Checker {
    /// A write among the statics or frozen objects gets a closer look if its origin is not known.
    #[inline(always)]
    pub fn allows(&self, tag: Tag, access: Access) -> bool {
        let governing = self.table.governing(tag);
        let start = access.bytes.start;
        let may_be_constant = || {
            matches!(governing.kind, Kind::Unknown)
                && (self.map.frozen.contains(start) || self.map.statics.contains(start))
        };
        governing.is_valid
            && self.table[tag]
                .window
                .allows(governing.bounds.start, access)
            && !(access.is_write && may_be_constant())
    }

    pub fn check_access(&self, runtime: &Runtime, tag: Tag, access: Access) -> Option<Hazard> {
        if self.may_have_crossed(runtime, tag, access.bytes.start) {
            return None;
        }
        let governing = self.table.governing(tag);
        // A handle is the address of a slot, which programs do read, so its bounds do not count.
        if let Kind::Handle { .. } = governing.kind {
            return (!governing.is_valid).then(|| reports::freed_handle_used(self, runtime, tag));
        }
        if !governing.is_valid {
            Some(reports::use_after_end(self, runtime, tag, access))
        } else if !governing.bounds.encloses(access.bytes) {
            Some(reports::out_of_bounds(self, runtime, tag, access))
        } else if access.is_write && runtime.is_constant(access.bytes.start) {
            // The runtime writes a literal's header, to lock or hash it, so the program may too.
            let is_of_header = self.is_header(access.bytes.end - 1, tag);
            (!is_of_header).then(|| reports::frozen_write(self, runtime, access))
        } else if self.is_in_window(tag, access) {
            None
        } else {
            Some(reports::out_of_bounds(self, runtime, tag, access))
        }
    }

    pub fn is_read_inside_library_object(&self, tag: Tag, access: Access) -> bool {
        let memory = self.table.governing(tag);
        !access.is_write
            && memory.is_valid
            && memory.marks.contains(Marks::HAS_HEADER)
            && memory.bounds.encloses(access.bytes)
            && !self.shadow.object(memory.bounds.start + HEADER).is_own
    }

    /// For an access inside the governing bounds.
    fn is_in_window(&self, tag: Tag, access: Access) -> bool {
        let window = &self.table[tag].window;
        let memory = self.table.governing(tag).bounds.start;
        let reads_header_field = || {
            let (offset, size) = (access.bytes.start - memory, access.bytes.size());
            let is_whole =
                size == 8 && offset % 8 == 0 || size == 4 && offset % 4 == 0 && offset / 8 != 1;
            !access.is_write && is_whole && access.bytes.end <= window.extent(memory, false).start
        };
        match window.limit {
            Limit::None => true,
            Limit::Elements => window.allows(memory, access) || reads_header_field(),
            Limit::Buffer => access.bytes.end <= window.extent(memory, false).end,
            Limit::Span => window.allows(memory, access),
        }
    }

    /// For a field of a class that the object may not really have.
    pub fn check_field(
        &mut self,
        runtime: &Runtime,
        object: Address,
        access: Access,
    ) -> Option<Hazard> {
        let tag = self.object_tag(runtime, object);
        self.table.object(tag)?;
        let is_inside = self.table[tag].bounds.encloses(access.bytes);
        let whole = self.whole_tag(tag);
        (!is_inside).then(|| reports::absent_field(self, runtime, whole, access))
    }

    /// Whether the collector can still tell which object a byref with this tag belongs to.
    #[inline(always)]
    pub fn is_sound_ref(&self, pointer: Address, tag: Tag) -> bool {
        let memory = self.table.governing(tag);
        let is_inside = pointer - (memory.bounds.start + HEADER)
            <= memory.bounds.size() - HEADER.min(memory.bounds.size());
        is_inside
            || self
                .table
                .movable_object(tag)
                .is_none_or(|object| object.ty.is_none() || object.pins > 0)
    }

    pub fn check_ref(&self, runtime: &Runtime, pointer: Address, tag: Tag) -> Option<Hazard> {
        let is_sound =
            self.is_sound_ref(pointer, tag) || self.may_have_crossed(runtime, tag, pointer);
        (!is_sound).then(|| reports::invalid_ref(self, runtime, tag, pointer))
    }

    /// For a load or store by index, which may be wider than the array's elements.
    pub fn check_element(
        &mut self,
        runtime: &Runtime,
        array: Address,
        access: Access,
    ) -> Option<Hazard> {
        let tag = self.object_tag(runtime, array);
        // A forged array has no bounds but those of its block, which another rule applies.
        self.table.object(tag)?;
        if self.table[tag]
            .window
            .extent(array - HEADER, false)
            .encloses(access.bytes)
        {
            return None;
        }
        Some(reports::wide_element(self, runtime, array, tag, access))
    }

    /// For a raw pointer whose period is over, and which is made a `ref` or a span at `address`.
    /// `callee` is the library's method that does so, if the program does not do it itself.
    pub fn check_stale_byref(
        &self,
        runtime: &Runtime,
        tag: Tag,
        address: Address,
        callee: Option<MethodId>,
    ) -> Option<Hazard> {
        if self.may_have_crossed(runtime, tag, address) {
            return None;
        }
        Some(reports::stale_byref(self, runtime, tag, callee))
    }
}
