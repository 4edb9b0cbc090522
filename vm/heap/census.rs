//! How full each part of the heap was around a collection, for `GC.GetGCMemoryInfo`.

use super::{Collection, Heap};
use crate::memory::FreeList;

/// The bytes that a part of the heap spreads over, and how many of those are free.
#[derive(Clone, Copy, Debug)]
pub struct Occupancy {
    pub size: u64,
    pub fragmentation: u64,
}

#[derive(Clone, Copy, Debug)]
pub struct Census {
    pub collection: Collection,
    pub awaiting_finalizers: u64,
    /// The three generations, then the large and the pinned object heap.
    pub before: [Occupancy; 5],
    pub after: [Occupancy; 5],
}

impl Heap {
    /// The latest among the collections for which `is_wanted`, of which only a young and a full one
    /// are kept.
    pub fn census(&self, is_wanted: impl Fn(Collection) -> bool) -> Option<&Census> {
        let wanted = self
            .censuses
            .iter()
            .flatten()
            .filter(|census| is_wanted(census.collection));
        wanted.max_by_key(|census| census.collection.number)
    }

    /// The gaps between small objects count towards generation 0, which allocates in them.
    pub(super) fn occupancy(&self) -> [Occupancy; 5] {
        let part = |used: u64, fragmentation: u64| Occupancy {
            size: used + fragmentation,
            fragmentation,
        };
        let fixed = |space: &FreeList| part(space.in_use(), space.spread().size() - space.in_use());
        let [young, middle, old] = self.small.object_bytes;
        let large = fixed(&self.large.space);
        let pinned = fixed(&self.pinned.space);
        [
            part(young, self.bytes_fragmented()),
            part(middle, 0),
            part(old, 0),
            large,
            pinned,
        ]
    }
}
