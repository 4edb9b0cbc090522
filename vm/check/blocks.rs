//! Native blocks: when each begins and ends, and whether it may be freed.

use super::checker::Checker;
use super::hazard::{Hazard, HazardKind};
use super::provenance::{Kind, Provenance};
use super::reports;
use super::tag::Tag;
use super::window::Window;
use crate::memory::{Address, Allocator, Extent};
use crate::runtime::{Runtime, SiteId, StackId};

impl Checker {
    #[inline(always)]
    pub fn is_native(&self, address: Address) -> bool {
        self.map.native.contains(address)
    }

    /// The native block that lies at the address, or else the one that last did.
    pub fn block_around(&self, address: Address) -> Tag {
        if self.is_native(address)
            && let Some((&start, &tag)) = self.blocks.range(..=address).next_back()
            && (start == address || self.table[tag].bounds.contains(address))
        {
            tag
        } else {
            Tag::NONE
        }
    }

    pub fn block_allocated(
        &mut self,
        block: Extent,
        alignment: u64,
        site: Option<SiteId>,
        allocated_by: Option<StackId>,
    ) -> Tag {
        self.forget_accesses(block);
        let kind = Kind::NativeBlock {
            alignment: alignment.try_into().unwrap_or(u32::MAX),
            allocated_by,
        };
        let provenance = Provenance::new(kind, block, site);
        let tag = self.table.add(provenance);
        self.episodes.allocated(tag, HazardKind::LeakedMemory);
        self.place_block(block, tag);
        tag
    }

    /// For a block that has not moved, so that the pointers into it stay good.
    pub fn block_resized(&mut self, block: Extent) -> Tag {
        let Some(&tag) = self.blocks.get(&block.start) else {
            return Tag::NONE;
        };
        let old = std::mem::replace(&mut self.table[tag].bounds, block);
        self.table[tag].window = Window::all(block.size());
        self.unwritten
            .clear(Extent::new(block.end.min(old.end), old.end));
        self.place_block(block, tag);
        tag
    }

    /// Puts a block in the map, in place of the freed blocks that it overlaps.
    fn place_block(&mut self, block: Extent, tag: Tag) {
        while let Some((&start, &other)) = self.blocks.range(..block.end).next_back()
            && (start >= block.start || self.table[other].bounds.end > block.start)
        {
            self.blocks.remove(&start);
        }
        self.blocks.insert(block.start, tag);
    }

    pub fn block_freed(&mut self, start: Address, site: Option<SiteId>) {
        if let Some(&tag) = self.blocks.get(&start) {
            self.episodes.freed(tag);
            self.unwritten.clear(self.table[tag].bounds);
            self.table[tag].end(site, self.thread.ending());
        }
    }

    /// For the pointer `start`, with this tag, that is given back to `allocator`.
    pub fn check_free(
        &self,
        runtime: &Runtime,
        start: Address,
        tag: Tag,
        allocator: Allocator,
    ) -> Option<Hazard> {
        // The address may have been given out again, which only the pointer's own tag can tell.
        let tag = match self.table[tag].kind {
            Kind::Part => self.table.target(tag),
            _ => tag,
        };
        let pointer = &self.table[tag];
        let is_stale = matches!(pointer.kind, Kind::NativeBlock { .. }) && !pointer.is_valid;
        let block = if is_stale && !self.may_have_crossed(runtime, tag, start) {
            tag
        } else {
            self.block_around(start)
        };
        if !self.table[block].is_valid {
            return Some(reports::block_freed_twice(self, runtime, block));
        }
        let Some(live) = runtime.heap.native.starting_at(start) else {
            return Some(if block == Tag::NONE {
                reports::no_block_freed(self, runtime, tag, start)
            } else {
                reports::middle_of_block_freed(self, runtime, block, start)
            });
        };
        if !allocator.can_free(live.allocator) {
            let owner = live.allocator;
            Some(reports::wrong_allocator(
                self, runtime, block, owner, allocator,
            ))
        } else if runtime.heap.frozen.overlapping(live.extent).is_some() {
            Some(reports::frozen_segment_freed(self, runtime, block))
        } else {
            None
        }
    }
}
