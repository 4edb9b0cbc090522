//! What the page lists of the frozen heap.

use std::collections::BTreeSet;

use indexmap::IndexMap;

use super::wording::quoted;
use crate::exec::Machine;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::metadata::{Implementation, Operation};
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
    /// The first and the last collection at which it was there. The end of the run counts as one
    /// more.
    pub seen: [u64; 2],
    /// The first few.
    pub objects: Vec<FrozenObject>,
}

impl Listing {
    /// The program's literals. The runtime's own segment only grows, so one look at the end serves
    /// every picture.
    pub fn of_own_segment(machine: &Machine) -> Self {
        let runtime = &machine.runtime;
        let mut literals = BTreeSet::new();
        let mut classes: Vec<_> = runtime
            .types
            .assemblies()
            .iter()
            .flat_map(|assembly| &assembly.classes)
            .collect();
        while let Some(class) = classes.pop() {
            classes.extend(&class.nested);
            for method in &class.methods {
                let Implementation::Il(body) = &method.implementation else {
                    continue;
                };
                literals.extend(body.instructions.iter().filter_map(|instruction| {
                    match &instruction.operation {
                        Operation::LoadString(text) => runtime.interned_string(text),
                        _ => None,
                    }
                }));
            }
        }
        let extent = runtime.heap.frozen.own();
        Self::of(
            machine,
            extent,
            [0, 0],
            literals
                .range(extent.start..extent.end)
                .copied()
                .take(MAX_OWN_OBJECTS),
        )
    }

    fn of(
        machine: &Machine,
        extent: Extent,
        seen: [u64; 2],
        objects: impl Iterator<Item = Address>,
    ) -> Self {
        let heap = &machine.runtime.heap;
        let memory = &machine.runtime.memory;
        let objects = objects.filter_map(|object| {
            let (shape, length) = heap.shapes.read(memory, object).ok()?;
            let text = (shape.ty == TypeId::STRING)
                .then(|| quoted(memory, object))
                .flatten();
            Some(FrozenObject {
                extent: Extent::sized(object - HEADER, shape.size(length)),
                ty: shape.ty,
                text,
            })
        });
        Self {
            extent,
            seen,
            objects: objects.collect(),
        }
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
        let heap = &machine.runtime.heap;
        let memory = &machine.runtime.memory;
        for segment in heap.frozen.segments() {
            let first = self
                .listings
                .get(&segment.handle)
                .map(|listing| listing.seen[0]);
            if first.is_none() && self.listings.len() == MAX_SEGMENTS {
                self.has_omitted = true;
                continue;
            }
            let seen = [first.unwrap_or(moment), moment];
            let objects = heap
                .frozen
                .objects_in(memory, &heap.shapes, segment.extent)
                .take(MAX_SEGMENT_OBJECTS);
            self.listings.insert(
                segment.handle,
                Listing::of(machine, segment.extent, seen, objects),
            );
        }
    }
}
