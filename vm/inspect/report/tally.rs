//! Adds up the [`Statistics`] of a run, from some moment on.

use std::time::{Duration, Instant};

use super::record::{Record, pinned_objects};
use super::statistics::Statistics;
use crate::exec::{InstructionCounts, Machine};
use crate::heap::{Heap, OLDEST, Region};

/// What the machine's own counters showed when the tally started.
#[derive(Clone, Default)]
struct Start {
    time: Duration,
    instructions: InstructionCounts,
    bytes_allocated: u64,
}

#[derive(Clone, Default)]
pub struct Tally {
    start: Start,
    totals: Statistics,
    /// Allocation keeps no count, so new objects are those that have appeared where it puts them.
    /// This is how many were there at the start, or after the last collection that could free some.
    known_young_objects: u64,
    known_fixed_objects: u64,
    collection_start: Option<Instant>,
}

impl Tally {
    /// `time` is how long the program has run.
    pub fn starting(machine: &Machine, time: Duration) -> Self {
        let heap = &machine.runtime.heap;
        let start = Start {
            time,
            instructions: machine.meter.executed(),
            bytes_allocated: heap.bytes_allocated(),
        };
        Self {
            start,
            known_young_objects: young_objects(heap),
            known_fixed_objects: fixed_objects(heap),
            ..Self::default()
        }
    }

    pub fn statistics(&self, machine: &Machine, time: Duration) -> Statistics {
        let heap = &machine.runtime.heap;
        let start = &self.start;
        let executed = machine.mode().counts.then(|| machine.meter.executed());
        let new_objects = self.new_young_objects(heap) + self.new_fixed_objects(heap);
        let pinned_now = pinned_objects(machine).len() as u64;
        Statistics {
            time: time - start.time,
            instructions: executed.map(|now| now.total - start.instructions.total),
            own_instructions: executed.map(|now| now.own - start.instructions.own),
            objects_allocated: self.totals.objects_allocated + new_objects,
            bytes_allocated: heap.bytes_allocated() - start.bytes_allocated,
            bytes_in_use: heap.bytes_in_use(),
            peak_bytes_in_use: self.totals.peak_bytes_in_use.max(heap.bytes_in_use()),
            peak_objects_pinned: self.totals.peak_objects_pinned.max(pinned_now),
            ..self.totals
        }
    }

    // These two saturate because a collection that finds the heap corrupt ends halfway.

    fn new_young_objects(&self, heap: &Heap) -> u64 {
        young_objects(heap).saturating_sub(self.known_young_objects)
    }

    fn new_fixed_objects(&self, heap: &Heap) -> u64 {
        fixed_objects(heap).saturating_sub(self.known_fixed_objects)
    }

    pub fn collecting(&mut self, machine: &Machine, generation: u8) {
        let heap = &machine.runtime.heap;
        self.collection_start = Some(Instant::now());
        self.totals.peak_bytes_in_use = self.totals.peak_bytes_in_use.max(heap.bytes_in_use());
        let young = self.new_young_objects(heap);
        self.known_young_objects += young;
        self.totals.objects_allocated += young;
        if generation == OLDEST {
            let fixed = self.new_fixed_objects(heap);
            self.known_fixed_objects += fixed;
            self.totals.objects_allocated += fixed;
        }
    }

    pub fn collected(&mut self, machine: &Machine, record: &Record) {
        let collection = &record.collection;
        self.known_young_objects = young_objects(&machine.runtime.heap);
        if collection.generation == OLDEST {
            self.known_fixed_objects = fixed_objects(&machine.runtime.heap);
        }
        let totals = &mut self.totals;
        if let Some(start) = self.collection_start.take() {
            totals.time_collecting += start.elapsed();
        }
        totals.collections[usize::from(collection.generation)] += 1;
        totals.objects_moved += collection.objects_moved;
        totals.bytes_moved += collection.bytes_moved;
        totals.bytes_lost_to_pins += record.pins.bytes_lost;
        totals.peak_objects_pinned = totals.peak_objects_pinned.max(record.pins.objects);
        totals.peak_bytes_lost_to_pins = totals.peak_bytes_lost_to_pins.max(record.pins.bytes_lost);
    }
}

fn young_objects(heap: &Heap) -> u64 {
    let extents = heap.generation_extents(0).into_iter();
    extents.map(|extent| heap.count_objects_in(extent)).sum()
}

/// Those in the large and the pinned object heap, which only a full collection frees.
fn fixed_objects(heap: &Heap) -> u64 {
    heap.count_objects_in(heap.spread(Region::Large))
        + heap.count_objects_in(heap.spread(Region::Pinned))
}
