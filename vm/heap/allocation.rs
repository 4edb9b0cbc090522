//! Places new objects, and decides when a collection must come first and how much it should cover.

use super::{Finalizer, HEADER, Heap, LARGE_SIZE, LENGTH, OLDEST, Settings};
use crate::memory::{Address, Allocator, Extent, Memory};

/// How far beyond the limit the exception that reports reaching it may go.
const OVERDRAFT: u64 = 1 << 20;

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

/// The sizes at which the older generations are next collected.
pub struct Budgets {
    gen1: u64,
    gen2: u64,
    /// The limit has been reached, and the program is being told.
    overdrawn: bool,
    /// No budget runs out until this many bytes have been allocated in all.
    postponed_until: u64,
}

impl Budgets {
    pub fn new(settings: Settings) -> Self {
        let mut budgets = Self { gen1: 2 * settings.gen0_size, gen2: 0, overdrawn: false, postponed_until: 0 };
        budgets.after_full_collection(settings, 0);
        budgets
    }

    pub fn end_postponement(&mut self) {
        self.postponed_until = 0;
    }

    /// Growing in step with what is live keeps the cost of full collections linear.
    pub fn after_full_collection(&mut self, settings: Settings, live: u64) {
        self.gen2 = live + (live / 2).max(4 * settings.gen0_size);
    }
}

impl Heap {
    /// Allocates a zeroed object, unless a collection must come first. Just after one, only the limit can refuse.
    pub fn allocate(&mut self, memory: &mut Memory, request: Request, collected: bool) -> Result<Address, Shortage> {
        let shape = self.shapes.get(request.method_table).ok_or(Shortage::Limit)?;
        let (size, finalizer, has_length) = (shape.size(request.length), shape.finalizer, shape.element_size != 0);
        // CoreCLR rounds a string's size before it compares, and an array's after.
        let is_string = has_length && !shape.base_size.is_multiple_of(8);
        let is_large = if is_string { size } else { shape.exact_size(request.length) } >= LARGE_SIZE;
        let collected = collected || self.bytes_allocated() + size <= self.budgets.postponed_until;
        if self.settings.stress && !collected {
            return Err(Shortage::Budget(OLDEST));
        }
        let is_small = !is_large && request.placement == Placement::BySize;
        let start = if is_small {
            self.take_small(memory, size, collected)?
        } else {
            self.take_fixed(memory, size, request.placement, collected)?
        };
        let object = start + HEADER;
        self.starts.set(object);
        memory.set_pointer(object, request.method_table);
        if has_length {
            memory.set(object + LENGTH, request.length);
        }
        if finalizer != Finalizer::None {
            self.finalization.register(object, if is_small { 0 } else { OLDEST });
        }
        Ok(object)
    }

    fn take_small(&mut self, memory: &mut Memory, size: u64, collected: bool) -> Result<Address, Shortage> {
        if self.small.bump.next + size > self.small.bump.limit {
            let budget = self.settings.gen0_size.saturating_sub(self.small.young_bytes());
            if size > budget && !collected {
                return Err(Shortage::Budget(self.generation_due()));
            }
            let postponed = self.budgets.postponed_until.saturating_sub(self.bytes_allocated());
            let allowance = if self.settings.stress { 0 } else { budget.max(postponed) };
            if !self.small.refill(memory, size, allowance, self.headroom()) {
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
        collected: bool,
    ) -> Result<Address, Shortage> {
        if !collected && self.oldest_bytes() + size > self.budgets.gen2 {
            return Err(Shortage::Budget(OLDEST));
        }
        if size > self.headroom() {
            return Err(Shortage::Limit);
        }
        let space = if placement == Placement::PinnedHeap { &mut self.pinned } else { &mut self.large };
        let piece = space.allocate(size).ok_or(Shortage::Limit)?;
        memory.clear(piece);
        self.live.fill(piece);
        Ok(piece.start)
    }

    /// Allocates native memory, which counts against the same limit.
    pub fn allocate_native(&mut self, size: u64, alignment: u64, allocator: Allocator) -> Option<Extent> {
        if size >= self.headroom() { None } else { self.native.allocate(size, alignment, allocator) }
    }

    /// Lets `bytes` be allocated without a collection, if the limit has room for them. Any collection ends that.
    pub fn postpone_collections(&mut self, bytes: u64) -> bool {
        let has_room = bytes <= self.headroom();
        self.budgets.postponed_until = if has_room { self.bytes_allocated() + bytes } else { 0 };
        has_room
    }

    /// Lifts the limit a little, so that an exception can be made.
    pub fn set_overdrawn(&mut self, is_overdrawn: bool) {
        self.budgets.overdrawn = is_overdrawn;
    }

    pub fn is_overdrawn(&self) -> bool {
        self.budgets.overdrawn
    }

    /// How many more bytes the limit allows. Gaps count as used, so that pins cannot make the heap spread unseen.
    fn headroom(&self) -> u64 {
        // Stress leaves gaps on purpose.
        let small = if self.settings.stress { self.small.bytes_in_objects() } else { self.small.spread().size() };
        let used = small + self.large.space.in_use() + self.pinned.space.in_use() + self.native.in_use();
        (self.settings.max_heap + if self.budgets.overdrawn { OVERDRAFT } else { 0 }).saturating_sub(used)
    }

    pub(super) fn oldest_bytes(&self) -> u64 {
        self.small.object_bytes[2] + self.large.space.in_use() + self.pinned.space.in_use()
    }

    fn generation_due(&self) -> u8 {
        if self.oldest_bytes() > self.budgets.gen2 {
            OLDEST
        } else {
            u8::from(self.small.object_bytes[1] > self.budgets.gen1)
        }
    }
}
