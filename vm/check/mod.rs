//! Follows each pointer back to what it came from, and knows the rules that make a use of it a
//! hazard.
//!
//! A *tag* names a record: an object, a native block, a variable, a handle, or a raw pointer into
//! an object. A raw pointer's record names the unbroken *period* of pinning in which it was taken,
//! and is good while that lasts. So every use is checked in the same way, by whether a record is
//! valid and encloses the access, and no collection has to happen for a fault to be seen. A value
//! with no tag is never complained about.
//!
//! The methods that take no `Runtime` are the dispatch loop's. Where they give `None` or `false`,
//! the case needs a closer look, and the machine calls the method beside them.
#![forbid(unsafe_code)]

mod accesses;
mod arithmetic;
mod collections;
mod hazard;
mod lifetimes;
mod pointers;
mod records;
mod references;
mod reports;
mod shadow;
mod sweep;

use std::collections::BTreeMap;

pub use hazard::{Hazard, HazardKind};
pub use records::Tag;

use crate::memory::{Address, Extent, Map, ReserveError};
use records::{Owner, Records};
use shadow::Shadow;

/// The number of a place in the program, or zero.
type SiteNumber = u32;

/// How memory is used.
#[derive(Clone, Copy, Debug)]
pub struct Access {
    pub bytes: Extent,
    pub is_write: bool,
}

impl Access {
    pub fn read(start: Address, size: u64) -> Self {
        Self {
            bytes: Extent::sized(start, size),
            is_write: false,
        }
    }
}

/// Something that ends with its frame.
#[derive(Clone, Copy)]
struct FrameItem {
    frame: Address,
    tag: Tag,
    /// The pinned local that holds the object `tag`, unless `tag` is the frame's own memory.
    pin: Option<Address>,
}

pub struct Checker {
    map: Map,
    shadow: Shadow,
    records: Records,
    /// Innermost last.
    frame_items: Vec<FrameItem>,
    /// The records of living objects, by generation.
    objects: [Vec<Tag>; 3],
    /// A freed block stays until another takes its place.
    blocks: BTreeMap<Address, Tag>,
    handles: BTreeMap<Address, Tag>,
    /// The object whose finalizer is running.
    finalizing: Option<Owner>,
    /// Where the current or latest collection began.
    collection_site: SiteNumber,
    /// The tags of byrefs in memory, while a collection changes their values.
    interior_tags: Vec<(Address, Tag)>,
    /// The two unrelated pointers that were last subtracted.
    last_distance: [Tag; 2],
    /// The tags of the source and the destination of the latest untyped copy.
    pub copy_ends: [Tag; 2],
    /// What a callee hands its caller beside the result.
    pub passed: u64,
}

impl Checker {
    #[inline(always)]
    pub fn pass(&mut self, bits: u64) {
        self.passed = bits;
    }

    #[inline(always)]
    pub fn passed(&self) -> u64 {
        self.passed
    }

    #[inline(always)]
    pub fn note_copy_end(&mut self, is_write: bool, tag: Tag) {
        self.copy_ends[usize::from(is_write)] = tag;
    }

    pub fn new(map: Map) -> Result<Self, ReserveError> {
        Ok(Self {
            map,
            shadow: Shadow::new(map.all())?,
            records: Records::new(),
            frame_items: Vec::new(),
            objects: Default::default(),
            blocks: BTreeMap::new(),
            handles: BTreeMap::new(),
            finalizing: None,
            collection_site: 0,
            interior_tags: Vec::new(),
            last_distance: [Tag::NONE; 2],
            copy_ends: [Tag::NONE; 2],
            passed: 0,
        })
    }
}
