//! The heap as a bounded row of blocks, each one object or several neighbours.
//!
//! Blocks are in order of address and never span two regions. Neighbours that differ in nothing but
//! their addresses make a *run*, from which the page can tell each object again. When that is not
//! enough, others become a *group*, of which only counts and outlines are left: garbage first, then
//! what no variable holds, and the objects of findings last.

use super::data::Counts;
use super::record::Pin;
use super::wording::StringStart;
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
    /// Where the survivors that do not move are, with the gaps below those that are pinned.
    pub stays: Extent,
    pub counts: Counts,
    pub region: Region,
    /// Of its youngest object.
    pub generation: u8,
    /// In a group, the type of some of its objects. `None` if unknown.
    pub ty: Option<TypeId>,
    pub has_other_types: bool,
    /// `None` for a group.
    pub allocated_at: Option<CodeSite>,
    pub is_group: bool,
    /// The installed .NET keeps all of its objects for itself.
    pub is_frameworks: bool,
    pub interest: Interest,
    /// Only a lone object has them.
    pub details: Option<Box<Details>>,
}

impl Counts {
    fn add(&mut self, other: &Self) {
        self.objects += other.objects;
        self.bytes += other.bytes;
        self.freed += other.freed;
        self.freed_bytes += other.freed_bytes;
        self.moved += other.moved;
        self.moved_bytes += other.moved_bytes;
        self.older += other.older;
        self.older_bytes += other.older_bytes;
        self.pinned += other.pinned;
        self.gaps += other.gaps;
        self.gap_bytes += other.gap_bytes;
    }
}

/// Why a reader would look for an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Interest {
    None,
    /// A root or a raw pointer leads to it.
    Held,
    Pinned,
    /// A finding is about it.
    Faulty,
}

#[derive(Clone, Debug, Default)]
pub struct Details {
    /// A variable or static field that refers to the object.
    pub name: Option<String>,
    /// All that pins it, in words.
    pub pins: Vec<String>,
    pub text: Option<StringStart>,
}

/// How much the picture loses when two blocks become one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    Nothing,
    /// They make a run of strings, which has no room for their characters.
    Texts,
    GarbageOrOlder,
    SameFate,
    DifferentFates,
    NameHidden,
    PinsTogether,
    PinHidden,
    FindingHidden,
    Forbidden,
}

impl DrawnBlock {
    /// The reference before the collection, if the block is one object.
    pub fn object(&self) -> Option<Address> {
        let is_lone = self.counts.objects == 1 && !self.is_group;
        is_lone.then(|| self.from.start + HEADER)
    }

    /// The reference after the collection, if the block is one object and that survives.
    pub fn survivor(&self) -> Option<Address> {
        let object = self.object()?;
        if self.counts.freed > 0 {
            None
        } else if self.counts.moved > 0 {
            Some(self.moved_to.start + HEADER)
        } else {
            Some(object)
        }
    }

    pub fn details_mut(&mut self) -> &mut Details {
        self.details.get_or_insert_default()
    }

    fn is_garbage(&self) -> bool {
        self.counts.freed == self.counts.objects
    }

    fn is_older(&self) -> bool {
        self.counts.older == self.counts.objects
    }

    fn has_pins(&self) -> bool {
        self.counts.pinned > 0
    }

    fn makes_run_with(&self, next: &Self) -> bool {
        self.can_be_in_run()
            && next.can_be_in_run()
            && self.from.end == next.from.start
            && self.ty == next.ty
            && self.generation == next.generation
            && self.allocated_at == next.allocated_at
            && self.shares_fate_with(next)
            && self.object_size() == next.object_size()
    }

    fn can_be_in_run(&self) -> bool {
        !self.is_group && self.interest == Interest::None
    }

    /// Neither may be a group.
    fn shares_fate_with(&self, next: &Self) -> bool {
        if self.is_garbage() {
            next.is_garbage()
        } else if self.counts.moved > 0 {
            self.moved_to.end == next.moved_to.start
        } else {
            !next.stays.is_empty()
        }
    }

    /// It may not be a group.
    fn object_size(&self) -> u64 {
        self.counts.bytes / self.counts.objects
    }

    pub fn loss_with(&self, next: &Self) -> Loss {
        let interest = self.interest.max(next.interest);
        let all_survive = self.counts.freed == 0 && next.counts.freed == 0;
        if self.region != next.region {
            Loss::Forbidden
        } else if self.is_frameworks && next.is_frameworks && self.is_older() == next.is_older() {
            Loss::Nothing
        } else if self.makes_run_with(next) {
            match self.ty {
                Some(TypeId::STRING) => Loss::Texts,
                _ => Loss::Nothing,
            }
        } else if interest == Interest::Faulty {
            Loss::FindingHidden
        } else if self.has_pins() && next.has_pins() {
            Loss::PinsTogether
        } else if self.has_pins() || next.has_pins() || self.is_older() != next.is_older() {
            Loss::PinHidden
        } else if interest == Interest::Held {
            Loss::NameHidden
        } else if (self.is_garbage() && next.is_garbage()) || self.is_older() {
            Loss::GarbageOrOlder
        } else if all_survive && self.stays.is_empty() == next.stays.is_empty() {
            Loss::SameFate
        } else {
            Loss::DifferentFates
        }
    }

    pub fn absorb(&mut self, next: &Self) {
        if !self.makes_run_with(next) {
            self.is_group = true;
            self.allocated_at = None;
        }
        self.is_frameworks &= next.is_frameworks;
        self.has_other_types |= next.has_other_types || self.ty != next.ty;
        if next.counts.bytes > self.counts.bytes {
            self.ty = next.ty;
        }
        self.counts.add(&next.counts);
        self.generation = self.generation.min(next.generation);
        self.from = hull(self.from, next.from);
        self.moved_to = hull(self.moved_to, next.moved_to);
        self.stays = hull(self.stays, next.stays);
        self.interest = Interest::None;
        self.details = None;
    }
}

/// Gives each gap to the block that has its pin. Both lists are in order of address.
pub fn add_gaps(blocks: &mut [DrawnBlock], pins: &[Pin]) {
    for pin in pins.iter().filter(|pin| !pin.gap.is_empty()) {
        let blocks_below = blocks.partition_point(|block| block.from.start < pin.object);
        if let Some(block) = blocks[..blocks_below].last_mut() {
            block.counts.gaps += 1;
            block.counts.gap_bytes += pin.gap.size();
            block.stays = hull(block.stays, pin.gap);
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
