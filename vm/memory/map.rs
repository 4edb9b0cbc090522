//! Where each region lies in the address space.

use super::{Address, Extent};

/// The lowest guest address. It is above 4 GiB, so a pointer cut to 32 bits faults.
pub const BASE: Address = Address(0x7f00_0000_0000);

/// The largest frame that a method may have. A call checks only where a frame starts.
pub const MAX_FRAME: u64 = 8 << 20;

/// How many threads a machine that has threads may have beside the main one, and their stacks' size.
const OTHER_THREADS: u64 = 63;
const THREAD_STACK: u64 = 1536 << 10;

/// The most that an offset, or a size, may add to a pointer without a new check of its range.
pub const NEAR: u64 = 32 << 10;

/// Method tables lie 16 bytes apart, and so do function pointers.
const ENTRY_SHIFT: u32 = 4;

pub const METHOD_TABLES: EntryRegion = EntryRegion(Extent::sized(BASE, 16 << 20));
pub const FUNCTIONS: EntryRegion = EntryRegion(Extent::sized(METHOD_TABLES.0.end, 16 << 20));

/// A region whose addresses stand for the entries of a table that the host keeps.
#[derive(Clone, Copy)]
pub struct EntryRegion(Extent);

impl EntryRegion {
    pub const fn capacity(self) -> usize {
        (self.0.size() >> ENTRY_SHIFT) as usize
    }

    pub const fn address(self, index: usize) -> Address {
        Address(self.0.start.0 + ((index as u64) << ENTRY_SHIFT))
    }

    /// An address that is no entry's gives a huge index, so the table's bounds check is the whole
    /// validation.
    #[inline(always)]
    pub const fn index(self, address: Address) -> usize {
        address
            .0
            .wrapping_sub(self.0.start.0)
            .rotate_right(ENTRY_SHIFT) as usize
    }
}

/// The regions whose size follows from the limits, in order of address.
#[derive(Clone, Copy, Debug)]
pub struct Map {
    pub handles: Extent,
    pub statics: Extent,
    /// The main thread's stack, and then those of any others.
    pub stack: Extent,
    main_stack_end: Address,
    pub frozen: Extent,
    pub small: Extent,
    pub large: Extent,
    pub pinned: Extent,
    pub native: Extent,
}

impl Map {
    pub fn new(max_heap: u64, max_stack: u64) -> Self {
        Self::with_stacks(max_heap, max_stack, 0)
    }

    pub fn with_threads(max_heap: u64, max_stack: u64) -> Self {
        Self::with_stacks(max_heap, max_stack, OTHER_THREADS)
    }

    fn with_stacks(max_heap: u64, max_stack: u64, other_threads: u64) -> Self {
        const ALIGNMENT: u64 = 16 << 20;
        let mut next = FUNCTIONS.0.end;
        let mut region = |size: u64| {
            let extent = Extent::sized(next, size);
            next = extent.end.align_up(ALIGNMENT);
            extent
        };
        // The interpreter reaches frames and frozen objects by 32-bit offsets, so these and the
        // stack stay below 4 GiB.
        let side_region = (max_heap / 8)
            .clamp(ALIGNMENT, 768 << 20)
            .next_multiple_of(ALIGNMENT);
        // Beyond the limit itself, room for the exception that reports reaching it.
        let heap_region = (max_heap + (2 << 20)).next_multiple_of(ALIGNMENT);
        let handles = region(side_region);
        let statics = region(side_region);
        let main_stack = max_stack.next_multiple_of(16) + MAX_FRAME;
        let stack = region(main_stack + other_threads * (THREAD_STACK + MAX_FRAME));
        Self {
            handles,
            statics,
            stack,
            main_stack_end: stack.start + main_stack,
            frozen: region(side_region),
            small: region(heap_region),
            large: region(heap_region),
            pinned: region(heap_region),
            native: region(heap_region),
        }
    }

    pub fn main_stack(&self) -> Extent {
        Extent::new(self.stack.start, self.main_stack_end)
    }

    pub fn other_stacks(&self) -> impl Iterator<Item = Extent> + use<> {
        const SIZE: u64 = THREAD_STACK + MAX_FRAME;
        let starts = (self.main_stack_end.0..self.stack.end.0).step_by(SIZE as usize);
        starts.map(|start| Extent::sized(Address(start), SIZE))
    }

    pub fn all(&self) -> Extent {
        Extent::new(BASE, self.native.end)
    }

    /// Whether a word there can be read and written with neither a check nor a barrier.
    pub fn is_fixed_word(&self, address: Address) -> bool {
        let word = Extent::sized(address, 8);
        self.statics.encloses(word) || self.frozen.encloses(word)
    }

    /// The regions whose objects the collector can free.
    pub fn collected(&self) -> Extent {
        Extent::new(self.small.start, self.pinned.end)
    }

    /// The regions whose objects the collector can move.
    pub fn movable(&self) -> Extent {
        Extent::new(self.small.start, self.large.end)
    }
}
