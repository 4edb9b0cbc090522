//! Places new objects and native blocks, or says that a collection must come first.

use super::{Finalizer, HEADER, Heap, LARGE_SIZE, LENGTH, OLDEST};
use crate::memory::{Address, BlockRequest, Extent, Memory};

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub method_table: Address,
    pub length: u32,
    pub placement: Placement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    BySize,
    PinnedHeap,
}

/// Why an allocation has to wait for a collection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// The generation has grown by as much as it may between collections.
    Budget(u8),
    Limit,
}

impl Heap {
    /// Allocates a zeroed object, unless a collection must come first. If one `has_just_collected`,
    /// only the limit can refuse.
    pub fn allocate(
        &mut self,
        memory: &mut Memory,
        request: Request,
        has_just_collected: bool,
    ) -> Result<Address, Shortage> {
        let shape = self
            .shapes
            .get(request.method_table)
            .ok_or(Shortage::Limit)?;
        let size = shape.size(request.length);
        let finalizer = shape.finalizer;
        let has_length = shape.element_size != 0;
        // CoreCLR rounds a string's size before it compares, and an array's after.
        let is_string = has_length && !shape.base_size.is_multiple_of(8);
        let compared_size = if is_string {
            size
        } else {
            shape.exact_size(request.length)
        };
        let is_large = compared_size >= LARGE_SIZE;
        let is_small = !is_large && request.placement == Placement::BySize;
        let postponed = if is_small {
            self.small_postponed()
        } else {
            self.fixed_postponed()
        };
        let is_off_budget = has_just_collected || size <= postponed;
        if self.settings.stress && !is_off_budget {
            return Err(Shortage::Budget(OLDEST));
        }
        let start = if is_small {
            self.take_small(memory, size, is_off_budget)?
        } else {
            self.take_fixed(memory, size, request.placement, is_off_budget)?
        };
        let object = start + HEADER;
        self.starts.set(object);
        memory.set_pointer(object, request.method_table);
        if has_length {
            memory.set(object + LENGTH, request.length);
        }
        if finalizer != Finalizer::None {
            let generation = if is_small { 0 } else { OLDEST };
            self.finalization.register(object, generation);
        }
        Ok(object)
    }

    fn take_small(
        &mut self,
        memory: &mut Memory,
        size: u64,
        is_off_budget: bool,
    ) -> Result<Address, Shortage> {
        if self.small.bump.next + size > self.small.bump.limit {
            let budget = self.young_budget();
            if size > budget && !is_off_budget {
                return Err(Shortage::Budget(self.generation_due()));
            }
            let headroom = self.headroom();
            let allowance = if self.settings.stress {
                0
            } else {
                budget.max(self.small_postponed()).min(headroom)
            };
            // Gaps are free memory, but the room above the limit is kept for the overdraft. Stress
            // leaves gaps on purpose.
            let max_spread = if self.settings.stress {
                u64::MAX
            } else {
                self.limit()
            };
            if size > headroom || !self.small.refill(memory, size, allowance, max_spread) {
                return Err(Shortage::Limit);
            }
        }
        self.small.bump.next += size;
        Ok(self.small.bump.next - size)
    }

    fn take_fixed(
        &mut self,
        memory: &mut Memory,
        size: u64,
        placement: Placement,
        is_off_budget: bool,
    ) -> Result<Address, Shortage> {
        if !is_off_budget && self.would_exceed_oldest_budget(size) {
            return Err(Shortage::Budget(OLDEST));
        }
        if size > self.headroom() {
            return Err(Shortage::Limit);
        }
        let space = if placement == Placement::PinnedHeap {
            &mut self.pinned
        } else {
            &mut self.large
        };
        let piece = space.allocate(size).ok_or(Shortage::Limit)?;
        memory.clear(piece);
        self.live.fill(piece);
        Ok(piece.start)
    }

    /// Allocates native memory, which counts against the same limit.
    #[inline(always)]
    pub fn allocate_native(&mut self, request: BlockRequest) -> Option<Extent> {
        if request.size >= self.headroom() {
            None
        } else {
            self.native.allocate(request)
        }
    }

    /// Gives a native block a new size where it is, if it has room for that.
    pub fn resize_native(&mut self, block: Extent, request: BlockRequest) -> Option<Extent> {
        let growth = request.size.saturating_sub(block.size());
        if growth >= self.headroom() {
            None
        } else {
            self.native.resize(block.start, request)
        }
    }
}
