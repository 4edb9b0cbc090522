//! Where each region lies in the address space.

use super::{Address, Extent};

/// The lowest guest address. It is above 4 GiB, so a pointer cut to 32 bits faults.
pub const BASE: Address = Address(0x7f00_0000_0000);

/// The largest frame that a method may have. A call checks only where a frame starts.
pub const MAX_FRAME: u64 = 8 << 20;

/// Every stack has this much room beyond its last frame's start. A larger frame asks for more.
pub const USUAL_FRAME: u64 = 16 << 10;

/// The room for the stacks of the program's threads is a multiple of the heap's, within bounds.
const THREAD_ROOM_PER_HEAP_BYTE: u64 = 4;
const LEAST_THREAD_ROOM: u64 = 64 << 20;
const MOST_THREAD_ROOM: u64 = 8 << 30;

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
    /// The main thread's.
    pub stack: Extent,
    pub frozen: Extent,
    pub small: Extent,
    pub large: Extent,
    pub pinned: Extent,
    pub native: Extent,
    /// The stack of the finalizer's thread, and then those that the program starts.
    pub other_stacks: Extent,
    end: Address,
}

impl Map {
    pub fn new(max_heap: u64, max_stack: u64) -> Self {
        Self::with_stacks(max_heap, max_stack, 0)
    }

    pub fn with_threads(max_heap: u64, max_stack: u64) -> Self {
        let room =
            (THREAD_ROOM_PER_HEAP_BYTE * max_heap).clamp(LEAST_THREAD_ROOM, MOST_THREAD_ROOM);
        Self::with_stacks(max_heap, max_stack, room)
    }

    fn with_stacks(max_heap: u64, max_stack: u64, thread_room: u64) -> Self {
        const ALIGNMENT: u64 = 16 << 20;
        let mut next = FUNCTIONS.0.end;
        let mut region = |size: u64| {
            let extent = Extent::sized(next, size);
            next = extent.end.align_up(ALIGNMENT);
            extent
        };
        // The interpreter reaches frozen objects by 32-bit offsets, so they stay below 4 GiB.
        let side_region = (max_heap / 8)
            .clamp(ALIGNMENT, 768 << 20)
            .next_multiple_of(ALIGNMENT);
        // Beyond the limit itself, room for the exception that reports reaching it.
        let heap_region = (max_heap + (2 << 20)).next_multiple_of(ALIGNMENT);
        let handles = region(side_region);
        let statics = region(side_region);
        let stack_size = max_stack.next_multiple_of(16);
        Self {
            handles,
            statics,
            stack: region(stack_size + MAX_FRAME),
            frozen: region(side_region),
            small: region(heap_region),
            large: region(heap_region),
            pinned: region(heap_region),
            native: region(heap_region),
            other_stacks: region(stack_size + USUAL_FRAME + thread_room),
            // Room for the largest frame on the last stack, and for a struct that is returned to it.
            end: region(2 * MAX_FRAME).end,
        }
    }

    /// How far the main thread's frames may grow.
    pub fn max_stack(&self) -> u64 {
        self.stack.size() - MAX_FRAME
    }

    #[inline]
    pub fn is_on_a_stack(&self, address: Address) -> bool {
        self.stack.contains(address) || self.other_stacks.contains(address)
    }

    pub fn all(&self) -> Extent {
        Extent::new(BASE, self.end)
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
