//! Places new objects, and decides when a collection must come first and how much it should cover.

use super::{Finalizer, HEADER, Heap, LARGE_SIZE, LENGTH, OLDEST, Settings};
use crate::memory::{Address, BlockRequest, Extent, Memory, NativeBlock};

/// How far beyond the limit the exception that reports reaching it may go.
const OVERDRAFT: u64 = 1 << 20;

/// A handle costs a full collection about as much as this many bytes of live objects.
const HANDLE_WEIGHT: u64 = 32;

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
#[derive(Default)]
pub struct Budgets {
    gen1: u64,
    gen2: u64,
    /// The limit has been reached, and the program is being told.
    overdrawn: bool,
    /// What was spent of generation 0's budget before collections that left an older generation
    /// overdue.
    carried: u64,
    /// No collection is due until this many bytes of small objects have been allocated in all.
    small_postponed_until: u64,
    /// The same for large and pinned ones.
    fixed_postponed_until: u64,
}

impl Budgets {
    pub fn new(settings: Settings) -> Self {
        let mut budgets = Self {
            gen1: 2 * settings.gen0_size,
            ..Self::default()
        };
        budgets.after_full_collection(settings, 0, 0);
        budgets
    }

    /// Growing in step with what is live keeps the cost of full collections linear.
    pub fn after_full_collection(&mut self, settings: Settings, live: u64, handles: usize) {
        let work = live + handles as u64 * HANDLE_WEIGHT;
        self.gen2 = live + (work / 2).max(4 * settings.gen0_size);
    }
}

impl Heap {
    /// Allocates a zeroed object, unless a collection must come first. Just after one, only the
    /// limit can refuse.
    pub fn allocate(
        &mut self,
        memory: &mut Memory,
        request: Request,
        collected: bool,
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
        let is_large = if is_string {
            size
        } else {
            shape.exact_size(request.length)
        } >= LARGE_SIZE;
        let is_small = !is_large && request.placement == Placement::BySize;
        let postponed = if is_small {
            self.small_postponed()
        } else {
            self.fixed_postponed()
        };
        let collected = collected || size <= postponed;
        if self.settings.stress && !collected {
            return Err(Shortage::Budget(OLDEST));
        }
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
            self.finalization
                .register(object, if is_small { 0 } else { OLDEST });
        }
        Ok(object)
    }

    fn take_small(
        &mut self,
        memory: &mut Memory,
        size: u64,
        collected: bool,
    ) -> Result<Address, Shortage> {
        if self.small.bump.next + size > self.small.bump.limit {
            let budget = self
                .settings
                .gen0_size
                .saturating_sub(self.small.young_bytes() + self.budgets.carried);
            if size > budget && !collected {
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
        collected: bool,
    ) -> Result<Address, Shortage> {
        if !collected && self.oldest_bytes() + size > self.budgets.gen2 {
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
    pub fn allocate_native(&mut self, request: BlockRequest) -> Option<Extent> {
        if request.size >= self.headroom() {
            None
        } else {
            self.native.allocate(request)
        }
    }

    /// Gives a native block a new size where it is, if it has room for that.
    pub fn resize_native(&mut self, block: NativeBlock, request: BlockRequest) -> Option<Extent> {
        let growth = request.size.saturating_sub(block.extent.size());
        if growth >= self.headroom() {
            None
        } else {
            self.native.resize(block, request)
        }
    }

    /// Lets `bytes` of small objects and as many of others be allocated without a collection, if
    /// the limit has room for that size. Any collection ends that.
    pub fn postpone_collections(&mut self, bytes: u64) -> bool {
        let has_room = bytes <= self.headroom();
        let granted = if has_room { bytes } else { 0 };
        self.budgets.small_postponed_until = self.small.bytes_allocated() + granted;
        self.budgets.fixed_postponed_until = self.fixed_bytes_allocated() + granted;
        has_room
    }

    fn small_postponed(&self) -> u64 {
        self.budgets
            .small_postponed_until
            .saturating_sub(self.small.bytes_allocated())
    }

    fn fixed_postponed(&self) -> u64 {
        self.budgets
            .fixed_postponed_until
            .saturating_sub(self.fixed_bytes_allocated())
    }

    pub(super) fn fixed_bytes_allocated(&self) -> u64 {
        self.large.bytes_allocated + self.pinned.bytes_allocated
    }

    /// Before a collection. One that leaves out a generation that is due does not renew the budget,
    /// or a program that asks for young collections often enough would never get an older one.
    pub(super) fn note_collection(&mut self, generation: u8) {
        let is_enough = generation >= self.generation_due();
        self.budgets.carried = if is_enough {
            0
        } else {
            self.budgets.carried + self.small.young_bytes()
        };
        self.budgets.small_postponed_until = 0;
        self.budgets.fixed_postponed_until = 0;
    }

    /// What to collect first when `request` meets the limit. A heap that is nearly full of old
    /// objects would otherwise have a full collection each time that short-lived ones fill the
    /// rest.
    pub fn generation_at_limit(&self, request: Request) -> u8 {
        let size = self
            .shapes
            .get(request.method_table)
            .map_or(0, |shape| shape.size(request.length));
        if size <= self.small.young_bytes() {
            self.generation_due()
        } else {
            OLDEST
        }
    }

    /// Lifts the limit a little, so that an exception can be made.
    pub fn set_overdrawn(&mut self, is_overdrawn: bool) {
        self.budgets.overdrawn = is_overdrawn;
    }

    pub fn is_overdrawn(&self) -> bool {
        self.budgets.overdrawn
    }

    fn limit(&self) -> u64 {
        self.settings.max_heap + if self.budgets.overdrawn { OVERDRAFT } else { 0 }
    }

    /// How many more bytes the limit allows.
    fn headroom(&self) -> u64 {
        self.limit()
            .saturating_sub(self.bytes_in_use() + self.native.in_use())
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
