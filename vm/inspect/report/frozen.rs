//! What the page lists of the frozen heap.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::wording::quoted;
use crate::exec::Machine;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;
use crate::types::TypeId;

const MAX_LITERALS: usize = 200;
const MAX_SEGMENTS: usize = 16;
const MAX_SEGMENT_OBJECTS: usize = 16;

#[derive(Clone)]
pub struct FrozenObject {
    pub extent: Extent,
    pub ty: TypeId,
    /// The start of a string.
    pub text: Option<String>,
}

impl FrozenObject {
    /// `None` if the program has overwritten the object's header.
    fn at(runtime: &Runtime, object: Address) -> Option<Self> {
        let (shape, length) = runtime.heap.shapes.read(&runtime.memory, object).ok()?;
        let text = match shape.ty {
            TypeId::STRING => quoted(&runtime.memory, object),
            _ => None,
        };
        Some(Self {
            extent: Extent::sized(object - HEADER, shape.size(length)),
            ty: shape.ty,
            text,
        })
    }
}

/// A segment of the frozen heap, and its first few objects.
#[derive(Clone)]
pub struct FrozenListing {
    pub extent: Extent,
    pub objects: Vec<FrozenObject>,
}

impl FrozenListing {
    /// The program's literals, without the library's. The runtime's own segment only grows, so one
    /// look at the end serves every picture.
    pub fn of_own_segment(runtime: &Runtime) -> Self {
        let extent = runtime.heap.frozen.own();
        let literals = program_literals(runtime);
        let objects = literals
            .range(extent.start..extent.end)
            .take(MAX_LITERALS)
            .filter_map(|&object| FrozenObject::at(runtime, object))
            .collect();
        Self { extent, objects }
    }

    fn of_registered_segment(runtime: &Runtime, extent: Extent) -> Self {
        let heap = &runtime.heap;
        let objects = heap
            .frozen
            .objects_in(&runtime.memory, &heap.shapes, extent)
            .take(MAX_SEGMENT_OBJECTS)
            .filter_map(|object| FrozenObject::at(runtime, object))
            .collect();
        Self { extent, objects }
    }
}

/// The strings that the program's own `ldstr` instructions have been given so far.
fn program_literals(runtime: &Runtime) -> BTreeSet<Address> {
    let assemblies = runtime.types.assemblies().iter();
    assemblies
        .flat_map(|assembly| &assembly.references.strings)
        .filter_map(|text| runtime.interned_string(text))
        .collect()
}

/// A segment that the program has registered, as it was last seen.
#[derive(Clone)]
pub struct SeenSegment {
    /// The numbers of collections. The end of the run counts as one more.
    pub first_seen: u64,
    pub last_seen: u64,
    pub listing: FrozenListing,
}

#[derive(Clone, Default)]
pub struct SeenSegments {
    pub by_handle: IndexMap<Address, SeenSegment>,
    /// There have been more than the page lists.
    pub has_omitted: bool,
}

impl SeenSegments {
    /// Notes the segments that are registered at the collection with this number.
    pub fn look(&mut self, machine: &Machine, collection: u64) {
        let runtime = &machine.runtime;
        for segment in runtime.heap.frozen.segments() {
            let earlier = self.by_handle.get(&segment.handle);
            if earlier.is_none() && self.by_handle.len() == MAX_SEGMENTS {
                self.has_omitted = true;
                continue;
            }
            let seen = SeenSegment {
                first_seen: earlier.map_or(collection, |earlier| earlier.first_seen),
                last_seen: collection,
                listing: FrozenListing::of_registered_segment(runtime, segment.extent),
            };
            self.by_handle.insert(segment.handle, seen);
        }
    }
}
