//! The frozen heap: objects that are never scanned, moved or freed.
//!
//! The runtime's own segment holds literals and `Type` objects. A program can register more in its
//! own memory.

use std::collections::BTreeMap;

use super::{HEADER, LENGTH, MIN_SIZE, Shapes};
use crate::memory::{Address, Extent, Map, Memory};

/// The size of the largest object that the runtime freezes.
const FROZEN_LIMIT: u64 = 65_536;

/// The smallest object, before its size is rounded up.
const EMPTY_STRING_SIZE: i64 = MIN_SIZE as i64 - 2;

/// Handles are opaque to the program: they lie outside its memory, and are never used twice.
const FIRST_HANDLE: u64 = 0x7e00_0000_1000;

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub handle: Address,
    /// From the first object's header.
    pub extent: Extent,
}

#[derive(Debug, thiserror::Error)]
pub enum SegmentError {
    #[error("it must be aligned to 8 bytes, and {0} is not.")]
    Misaligned(Address),
    #[error("{0} bytes are too few for any object.")]
    TooSmall(i64),
    #[error("the {1} bytes at {0} are not native, static or stack memory.")]
    Foreign(Address, i64),
    #[error("the one at {0} would overlap the one registered at {1}.")]
    Overlapping(Address, Address),
}

pub struct Frozen {
    region: Extent,
    top: Address,
    segments: BTreeMap<Address, Segment>,
    /// Where the segment with each handle starts.
    starts: BTreeMap<Address, Address>,
    handles_given: u64,
}

impl Frozen {
    pub fn new(region: Extent) -> Self {
        Self {
            region,
            top: region.start,
            segments: BTreeMap::new(),
            starts: BTreeMap::new(),
            handles_given: 0,
        }
    }

    /// The used part of the runtime's own segment.
    pub fn own(&self) -> Extent {
        Extent::new(self.region.start, self.top)
    }

    pub fn contains(&self, address: Address) -> bool {
        self.own().contains(address) || self.overlapping(Extent::sized(address, 1)).is_some()
    }

    pub fn allocate(
        &mut self,
        memory: &mut Memory,
        shapes: &Shapes,
        table: Address,
        length: u32,
    ) -> Option<Address> {
        let piece = Extent::sized(self.top, shapes.get(table)?.size(length));
        if piece.size() > FROZEN_LIMIT || piece.end > self.region.end {
            return None;
        }
        self.top = piece.end;
        let object = piece.start + HEADER;
        memory.clear(piece);
        memory.set_pointer(object, table);
        memory.set(object + LENGTH, length);
        Some(object)
    }

    pub fn register(
        &mut self,
        map: &Map,
        start: Address,
        size: i64,
    ) -> Result<Segment, SegmentError> {
        let extent = Extent::sized(start, size as u64);
        if !start.is_aligned(8) {
            return Err(SegmentError::Misaligned(start));
        }
        if size < EMPTY_STRING_SIZE {
            return Err(SegmentError::TooSmall(size));
        }
        if ![map.native, map.statics, map.stack, map.other_stacks]
            .iter()
            .any(|region| region.encloses(extent))
        {
            return Err(SegmentError::Foreign(start, size));
        }
        if let Some(other) = self.overlapping(extent) {
            return Err(SegmentError::Overlapping(start, other.extent.start));
        }
        let segment = Segment {
            handle: Address(FIRST_HANDLE + 0x100 * self.handles_given),
            extent,
        };
        self.handles_given += 1;
        self.segments.insert(start, segment);
        self.starts.insert(segment.handle, start);
        Ok(segment)
    }

    pub fn unregister(&mut self, handle: Address) -> bool {
        self.starts
            .remove(&handle)
            .and_then(|start| self.segments.remove(&start))
            .is_some()
    }

    pub fn segment(&self, handle: Address) -> Option<Segment> {
        self.segments.get(self.starts.get(&handle)?).copied()
    }

    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.segments.values().copied()
    }

    pub fn overlapping(&self, extent: Extent) -> Option<Segment> {
        let (_, segment) = self.segments.range(..extent.end).next_back()?;
        segment.extent.overlaps(extent).then_some(*segment)
    }

    /// The objects of every segment.
    pub fn objects<'a>(
        &'a self,
        memory: &'a Memory,
        shapes: &'a Shapes,
    ) -> impl Iterator<Item = Address> {
        let extents =
            std::iter::once(self.own()).chain(self.segments().map(|segment| segment.extent));
        extents.flat_map(|extent| self.objects_in(memory, shapes, extent))
    }

    /// The objects of one segment. The walk ends at the first thing that is no object.
    pub fn objects_in(
        &self,
        memory: &Memory,
        shapes: &Shapes,
        segment: Extent,
    ) -> impl Iterator<Item = Address> {
        let mut object = segment.start + HEADER;
        std::iter::from_fn(move || {
            let (shape, length) = shapes.read(memory, object).ok()?;
            let fits = object - HEADER + shape.exact_size(length) <= segment.end;
            let found = fits.then_some(object);
            object += shape.size(length);
            found
        })
        .fuse()
    }
}
