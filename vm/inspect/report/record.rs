//! What one collection did, worked out once. The statistics, the trace and the page all read this,
//! so they cannot disagree.
//!
//! The collector counts only the pins in the generations that it collects. A picture shows the
//! whole heap, so here every pin counts, and so does the gap below each.

use crate::exec::Machine;
use crate::heap::{Collection, Region};
use crate::memory::{Address, Extent};
use crate::runtime::{CodeSite, Runtime};

#[derive(Clone, Copy)]
pub struct Record {
    pub collection: Collection,
    /// The program's instruction that led to it.
    pub site: Option<CodeSite>,
    pub pins: PinCounts,
}

impl Record {
    pub fn bytes_freed(&self) -> u64 {
        let collection = &self.collection;
        collection
            .bytes_before
            .saturating_sub(collection.bytes_after)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct PinCounts {
    pub objects: u64,
    pub gaps: u64,
    pub bytes_lost: u64,
}

impl PinCounts {
    pub fn of(pins: &[Pin]) -> Self {
        let gaps = pins.iter().map(|pin| pin.gap.size());
        Self {
            objects: pins.len() as u64,
            gaps: gaps.clone().filter(|&size| size > 0).count() as u64,
            bytes_lost: gaps.sum(),
        }
    }
}

/// An object that a local or a handle holds still.
#[derive(Clone, Copy)]
pub struct Pin {
    pub object: Address,
    /// The space below it that is lost to the pin. It may be empty.
    pub gap: Extent,
}

impl Pin {
    /// Only a heap that is compacted can lose space to a pin. The large one is so only on request.
    pub fn measured(runtime: &Runtime, object: Address, is_large_heap_compacted: bool) -> Self {
        let is_compacted = match runtime.heap.region_of(object) {
            Region::Small => true,
            Region::Large => is_large_heap_compacted,
            _ => false,
        };
        let gap = if is_compacted {
            runtime.heap.space_below(&runtime.memory, object)
        } else {
            Extent::default()
        };
        Self { object, gap }
    }
}

/// In order of address.
pub fn pinned_objects(machine: &Machine) -> Vec<Address> {
    let runtime = &machine.runtime;
    runtime
        .heap
        .pinned_objects(&runtime.memory, &machine.roots())
}
