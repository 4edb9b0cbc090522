//! The heap as a bounded row of blocks, each one object or a group of neighbours.
//!
//! Blocks are in order of address and never span two regions. Garbage is grouped first, and pinned objects last.

use crate::exec::CallSite;
use crate::heap::{Fate, HEADER, Heap, MIN_SIZE, OLDEST, Region};
use crate::memory::{Address, Extent, Memory};
use crate::types::TypeId;

/// When a collection leaves more objects than this alone, they are drawn by the range and not looked at.
const MAX_OLDER: usize = 40;

#[derive(Clone, Debug)]
pub struct Block {
    pub from: Extent,
    /// Where those that move end up, and where the other survivors are. Either may be empty.
    pub moved_to: Extent,
    pub stays: Extent,
    pub counts: Counts,
    pub part: Part,
    pub region: Region,
    /// The youngest in it.
    pub generation: u8,
    /// In a group, that of the larger part. `None` if unknown.
    pub ty: Option<TypeId>,
    pub has_other_types: bool,
    /// Only for a lone object.
    pub details: Option<Box<Details>>,
}

/// All zero for objects that were not counted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub objects: u64,
    pub dead: u64,
    pub moved: u64,
    pub pinned: u64,
}

/// The part that a block has in the collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Collected,
    Older,
    /// Only the collected ones are counted.
    Both,
}

#[derive(Clone, Debug, Default)]
pub struct Details {
    pub allocated: Option<CallSite>,
    pub name: Option<String>,
    pub pin: Option<String>,
    pub text: Option<String>,
}

/// How much the picture loses when two blocks become one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    NothingOfInterest,
    SameFate,
    DifferentFates,
    PinsTogether,
    PinHidden,
    Forbidden,
}

impl Block {
    /// The reference, if it is one object.
    pub fn object(&self) -> Option<Address> {
        (self.counts.objects == 1 && self.part != Part::Both).then(|| self.from.start + HEADER)
    }

    fn is_garbage(&self) -> bool {
        self.moved_to.is_empty() && self.stays.is_empty()
    }

    fn loss_with(&self, next: &Self) -> Loss {
        let both = |test: fn(&Self) -> bool| test(self) && test(next);
        if self.region != next.region {
            Loss::Forbidden
        } else if both(Self::is_garbage) || both(|block| block.part == Part::Older && block.counts.pinned == 0) {
            Loss::NothingOfInterest
        } else if both(|block| block.counts.pinned > 0) {
            Loss::PinsTogether
        } else if self.counts.pinned + next.counts.pinned > 0 || self.part != next.part {
            Loss::PinHidden
        } else if both(|block| block.counts.dead == 0) && self.stays.is_empty() == next.stays.is_empty() {
            Loss::SameFate
        } else {
            Loss::DifferentFates
        }
    }

    fn absorb(&mut self, next: &Self) {
        let (a, b) = (self.counts, next.counts);
        self.counts = match (self.part, next.part) {
            (Part::Older, Part::Older) if a.objects == 0 || b.objects == 0 => Counts::default(),
            (Part::Older, Part::Collected | Part::Both) => b,
            (Part::Collected | Part::Both, Part::Older) => a,
            _ => Counts {
                objects: a.objects + b.objects,
                dead: a.dead + b.dead,
                moved: a.moved + b.moved,
                pinned: a.pinned + b.pinned,
            },
        };
        self.part = if self.part == next.part { self.part } else { Part::Both };
        self.has_other_types |= next.has_other_types || self.ty != next.ty;
        if next.from.size() > self.from.size() {
            self.ty = next.ty;
        }
        self.generation = self.generation.min(next.generation);
        self.from = hull(self.from, next.from);
        self.moved_to = hull(self.moved_to, next.moved_to);
        self.stays = hull(self.stays, next.stays);
        self.details = None;
    }
}

fn hull(one: Extent, other: Extent) -> Extent {
    match (one.is_empty(), other.is_empty()) {
        (true, _) => other,
        (_, true) => one,
        _ => Extent::new(one.start.min(other.start), one.end.max(other.end)),
    }
}

/// Joins the neighbours that are least worth telling apart, until at most `limit` blocks are left.
pub fn coarsen(blocks: &mut Vec<Block>, limit: usize) {
    let cost = |one: &Block, next: &Block| (one.loss_with(next), one.from.size() + next.from.size());
    while blocks.len() > limit {
        let mut costs: Vec<_> = blocks.windows(2).map(|pair| cost(&pair[0], &pair[1])).collect();
        let mut excess = blocks.len() - limit;
        // Half at a time, since each join changes the cost of the next.
        let bearable = *costs.select_nth_unstable((excess - 1) / 2).1;
        if bearable.0 == Loss::Forbidden {
            return;
        }
        blocks.dedup_by(|next, kept| {
            let joins = excess > 0 && cost(kept, next) <= bearable;
            if joins {
                kept.absorb(next);
                excess -= 1;
            }
            joins
        });
    }
}

/// What is to be drawn: the generations up to `generation` object by object, and the rest if it is small.
pub struct Subject<'a, F> {
    pub heap: &'a Heap,
    pub memory: &'a Memory,
    pub generation: u8,
    /// In order.
    pub pins: &'a [Address],
    pub fate: F,
}

impl<F: Fn(Address) -> Fate> Subject<'_, F> {
    pub fn draw(&self, limit: usize) -> Vec<Block> {
        let heap = self.heap;
        let small = (0..=OLDEST)
            .flat_map(|age| heap.generation_extents(age).into_iter().map(move |extent| (extent, Region::Small, age)));
        let fixed = [Region::Large, Region::Pinned].map(|region| (heap.spread(region), region, OLDEST));
        let mut ranges: Vec<_> = small.chain(fixed).filter(|(extent, ..)| !extent.is_empty()).collect();
        ranges.sort_unstable();
        let older = ranges.iter().filter(|&&(.., age)| age > self.generation);
        let has_many_older = older.flat_map(|&(extent, ..)| heap.objects_in(extent)).nth(MAX_OLDER).is_some();
        let collected = ranges.iter().filter(|&&(.., age)| age <= self.generation);
        let grain = collected.map(|(extent, ..)| extent.size()).sum::<u64>() / (2 * limit as u64);

        let mut row = Row { blocks: Vec::new(), limit, grain, overflows: 0 };
        for (extent, region, generation) in ranges {
            let range = Block {
                from: extent,
                moved_to: Extent::default(),
                stays: extent,
                counts: Counts::default(),
                part: if generation > self.generation { Part::Older } else { Part::Collected },
                region,
                generation,
                ty: None,
                has_other_types: false,
                details: None,
            };
            if range.part == Part::Older && has_many_older {
                row.push(range);
            } else {
                heap.objects_in(extent).for_each(|object| row.push(self.lone(object, &range)));
            }
        }
        coarsen(&mut row.blocks, limit);
        row.blocks
    }

    fn lone(&self, object: Address, range: &Block) -> Block {
        // Nothing has checked the header of garbage, and the program may have overwritten it.
        let shape = self.heap.shapes.read(self.memory, object).ok();
        let size = shape.map_or(MIN_SIZE, |(shape, length)| shape.size(length));
        let from = Extent::sized(object - HEADER, size.min(range.from.end - (object - HEADER)));
        let fate = if range.part == Part::Older { Fate::Stays } else { (self.fate)(object) };
        let moved_to =
            if let Fate::MovesTo(new) = fate { Extent::sized(new - HEADER, size) } else { Extent::default() };
        let is_pinned = range.region == Region::Pinned || self.pins.binary_search(&object).is_ok();
        let counts = Counts {
            objects: 1,
            dead: (fate == Fate::Dies).into(),
            moved: (!moved_to.is_empty()).into(),
            pinned: (fate == Fate::Stays && is_pinned).into(),
        };
        let stays = if fate == Fate::Stays { from } else { Extent::default() };
        Block { from, moved_to, stays, counts, ty: shape.map(|(shape, _)| shape.ty), details: None, ..*range }
    }
}

/// Takes any number of blocks in bounded memory. The more that come, the more readily it joins them on arrival.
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
            coarsen(&mut self.blocks, self.limit);
            self.overflows += 1;
        }
    }
}
