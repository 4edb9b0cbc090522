//! The unused stretches of the collected heaps. CoreCLR fills each with a free object, and SOS
//! lists those.

use cilvm::{Address, HeapView, MemoryPurpose, Region, Segment};

use super::areas::Area;
use super::listing::Item;

pub const FREE: &str = "Free";
/// The bytes of an object that lie before its reference.
const HEADER: u64 = 8;

/// In order of address. Each has the reference that an object in its place would have.
pub fn gaps(heap: HeapView) -> Vec<Item> {
    let mut segments = heap.segments();
    segments.sort_by_key(|segment| segment.begin);
    let mut objects = heap.objects().peekable();
    let mut gaps = Vec::new();
    for area in heap.memory_areas() {
        let MemoryPurpose::Heap(region @ (Region::Small | Region::Large | Region::Pinned)) =
            area.purpose
        else {
            continue;
        };
        let mut add_gap = |start: Address, end: Address| {
            if start < end {
                gaps.push(free_object(&segments, region, start, end - start));
            }
        };
        let end = area.start + area.used + HEADER;
        let mut expected = area.start + HEADER;
        while let Some(object) = objects.next_if(|object| object.region == region) {
            add_gap(expected, object.address);
            // Where an object with no method table ends is not known, so no gap follows it.
            expected = match object.size {
                0 => end,
                size => object.address + size,
            };
        }
        add_gap(expected, end);
    }
    gaps
}

fn free_object(segments: &[Segment], region: Region, address: Address, size: u64) -> Item {
    let index = segments.partition_point(|segment| segment.allocated <= address);
    let segment = segments
        .get(index)
        .filter(|segment| segment.begin <= address);
    Item {
        address,
        method_table: Address::NULL,
        size,
        area: segment.map_or(Area::of_unused(region), Area::of_segment),
        type_name: FREE.to_owned(),
    }
}
