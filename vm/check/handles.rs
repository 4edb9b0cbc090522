//! `GCHandle`s: when each begins and ends, and what it pins meanwhile.

use super::checker::Checker;
use super::hazard::{Hazard, HazardKind};
use super::provenance::{Kind, Provenance};
use super::reports;
use super::tag::Tag;
use crate::heap::{Handle, HandleKind};
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId, StackId};

impl Checker {
    pub fn handle_allocated(
        &mut self,
        runtime: &Runtime,
        handle: Handle,
        site: Option<SiteId>,
        allocated_by: Option<StackId>,
    ) -> Tag {
        let kind = Kind::Handle {
            pinned: Tag::NONE,
            allocated_by,
        };
        let tag = self.table.add(Provenance {
            is_scanned: true,
            ..Provenance::new(kind, Extent::sized(handle.slot, 8), site)
        });
        self.handles.insert(handle.slot, tag);
        if handle.kind == HandleKind::Pinned {
            self.episodes.allocated(tag, HazardKind::LeakedPin);
        }
        self.handle_changed(runtime, handle, site);
        tag
    }

    /// Moves a pinned handle's pin to the target that the handle now has.
    pub fn handle_changed(&mut self, runtime: &Runtime, handle: Handle, site: Option<SiteId>) {
        if handle.kind != HandleKind::Pinned {
            return;
        }
        let Some(&tag) = self.handles.get(&handle.slot) else {
            return;
        };
        let target = self.pin(runtime, runtime.memory.pointer(handle.slot), site);
        if let Kind::Handle { pinned, .. } = &mut self.table[tag].kind {
            let old_target = std::mem::replace(pinned, target);
            self.unpin(old_target, site, self.thread.ending());
        }
    }

    /// To be called once the heap has freed the handle, and so cleared its target.
    pub fn handle_freed(&mut self, runtime: &Runtime, handle: Handle, site: Option<SiteId>) {
        self.handle_changed(runtime, handle, site);
        if let Some(tag) = self.handles.remove(&handle.slot) {
            self.episodes.freed(tag);
            self.table[tag].end(site, self.thread.ending());
        }
    }

    /// For the handle `value`, with this tag, that the program is about to use or free.
    pub fn check_handle(
        &self,
        runtime: &Runtime,
        value: Address,
        tag: Tag,
        is_freeing: bool,
    ) -> Option<Hazard> {
        // The slot may have been given to another handle since, which only the tag can tell.
        let provenance = &self.table[tag];
        let is_freed = match provenance.kind {
            Kind::Handle { .. } => !provenance.is_valid,
            _ => self.map.handles.contains(value) && runtime.heap.handles.find(value).is_none(),
        };
        if !is_freed {
            None
        } else if is_freeing {
            Some(reports::handle_freed_twice(self, runtime, tag))
        } else {
            Some(reports::freed_handle_used(self, runtime, tag))
        }
    }
}
