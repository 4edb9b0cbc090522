//! Carries a plan out: updates each survivor's references and moves it, in one pass over the heap.
//!
//! The unit is the plug, a run of survivors with no garbage between them, which all move by the
//! same distance.

use smallvec::SmallVec;

use super::bitmap::{Bitmap, WORD_BYTES, ones_of};
use super::forwarding::{Slide, Slides, Updater};
use super::{Collection, Corruption, HEADER, Heap, Shapes};
use crate::memory::{Address, Extent, Memory};

/// How many plugs are fetched from memory together.
const BATCH: usize = 32;

struct Mover<'a> {
    memory: &'a mut Memory,
    shapes: &'a Shapes,
    live: &'a Bitmap,
    starts: &'a mut Bitmap,
    updater: Updater<'a>,
}

impl Heap {
    pub(super) fn relocate(
        &mut self,
        memory: &mut Memory,
        slides: &Slides,
        collection: &mut Collection,
    ) -> Result<(), Corruption> {
        let updater = slides.updater(&self.live, &self.summaries, &mut self.cards);
        let mut mover = Mover {
            memory,
            shapes: &self.shapes,
            live: &self.live,
            starts: &mut self.starts,
            updater,
        };
        for slide in &slides.list {
            mover.carry_out(slide, collection)?;
        }
        Ok(())
    }
}

impl Mover<'_> {
    /// Out of line, so that its loops have the processor's registers to themselves.
    #[inline(never)]
    fn carry_out(&mut self, slide: &Slide, collection: &mut Collection) -> Result<(), Corruption> {
        let mut plugs = self.live.runs(slide.from);
        let mut batch = SmallVec::<[Extent; BATCH]>::new();
        let mut garbage = slide.from.start;
        let mut to = slide.to.start;
        loop {
            for plug in plugs.by_ref().take(BATCH) {
                self.memory.prefetch(plug.start);
                self.memory.prefetch(plug.end - 1);
                batch.push(plug);
            }
            if batch.is_empty() {
                break;
            }
            for &plug in &batch {
                self.starts.clear(Extent::new(garbage, plug.start));
                let objects = self.update_plug(slide, plug, to - plug.start)?;
                if to != plug.start {
                    self.memory.slide(plug, to);
                    collection.objects_moved += objects;
                    collection.bytes_moved += plug.size();
                }
                garbage = plug.end;
                to += plug.size();
            }
            batch.clear();
        }
        self.starts.clear(Extent::new(garbage, slide.from.end));
        Ok(())
    }

    /// Moves the start bits by `distance`, which wraps, and updates the references. Returns the
    /// number of objects.
    #[inline(always)]
    fn update_plug(
        &mut self,
        slide: &Slide,
        plug: Extent,
        distance: u64,
    ) -> Result<u64, Corruption> {
        let mut previous = Extent::sized(plug.start, 0);
        let mut count = 0;
        let overrun = |piece: Extent| Corruption::Size {
            object: piece.start + HEADER,
            size: piece.size(),
        };
        let mut cursor = plug.start;
        while cursor < plug.end {
            // New bits may go into the same word as the old ones, but never into a later word of
            // the plug.
            let word_end = (cursor + WORD_BYTES).align_down(WORD_BYTES);
            let part = Extent::new(cursor, word_end.min(plug.end));
            for object in ones_of(cursor.align_down(WORD_BYTES), self.starts.take(part)) {
                if object - HEADER != previous.end {
                    return Err(overrun(previous));
                }
                let (shape, length) = self.shapes.read(self.memory, object)?;
                previous = Extent::sized(previous.end, shape.size(length));
                if previous.end > plug.end {
                    return Err(overrun(previous));
                }
                self.starts.set(object + distance);
                count += 1;
                shape.each_slot(
                    object,
                    length,
                    #[inline(always)]
                    |slot| self.update_slot(slide, plug, distance, slot),
                );
            }
            cursor = part.end;
        }
        if previous.end == plug.end {
            Ok(count)
        } else {
            Err(overrun(previous))
        }
    }

    #[inline(always)]
    fn update_slot(&mut self, slide: &Slide, plug: Extent, distance: u64, slot: Address) {
        let target = self.memory.pointer(slot);
        // Objects that were made together mostly refer to each other, which takes neither a table
        // nor a card.
        if plug.contains(target) {
            self.memory.set_pointer(slot, target + distance);
        } else {
            let old_slot = (slide.generation > 0).then(|| slot + distance);
            self.updater.update(self.memory, slot, old_slot);
        }
    }
}
