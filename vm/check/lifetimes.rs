//! When things begin and end: objects, pins, frames, native blocks and handles.

use super::pointers::value_at;
use super::records::{Ending, Owner, Record, What};
use super::{Checker, FrameItem, Hazard, SiteNumber, Tag};
use crate::heap::{Handle, HandleKind};
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;

impl Checker {
    #[inline]
    pub fn born(&mut self, object: Address, site: SiteNumber) {
        self.shadow.set_header(object, Tag::NONE, site);
        self.shadow.set_last_use(object, 0);
    }

    /// Pins the object around `pointer`, and returns its tag if it is one that could move.
    fn pin(&mut self, runtime: &Runtime, pointer: Address, site: SiteNumber) -> Tag {
        let tag = runtime
            .heap
            .object_around(&runtime.memory, pointer)
            .map_or(Tag::NONE, |object| self.object_tag(runtime, object));
        let Some(object) = self.records.object(tag).filter(|object| object.can_move) else {
            return Tag::NONE;
        };
        let period = if object.pins == 0 {
            self.add_period(tag, true, site)
        } else {
            object.period
        };
        if let Some(object) = self.records.object_mut(tag) {
            (object.pins, object.period) = (object.pins + 1, period);
        }
        tag
    }

    fn unpin(&mut self, tag: Tag, site: SiteNumber, ending: Ending) {
        let Some(object) = self.records.object_mut(tag) else {
            return;
        };
        object.pins -= 1;
        if object.pins == 0 {
            let period = std::mem::take(&mut object.period);
            self.records[period].end(site, ending);
        }
    }

    /// The new pin begins before the old one ends, so pinning the same object again breaks nothing.
    pub fn pinned_local_written(
        &mut self,
        runtime: &Runtime,
        frame: Address,
        slot: Address,
        site: SiteNumber,
    ) {
        let tag = self.pin(runtime, value_at(runtime, slot), site);
        let mut own = self
            .frame_items
            .iter()
            .rev()
            .take_while(|item| item.frame == frame);
        if let Some(depth) = own.position(|item| item.pin == Some(slot)) {
            // It goes back on top, so that the next search does not pass the same `localloc` blocks
            // again.
            let old = self.frame_items.remove(self.frame_items.len() - 1 - depth);
            self.unpin(old.tag, site, Ending::Ordinary);
        }
        self.frame_items.push(FrameItem {
            frame,
            tag,
            pin: Some(slot),
        });
    }

    /// For a variable with the number of its origin, or for a `localloc`.
    #[inline(always)]
    pub fn stack_tag(
        &mut self,
        frame: Address,
        bounds: Extent,
        origin: Option<u32>,
        is_scanned: bool,
        site: SiteNumber,
    ) -> Tag {
        let tag = self.records.add(Record {
            is_scanned,
            ..Record::new(What::Stack(origin), bounds, site)
        });
        self.frame_items.push(FrameItem {
            frame,
            tag,
            pin: None,
        });
        tag
    }

    /// Ends what belongs to the frames from this address up.
    #[inline(never)]
    pub fn end_frames(&mut self, lowest: Address, site: SiteNumber) {
        self.end_items(lowest, site, Ending::Ordinary);
    }

    pub fn has_frames_from(&self, lowest: Address) -> bool {
        self.frame_items
            .last()
            .is_some_and(|item| item.frame >= lowest)
    }

    /// The same as `end_frames`, for an exception that comes from `site`.
    pub fn unwind_frames(&mut self, lowest: Address, site: SiteNumber) {
        self.end_items(lowest, site, Ending::Exception);
    }

    #[inline(always)]
    fn end_items(&mut self, lowest: Address, site: SiteNumber, ending: Ending) {
        while let Some(item) = self.frame_items.pop_if(|item| item.frame >= lowest) {
            match item.pin {
                Some(_) => self.unpin(item.tag, site, ending.clone()),
                None => self.records[item.tag].end(site, ending.clone()),
            }
        }
    }

    pub fn block_allocated(&mut self, block: Extent, site: SiteNumber) -> Tag {
        let tag = self.records.add(Record::new(What::Block, block, site));
        self.place_block(block, tag);
        tag
    }

    /// The block has not moved, so the pointers into it stay good.
    pub fn block_resized(&mut self, block: Extent) -> Tag {
        let Some(&tag) = self.blocks.get(&block.start) else {
            return Tag::NONE;
        };
        self.records[tag].bounds = block;
        self.place_block(block, tag);
        tag
    }

    /// Forgets the freed blocks that lay there.
    fn place_block(&mut self, block: Extent, tag: Tag) {
        while let Some((&start, &other)) = self.blocks.range(..block.end).next_back()
            && (start >= block.start || self.records[other].bounds.end > block.start)
        {
            self.blocks.remove(&start);
        }
        self.blocks.insert(block.start, tag);
    }

    pub fn block_freed(&mut self, start: Address, site: SiteNumber) {
        if let (Some(&tag), ending) = (self.blocks.get(&start), self.ending()) {
            self.records[tag].end(site, ending);
        }
    }

    /// For what the program frees now.
    fn ending(&self) -> Ending {
        self.finalizing
            .map_or(Ending::Ordinary, |owner| Ending::Finalizer(owner.into()))
    }

    pub fn finalizer_starts(&mut self, runtime: &Runtime, object: Option<Address>) {
        self.finalizing = object.and_then(|object| {
            let (shape, _) = runtime.heap.shapes.read(&runtime.memory, object).ok()?;
            let born = self.shadow.header(object).1;
            let last_used = self.shadow.last_use(object);
            Some(Owner {
                ty: shape.ty,
                born,
                last_used,
                collected: self.collection_site,
            })
        });
    }

    pub fn handle_allocated(&mut self, runtime: &Runtime, handle: Handle, site: SiteNumber) -> Tag {
        let record = Record::new(
            What::Handle { pinned: Tag::NONE },
            Extent::sized(handle.slot, 8),
            site,
        );
        let tag = self.records.add(Record {
            is_scanned: true,
            ..record
        });
        self.handles.insert(handle.slot, tag);
        self.handle_changed(runtime, handle, site);
        tag
    }

    /// After its target was set, or it was freed and so cleared.
    pub fn handle_changed(&mut self, runtime: &Runtime, handle: Handle, site: SiteNumber) {
        let Some(&tag) = self
            .handles
            .get(&handle.slot)
            .filter(|_| handle.kind == HandleKind::Pinned)
        else {
            return;
        };
        let new = What::Handle {
            pinned: self.pin(runtime, runtime.memory.pointer(handle.slot), site),
        };
        if let What::Handle { pinned: old } = std::mem::replace(&mut self.records[tag].what, new) {
            self.unpin(old, site, self.ending());
        }
    }

    pub fn handle_freed(&mut self, runtime: &Runtime, handle: Handle, site: SiteNumber) {
        self.handle_changed(runtime, handle, site);
        if let (Some(tag), ending) = (self.handles.remove(&handle.slot), self.ending()) {
            self.records[tag].end(site, ending);
        }
    }

    /// The slot may have been given to another handle since, so only the tag can tell.
    pub fn check_handle(
        &self,
        runtime: &Runtime,
        value: Address,
        tag: Tag,
        is_freeing: bool,
    ) -> Option<Hazard> {
        let is_freed = match self.records[tag] {
            Record {
                what: What::Handle { .. },
                is_valid,
                ..
            } => !is_valid,
            _ => self.map.handles.contains(value) && runtime.heap.handles.find(value).is_none(),
        };
        is_freed.then(|| self.invalid_handle(runtime, tag, is_freeing))
    }

    /// What is still allocated when the program ends.
    pub fn leaks(&self, runtime: &Runtime) -> impl Iterator<Item = Hazard> {
        let pinned = runtime
            .heap
            .handles
            .iter()
            .filter(|handle| handle.kind == HandleKind::Pinned);
        let pins = pinned.filter_map(|handle| {
            Some(self.leaked_pin(runtime, *self.handles.get(&handle.slot)?, handle))
        });
        pins.chain(self.leaked_blocks(runtime))
    }
}
