//! Frees the records that no tag names any more, so that the checker's memory follows the live
//! heap.

use super::records::{Records, What};
use super::{Checker, Tag};
use crate::heap::Region;
use crate::memory::Extent;
use crate::runtime::Runtime;

/// Searching this many bytes of memory costs about as much as making a record.
const BYTES_PER_RECORD: u64 = 1 << 10;

impl Checker {
    pub fn needs_sweep(&self) -> bool {
        self.records.is_full()
    }

    /// `stack` is the frames and the `localloc` blocks.
    pub fn sweep(&mut self, runtime: &Runtime, stack: [Extent; 2]) {
        let mut kept = Kept {
            records: &self.records,
            marks: vec![false; self.records.len()],
            pending: Vec::new(),
        };
        kept.extend(self.objects.iter().flatten().copied());
        kept.extend(self.blocks.values().chain(self.handles.values()).copied());
        kept.extend(
            self.frame_items
                .iter()
                .map(|item| item.tag)
                .chain([Tag::from_slot(self.passed)]),
        );
        kept.extend(self.last_distance.into_iter().chain(self.copy_ends));
        let slots = runtime.memory.slice(stack[0]).as_chunks::<8>().0.iter();
        kept.extend(slots.map(|&bits| Tag::from_slot(u64::from_le_bytes(bits))));

        let mut extents = vec![
            stack[0],
            stack[1],
            Extent::new(self.map.statics.start, runtime.statics.end()),
        ];
        extents.extend(
            [Region::Small, Region::Large, Region::Pinned]
                .map(|region| runtime.heap.spread(region)),
        );
        extents.extend(runtime.heap.native.iter().map(|block| block.extent));
        for &extent in &extents {
            for (address, tag, low_half) in self.shadow.tags_in(extent) {
                // A pointer that is not aligned has its tag a few bytes lower, where its value
                // cannot be matched.
                if kept.lacks(tag)
                    && (0..8).any(|skew| runtime.memory.read::<u32>(address + skew) == Ok(low_half))
                {
                    kept.extend([tag]);
                }
            }
        }
        kept.extend(
            self.shadow
                .tags_in(runtime.heap.frozen.own())
                .map(|(_, tag, _)| tag),
        );

        let marks = kept.marks;
        let work = extents.iter().map(|extent| extent.size()).sum::<u64>() / BYTES_PER_RECORD;
        self.records.retain(&marks, work as usize + extents.len());
    }
}

/// The records that are in use, each with all that it leads to.
struct Kept<'a> {
    records: &'a Records,
    marks: Vec<bool>,
    pending: Vec<Tag>,
}

impl Kept<'_> {
    fn lacks(&self, tag: Tag) -> bool {
        self.marks.get(tag.firm().0 as usize) == Some(&false)
    }

    fn extend(&mut self, tags: impl IntoIterator<Item = Tag>) {
        for tag in tags {
            self.mark(tag);
            while let Some(tag) = self.pending.pop() {
                let record = &self.records[tag];
                self.mark(record.guard);
                match &record.what {
                    What::Object(object) => self.mark(object.period),
                    &What::Period { object, .. } | &What::Handle { pinned: object } => {
                        self.mark(object)
                    }
                    _ => {}
                }
            }
        }
    }

    fn mark(&mut self, tag: Tag) {
        if self.lacks(tag) {
            self.marks[tag.firm().0 as usize] = true;
            self.pending.push(tag.firm());
        }
    }
}
