//! What tags stand for.

use std::ops::{Index, IndexMut};

use super::SiteNumber;
use crate::memory::{Address, Extent};
use crate::types::TypeId;

/// The table is not swept until it has this many records.
const FIRST_SWEEP: usize = 1 << 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(pub(super) u32);

impl Tag {
    pub const NONE: Self = Self(0);
    /// On a number that was worked out from pointers, so that adding it to one leads to nobody
    /// knows what.
    pub const BLURRED: Self = Self(1);

    /// Such a tag names no record, so its value is never complained about.
    const FAINT: u32 = 1 << 31;

    /// For a number that was made of this pointer alone, and may be made a pointer again.
    #[inline]
    pub(super) fn faint(self) -> Self {
        if self.0 > Self::BLURRED.0 {
            Self(self.0 | Self::FAINT)
        } else {
            self
        }
    }

    #[inline]
    pub(super) fn firm(self) -> Self {
        Self(self.0 & !Self::FAINT)
    }

    /// Tells a tag in a frame slot from the program's own numbers, when the stack is searched for
    /// tags in use.
    const MARK: u64 = 0xC4EC_7A65 << 32;

    #[inline]
    pub fn from_slot(bits: u64) -> Self {
        if bits & !0xFFFF_FFFF == Self::MARK {
            Self(bits as u32)
        } else {
            Self::NONE
        }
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
    /// A bit for each of its first words that is known to hold no reference, though others do.
    pub plain_words: u32,
    /// The program has kept the distance between this and something else in a number too small for
    /// a tag.
    pub is_bridged: bool,
    /// Where it was allocated, taken or pinned.
    pub began: SiteNumber,
    /// Where it was collected, freed, unpinned or returned from.
    pub ended: SiteNumber,
    pub ending: Ending,
    pub what: What,
}

#[derive(Clone, Debug)]
pub enum Ending {
    Ordinary,
    Exception,
    Finalizer(Box<Owner>),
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
    /// A raw pointer, or a reference that was stored where the collector does not look.
    Pointer {
        is_reference: bool,
    },
    Block,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owner {
    pub ty: TypeId,
    pub born: SiteNumber,
    pub last_used: SiteNumber,
    pub collected: SiteNumber,
}

impl Record {
    pub fn new(what: What, bounds: Extent, began: SiteNumber) -> Self {
        Self {
            guard: Tag::NONE,
            bounds,
            is_valid: true,
            is_scanned: false,
            plain_words: 0,
            is_bridged: false,
            began,
            ended: 0,
            ending: Ending::Ordinary,
            what,
        }
    }

    /// Allows everything.
    fn unknown() -> Self {
        Self {
            is_scanned: true,
            ..Self::new(
                What::Unknown,
                Extent::new(Address::NULL, Address(u64::MAX)),
                0,
            )
        }
    }

    #[inline]
    pub fn end(&mut self, site: SiteNumber, ending: Ending) {
        (self.is_valid, self.ended, self.ending) = (false, site, ending);
    }

    /// False only if the collector surely does not follow the word at `address`.
    #[inline(always)]
    pub fn may_follow(&self, address: Address) -> bool {
        let word = (address - self.bounds.start) / 8;
        self.is_scanned && (word >= u32::BITS.into() || self.plain_words >> word & 1 == 0)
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
        Self {
            all: vec![Record::unknown(); 2],
            vacant: Vec::new(),
            limit: FIRST_SWEEP,
        }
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

    /// Frees the records that are not kept. The next sweep comes after enough new ones to pay for
    /// this one's `work`.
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
        if let What::Object(object) = &self[tag].what {
            Some(object)
        } else {
            None
        }
    }

    pub fn object_mut(&mut self, tag: Tag) -> Option<&mut Object> {
        if let What::Object(object) = &mut self[tag].what {
            Some(object)
        } else {
            None
        }
    }

    #[inline(always)]
    pub fn guard(&self, tag: Tag) -> &Record {
        &self[self[tag].guard]
    }

    /// The object behind a raw pointer, or else the tag itself.
    pub fn origin(&self, tag: Tag) -> Tag {
        if let What::Period { object, .. } = self.guard(tag).what {
            object
        } else {
            tag
        }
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
