//! The pictures of a run's collections, kept within a fixed budget however many there are.
//!
//! The first and last few keep all their detail. The others are drawn coarser as they grow in
//! number, and when that is not enough, only every second, fourth and so on is kept.

use super::blocks::{DrawnBlock, Loss, coarsen};
use crate::heap::Collection;
use crate::runtime::CodeSite;

/// The blocks in a picture at its finest.
pub const FINEST: usize = 192;
/// The blocks in a picture at its coarsest.
const COARSEST: usize = 6;
/// The budget of the pictures between the ends.
const MAX_BLOCKS: usize = 80_000;
/// How many pictures at each end keep all their detail.
const SPARED: usize = 8;

#[derive(Clone)]
pub struct Picture {
    pub collection: Collection,
    /// The program's instruction that led to the collection.
    pub site: Option<CodeSite>,
    pub frozen_bytes: u64,
    pub blocks: Vec<DrawnBlock>,
}

impl Picture {
    fn coarsen_to(&mut self, limit: usize) {
        coarsen(&mut self.blocks, limit, Loss::PinHidden);
        // Shrinking in place would leave a hole in the host's heap for each picture, too small for
        // the next.
        self.blocks = self.blocks.to_vec();
    }

    /// How many blocks it counts for in the budget. Even an empty picture takes room.
    fn cost(&self) -> usize {
        self.blocks.len().max(COARSEST)
    }
}

#[derive(Clone)]
pub struct Timeline {
    pub pictures: Vec<Picture>,
    /// Between the ends, only the collections whose number is a multiple of this are kept.
    pub stride: u64,
    /// The most blocks that a picture between the ends may have.
    fineness: usize,
    /// Of the pictures between the ends.
    cost: usize,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            pictures: Vec::new(),
            stride: 1,
            fineness: FINEST,
            cost: 0,
        }
    }
}

impl Timeline {
    pub fn push(&mut self, picture: Picture) {
        self.pictures.push(picture);
        if self.can_shrink() {
            // This picture has just stopped being one of the last few.
            let index = self.pictures.len() - SPARED - 1;
            let picture = &mut self.pictures[index];
            if picture.collection.number.is_multiple_of(self.stride) {
                picture.coarsen_to(self.fineness);
                self.cost += picture.cost();
            } else {
                self.pictures.remove(index);
            }
        }
        while self.cost > MAX_BLOCKS {
            self.shrink();
        }
    }

    /// Whether there are pictures between the ends.
    pub fn can_shrink(&self) -> bool {
        self.pictures.len() > 2 * SPARED
    }

    /// Halves the detail or the number of the pictures between the ends. There must be some.
    pub fn shrink(&mut self) {
        if self.fineness > COARSEST {
            self.fineness /= 2;
        } else {
            self.stride *= 2;
        }
        let last_few = self.pictures.split_off(self.pictures.len() - SPARED);
        let middle = self.pictures.split_off(SPARED);
        self.cost = 0;
        for mut picture in middle {
            if picture.collection.number.is_multiple_of(self.stride) {
                picture.coarsen_to(self.fineness);
                self.cost += picture.cost();
                self.pictures.push(picture);
            }
        }
        self.pictures.extend(last_few);
    }
}
