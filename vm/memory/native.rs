//! The blocks behind `NativeMemory` and `Marshal.AllocHGlobal`.

use std::collections::BTreeMap;

use super::{Address, Extent, FreeList};

/// As `malloc` gives on x64.
const ALIGNMENT: u64 = 16;

/// In the order of the library's enum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allocator {
    NativeMemory,
    Aligned,
    HGlobal,
    CoTaskMem,
}

impl Allocator {
    pub fn from_code(code: i32) -> Self {
        match code {
            1 => Self::Aligned,
            2 => Self::HGlobal,
            3 => Self::CoTaskMem,
            _ => Self::NativeMemory,
        }
    }

    /// The methods that allocate and free.
    pub fn methods(self) -> (&'static str, &'static str) {
        match self {
            Self::NativeMemory => ("NativeMemory.Alloc", "NativeMemory.Free"),
            Self::Aligned => ("NativeMemory.AlignedAlloc", "NativeMemory.AlignedFree"),
            Self::HGlobal => ("Marshal.AllocHGlobal", "Marshal.FreeHGlobal"),
            Self::CoTaskMem => ("Marshal.AllocCoTaskMem", "Marshal.FreeCoTaskMem"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct NativeBlock {
    pub extent: Extent,
    pub allocator: Allocator,
}

pub struct NativeBlocks {
    space: FreeList,
    blocks: BTreeMap<Address, NativeBlock>,
}

impl NativeBlocks {
    pub fn new(region: Extent) -> Self {
        Self { space: FreeList::new(region), blocks: BTreeMap::new() }
    }

    pub fn in_use(&self) -> u64 {
        self.space.in_use()
    }

    /// Roughly what the host keeps to know of the blocks.
    pub fn host_bytes(&self) -> usize {
        self.blocks.len() * 2 * size_of::<(Address, NativeBlock)>()
    }

    pub fn allocate(&mut self, size: u64, alignment: u64, allocator: Allocator) -> Option<Extent> {
        let piece = self.space.take(padded(size)?, alignment.max(ALIGNMENT), ALIGNMENT)?;
        let extent = Extent::sized(piece.start, size);
        self.blocks.insert(extent.start, NativeBlock { extent, allocator });
        Some(extent)
    }

    pub fn free(&mut self, block: NativeBlock) {
        if let Some(size) = self.blocks.remove(&block.extent.start).and_then(|block| padded(block.extent.size())) {
            self.space.give_back(Extent::sized(block.extent.start, size));
        }
    }

    pub fn starting_at(&self, start: Address) -> Option<NativeBlock> {
        self.blocks.get(&start).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = NativeBlock> {
        self.blocks.values().copied()
    }
}

/// A byte more than was asked for, so that one block's end is never the next one's start.
fn padded(size: u64) -> Option<u64> {
    size.checked_add(1)?.checked_next_multiple_of(ALIGNMENT)
}
