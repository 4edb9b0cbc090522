//! The blocks behind `NativeMemory` and `Marshal.AllocHGlobal`.

use super::{Address, Extent, FreeList, ReserveError, Table};

/// As `malloc` gives on x64.
const ALIGNMENT: u64 = 16;

/// Below this size a reallocated block always moves, which costs little and shows up a pointer that
/// was kept.
const WORTH_SPARE_ROOM: u64 = 1 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allocator {
    NativeMemory,
    Aligned,
    HGlobal,
    CoTaskMem,
    Malloc,
}

impl Allocator {
    /// The methods that allocate and free.
    pub fn methods(self) -> (&'static str, &'static str) {
        match self {
            Self::NativeMemory => ("NativeMemory.Alloc", "NativeMemory.Free"),
            Self::Aligned => ("NativeMemory.AlignedAlloc", "NativeMemory.AlignedFree"),
            Self::HGlobal => ("Marshal.AllocHGlobal", "Marshal.FreeHGlobal"),
            Self::CoTaskMem => ("Marshal.AllocCoTaskMem", "Marshal.FreeCoTaskMem"),
            Self::Malloc => ("malloc", "free"),
        }
    }

    /// Whether it may free the other's blocks. `NativeMemory` is documented as `malloc`, and the
    /// marshaller hands native code `CoTaskMem` and frees what that gives back as such.
    pub fn can_free(self, owner: Self) -> bool {
        use Allocator::{CoTaskMem, Malloc, NativeMemory};
        self == owner
            || matches!(
                (self, owner),
                (Malloc, NativeMemory | CoTaskMem) | (NativeMemory | CoTaskMem, Malloc)
            )
    }
}

#[derive(Clone, Copy, Debug)]
pub struct NativeBlock {
    pub extent: Extent,
    pub allocator: Allocator,
    /// How many bytes from its start are set aside for it.
    capacity: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct BlockRequest {
    pub size: u64,
    pub alignment: u64,
    pub allocator: Allocator,
    /// The size of the block that this one is to replace.
    pub old_size: Option<u64>,
}

pub struct NativeBlocks {
    space: FreeList,
    region: Extent,
    blocks: Vec<NativeBlock>,
    /// For each place where a block may start: which one does, counted from 1, or else 0.
    numbers: Table<u32>,
    in_use: u64,
}

impl NativeBlocks {
    pub fn new(region: Extent) -> Result<Self, ReserveError> {
        Ok(Self {
            space: FreeList::new(region),
            region,
            blocks: Vec::new(),
            numbers: Table::new(region.size() / ALIGNMENT)?,
            in_use: 0,
        })
    }

    /// Without the blocks' spare room.
    pub fn in_use(&self) -> u64 {
        self.in_use
    }

    /// Roughly what the host keeps to know of the blocks.
    pub fn host_bytes(&self) -> usize {
        2 * size_of_val(&self.blocks[..])
    }

    /// A block that changes by a small step gets a quarter more room, so that copying it is paid
    /// for by many steps.
    #[inline(always)]
    pub fn allocate(&mut self, request: BlockRequest) -> Option<Extent> {
        let size = padded(request.size)?;
        let alignment = request.alignment.max(ALIGNMENT);
        let is_small_step = request
            .old_size
            .is_some_and(|old| old.abs_diff(request.size) < old / 8);
        let mut spare = 0;
        if is_small_step && size >= WORTH_SPARE_ROOM {
            spare = (size / 4).next_multiple_of(ALIGNMENT);
        }
        let roomy = size.checked_add(spare)?;
        let (start, capacity) = match self.space.take(roomy, alignment, ALIGNMENT) {
            Some(start) => (start, roomy),
            None => (self.space.take(size, alignment, ALIGNMENT)?, size),
        };
        let extent = Extent::sized(start, request.size);
        let block = NativeBlock {
            extent,
            allocator: request.allocator,
            capacity,
        };
        self.blocks.push(block);
        self.set_number(extent.start, self.blocks.len());
        self.in_use += size;
        Some(extent)
    }

    /// Only a block with spare room stays where it is, and only while it fills most of that.
    pub fn resize(&mut self, start: Address, request: BlockRequest) -> Option<Extent> {
        let index = self.index_of(start)?;
        let block = self.blocks[index];
        let old_size = padded(block.extent.size())?;
        let size = padded(request.size)?;
        let fits = (block.capacity / 3 * 2..=block.capacity).contains(&size);
        if block.capacity == old_size || !fits || !start.is_aligned(request.alignment) {
            return None;
        }
        let extent = Extent::sized(start, request.size);
        self.blocks[index] = NativeBlock {
            extent,
            allocator: request.allocator,
            ..block
        };
        self.in_use = self.in_use - old_size + size;
        Some(extent)
    }

    #[inline]
    pub fn free(&mut self, start: Address) {
        let Some(index) = self.index_of(start) else {
            return;
        };
        let block = &self.blocks[index];
        self.space.give_back(Extent::sized(start, block.capacity));
        self.in_use -= padded(block.extent.size()).unwrap_or(0);
        self.set_number(start, 0);
        self.blocks.swap_remove(index);
        if let Some(moved) = self.blocks.get(index) {
            self.set_number(moved.extent.start, index + 1);
        }
    }

    #[inline]
    pub fn starting_at(&self, start: Address) -> Option<NativeBlock> {
        Some(self.blocks[self.index_of(start)?])
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = NativeBlock> {
        self.blocks.iter().copied()
    }

    #[inline]
    fn index_of(&self, start: Address) -> Option<usize> {
        if !self.region.contains(start) || !start.is_aligned(ALIGNMENT) {
            return None;
        }
        (self.numbers[self.place_of(start)] as usize).checked_sub(1)
    }

    #[inline]
    fn set_number(&mut self, start: Address, number: usize) {
        let place = self.place_of(start);
        self.numbers[place] = number as u32;
    }

    #[inline]
    fn place_of(&self, start: Address) -> usize {
        ((start - self.region.start) / ALIGNMENT) as usize
    }
}

/// A byte more than was asked for, so that one block's end is never the next one's start.
fn padded(size: u64) -> Option<u64> {
    size.checked_add(1)?.checked_next_multiple_of(ALIGNMENT)
}
