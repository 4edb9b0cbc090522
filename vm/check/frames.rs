//! What begins and ends with a frame: its variables, its `localloc` blocks and its pinned locals.

use super::checker::Checker;
use super::pointers::value_at;
use super::provenance::{Ending, Kind, Marks, Provenance};
use super::tag::Tag;
use super::thread::FrameItem;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId, StackOriginId};

impl Checker {
    /// A new tag for pointers to a variable of the innermost frame.
    #[inline(always)]
    pub fn variable_tag(
        &mut self,
        frame: Address,
        bounds: Extent,
        origin: StackOriginId,
        has_references: bool,
    ) -> Tag {
        let variable = Provenance {
            is_scanned: has_references,
            ..Provenance::new(Kind::Variable(origin), bounds, None)
        };
        self.add_frame_memory(frame, variable)
    }

    /// A new tag for pointers into a `localloc` block of the innermost frame.
    pub fn local_alloc_tag(&mut self, frame: Address, block: Extent, site: Option<SiteId>) -> Tag {
        self.add_frame_memory(frame, Provenance::new(Kind::LocalAlloc, block, site))
    }

    #[inline(always)]
    fn add_frame_memory(&mut self, frame: Address, provenance: Provenance) -> Tag {
        let tag = self.table.add(provenance);
        self.thread.add(FrameItem {
            frame,
            tag,
            pinned_local: None,
        });
        tag
    }

    /// The new pin begins before the old one ends, so pinning the same object again breaks no
    /// period.
    pub fn pinned_local_written(
        &mut self,
        runtime: &Runtime,
        frame: Address,
        local: Address,
        site: Option<SiteId>,
    ) {
        let value = value_at(runtime, local);
        let object = self.object_around(runtime, value);
        self.replace_pin(frame, local, value, object, site);
    }

    /// The same where `tag` shows what the local's new value leads into. Returns whether it does.
    #[inline(never)]
    pub fn try_pin(
        &mut self,
        frame: Address,
        local: Address,
        value: Address,
        tag: Tag,
        site: Option<SiteId>,
    ) -> bool {
        let memory = self.table.governing(tag);
        let is_inside = matches!(memory.kind, Kind::Object(_))
            && memory.is_valid
            && memory.marks.contains(Marks::HAS_HEADER)
            && memory.bounds.contains(value - HEADER);
        let object = match value {
            _ if is_inside => self.table[tag].governed_by,
            _ if self.map.movable().contains(value) || self.map.statics.contains(value) => {
                return false;
            }
            _ => Tag::NONE,
        };
        self.replace_pin(frame, local, value, object, site);
        true
    }

    #[inline(always)]
    fn replace_pin(
        &mut self,
        frame: Address,
        local: Address,
        value: Address,
        object: Tag,
        site: Option<SiteId>,
    ) {
        let tag = self.pin_object(object, site);
        // The local's item is removed and added anew, not changed where it lies, so that the next
        // search for it need not pass the same `localloc` blocks again.
        if let Some(old) = self.thread.take_pin(frame, local) {
            let ending = if value.is_null() {
                Ending::LocalCleared
            } else {
                Ending::LocalReplaced
            };
            self.unpin(old, site, ending);
        }
        self.thread.add(FrameItem {
            frame,
            tag,
            pinned_local: Some(local),
        });
    }

    /// Whether anything would end with the frames from this address up.
    pub fn has_frames_from(&self, lowest: Address) -> bool {
        self.thread.has_items_from(lowest)
    }

    /// Ends what belongs to the frames from this address up, which are returning.
    #[inline(never)]
    pub fn end_frames(&mut self, lowest: Address, site: Option<SiteId>) {
        self.end_items(lowest, site, Ending::Ordinary);
    }

    /// Ends what belongs to the frames from this address up, for an exception thrown at `site`.
    pub fn unwind_frames(&mut self, lowest: Address, site: Option<SiteId>) {
        self.end_items(lowest, site, Ending::Exception);
    }

    #[inline(always)]
    fn end_items(&mut self, lowest: Address, site: Option<SiteId>, ending: Ending) {
        while let Some(item) = self.thread.pop_item_from(lowest) {
            match item.pinned_local {
                Some(_) => self.unpin(item.tag, site, ending.clone()),
                None => {
                    let memory = &mut self.table[item.tag];
                    memory.end(site, ending.clone());
                    if let Kind::LocalAlloc = memory.kind {
                        self.unwritten.clear(memory.bounds);
                    }
                }
            }
        }
    }

    /// Keeps a result's tag, as its frame slot holds it, until the caller takes it.
    #[inline(always)]
    pub fn pass(&mut self, slot_bits: u64) {
        self.thread.passed = slot_bits;
    }

    #[inline(always)]
    pub fn passed(&self) -> u64 {
        self.thread.passed
    }
}
