//! Walks the heap into blocks, in bounded memory however many objects there are.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;

use super::blocks::{DrawnBlock, Interest};
use super::coarsening::BlockRow;
use super::data::Counts;
use super::origins::Origins;
use crate::heap::{Fate, HEADER, Heap, MIN_SIZE, OLDEST, Plan, Region};
use crate::memory::{Address, Extent, Memory};

/// The objects that get blocks of their own for as long as there is room.
#[derive(Default)]
pub struct Landmarks {
    objects: BTreeMap<Address, Landmark>,
    /// These are grouped from the start, unless they are landmarks.
    held_by_framework: FxHashSet<Address>,
}

#[derive(Clone, Copy)]
struct Landmark {
    interest: Interest,
    is_pinned: bool,
}

impl Landmarks {
    pub fn beside(held_by_framework: FxHashSet<Address>) -> Self {
        Self {
            objects: BTreeMap::new(),
            held_by_framework,
        }
    }

    pub fn add(&mut self, objects: impl Iterator<Item = Address>, interest: Interest) {
        for object in objects {
            let landmark = self.objects.entry(object).or_insert(Landmark {
                interest,
                is_pinned: false,
            });
            landmark.interest = landmark.interest.max(interest);
            landmark.is_pinned |= interest == Interest::Pinned;
        }
    }
}

/// A range that a generation or a heap has in use.
struct Range {
    extent: Extent,
    region: Region,
    generation: u8,
    /// The collection does not cover it.
    is_older: bool,
}

impl Range {
    /// A block for these objects of the range, which stay where they are.
    fn block(&self, extent: Extent, objects: u64) -> DrawnBlock {
        let mut counts = Counts {
            objects,
            bytes: extent.size(),
            ..Counts::default()
        };
        if self.is_older {
            counts.older = objects;
            counts.older_bytes = extent.size();
        }
        DrawnBlock {
            from: extent,
            moved_to: Extent::default(),
            stays: extent,
            counts,
            region: self.region,
            generation: self.generation,
            ty: None,
            has_other_types: false,
            allocated_at: None,
            is_group: false,
            is_frameworks: false,
            interest: Interest::None,
            details: None,
        }
    }

    /// Whether its objects can be counted and measured without a look at each.
    fn can_be_skimmed(&self) -> bool {
        self.is_older && self.region == Region::Small
    }
}

/// How many more objects of older generations the pictures may look at one by one. Without a limit,
/// every young collection would cost as much as a full one.
pub struct Allowance(u64);

impl Default for Allowance {
    fn default() -> Self {
        Self(2_000_000)
    }
}

impl Allowance {
    /// So few objects cost less than the rest of a picture.
    const ALWAYS: u64 = 128;
    /// One picture takes at most this part of what is left.
    const SHARES: u64 = 8;

    fn take(&mut self, objects: u64) -> bool {
        let is_granted = objects <= Self::ALWAYS.max(self.0 / Self::SHARES);
        if is_granted {
            self.0 = self.0.saturating_sub(objects);
        }
        is_granted
    }
}

/// What is to be drawn.
pub struct Scene<'a> {
    pub heap: &'a Heap,
    pub memory: &'a Memory,
    /// `None` to draw the whole heap as it is, outside any collection.
    pub plan: Option<&'a Plan<'a>>,
    pub origins: &'a Origins,
    pub landmarks: &'a Landmarks,
}

impl Scene<'_> {
    /// Gives at most `limit` blocks.
    pub fn draw(&self, limit: usize, allowance: &mut Allowance) -> Vec<DrawnBlock> {
        let ranges = self.ranges();
        let older_objects = ranges
            .iter()
            .filter(|range| range.can_be_skimmed())
            .map(|range| self.heap.count_objects_in(range.extent))
            .sum();
        let skims = !allowance.take(older_objects);
        let is_skimmed = |range: &Range| skims && range.can_be_skimmed();
        let walked_bytes = ranges
            .iter()
            .filter(|range| !is_skimmed(range))
            .map(|range| range.extent.size())
            .sum();

        let mut row = BlockRow::new(limit, walked_bytes);
        for range in &ranges {
            if is_skimmed(range) {
                self.skim(range, &mut row);
                continue;
            }
            for object in self.heap.objects_in(range.extent) {
                row.push(self.lone_object(object, range));
            }
        }
        row.finish()
    }

    /// In order of address.
    fn ranges(&self) -> Vec<Range> {
        let oldest_collected = self.plan.map_or(OLDEST, |plan| plan.collection.generation);
        let range = |extent, region, generation| Range {
            extent,
            region,
            generation,
            is_older: generation > oldest_collected,
        };
        let mut ranges = Vec::new();
        for generation in 0..=OLDEST {
            for extent in self.heap.generation_extents(generation) {
                ranges.push(range(extent, Region::Small, generation));
            }
        }
        for region in [Region::Large, Region::Pinned] {
            ranges.push(range(self.heap.spread(region), region, OLDEST));
        }
        ranges.retain(|range| !range.extent.is_empty());
        ranges.sort_unstable_by_key(|range| range.extent);
        ranges
    }

    /// Draws the range's landmarks, and a group for what lies between each two.
    fn skim(&self, range: &Range, row: &mut BlockRow) {
        let Extent { mut start, end } = range.extent;
        for (&object, _) in self.landmarks.objects.range(start..end) {
            let block = self.lone_object(object, range);
            let below = Extent::new(start.min(block.from.start), block.from.start);
            self.push_groups(below, range, row);
            start = block.from.end;
            row.push(block);
        }
        self.push_groups(Extent::new(start, end), range, row);
    }

    fn push_groups(&self, extent: Extent, range: &Range, row: &mut BlockRow) {
        for part in self.heap.filled_parts(extent) {
            match self.heap.count_objects_in(part) {
                0 => {}
                objects => row.push(DrawnBlock {
                    is_group: true,
                    ..range.block(part, objects)
                }),
            }
        }
    }

    fn lone_object(&self, object: Address, range: &Range) -> DrawnBlock {
        // Nothing has checked the header of garbage, and the program may have overwritten it.
        let shape = self.heap.shapes.read(self.memory, object).ok();
        let start = object - HEADER;
        let claimed_size = shape.map_or(MIN_SIZE, |(shape, length)| shape.size(length));
        let size = claimed_size.min(range.extent.end - start);
        let mut block = range.block(Extent::sized(start, size), 1);
        block.ty = shape.map(|(shape, _)| shape.ty);
        block.allocated_at = self.origins.of(object);
        if let Some(landmark) = self.landmarks.objects.get(&object) {
            block.interest = landmark.interest;
            block.counts.pinned = landmark.is_pinned.into();
        } else {
            block.is_frameworks = self.landmarks.held_by_framework.contains(&object);
        }
        let fate = match self.plan {
            Some(plan) if !range.is_older => plan.fate(object),
            _ => Fate::Stays,
        };
        match fate {
            Fate::Stays => {}
            Fate::Dies => {
                block.stays = Extent::default();
                block.counts.freed = 1;
                block.counts.freed_bytes = size;
            }
            Fate::MovesTo(new) => {
                block.stays = Extent::default();
                block.moved_to = Extent::sized(new - HEADER, size);
                block.counts.moved = 1;
                block.counts.moved_bytes = size;
            }
        }
        block
    }
}
