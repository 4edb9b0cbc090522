//! The heap as a bounded row of blocks, each one object or a group of neighbours.
//!
//! Blocks are in order of address and never span two regions. Garbage is grouped first, then what
//! no variable names, and pinned objects last.

use crate::heap::{HEADER, Region};
use crate::memory::{Address, Extent};
use crate::runtime::CodeSite;
use crate::types::TypeId;

#[derive(Clone, Debug)]
pub struct DrawnBlock {
    /// Where its objects are before the collection.
    pub from: Extent,
    /// Where the objects that move end up. Empty if none moves.
    pub moved_to: Extent,
    /// Where the survivors that do not move are. Empty if there is none.
    pub stays: Extent,
    pub counts: Counts,
    pub coverage: Coverage,
    pub region: Region,
    /// Of its youngest object.
    pub generation: u8,
    /// In a group, the type of the larger part. `None` if unknown.
    pub ty: Option<TypeId>,
    pub has_other_types: bool,
    /// It is one object, and a variable of the program refers to it.
    pub is_named: bool,
    /// Only a lone object has them.
    pub details: Option<Box<Details>>,
}

/// All zero for a range whose objects were not counted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub objects: u64,
    pub dead: u64,
    pub moved: u64,
    pub pinned: u64,
}

/// Whether the collection covers a block's objects.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Collected,
    Older,
    /// The block has objects of both sorts, and counts only the collected ones.
    Partial,
}

#[derive(Clone, Debug, Default)]
pub struct Details {
    pub allocated_at: Option<CodeSite>,
    /// A variable or static field that refers to the object.
    pub name: Option<String>,
    /// What pins the object.
    pub pin: Option<String>,
    /// The start of a string.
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

impl DrawnBlock {
    /// The reference before the collection, if the block is one object.
    pub fn object(&self) -> Option<Address> {
        let is_lone = self.counts.objects == 1 && self.coverage != Coverage::Partial;
        is_lone.then(|| self.from.start + HEADER)
    }

    /// The reference after the collection, if the block is one object and that survives.
    pub fn survivor(&self) -> Option<Address> {
        let object = self.object()?;
        if self.counts.dead > 0 {
            None
        } else if self.counts.moved > 0 {
            Some(self.moved_to.start + HEADER)
        } else {
            Some(object)
        }
    }

    fn is_garbage(&self) -> bool {
        self.moved_to.is_empty() && self.stays.is_empty()
    }

    fn has_pins(&self) -> bool {
        self.counts.pinned > 0
    }

    pub fn loss_with(&self, next: &Self) -> Loss {
        let all_survive = self.counts.dead == 0 && next.counts.dead == 0;
        if self.region != next.region {
            Loss::Forbidden
        } else if self.has_pins() && next.has_pins() {
            Loss::PinsTogether
        } else if self.has_pins() || next.has_pins() || self.coverage != next.coverage {
            Loss::PinHidden
        } else if self.is_named || next.is_named {
            Loss::NameHidden
        } else if (self.is_garbage() && next.is_garbage()) || self.coverage == Coverage::Older {
            Loss::NothingOfInterest
        } else if all_survive && self.stays.is_empty() == next.stays.is_empty() {
            Loss::SameFate
        } else {
            Loss::DifferentFates
        }
    }

    pub fn absorb(&mut self, next: &Self) {
        self.counts = self.counts_with(next);
        if self.coverage != next.coverage {
            self.coverage = Coverage::Partial;
        }
        self.has_other_types |= next.has_other_types || self.ty != next.ty;
        if next.from.size() > self.from.size() {
            self.ty = next.ty;
        }
        self.generation = self.generation.min(next.generation);
        self.from = hull(self.from, next.from);
        self.moved_to = hull(self.moved_to, next.moved_to);
        self.stays = hull(self.stays, next.stays);
        self.is_named = false;
        self.details = None;
    }

    fn counts_with(&self, next: &Self) -> Counts {
        use Coverage::{Collected, Older, Partial};
        let is_uncounted = self.counts.objects == 0 || next.counts.objects == 0;
        match (self.coverage, next.coverage) {
            (Older, Older) if is_uncounted => Counts::default(),
            (Older, Collected | Partial) => next.counts,
            (Collected | Partial, Older) => self.counts,
            _ => Counts {
                objects: self.counts.objects + next.counts.objects,
                dead: self.counts.dead + next.counts.dead,
                moved: self.counts.moved + next.counts.moved,
                pinned: self.counts.pinned + next.counts.pinned,
            },
        }
    }
}

/// The smallest extent that holds both.
fn hull(one: Extent, other: Extent) -> Extent {
    if one.is_empty() {
        other
    } else if other.is_empty() {
        one
    } else {
        Extent::new(one.start.min(other.start), one.end.max(other.end))
    }
}

/// Of two joins that lose as much, the one that makes the smaller block costs less.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct JoinCost {
    loss: Loss,
    size: u64,
}

impl JoinCost {
    fn of(block: &DrawnBlock, next: &DrawnBlock) -> Self {
        Self {
            loss: block.loss_with(next),
            size: block.from.size() + next.from.size(),
        }
    }
}

/// Joins the neighbours that are least worth telling apart, until at most `limit` blocks are left
/// or more than `worst` would be lost.
pub fn coarsen(blocks: &mut Vec<DrawnBlock>, limit: usize, worst: Loss) {
    while blocks.len() > limit {
        let mut costs: Vec<JoinCost> = blocks
            .windows(2)
            .map(|pair| JoinCost::of(&pair[0], &pair[1]))
            .filter(|cost| cost.loss <= worst)
            .collect();
        let mut excess = costs.len().min(blocks.len() - limit);
        if excess == 0 {
            return;
        }
        // Only the cheaper half is joined in one round, since each join changes the next one's
        // cost.
        let (_, &mut bearable, _) = costs.select_nth_unstable((excess - 1) / 2);
        let mut last = 0;
        for index in 1..blocks.len() {
            let (kept, rest) = blocks.split_at_mut(index);
            if excess > 0 && JoinCost::of(&kept[last], &rest[0]) <= bearable {
                kept[last].absorb(&rest[0]);
                excess -= 1;
            } else {
                last += 1;
                blocks.swap(last, index);
            }
        }
        blocks.truncate(last + 1);
    }
}
