//! The pictures of a run's collections, kept within a fixed budget however many there are.
//!
//! The first and last few keep all their detail. The others are drawn coarser as they grow in
//! number, and when that is not enough, only every second, fourth and so on is kept.

use super::blocks::{Block, Loss, coarsen};
use crate::heap::Collection;
use crate::runtime::CodeSite;

/// The blocks in a picture at its finest and at its coarsest.
pub const FINEST: usize = 192;
const COARSEST: usize = 6;
const MAX_BLOCKS: usize = 80_000;
/// How many pictures at each end are spared.
const SPARED: usize = 8;

#[derive(Clone)]
pub struct Picture {
    pub collection: Collection,
    pub site: Option<CodeSite>,
    pub frozen_bytes: u64,
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub struct Timeline {
    pub pictures: Vec<Picture>,
    /// Between the ends, only the collections whose number is a multiple of this are kept.
    pub stride: u64,
    fineness: usize,
    /// In the pictures between the ends.
    blocks: usize,
}

impl Default for Timeline {
    fn default() -> Self {
        Self {
            pictures: Vec::new(),
            stride: 1,
            fineness: FINEST,
            blocks: 0,
        }
    }
}

impl Timeline {
    pub fn push(&mut self, picture: Picture) {
        self.pictures.push(picture);
        if self.pictures.len() > 2 * SPARED {
            let index = self.pictures.len() - SPARED - 1;
            if self.pictures[index]
                .collection
                .number
                .is_multiple_of(self.stride)
            {
                self.blocks += self.pictures[index].fit(self.fineness);
            } else {
                self.pictures.remove(index);
            }
        }
        while self.blocks > MAX_BLOCKS && self.shrink() {}
    }

    /// Gives up some detail, if any is left to give.
    pub fn shrink(&mut self) -> bool {
        if self.pictures.len() <= 2 * SPARED {
            return false;
        }
        let middle = SPARED..self.pictures.len() - SPARED;
        if self.fineness > COARSEST {
            self.fineness /= 2;
        } else {
            self.stride *= 2;
        }
        self.pictures
            .extract_if(middle, |picture| {
                !picture.collection.number.is_multiple_of(self.stride)
            })
            .count();
        let end = self.pictures.len() - SPARED;
        self.blocks = self.pictures[SPARED..end]
            .iter_mut()
            .map(|picture| picture.fit(self.fineness))
            .sum();
        true
    }
}

impl Picture {
    /// Returns how many blocks it counts for. Even an empty picture takes room.
    fn fit(&mut self, limit: usize) -> usize {
        coarsen(&mut self.blocks, limit, Loss::PinHidden);
        // Shrinking in place would leave a hole in the host's heap for each picture, too small for
        // the next.
        self.blocks = self.blocks.to_vec();
        self.blocks.len().max(COARSEST)
    }
}
