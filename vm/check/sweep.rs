//! Frees the records that no tag names any more, so that the checker's memory follows the live heap.

use super::records::What;
use super::{Checker, Tag};
use crate::heap::Region;
use crate::lower::Image;
use crate::memory::Extent;

/// Searching this many bytes of memory costs about as much as making a record.
const BYTES_PER_RECORD: u64 = 1 << 10;

impl Checker {
    pub fn needs_sweep(&self) -> bool {
        self.records.is_full()
    }

    /// `stack` is the frames and the `localloc` blocks.
    pub fn sweep(&mut self, image: &Image, stack: [Extent; 2]) {
        let mut pending: Vec<Tag> = self.objects.iter().flatten().copied().collect();
        pending.extend(self.blocks.values().chain(self.handles.values()));
        pending.extend(self.frame_items.iter().map(|item| item.tag).chain([Tag::from_slot(self.passed)]));
        pending.extend(self.last_distance.iter().chain(&self.copy_ends));
        let slots = image.memory.slice(stack[0]).as_chunks::<8>().0.iter();
        pending.extend(slots.map(|&bits| Tag::from_slot(u64::from_le_bytes(bits))).filter(|&tag| tag != Tag::NONE));

        let mut extents = vec![stack[0], stack[1], Extent::new(self.map.statics.start, image.statics.end())];
        extents.extend([Region::Small, Region::Large, Region::Pinned].map(|region| image.heap.spread(region)));
        extents.extend(image.heap.native.iter().map(|block| block.extent));
        for &extent in &extents {
            // A pointer that is not aligned has its tag a few bytes lower, where its value cannot be matched.
            let may_match = |&(address, _, low_half): &(_, Tag, u32)| {
                (0..8).any(|skew| image.memory.read::<u32>(address + skew) == Ok(low_half))
            };
            pending.extend(self.shadow.tags_in(extent).filter(may_match).map(|(_, tag, _)| tag));
        }
        pending.extend(self.shadow.tags_in(image.heap.frozen.own()).map(|(_, tag, _)| tag));

        let mut is_kept = vec![false; self.records.len()];
        while let Some(tag) = pending.pop().map(Tag::firm) {
            if is_kept.get_mut(tag.0 as usize).is_some_and(|is_kept| !std::mem::replace(is_kept, true)) {
                pending.push(self.records[tag].guard);
                pending.extend(match &self.records[tag].what {
                    What::Object(object) => Some(object.period),
                    &What::Period { object, .. } | &What::Handle { pinned: object } => Some(object),
                    _ => None,
                });
            }
        }
        let work = extents.iter().map(|extent| extent.size()).sum::<u64>() / BYTES_PER_RECORD;
        self.records.retain(&is_kept, work as usize + extents.len());
    }
}
