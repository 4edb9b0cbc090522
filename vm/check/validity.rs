//! Whether a read or a write is in order.

use super::access::Access;
use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::Kind;
use super::reports;
use super::tag::Tag;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;
use crate::types::MethodId;

impl Checker {
    /// A write among the statics or frozen objects always gets a closer look, whatever its tag.
    #[inline(always)]
    pub fn allows(&self, tag: Tag, access: Access) -> bool {
        let governing = self.table.governing(tag);
        let start = access.bytes.start;
        let may_be_constant =
            || self.map.frozen.contains(start) || self.map.statics.contains(start);
        governing.is_valid
            && governing.bounds.encloses(access.bytes)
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
        } else if access.is_write && self.is_constant_data(runtime, tag, access) {
            Some(reports::frozen_write(self, runtime, access))
        } else {
            None
        }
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
        if self.table[tag].bounds.encloses(access.bytes) {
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

    /// The runtime writes a literal's header, to lock or hash it, so the program may do so too.
    fn is_constant_data(&self, runtime: &Runtime, tag: Tag, access: Access) -> bool {
        let header = Extent::sized(self.table[tag].bounds.start, HEADER);
        runtime.is_constant(access.bytes.start) && !header.encloses(access.bytes)
    }
}
