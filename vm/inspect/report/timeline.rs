//! The pictures of a run's collections, kept within a fixed budget however many there are.
//!
//! Pictures get coarser as they grow in number, the first and last few less so than the others.
//! When that is not enough, only every second, fourth and so on is kept between those ends.

use super::blocks::DrawnBlock;
use super::coarsening::coarsen;
use super::frozen::FrozenPicture;
use super::record::Record;

/// The blocks in a picture at its coarsest.
const COARSEST: usize = 6;
/// The blocks in a picture at its finest.
pub const FINEST: usize = COARSEST << 11;
/// The blocks in a picture at one of the ends, at its coarsest.
const COARSEST_AT_ENDS: usize = 192;
/// How many times the blocks of the others a picture at one of the ends may have.
const ADVANTAGE_OF_ENDS: usize = 8;
/// The budget of all pictures.
const MAX_BLOCKS: usize = 80_000;
/// How many pictures make up each end.
const SPARED: usize = 8;

#[derive(Clone)]
pub struct Picture {
    pub record: Record,
    pub blocks: Vec<DrawnBlock>,
    pub frozen: FrozenPicture,
}

impl Picture {
    fn coarsen_to(&mut self, limit: usize) {
        coarsen(&mut self.blocks, limit);
        // Shrinking in place would leave a hole in the host's heap for each picture, too small for
        // the next.
        self.blocks = self.blocks.to_vec();
    }
}

#[derive(Clone)]
pub struct Timeline {
    pub pictures: Vec<Picture>,
    /// Between the ends, only the collections whose number is a multiple of this are kept.
    pub stride: u64,
    /// The most blocks that a picture between the ends may have.
    fineness: usize,
    /// Of all pictures but the last few.
    settled_cost: usize,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            pictures: Vec::new(),
            stride: 1,
            fineness: FINEST,
            settled_cost: 0,
        }
    }
}

impl Timeline {
    /// The most blocks that one of the first or last pictures may have, and so a new one.
    pub fn limit_at_ends(&self) -> usize {
        (ADVANTAGE_OF_ENDS * self.fineness).clamp(COARSEST_AT_ENDS, FINEST)
    }

    pub fn push(&mut self, picture: Picture) {
        self.add(picture);
        while self.cost() > MAX_BLOCKS && self.can_shrink() {
            self.shrink();
        }
    }

    pub fn can_shrink(&self) -> bool {
        self.fineness > COARSEST || self.pictures.len() > 2 * SPARED
    }

    /// Halves the detail of the pictures, or else the number of those between the ends.
    pub fn shrink(&mut self) {
        if self.fineness > COARSEST {
            self.fineness /= 2;
        } else {
            self.stride *= 2;
        }
        self.settled_cost = 0;
        for mut picture in std::mem::take(&mut self.pictures) {
            picture.coarsen_to(self.limit_at_ends());
            self.add(picture);
        }
    }

    /// Adds a picture, and settles the one that thereby stops being one of the last few.
    fn add(&mut self, picture: Picture) {
        self.pictures.push(picture);
        let Some(index) = self.pictures.len().checked_sub(SPARED + 1) else {
            return;
        };
        if index >= SPARED {
            let picture = &mut self.pictures[index];
            if !picture.record.collection.number.is_multiple_of(self.stride) {
                self.pictures.remove(index);
                return;
            }
            picture.coarsen_to(self.fineness);
        }
        self.settled_cost += self.cost_of(index);
    }

    fn cost(&self) -> usize {
        let last_few = self.pictures.len().saturating_sub(SPARED)..self.pictures.len();
        self.settled_cost + last_few.map(|index| self.cost_of(index)).sum::<usize>()
    }

    /// How many blocks a picture counts for in the budget. Even an empty one takes room.
    fn cost_of(&self, index: usize) -> usize {
        let picture = &self.pictures[index];
        let previous = &self.pictures[index.saturating_sub(1)];
        picture.blocks.len().max(COARSEST) + picture.frozen.news_since(&previous.frozen)
    }
}
