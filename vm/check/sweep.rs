//! Frees the provenances that no tag names any more, so that the checker's memory follows the live
//! heap.

use super::checker::Checker;
use super::provenance::{Kind, ProvenanceTable};
use super::tag::Tag;
use super::thread::ThreadState;
use crate::heap::Region;
use crate::memory::{Extent, Memory};
use crate::runtime::Runtime;

/// Searching this many bytes of memory costs about as much as making a provenance.
const BYTES_PER_PROVENANCE: u64 = 1 << 10;

impl Checker {
    pub fn needs_sweep(&self) -> bool {
        self.table.is_full()
    }

    /// `frames` and `local_blocks` are the two parts of each thread's stack that are in use.
    pub fn sweep(&mut self, runtime: &Runtime, frames: &[Extent], local_blocks: &[Extent]) {
        let mut kept = Kept::new(&self.table);
        kept.add_all(self.objects.iter().flatten().copied());
        kept.add_all(self.blocks.values().copied());
        kept.add_all(self.handles.values().copied());
        kept.add_all(self.thread.tags());
        kept.add_all(self.other_threads.values().flat_map(ThreadState::tags));
        for &extent in frames {
            let (slots, _) = runtime.memory.slice(extent).as_chunks::<8>();
            for &slot in slots {
                kept.add(Tag::from_slot(u64::from_le_bytes(slot)));
            }
        }
        // A frozen object is in no generation, so only its entry in the shadow names its tag.
        for (_, entry) in self.shadow.tags_in(runtime.heap.frozen.own()) {
            kept.add(entry.tag);
        }

        let statics = Extent::new(self.map.statics.start, runtime.statics.end());
        let mut extents = [frames, local_blocks, &[statics]].concat();
        for region in [Region::Small, Region::Large, Region::Pinned] {
            extents.push(runtime.heap.spread(region));
        }
        extents.extend(runtime.heap.native.iter().map(|block| block.extent));
        for &extent in &extents {
            self.keep_tags_of_values(&runtime.memory, extent, &mut kept);
        }

        let searched: u64 = extents.iter().map(|extent| extent.size()).sum();
        let work = (searched / BYTES_PER_PROVENANCE) as usize + extents.len();
        let marks = kept.marks;
        self.table.retain(&marks, work);
    }

    /// Keeps the tags in the extent's shadow whose values are still there.
    fn keep_tags_of_values(&self, memory: &Memory, extent: Extent, kept: &mut Kept) {
        for (word, entry) in self.shadow.tags_in(extent) {
            // A pointer that is not aligned may start at any byte of the word that has its tag.
            let starts_at = |byte: u64| memory.read::<u32>(word + byte) == Ok(entry.low_half);
            if kept.lacks(entry.tag) && (0..8).any(starts_at) {
                kept.add(entry.tag);
            }
        }
    }
}

/// The provenances that are in use, each with all that it leads to.
struct Kept<'a> {
    table: &'a ProvenanceTable,
    marks: Vec<bool>,
    /// Marked, and not yet followed.
    pending: Vec<Tag>,
}

impl<'a> Kept<'a> {
    fn new(table: &'a ProvenanceTable) -> Self {
        Self {
            table,
            marks: vec![false; table.len()],
            pending: Vec::new(),
        }
    }

    fn lacks(&self, tag: Tag) -> bool {
        self.marks.get(tag.awake().index()) == Some(&false)
    }

    fn add_all(&mut self, tags: impl Iterator<Item = Tag>) {
        for tag in tags {
            self.add(tag);
        }
    }

    #[inline]
    fn add(&mut self, tag: Tag) {
        self.mark(tag);
        while let Some(tag) = self.pending.pop() {
            let provenance = &self.table[tag];
            self.mark(provenance.governed_by);
            match &provenance.kind {
                Kind::Object(object) => self.mark(object.period),
                Kind::PinPeriod { object, .. } => self.mark(*object),
                Kind::Handle { pinned } => self.mark(*pinned),
                _ => {}
            }
        }
    }

    fn mark(&mut self, tag: Tag) {
        if self.lacks(tag) {
            self.marks[tag.awake().index()] = true;
            self.pending.push(tag.awake());
        }
    }
}
