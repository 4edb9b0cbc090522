//! The large and pinned object heaps, where each object is placed by itself and swept when it dies.

use std::collections::BTreeMap;

use super::HEADER;
use crate::memory::{Address, Extent, FreeList};

pub struct FixedSpace {
    pub space: FreeList,
    pub bytes_allocated: u64,
    sizes: BTreeMap<Address, u64>,
}

impl FixedSpace {
    pub fn new(region: Extent) -> Self {
        Self {
            space: FreeList::new(region),
            bytes_allocated: 0,
            sizes: BTreeMap::new(),
        }
    }

    pub fn allocate(&mut self, size: u64) -> Option<Extent> {
        let piece = Extent::sized(self.space.take(size, 8, 8)?, size);
        self.sizes.insert(piece.start + HEADER, size);
        self.bytes_allocated += size;
        Some(piece)
    }

    pub fn objects(&self) -> impl Iterator<Item = Address> {
        self.sizes.keys().copied()
    }

    pub fn pieces(&self) -> impl Iterator<Item = Extent> {
        self.sizes
            .iter()
            .map(|(&object, &size)| Extent::sized(object - HEADER, size))
    }

    pub fn size_given(&self, object: Address) -> Option<u64> {
        self.sizes.get(&object).copied()
    }

    pub fn at_or_before(&self, address: Address) -> Option<Address> {
        self.sizes
            .range(..=address)
            .next_back()
            .map(|(&object, _)| object)
    }

    /// Keeps the objects for which `survivor` gives a new reference and size.
    pub fn sweep(&mut self, mut survivor: impl FnMut(Address, u64) -> Option<(Address, u64)>) {
        self.sizes = std::mem::take(&mut self.sizes)
            .into_iter()
            .filter_map(|(object, size)| survivor(object, size))
            .collect();
        let pieces: Vec<Extent> = self.pieces().collect();
        self.space.reset(pieces);
    }
}
