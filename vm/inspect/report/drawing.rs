//! Walks the heap into blocks, in bounded memory however many objects there are.

use super::blocks::{Counts, Coverage, DrawnBlock, Loss, coarsen};
use crate::heap::{Fate, HEADER, Heap, MIN_SIZE, OLDEST, Plan, Region};
use crate::memory::{Address, Extent, Memory};

/// When a collection leaves more objects than this alone in a region, they are drawn by the range
/// and not looked at.
const MAX_OLDER_OBJECTS: usize = 40;
/// Up to this many blocks, even garbage is drawn object by object.
const FEW_BLOCKS: usize = 24;
/// How many blocks the survivors are cut into when there are too many to draw each.
const BLOCKS_OF_CROWD: usize = 12;

/// What is to be drawn: the collected generations object by object, and the rest if it is small.
pub struct Scene<'a> {
    pub heap: &'a Heap,
    pub memory: &'a Memory,
    /// `None` to draw the whole heap as it is, outside any collection.
    pub plan: Option<&'a Plan<'a>>,
    /// The pinned objects, in order of address.
    pub pins: &'a [Address],
    /// The objects that variables refer to, in order of address.
    pub named: &'a [Address],
}

impl Scene<'_> {
    /// Gives at most `limit` blocks.
    pub fn draw(&self, limit: usize) -> Vec<DrawnBlock> {
        let ranges = self.ranges();
        let crowded: Vec<Region> = [Region::Small, Region::Large, Region::Pinned]
            .into_iter()
            .filter(|&region| self.has_many_older_objects(&ranges, region))
            .collect();
        let collected_bytes: u64 = ranges
            .iter()
            .filter(|range| range.coverage == Coverage::Collected)
            .map(|range| range.from.size())
            .sum();

        let mut row = BlockRow::new(limit, collected_bytes);
        for range in ranges {
            if range.coverage == Coverage::Older && crowded.contains(&range.region) {
                row.push(range);
                continue;
            }
            for object in self.heap.objects_in(range.from) {
                row.push(self.lone_object(object, &range));
            }
        }
        row.finish()
    }

    /// A block for each range that a generation or a heap has in use, in order of address.
    fn ranges(&self) -> Vec<DrawnBlock> {
        let mut ranges = Vec::new();
        for generation in 0..=OLDEST {
            for extent in self.heap.generation_extents(generation) {
                ranges.push(self.range(extent, Region::Small, generation));
            }
        }
        for region in [Region::Large, Region::Pinned] {
            ranges.push(self.range(self.heap.spread(region), region, OLDEST));
        }
        ranges.retain(|range| !range.from.is_empty());
        ranges.sort_unstable_by_key(|range| range.from);
        ranges
    }

    fn range(&self, extent: Extent, region: Region, generation: u8) -> DrawnBlock {
        let coverage = match self.plan {
            Some(plan) if generation > plan.collection.generation => Coverage::Older,
            _ => Coverage::Collected,
        };
        DrawnBlock {
            from: extent,
            moved_to: Extent::default(),
            stays: extent,
            counts: Counts::default(),
            coverage,
            region,
            generation,
            ty: None,
            has_other_types: false,
            is_named: false,
            details: None,
        }
    }

    fn has_many_older_objects(&self, ranges: &[DrawnBlock], region: Region) -> bool {
        ranges
            .iter()
            .filter(|range| range.region == region && range.coverage == Coverage::Older)
            .flat_map(|range| self.heap.objects_in(range.from))
            .nth(MAX_OLDER_OBJECTS)
            .is_some()
    }

    fn lone_object(&self, object: Address, range: &DrawnBlock) -> DrawnBlock {
        // Nothing has checked the header of garbage, and the program may have overwritten it.
        let shape = self.heap.shapes.read(self.memory, object).ok();
        let size = shape.map_or(MIN_SIZE, |(shape, length)| shape.size(length));
        let start = object - HEADER;
        let mut block = DrawnBlock {
            from: Extent::sized(start, size.min(range.from.end - start)),
            stays: Extent::default(),
            ty: shape.map(|(shape, _)| shape.ty),
            is_named: self.named.binary_search(&object).is_ok(),
            details: None,
            ..*range
        };
        block.counts.objects = 1;
        let fate = match self.plan {
            Some(plan) if range.coverage == Coverage::Collected => plan.fate(object),
            _ => Fate::Stays,
        };
        match fate {
            Fate::Dies => block.counts.dead = 1,
            Fate::MovesTo(new) => {
                block.moved_to = Extent::sized(new - HEADER, size);
                block.counts.moved = 1;
            }
            Fate::Stays => {
                block.stays = block.from;
                if range.region == Region::Pinned || self.pins.binary_search(&object).is_ok() {
                    block.counts.pinned = 1;
                }
            }
        }
        block
    }
}

/// Takes any number of blocks in bounded memory. The more that come, the more readily it joins them
/// on arrival.
struct BlockRow {
    blocks: Vec<DrawnBlock>,
    limit: usize,
    /// The size up to which unpinned objects of any fate may be joined on arrival.
    grain: u64,
    /// How often the row has grown to twice its limit, and been coarsened.
    overflows: u32,
}

impl BlockRow {
    fn new(limit: usize, collected_bytes: u64) -> Self {
        Self {
            blocks: Vec::new(),
            limit,
            grain: collected_bytes / (2 * limit as u64),
            overflows: 0,
        }
    }

    fn push(&mut self, block: DrawnBlock) {
        if self.overflows > 0
            && let Some(last) = self.blocks.last_mut()
        {
            let is_small = last.from.size() + block.from.size() <= self.grain;
            let bearable = if self.overflows > 2 && is_small {
                Loss::DifferentFates
            } else {
                Loss::NothingOfInterest
            };
            if last.loss_with(&block) <= bearable {
                last.absorb(&block);
                return;
            }
        }
        self.blocks.push(block);
        if self.blocks.len() > 2 * self.limit {
            coarsen(&mut self.blocks, self.limit, Loss::PinHidden);
            self.overflows += 1;
        }
    }

    fn finish(mut self) -> Vec<DrawnBlock> {
        if self.blocks.len() > FEW_BLOCKS {
            coarsen(&mut self.blocks, 0, Loss::NothingOfInterest);
        }
        // If survivors cannot all be told apart, a few wide groups say more than many thin ones.
        if self.blocks.len() > self.limit || self.overflows > 0 {
            coarsen(&mut self.blocks, BLOCKS_OF_CROWD, Loss::DifferentFates);
        }
        coarsen(&mut self.blocks, self.limit, Loss::PinHidden);
        self.blocks
    }
}
