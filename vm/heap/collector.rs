//! One collection from start to end: mark, plan, then update references and slide in a single pass.
//!
//! Afterwards, survivors keep their order, none has passed a pin, and each is one generation older.

use super::census::Census;
use super::fixed_space::FixedSpace;
use super::forwarding::Slides;
use super::{Corruption, Heap, OLDEST, Plan};
use crate::memory::{Address, Extent, Memory};

/// What fills the memory that an object has left, under stress.
const POISON: u8 = 0xDD;

/// How far ahead of the remembered slot being updated the next are fetched from memory.
const SLOTS_AHEAD: usize = 8;

/// A place outside the heap that keeps an object alive.
#[derive(Clone, Copy, Debug)]
pub struct Root {
    pub slot: Address,
    pub kind: RootKind,
    pub pins: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootKind {
    Reference,
    /// A byref, which may point anywhere.
    Interior,
}

/// Why a collection ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The program or its host asked for it.
    Requested,
    /// A generation had grown by its budget.
    Allocation,
    /// An allocation would have passed the heap's limit.
    Limit,
    /// Under stress, every allocation collects first.
    Stress,
}

/// What one collection did. The figures cover the generations that it collected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collection {
    /// Counts from 1.
    pub number: u64,
    /// The oldest generation collected.
    pub generation: u8,
    /// Why it ran.
    pub reason: Reason,
    /// The size of all objects, before.
    pub bytes_before: u64,
    /// The size of the survivors.
    pub bytes_after: u64,
    /// How many survivors changed address.
    pub objects_moved: u64,
    /// The size of the survivors that changed address.
    pub bytes_moved: u64,
    /// How many objects were held still by a local or a handle.
    pub objects_pinned: u64,
    /// The size of the gaps left before pinned objects.
    pub bytes_lost_to_pins: u64,
}

/// Is told what a collection is about to do, while every object is still at its old address.
pub trait Observer {
    fn planned(&mut self, plan: &Plan);
}

impl Observer for () {
    fn planned(&mut self, _: &Plan) {}
}

impl Heap {
    /// After an error the heap is in no state to be collected again.
    pub fn collect(
        &mut self,
        memory: &mut Memory,
        generation: u8,
        reason: Reason,
        roots: &[Root],
        observer: &mut dyn Observer,
    ) -> Result<Collection, Corruption> {
        self.small.close_run();
        self.note_collection(generation);
        let before = self.occupancy();
        let condemned = self.condemn(generation);
        let marked = self.mark(memory, generation, roots)?;
        let slides = self.plan(memory, generation, &condemned, &marked.pins)?;

        let young = &self.small.object_bytes[..=usize::from(generation)];
        let bytes_before = if generation == OLDEST {
            self.bytes_in_use()
        } else {
            young.iter().sum()
        };
        for count in &mut self.collections[..=usize::from(generation)] {
            *count += 1;
        }
        let mut collection = Collection {
            number: self.collections[0],
            generation,
            reason,
            bytes_before,
            bytes_after: marked.bytes,
            objects_moved: 0,
            bytes_moved: 0,
            objects_pinned: marked.pins.len() as u64,
            bytes_lost_to_pins: slides.lost_to_pins,
        };
        observer.planned(&Plan {
            heap: self,
            memory,
            slides: &slides,
            collection,
        });

        for root in &marked.roots {
            memory.set_pointer(root.slot, self.forward(&slides, root.object) + root.offset);
        }
        self.update_old_slots(memory, &slides, generation, &marked.remembered)?;
        self.update_tables(memory, &slides, generation);
        self.relocate(memory, &slides, &mut collection)?;
        self.finish(memory, slides, &condemned, collection);
        let awaiting_finalizers = self.finalization.queued_count() as u64;
        let census = Census {
            collection,
            awaiting_finalizers,
            before,
            after: self.occupancy(),
        };
        self.censuses[usize::from(generation == OLDEST)] = Some(census);
        Ok(collection)
    }

    /// Unmarks what is to be collected, and returns its small ranges in order, each with its
    /// generation.
    fn condemn(&mut self, generation: u8) -> Vec<(Extent, u8)> {
        let mut condemned = Vec::new();
        for age in 0..=generation {
            for extent in self.small.extents(age) {
                condemned.push((extent, age));
            }
        }
        condemned.sort();
        for &(extent, _) in &condemned {
            self.live.clear(extent);
            self.cards.forget(extent);
        }
        if generation == OLDEST {
            for piece in self.large.pieces().chain(self.pinned.pieces()) {
                self.live.clear(piece);
            }
        }
        condemned
    }

    /// Updates the references in objects that stay where they are, which `relocate` does not visit.
    fn update_old_slots(
        &mut self,
        memory: &mut Memory,
        slides: &Slides,
        generation: u8,
        remembered: &[Address],
    ) -> Result<(), Corruption> {
        let mut updater = slides.updater(&self.live, &self.summaries, &mut self.cards);
        for (index, &slot) in remembered.iter().enumerate() {
            if let Some(&ahead) = remembered.get(index + SLOTS_AHEAD) {
                memory.prefetch(ahead);
            }
            updater.update(memory, slot, Some(slot));
        }
        if generation < OLDEST {
            return Ok(());
        }
        let unmoved_spaces: &[&FixedSpace] = if self.compacts_large_once {
            &[&self.pinned]
        } else {
            &[&self.large, &self.pinned]
        };
        for object in unmoved_spaces.iter().flat_map(|space| space.objects()) {
            if self.live.get(object) {
                let (shape, length) = self.shapes.read(memory, object)?;
                shape.each_slot(object, length, |slot| {
                    updater.update(memory, slot, Some(slot))
                });
            }
        }
        Ok(())
    }

    fn update_tables(&mut self, memory: &mut Memory, slides: &Slides, generation: u8) {
        let forward = |object| slides.forward(&self.live, &self.summaries, object).address;
        self.handles.promote(memory, generation, forward);
        self.finalization.promote(generation, forward);
        self.held.promote(generation, |object| {
            self.live.get(object).then(|| forward(object))
        });
    }

    /// Brings what each space knows of itself up to date.
    fn finish(
        &mut self,
        memory: &mut Memory,
        slides: Slides,
        condemned: &[(Extent, u8)],
        collection: Collection,
    ) {
        let generation = collection.generation;
        if generation == OLDEST {
            self.sweep_fixed_spaces(memory, &slides);
        }
        slides.clear_summaries(&self.live, &mut self.summaries);
        for &(extent, _) in condemned {
            self.live.clear(extent);
        }
        self.promote_small_survivors(memory, &slides, generation);
        // After a requested collection, the next objects go above all others, as a test of
        // addresses expects.
        let least_gap_bytes = if collection.reason == Reason::Requested {
            4 * self.settings.gen0_size
        } else {
            0
        };
        self.small.reopen(slides.free, least_gap_bytes);
        if let Some(end) = slides.end_of_copies {
            self.small.continue_at(end);
        }
        if generation == OLDEST {
            self.budgets.after_full_collection(
                self.settings,
                self.bytes_in_use(),
                self.handles.listed_count(),
            );
        }
    }

    fn promote_small_survivors(&mut self, memory: &mut Memory, slides: &Slides, generation: u8) {
        self.small.object_bytes[..=usize::from(generation)].fill(0);
        let mut promoted: [Vec<Extent>; 2] = Default::default();
        for slide in &slides.list {
            if !self.map.small.contains(slide.from.start) {
                continue;
            }
            if self.settings.stress && slide.from != slide.to {
                memory.slice_mut(slide.from).fill(POISON);
            }
            if slide.to.is_empty() {
                continue;
            }
            let age = usize::from((slide.generation + 1).min(OLDEST));
            self.live.fill(slide.to);
            self.small.object_bytes[age] += slide.to.size();
            promoted[age - 1].push(Extent::new(slide.to.start - slide.padding, slide.to.end));
        }
        self.small.promote(generation, promoted);
    }

    fn sweep_fixed_spaces(&mut self, memory: &mut Memory, slides: &Slides) {
        let mut sweep_in_place = |space: &mut FixedSpace| {
            space.sweep(|object, size| {
                if self.live.get(object) {
                    return Some((object, size));
                }
                self.starts.unset(object);
                None
            });
        };
        sweep_in_place(&mut self.pinned);
        if self.compacts_large_once {
            self.compacts_large_once = false;
            self.record_slid_large_objects(memory, slides);
        } else {
            sweep_in_place(&mut self.large);
        }
    }

    /// `relocate` has moved the large objects and their start bits already.
    fn record_slid_large_objects(&mut self, memory: &Memory, slides: &Slides) {
        let old_spread = self.large.space.spread();
        self.large.sweep(|object, size| {
            if !self.live.get(object) {
                return None;
            }
            let moved = slides.forward(&self.live, &self.summaries, object).address;
            // A program may have shortened the object, and only what it kept has moved.
            let size = self.shapes.size_of(memory, moved).unwrap_or(size);
            Some((moved, size))
        });
        self.live.clear(old_spread);
        for piece in self.large.pieces() {
            self.live.fill(piece);
        }
    }
}
