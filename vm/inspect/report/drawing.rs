//! Walks the heap into blocks, in bounded memory however many objects there are.

use super::blocks::{Block, Counts, Loss, Part, coarsen};
use crate::heap::{Fate, HEADER, Heap, MIN_SIZE, OLDEST, Region};
use crate::memory::{Address, Extent, Memory};

/// When a collection leaves more objects than this alone in a region, they are drawn by the range
/// and not looked at.
const MAX_OLDER: usize = 40;
/// Up to this many blocks, even garbage is drawn object by object.
const FEW: usize = 24;
/// How many blocks a crowd of survivors is cut into.
const CROWD: usize = 12;

/// What is to be drawn: the generations up to `generation` object by object, and the rest if it is
/// small.
pub struct Subject<'a, F> {
    pub heap: &'a Heap,
    pub memory: &'a Memory,
    pub generation: u8,
    /// In order, as are those that variables name.
    pub pins: &'a [Address],
    pub named: &'a [Address],
    pub fate: F,
}

impl<F: Fn(Address) -> Fate> Subject<'_, F> {
    pub fn draw(&self, limit: usize) -> Vec<Block> {
        let heap = self.heap;
        let small = (0..=OLDEST).flat_map(|age| {
            heap.generation_extents(age)
                .into_iter()
                .map(move |extent| (extent, Region::Small, age))
        });
        let fixed =
            [Region::Large, Region::Pinned].map(|region| (heap.spread(region), region, OLDEST));
        let mut ranges: Vec<_> = small
            .chain(fixed)
            .filter(|(extent, ..)| !extent.is_empty())
            .collect();
        ranges.sort_unstable();
        let has_many_older = |region: Region| {
            let older = ranges
                .iter()
                .filter(|&&(_, other, age)| other == region && age > self.generation);
            older
                .flat_map(|&(extent, ..)| heap.objects_in(extent))
                .nth(MAX_OLDER)
                .is_some()
        };
        let crowded: Vec<_> = [Region::Small, Region::Large, Region::Pinned]
            .into_iter()
            .filter(|&r| has_many_older(r))
            .collect();
        let collected = ranges.iter().filter(|&&(.., age)| age <= self.generation);
        let grain = collected.map(|(extent, ..)| extent.size()).sum::<u64>() / (2 * limit as u64);

        let mut row = Row {
            blocks: Vec::new(),
            limit,
            grain,
            overflows: 0,
        };
        for (extent, region, generation) in ranges {
            let range = Block {
                from: extent,
                moved_to: Extent::default(),
                stays: extent,
                counts: Counts::default(),
                part: if generation > self.generation {
                    Part::Older
                } else {
                    Part::Collected
                },
                region,
                generation,
                ty: None,
                has_other_types: false,
                is_named: false,
                details: None,
            };
            if range.part == Part::Older && crowded.contains(&region) {
                row.push(range);
            } else {
                heap.objects_in(extent)
                    .for_each(|object| row.push(self.lone(object, &range)));
            }
        }
        row.finish()
    }

    fn lone(&self, object: Address, range: &Block) -> Block {
        // Nothing has checked the header of garbage, and the program may have overwritten it.
        let shape = self.heap.shapes.read(self.memory, object).ok();
        let size = shape.map_or(MIN_SIZE, |(shape, length)| shape.size(length));
        let from = Extent::sized(
            object - HEADER,
            size.min(range.from.end - (object - HEADER)),
        );
        let fate = if range.part == Part::Older {
            Fate::Stays
        } else {
            (self.fate)(object)
        };
        let moved_to = if let Fate::MovesTo(new) = fate {
            Extent::sized(new - HEADER, size)
        } else {
            Extent::default()
        };
        let is_pinned = range.region == Region::Pinned || self.pins.binary_search(&object).is_ok();
        let counts = Counts {
            objects: 1,
            dead: (fate == Fate::Dies).into(),
            moved: (!moved_to.is_empty()).into(),
            pinned: (fate == Fate::Stays && is_pinned).into(),
        };
        let stays = if fate == Fate::Stays {
            from
        } else {
            Extent::default()
        };
        let ty = shape.map(|(shape, _)| shape.ty);
        let is_named = self.named.binary_search(&object).is_ok();
        Block {
            from,
            moved_to,
            stays,
            counts,
            ty,
            is_named,
            details: None,
            ..*range
        }
    }
}

/// Takes any number of blocks in bounded memory. The more that come, the more readily it joins them
/// on arrival.
struct Row {
    blocks: Vec<Block>,
    limit: usize,
    /// The size up to which unpinned objects of any fate may be joined on arrival.
    grain: u64,
    overflows: u32,
}

impl Row {
    fn push(&mut self, block: Block) {
        if self.overflows > 0
            && let Some(last) = self.blocks.last_mut()
        {
            let loss = last.loss_with(&block);
            let is_fine = self.overflows > 2 && last.from.size() + block.from.size() <= self.grain;
            if loss == Loss::NothingOfInterest || is_fine && loss <= Loss::DifferentFates {
                return last.absorb(&block);
            }
        }
        self.blocks.push(block);
        if self.blocks.len() > 2 * self.limit {
            coarsen(&mut self.blocks, self.limit, Loss::PinHidden);
            self.overflows += 1;
        }
    }

    fn finish(mut self) -> Vec<Block> {
        if self.blocks.len() > FEW {
            coarsen(&mut self.blocks, 0, Loss::NothingOfInterest);
        }
        // If survivors cannot all be told apart, a few wide groups say more than many thin ones.
        if self.blocks.len() > self.limit || self.overflows > 0 {
            coarsen(&mut self.blocks, CROWD, Loss::DifferentFates);
        }
        coarsen(&mut self.blocks, self.limit, Loss::PinHidden);
        self.blocks
    }
}
