//! The heap as a bounded row of blocks, each one object or a group of neighbours.
//!
//! Blocks are in order of address and never span two regions. Garbage is grouped first, then what
//! no variable names, and pinned objects last.

use crate::heap::{HEADER, Region};
use crate::memory::{Address, Extent};
use crate::runtime::CodeSite;
use crate::types::TypeId;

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
    /// It is one object, and a variable of the program refers to it.
    pub is_named: bool,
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
    pub allocated: Option<CodeSite>,
    pub name: Option<String>,
    pub pin: Option<String>,
    pub text: Option<String>,
}

/// How much the picture loses when two blocks become one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    NothingOfInterest,
    SameFate,
    DifferentFates,
    NameHidden,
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

    pub fn loss_with(&self, next: &Self) -> Loss {
        let both = |test: fn(&Self) -> bool| test(self) && test(next);
        if self.region != next.region {
            Loss::Forbidden
        } else if both(|block| block.counts.pinned > 0) {
            Loss::PinsTogether
        } else if self.counts.pinned + next.counts.pinned > 0 || self.part != next.part {
            Loss::PinHidden
        } else if self.is_named || next.is_named {
            Loss::NameHidden
        } else if both(Self::is_garbage) || self.part == Part::Older {
            Loss::NothingOfInterest
        } else if both(|block| block.counts.dead == 0)
            && self.stays.is_empty() == next.stays.is_empty()
        {
            Loss::SameFate
        } else {
            Loss::DifferentFates
        }
    }

    pub fn absorb(&mut self, next: &Self) {
        let a = self.counts;
        let b = next.counts;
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
        self.part = if self.part == next.part {
            self.part
        } else {
            Part::Both
        };
        self.has_other_types |= next.has_other_types || self.ty != next.ty;
        if next.from.size() > self.from.size() {
            self.ty = next.ty;
        }
        self.generation = self.generation.min(next.generation);
        self.from = hull(self.from, next.from);
        self.moved_to = hull(self.moved_to, next.moved_to);
        self.stays = hull(self.stays, next.stays);
        (self.is_named, self.details) = (false, None);
    }
}

fn hull(one: Extent, other: Extent) -> Extent {
    match (one.is_empty(), other.is_empty()) {
        (true, _) => other,
        (_, true) => one,
        _ => Extent::new(one.start.min(other.start), one.end.max(other.end)),
    }
}

/// Joins the neighbours that are least worth telling apart, until at most `limit` blocks are left
/// or more than `worst` would be lost.
pub fn coarsen(blocks: &mut Vec<Block>, limit: usize, worst: Loss) {
    let cost =
        |one: &Block, next: &Block| (one.loss_with(next), one.from.size() + next.from.size());
    while blocks.len() > limit {
        let costs = blocks.windows(2).map(|pair| cost(&pair[0], &pair[1]));
        let mut costs: Vec<_> = costs.filter(|&(loss, _)| loss <= worst).collect();
        let mut excess = costs.len().min(blocks.len() - limit);
        if excess == 0 {
            return;
        }
        // Half at a time, since each join changes the cost of the next.
        let bearable = *costs.select_nth_unstable((excess - 1) / 2).1;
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
