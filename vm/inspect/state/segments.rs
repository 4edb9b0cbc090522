//! The heaps as rows of address ranges, as SOS's `eeheap` has them.

use crate::heap::{HEADER, Heap, OLDEST, Region};
use crate::memory::{Address, Extent};

const PAGE_SIZE: u64 = 4096;

/// A range of addresses that holds the objects of one generation or heap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Segment {
    /// The handle that the program got for a frozen segment that it registered. For any other,
    /// where it starts.
    pub id: Address,
    /// The heap that it is part of.
    pub region: Region,
    /// `None` for a frozen one.
    pub generation: Option<u8>,
    /// Its first byte.
    pub start: Address,
    /// The first object's reference, 8 bytes after the start.
    pub begin: Address,
    /// The reference that an object after the last would have. For a registered segment, its end.
    pub allocated: Address,
    /// Where its memory ends: at the start of the heap's next segment, or else with its last page.
    pub committed: Address,
}

impl Segment {
    /// From `begin` to `allocated`.
    pub fn size(&self) -> u64 {
        self.allocated - self.begin
    }

    /// From `start` to `committed`.
    pub fn committed_size(&self) -> u64 {
        self.committed - self.start
    }

    fn of(region: Region, generation: Option<u8>, extent: Extent) -> Self {
        let begin = extent.start + HEADER;
        let allocated = extent.end + HEADER;
        Self {
            id: extent.start,
            region,
            generation,
            start: extent.start,
            begin,
            allocated,
            committed: allocated.align_up(PAGE_SIZE),
        }
    }
}

/// The small object heap's in order of address, then the frozen, large and pinned ones. None is
/// empty.
pub(super) fn segments(heap: &Heap) -> Vec<Segment> {
    let mut segments = Vec::new();
    for generation in 0..=OLDEST {
        for extent in heap.generation_extents(generation) {
            segments.push(Segment::of(Region::Small, Some(generation), extent));
        }
    }
    segments.sort_by_key(|segment| segment.begin);
    for index in 1..segments.len() {
        segments[index - 1].committed = segments[index].start;
    }
    segments.push(Segment::of(Region::Frozen, None, heap.frozen.own()));
    for registered in heap.frozen.segments() {
        segments.push(Segment {
            id: registered.handle,
            allocated: registered.extent.end,
            committed: registered.extent.end,
            ..Segment::of(Region::Frozen, None, registered.extent)
        });
    }
    for region in [Region::Large, Region::Pinned] {
        segments.push(Segment::of(region, Some(OLDEST), heap.spread(region)));
    }
    segments.retain(|segment| segment.size() > 0);
    segments
}
