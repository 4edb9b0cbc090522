//! What the page lists of the frozen heap.

use indexmap::IndexMap;

use super::wording::quoted;
use crate::exec::Machine;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::types::TypeId;

const MAX_OWN_OBJECTS: usize = 200;
const MAX_SEGMENTS: usize = 16;
const MAX_SEGMENT_OBJECTS: usize = 16;

#[derive(Clone)]
pub struct FrozenObject {
    pub extent: Extent,
    pub ty: TypeId,
    pub text: Option<String>,
}

#[derive(Clone)]
pub struct Listing {
    pub extent: Extent,
    /// The first and the last collection at which it was there. The end of the run counts as one more.
    pub seen: [u64; 2],
    /// The first few.
    pub objects: Vec<FrozenObject>,
}

impl Listing {
    /// The runtime's own segment only grows, so one look at the end serves every picture.
    pub fn of_own_segment(machine: &Machine) -> Self {
        Self::of(machine, machine.image.heap.frozen.own(), [0, 0], MAX_OWN_OBJECTS)
    }

    fn of(machine: &Machine, extent: Extent, seen: [u64; 2], limit: usize) -> Self {
        let (heap, memory) = (&machine.image.heap, &machine.image.memory);
        let objects = heap.frozen.objects_in(memory, &heap.shapes, extent).take(limit).filter_map(|object| {
            let (shape, length) = heap.shapes.read(memory, object).ok()?;
            let text = (shape.ty == TypeId::STRING).then(|| quoted(memory, object)).flatten();
            Some(FrozenObject { extent: Extent::sized(object - HEADER, shape.size(length)), ty: shape.ty, text })
        });
        Self { extent, seen, objects: objects.collect() }
    }
}

/// The segments that the program has registered, by handle, each as it was last seen.
#[derive(Clone, Default)]
pub struct Registered {
    pub listings: IndexMap<Address, Listing>,
    pub has_omitted: bool,
}

impl Registered {
    pub fn look(&mut self, machine: &Machine, moment: u64) {
        for segment in machine.image.heap.frozen.segments() {
            let first = self.listings.get(&segment.handle).map(|listing| listing.seen[0]);
            if first.is_none() && self.listings.len() == MAX_SEGMENTS {
                self.has_omitted = true;
                continue;
            }
            let seen = [first.unwrap_or(moment), moment];
            self.listings.insert(segment.handle, Listing::of(machine, segment.extent, seen, MAX_SEGMENT_OBJECTS));
        }
    }
}
