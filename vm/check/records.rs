//! What tags stand for.

use std::ops::{Index, IndexMut};

use super::SiteNumber;
use crate::memory::{Address, Allocator, Extent};
use crate::types::TypeId;

/// The table is not swept until it has this many records.
const FIRST_SWEEP: usize = 1 << 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(pub(super) u32);

impl Tag {
    pub const NONE: Self = Self(0);
    /// On a number that was worked out from pointers, so that adding it to one leads to nobody knows what.
    pub const BLURRED: Self = Self(1);

    /// Tells a tag in a frame slot from the program's own numbers, when the stack is searched for tags in use.
    const MARK: u64 = 0xC4EC_7A65 << 32;

    #[inline]
    pub fn from_slot(bits: u64) -> Self {
        if bits & !0xFFFF_FFFF == Self::MARK { Self(bits as u32) } else { Self::NONE }
    }

    #[inline]
    pub fn to_slot(self) -> u64 {
        Self::MARK | u64::from(self.0)
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    /// The record whose bounds and validity count: this one, or a raw pointer's period.
    pub guard: Tag,
    pub bounds: Extent,
    pub is_valid: bool,
    /// Its memory has references or byrefs that the collector follows.
    pub is_scanned: bool,
    /// Where it was allocated, taken or pinned.
    pub began: SiteNumber,
    /// Where it was collected, freed, unpinned or returned from.
    pub ended: SiteNumber,
    pub what: What,
}

#[derive(Clone, Debug)]
pub enum What {
    Unknown,
    Object(Object),
    /// A pointer taken while the object was not pinned gets a period that is over from the start.
    Period {
        object: Tag,
        was_pinned: bool,
        moves_before: u32,
    },
    Pointer,
    Block {
        allocator: Allocator,
        finalized: Option<Box<Owner>>,
    },
    /// The number of a stack origin, or `None` for a `localloc`.
    Stack(Option<u32>),
    Handle {
        pinned: Tag,
    },
}

#[derive(Clone, Debug)]
pub struct Object {
    pub ty: TypeId,
    pub can_move: bool,
    pub pins: u32,
    /// The current period, while it is pinned.
    pub period: Tag,
    pub moves: u32,
    /// The collection that last moved it, or that freed it, and where that began.
    pub last_collection: (u32, SiteNumber),
}

/// An object whose finalizer ran.
#[derive(Clone, Copy, Debug)]
pub struct Owner {
    pub ty: TypeId,
    pub born: SiteNumber,
    pub last_used: SiteNumber,
    pub collected: SiteNumber,
}

impl Record {
    pub fn new(what: What, bounds: Extent, began: SiteNumber) -> Self {
        Self { guard: Tag::NONE, bounds, is_valid: true, is_scanned: false, began, ended: 0, what }
    }

    /// Allows everything.
    fn unknown() -> Self {
        Self { is_scanned: true, ..Self::new(What::Unknown, Extent::new(Address::NULL, Address(u64::MAX)), 0) }
    }

    pub fn end(&mut self, site: SiteNumber) {
        (self.is_valid, self.ended) = (false, site);
    }
}

pub struct Records {
    all: Vec<Record>,
    vacant: Vec<Tag>,
    /// The size at which a sweep is due.
    limit: usize,
}

impl Records {
    pub fn new() -> Self {
        Self { all: vec![Record::unknown(); 2], vacant: Vec::new(), limit: FIRST_SWEEP }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn is_full(&self) -> bool {
        self.vacant.is_empty() && self.all.len() >= self.limit
    }

    /// A record with no guard becomes its own.
    pub fn add(&mut self, mut record: Record) -> Tag {
        let tag = self.vacant.pop().unwrap_or(Tag(self.all.len() as u32));
        if record.guard == Tag::NONE {
            record.guard = tag;
        }
        match self.all.get_mut(tag.0 as usize) {
            Some(vacant) => *vacant = record,
            None => self.all.push(record),
        }
        tag
    }

    /// Frees the records that are not kept. The next sweep comes after enough new ones to pay for this one's `work`.
    pub fn retain(&mut self, is_kept: &[bool], work: usize) {
        self.vacant.clear();
        for index in (2..self.all.len()).rev().filter(|&index| !is_kept[index]) {
            self.all[index] = Record::unknown();
            self.vacant.push(Tag(index as u32));
        }
        let kept = self.all.len() - self.vacant.len();
        self.limit = (2 * kept + work).max(FIRST_SWEEP);
    }

    pub fn object(&self, tag: Tag) -> Option<&Object> {
        if let What::Object(object) = &self[tag].what { Some(object) } else { None }
    }

    pub fn object_mut(&mut self, tag: Tag) -> Option<&mut Object> {
        if let What::Object(object) = &mut self[tag].what { Some(object) } else { None }
    }

    /// The object behind a raw pointer, or else the tag itself.
    pub fn origin(&self, tag: Tag) -> Tag {
        if let What::Period { object, .. } = self[self[tag].guard].what { object } else { tag }
    }
}

/// Tags lie in frames, where the program can overwrite them, so one that names nothing is unknown.
impl Index<Tag> for Records {
    type Output = Record;

    #[inline]
    fn index(&self, tag: Tag) -> &Record {
        self.all.get(tag.0 as usize).unwrap_or(&self.all[0])
    }
}

/// Only for the tags that the checker itself keeps.
impl IndexMut<Tag> for Records {
    fn index_mut(&mut self, tag: Tag) -> &mut Record {
        &mut self.all[tag.0 as usize]
    }
}
