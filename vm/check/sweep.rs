//! Frees the provenances that no tag names any more, so that the checker's memory follows the live
//! heap.
//!
//! A young provenance whose tag has never left the stacks is freed after a look at those alone.

use super::checker::Checker;
use super::provenance::{Kind, Marks, Provenance};
use super::shadow::ObjectEntry;
use super::table::ProvenanceTable;
use super::tag::Tag;
use super::thread::ThreadState;
use crate::heap::{HEADER, Region};
use crate::memory::{Extent, Memory};
use crate::runtime::Runtime;

/// Searching this many bytes of memory costs about as much as making a provenance.
const BYTES_PER_PROVENANCE: u64 = 1 << 10;
/// The same for a stack, where each slot is looked at.
const STACK_BYTES_PER_PROVENANCE: u64 = 64;

impl Checker {
    #[inline(always)]
    pub fn needs_sweep(&self) -> bool {
        self.table.has_many_young()
    }

    /// `frames` and `local_blocks` are the two parts of each thread's stack that are in use.
    pub fn sweep(&mut self, runtime: &Runtime, frames: &[Extent], local_blocks: &[Extent]) {
        self.recent_parts.forget();
        self.sweep_young(&runtime.memory, frames, local_blocks);
        if self.table.is_full() {
            self.sweep_all(runtime, frames, local_blocks);
        }
    }

    fn sweep_young(&mut self, memory: &Memory, frames: &[Extent], local_blocks: &[Extent]) {
        let searched: u64 = frames
            .iter()
            .chain(local_blocks)
            .map(|extent| extent.size())
            .sum();
        let young = self
            .table
            .take_young((searched / STACK_BYTES_PER_PROVENANCE) as usize);
        let mut marks = std::mem::take(&mut self.sweep_marks);
        marks.resize(self.table.len(), true);
        for tag in &young {
            marks[tag.index()] = false;
        }
        let mut kept = Kept::new(&self.table, marks);
        kept.add_all(
            young
                .iter()
                .copied()
                .filter(|&tag| outlasts_stacks(&self.table[tag])),
        );
        self.keep_tags_on_stacks(memory, frames, local_blocks, &mut kept);

        let mut marks = kept.marks;
        for tag in self.new_objects.drain(..) {
            let object = self.table[tag].bounds.start + HEADER;
            if marks[tag.index()] {
                self.objects[0].push(tag);
            } else {
                let entry = self.shadow.object(object);
                self.shadow.set_object(
                    object,
                    ObjectEntry {
                        tag: Tag::NONE,
                        ..entry
                    },
                );
            }
        }
        for tag in young {
            if !std::mem::replace(&mut marks[tag.index()], true) {
                self.table.remove(tag);
            }
        }
        self.sweep_marks = marks;
    }

    fn keep_tags_on_stacks(
        &self,
        memory: &Memory,
        frames: &[Extent],
        local_blocks: &[Extent],
        kept: &mut Kept,
    ) {
        kept.add_all(self.thread.tags());
        kept.add_all(self.other_threads.values().flat_map(ThreadState::tags));
        for &extent in frames {
            let (slots, _) = memory.slice(extent).as_chunks::<8>();
            for &slot in slots {
                kept.add(Tag::from_slot(u64::from_le_bytes(slot)));
            }
        }
        for &extent in frames.iter().chain(local_blocks) {
            self.keep_tags_of_values(memory, extent, kept);
        }
    }

    fn sweep_all(&mut self, runtime: &Runtime, frames: &[Extent], local_blocks: &[Extent]) {
        let mut kept = Kept::new(&self.table, vec![false; self.table.len()]);
        kept.add_all(self.objects.iter().flatten().copied());
        kept.add_all(self.rewritten.iter().copied());
        kept.add_all(self.owners.tags());
        for known in [&self.blocks, &self.handles, &self.statics] {
            kept.add_all(known.values().copied());
        }
        self.keep_tags_on_stacks(&runtime.memory, frames, local_blocks, &mut kept);
        // A frozen object is in no generation, so only its entry in the shadow names its tag.
        for (_, entry) in self.shadow.tags_in(runtime.heap.frozen.own()) {
            kept.add(entry.tag);
        }

        let statics = Extent::new(self.map.statics.start, runtime.statics.end());
        let mut extents = vec![statics];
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

fn outlasts_stacks(provenance: &Provenance) -> bool {
    // That the program has looked at an address is known nowhere else.
    provenance.marks.contains(Marks::LASTS)
        || match &provenance.kind {
            Kind::Object(object) => {
                object.pins > 0
                    || provenance
                        .marks
                        .intersects(Marks::DERIVED | Marks::NARROWED)
            }
            Kind::PinPeriod { .. } => provenance.is_valid,
            Kind::NativeBlock { .. } | Kind::Handle { .. } => true,
            _ => false,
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
    fn new(table: &'a ProvenanceTable, marks: Vec<bool>) -> Self {
        Self {
            table,
            marks,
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
                Kind::Raw { followed, .. } => self.mark(*followed),
                Kind::Handle { pinned, .. } => self.mark(*pinned),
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
