//! Keeps a row of blocks within a limit, by joining the neighbours that lose least by it.

use super::blocks::{DrawnBlock, Loss};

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

/// Joins the neighbours that are least worth telling apart, until at most `limit` blocks are left.
pub fn coarsen(blocks: &mut Vec<DrawnBlock>, limit: usize) {
    while blocks.len() > limit {
        let mut costs: Vec<JoinCost> = blocks
            .windows(2)
            .map(|pair| JoinCost::of(&pair[0], &pair[1]))
            .filter(|cost| cost.loss != Loss::Forbidden)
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

/// Takes any number of blocks in bounded memory. The more that come, the more readily it joins them
/// on arrival.
pub struct BlockRow {
    blocks: Vec<DrawnBlock>,
    limit: usize,
    /// The size up to which ordinary objects of any fate may be joined on arrival.
    grain: u64,
    /// How often the row has grown to twice its limit, and been coarsened.
    overflows: u32,
}

impl BlockRow {
    pub fn new(limit: usize, walked_bytes: u64) -> Self {
        Self {
            blocks: Vec::new(),
            limit,
            grain: walked_bytes / limit as u64,
            overflows: 0,
        }
    }

    pub fn push(&mut self, block: DrawnBlock) {
        let is_full = self.blocks.len() >= self.limit;
        if let Some(last) = self.blocks.last_mut() {
            let is_small = last.from.size() + block.from.size() <= self.grain;
            let bearable = match self.overflows {
                0 if is_full => Loss::Texts,
                0 => Loss::Nothing,
                2.. if is_small => Loss::DifferentFates,
                _ => Loss::GarbageOrOlder,
            };
            if last.loss_with(&block) <= bearable {
                last.absorb(&block);
                return;
            }
        }
        self.blocks.push(block);
        if self.blocks.len() > 2 * self.limit {
            coarsen(&mut self.blocks, self.limit);
            self.overflows += 1;
        }
    }

    pub fn finish(mut self) -> Vec<DrawnBlock> {
        coarsen(&mut self.blocks, self.limit);
        self.blocks
    }
}
