//! Where unwritten memory comes from, and how its masks follow objects through a collection.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::pages::{OriginId, Pages};
use crate::heap::{Fate, HEADER, OLDEST, Plan, Region};
use crate::memory::{Address, Extent, ReserveError};
use crate::runtime::{Runtime, SiteId, StackOriginId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Origin {
    pub source: Source,
    /// Where it was allocated, rented or returned.
    pub site: Option<SiteId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    NativeBlock,
    Array,
    RentedArray,
    /// A variable, or with none a `localloc` block.
    Stack(StackOriginId),
    ReturnedArray {
        rented_at: Option<SiteId>,
    },
}

pub struct Unwritten {
    pub(super) pages: Pages,
    origins: IndexSet<Origin, FxBuildHasher>,
    /// The objects with masks that the current collection may move or free.
    condemned: Vec<Extent>,
}

impl Unwritten {
    pub fn new(all: Extent) -> Result<Self, ReserveError> {
        Ok(Self {
            pages: Pages::new(all)?,
            origins: IndexSet::default(),
            condemned: Vec::new(),
        })
    }

    pub fn mark(&mut self, extent: Extent, origin: Origin) {
        let (index, _) = self.origins.insert_full(origin);
        self.pages.fill(extent, u8::MAX, OriginId(index as u32));
    }

    #[inline(never)]
    pub fn clear(&mut self, extent: Extent) {
        self.pages.fill(extent, 0, OriginId::default());
    }

    pub(super) fn origin(&self, id: OriginId) -> Option<Origin> {
        self.origins.get_index(id.0 as usize).copied()
    }

    pub(super) fn is_returned(&self, id: OriginId) -> bool {
        self.origin(id)
            .is_some_and(|origin| matches!(origin.source, Source::ReturnedArray { .. }))
    }

    /// The first unwritten byte, and why it is so.
    pub fn first_in(&self, extent: Extent) -> Option<(Address, Origin)> {
        let address = self.pages.first_unwritten(extent)?;
        Some((address, self.origin(self.pages.origin_at(address))?))
    }

    /// Before a collection, while the heap can still tell which object an address is in.
    pub fn find_objects(&mut self, runtime: &Runtime, generation: u8) {
        let (heap, memory) = (&runtime.heap, &runtime.memory);
        let mut ranges: Vec<Extent> = (0..=generation)
            .flat_map(|age| heap.generation_extents(age))
            .collect();
        if generation == OLDEST {
            ranges.extend([Region::Large, Region::Pinned].map(|region| heap.spread(region)));
        }
        self.condemned.clear();
        for mut range in ranges {
            while let Some(address) = self.pages.first_unwritten(range) {
                let object = heap
                    .object_around(memory, address)
                    .map(|it| heap.extent_of(memory, it));
                self.condemned.extend(object);
                range.start = object
                    .map_or(address, |it| it.end)
                    .max(address + 1)
                    .min(range.end);
            }
        }
    }

    pub fn follow_moves(&mut self, plan: &Plan) {
        let mut moved = Vec::new();
        for object in std::mem::take(&mut self.condemned) {
            match plan.fate(object.start + HEADER) {
                Fate::Stays => continue,
                Fate::MovesTo(to) => moved.push((
                    Extent::sized(to - HEADER, object.size()),
                    self.pages.runs_in(object),
                )),
                Fate::Dies => {}
            }
            self.clear(object);
        }
        for (object, runs) in moved {
            self.pages.replace(object, &runs);
        }
    }
}
