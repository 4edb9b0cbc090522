//! What the page lists of the frozen heap.
//!
//! A program can write to a segment, and even to a literal, so each picture has the contents of its
//! own time. Pictures share a listing for as long as that stays the same.

use std::sync::Arc;

use super::wording::StringStart;
use crate::heap::HEADER;
use crate::inspect::state::program_literals;
use crate::memory::{Address, Extent};
use crate::runtime::Runtime;
use crate::types::TypeId;

const MAX_LITERALS: usize = 200;
/// In one picture: of the registered segments, and of those that have just been unregistered.
const MAX_SEGMENTS: usize = 16;
const MAX_SEGMENT_OBJECTS: usize = 16;

#[derive(PartialEq, Eq)]
pub struct FrozenObject {
    pub extent: Extent,
    pub ty: TypeId,
    pub text: Option<StringStart>,
}

impl FrozenObject {
    /// `None` if the program has overwritten the object's header.
    fn at(runtime: &Runtime, object: Address) -> Option<Self> {
        let (shape, length) = runtime.heap.shapes.read(&runtime.memory, object).ok()?;
        let text = match shape.ty {
            TypeId::STRING => StringStart::of(&runtime.memory, object),
            _ => None,
        };
        Some(Self {
            extent: Extent::sized(object - HEADER, shape.size(length)),
            ty: shape.ty,
            text,
        })
    }
}

/// Whose a segment is, and whether it still is one.
#[derive(Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub enum SegmentState {
    /// The runtime's own, which has the literals.
    Own,
    Registered,
    /// The program has unregistered it since the picture before, and the listing is of that moment.
    Unregistered,
}

/// A segment of the frozen heap, and its first few objects.
#[derive(PartialEq, Eq)]
pub struct FrozenListing {
    pub state: SegmentState,
    pub extent: Extent,
    pub objects: Vec<FrozenObject>,
}

impl FrozenListing {
    fn of(
        runtime: &Runtime,
        state: SegmentState,
        extent: Extent,
        objects: impl Iterator<Item = Address>,
    ) -> Self {
        let objects = objects.filter_map(|object| FrozenObject::at(runtime, object));
        Self {
            state,
            extent,
            objects: objects.collect(),
        }
    }

    fn of_programs_segment(runtime: &Runtime, state: SegmentState, extent: Extent) -> Self {
        let heap = &runtime.heap;
        let objects = heap
            .frozen
            .objects_in(&runtime.memory, &heap.shapes, extent);
        Self::of(runtime, state, extent, objects.take(MAX_SEGMENT_OBJECTS))
    }
}

/// The frozen heap at one moment.
#[derive(Clone, Default)]
pub struct FrozenPicture {
    /// The runtime's own segment comes first.
    pub listings: Vec<Arc<FrozenListing>>,
    pub segments_omitted: usize,
}

impl FrozenPicture {
    /// How many listings and objects it has that `earlier` does not share.
    pub fn news_since(&self, earlier: &Self) -> usize {
        let is_shared = |listing| earlier.listings.iter().any(|old| Arc::ptr_eq(old, listing));
        let new = self.listings.iter().filter(|listing| !is_shared(listing));
        new.map(|listing| 1 + listing.objects.len()).sum()
    }
}

#[derive(Clone, Default)]
pub struct FrozenWatch {
    latest: FrozenPicture,
    /// The segments that have been unregistered since then.
    unregistered: FrozenPicture,
    /// The first of the program's literals, without the library's.
    literals: Vec<Address>,
    /// The runtime's own segment when those were looked for. It only grows.
    searched: Extent,
}

impl FrozenWatch {
    pub fn note_unregistered(&mut self, runtime: &Runtime, segment: Extent) {
        if self.unregistered.listings.len() == MAX_SEGMENTS {
            self.unregistered.segments_omitted += 1;
            return;
        }
        let listing =
            FrozenListing::of_programs_segment(runtime, SegmentState::Unregistered, segment);
        self.unregistered.listings.push(self.shared(listing));
    }

    pub fn look(&mut self, runtime: &Runtime) -> FrozenPicture {
        let frozen = &runtime.heap.frozen;
        self.find_literals(runtime);
        let literals = self.literals.iter().copied();
        let own = FrozenListing::of(runtime, SegmentState::Own, frozen.own(), literals);
        let mut listings = vec![self.shared(own)];
        let mut segments = frozen.segments();
        for segment in segments.by_ref().take(MAX_SEGMENTS) {
            let state = SegmentState::Registered;
            let listing = FrozenListing::of_programs_segment(runtime, state, segment.extent);
            listings.push(self.shared(listing));
        }
        let unregistered = std::mem::take(&mut self.unregistered);
        listings.extend(unregistered.listings);
        self.latest = FrozenPicture {
            listings,
            segments_omitted: segments.count() + unregistered.segments_omitted,
        };
        self.latest.clone()
    }

    /// The latest picture's copy of the listing, if it has one.
    fn shared(&self, listing: FrozenListing) -> Arc<FrozenListing> {
        let same = self.latest.listings.iter().find(|old| ***old == listing);
        same.cloned().unwrap_or_else(|| Arc::new(listing))
    }

    /// Looks for the strings that the program's own `ldstr` instructions have been given so far.
    fn find_literals(&mut self, runtime: &Runtime) {
        let own = runtime.heap.frozen.own();
        if own == self.searched || self.literals.len() == MAX_LITERALS {
            return;
        }
        let literals = program_literals(runtime).into_iter();
        self.literals = literals.take(MAX_LITERALS).collect();
        self.searched = own;
    }
}
