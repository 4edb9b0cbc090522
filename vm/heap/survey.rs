//! Questions about the whole heap, those generations included that a collection leaves alone.

use super::{HEADER, HandleKind, Heap, MIN_SIZE, Region, Root, RootKind};
use crate::memory::{Address, Extent, Memory};

impl Heap {
    /// The collected object that a root refers to or points into.
    pub fn object_of_root(&self, memory: &Memory, root: Root) -> Option<Address> {
        let pointer = memory.pointer(root.slot);
        match root.kind {
            RootKind::Reference => self.is_object(pointer).then_some(pointer),
            RootKind::Interior => self.object_around(memory, pointer),
        }
    }

    /// The collected objects that a handle or one of `roots` pins, in order of address.
    pub fn pinned_objects(&self, memory: &Memory, roots: &[Root]) -> Vec<Address> {
        let by_roots = roots
            .iter()
            .filter(|root| root.pins)
            .filter_map(|&root| self.object_of_root(memory, root));
        let by_handles = self
            .handles
            .iter()
            .filter(|handle| handle.kind == HandleKind::Pinned)
            .map(|handle| memory.pointer(handle.slot))
            .filter(|&target| self.is_object(target));
        let mut objects: Vec<Address> = by_roots.chain(by_handles).collect();
        objects.sort_unstable();
        objects.dedup();
        objects
    }

    /// The bytes of a collected object, from its header on. One whose header the program has
    /// overwritten counts as the smallest that there can be.
    pub fn extent_of(&self, memory: &Memory, object: Address) -> Extent {
        let size = self.shapes.size_of(memory, object).unwrap_or(MIN_SIZE);
        Extent::sized(object - HEADER, size)
    }

    /// The free space between a collected object and the one below it, or the start of its region.
    pub fn space_below(&self, memory: &Memory, object: Address) -> Extent {
        let region = self.region_of(object);
        let bottom = self.spread(region).start;
        let end = object - HEADER;
        let previous = match region {
            Region::Large => self.large.at_or_before(end),
            Region::Pinned => self.pinned.at_or_before(end),
            _ => self.starts.last_in(Extent::new(bottom, object)),
        };
        let start = previous.map_or(bottom, |previous| self.extent_of(memory, previous).end);
        Extent::new(start.min(end), end)
    }

    /// The stretches of a range of generation 1 or 2 that its objects fill without a break.
    pub fn filled_parts(&self, range: Extent) -> impl Iterator<Item = Extent> {
        self.live.runs(range)
    }
}
