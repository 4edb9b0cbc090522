//! Decides when a collection is due, and how much it should cover.

use super::{Heap, OLDEST, Request, Settings};

/// How far beyond the limit the exception that reports reaching it may go.
const OVERDRAFT: u64 = 1 << 20;

/// A handle costs a full collection about as much as this many bytes of live objects.
const HANDLE_WEIGHT: u64 = 32;

/// The sizes at which the older generations are next collected.
#[derive(Default)]
pub struct Budgets {
    gen1: u64,
    gen2: u64,
    /// The limit has been reached, and the program is being told.
    is_overdrawn: bool,
    /// What was spent of generation 0's budget before collections that left an older generation
    /// overdue.
    carried: u64,
    /// No collection is due until this many bytes of small objects have been allocated in all.
    small_postponed_until: u64,
    /// No collection is due until this many bytes of large and pinned objects have been allocated.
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
    /// How many more bytes of small objects may be allocated before a collection.
    pub(super) fn young_budget(&self) -> u64 {
        let spent = self.small.young_bytes() + self.budgets.carried;
        self.settings.gen0_size.saturating_sub(spent)
    }

    pub(super) fn would_exceed_oldest_budget(&self, size: u64) -> bool {
        self.oldest_bytes() + size > self.budgets.gen2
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

    pub(super) fn small_postponed(&self) -> u64 {
        self.budgets
            .small_postponed_until
            .saturating_sub(self.small.bytes_allocated())
    }

    pub(super) fn fixed_postponed(&self) -> u64 {
        self.budgets
            .fixed_postponed_until
            .saturating_sub(self.fixed_bytes_allocated())
    }

    pub(super) fn fixed_bytes_allocated(&self) -> u64 {
        self.large.bytes_allocated + self.pinned.bytes_allocated
    }

    /// Called before each collection. One that leaves out a generation that is due does not renew
    /// the budget, or a program that asks for young collections often enough would never get an
    /// older one.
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
        self.budgets.is_overdrawn = is_overdrawn;
    }

    pub fn is_overdrawn(&self) -> bool {
        self.budgets.is_overdrawn
    }

    pub(super) fn limit(&self) -> u64 {
        if self.budgets.is_overdrawn {
            self.settings.max_heap + OVERDRAFT
        } else {
            self.settings.max_heap
        }
    }

    /// How many more bytes the limit allows.
    pub(super) fn headroom(&self) -> u64 {
        self.limit()
            .saturating_sub(self.bytes_in_use() + self.native.in_use())
    }

    fn oldest_bytes(&self) -> u64 {
        self.small.object_bytes[2] + self.large.space.in_use() + self.pinned.space.in_use()
    }

    pub(super) fn generation_due(&self) -> u8 {
        if self.oldest_bytes() > self.budgets.gen2 {
            OLDEST
        } else if self.small.object_bytes[1] > self.budgets.gen1 {
            1
        } else {
            0
        }
    }
}
