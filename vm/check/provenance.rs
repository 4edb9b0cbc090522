//! What tags stand for, and the table that holds it.

use std::ops::{Index, IndexMut};

use super::tag::Tag;
use crate::memory::{Address, Extent};
use crate::runtime::{SiteId, StackOriginId};
use crate::types::TypeId;

/// The table is not swept until it has this many entries.
const FIRST_SWEEP: usize = 1 << 12;

/// Something that a pointer can come from.
#[derive(Clone, Debug)]
pub struct Provenance {
    pub kind: Kind,
    /// Whose bounds and validity decide a use: a raw pointer's period, and for any other kind the
    /// provenance itself.
    pub governed_by: Tag,
    pub bounds: Extent,
    pub is_valid: bool,
    /// Its memory has references or byrefs that the collector follows.
    pub is_scanned: bool,
    /// A bit for each of its first 32 words, set if that word is known to hold no reference.
    pub plain_words: u32,
    /// The program has kept the distance between this and something else in a number too small to
    /// have a tag. A pointer with the tag of either may therefore rightly lead into the other.
    pub has_untagged_distance: bool,
    /// Where it was allocated, taken or pinned.
    pub began: Option<SiteId>,
    /// Where it was collected, freed, unpinned or returned from. For a living object, it is where
    /// its last period ended, if a store to a pinned local ended that.
    pub ended: Option<SiteId>,
    pub ending: Ending,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// What `Tag::NONE` names, and every tag that is not in the table. It allows everything.
    Unknown,
    Object(Object),
    /// A stretch of time in which an object was pinned without a break. A pointer that is taken
    /// while the object is not pinned gets a period that is over from the start, and whose
    /// end is that of the object's last period.
    PinPeriod {
        object: Tag,
        was_pinned: bool,
        moves_before: u32,
    },
    /// A pointer into a movable object that the collector does not update.
    Raw(RawForm),
    NativeBlock,
    Variable(StackOriginId),
    LocalAlloc,
    Handle {
        /// The movable object that the handle pins, or `Tag::NONE`.
        pinned: Tag,
    },
}

impl Kind {
    pub fn is_on_stack(&self) -> bool {
        matches!(self, Self::Variable(_) | Self::LocalAlloc)
    }
}

/// How a pointer left the collector's sight.
#[derive(Clone, Copy, Debug)]
pub enum RawForm {
    /// It was made a number or an unmanaged pointer.
    Pointer,
    /// It was stored as a reference, in a place where the collector does not look.
    HiddenReference,
}

#[derive(Clone, Debug)]
pub struct Object {
    pub ty: TypeId,
    pub can_move: bool,
    pub pins: u32,
    /// The current period while it is pinned, and otherwise `Tag::NONE`.
    pub period: Tag,
    pub moves: u32,
    /// The number of the collection that last moved it, or that freed it.
    pub last_collection: u32,
    pub last_collection_site: Option<SiteId>,
}

/// What made a provenance invalid.
#[derive(Clone, Debug)]
pub enum Ending {
    Ordinary,
    Exception,
    /// The pinned local that held the object was given null.
    LocalCleared,
    /// The pinned local that held the object was given something else.
    LocalReplaced,
    Finalizer(Box<FinalizedObject>),
}

/// An object whose finalizer is running, or has run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FinalizedObject {
    pub ty: TypeId,
    pub born: Option<SiteId>,
    pub last_used: Option<SiteId>,
    pub collected: Option<SiteId>,
}

impl Provenance {
    pub fn new(kind: Kind, bounds: Extent, began: Option<SiteId>) -> Self {
        Self {
            kind,
            governed_by: Tag::NONE,
            bounds,
            is_valid: true,
            is_scanned: false,
            plain_words: 0,
            has_untagged_distance: false,
            began,
            ended: None,
            ending: Ending::Ordinary,
        }
    }

    fn unknown() -> Self {
        let everything = Extent::new(Address::NULL, Address(u64::MAX));
        Self {
            is_scanned: true,
            ..Self::new(Kind::Unknown, everything, None)
        }
    }

    #[inline]
    pub fn end(&mut self, site: Option<SiteId>, ending: Ending) {
        self.is_valid = false;
        self.ended = site;
        self.ending = ending;
    }

    /// False only if the collector surely does not follow the word at `address`.
    #[inline(always)]
    pub fn may_follow(&self, address: Address) -> bool {
        let word = (address - self.bounds.start) / 8;
        self.is_scanned && (word >= u32::BITS.into() || self.plain_words >> word & 1 == 0)
    }
}

pub struct ProvenanceTable {
    all: Vec<Provenance>,
    vacant: Vec<Tag>,
    /// The length at which a sweep is due.
    limit: usize,
}

impl ProvenanceTable {
    pub fn new() -> Self {
        Self {
            all: vec![Provenance::unknown(); Tag::RESERVED],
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

    /// A provenance that nothing governs is made to govern itself.
    pub fn add(&mut self, mut provenance: Provenance) -> Tag {
        let tag = self.vacant.pop().unwrap_or(Tag(self.all.len() as u32));
        if provenance.governed_by == Tag::NONE {
            provenance.governed_by = tag;
        }
        match self.all.get_mut(tag.index()) {
            Some(vacant) => *vacant = provenance,
            None => self.all.push(provenance),
        }
        tag
    }

    /// Frees the entries that are not kept. `work` is what finding those cost, in entries made; the
    /// next sweep comes after enough new entries to pay for it.
    pub fn retain(&mut self, is_kept: &[bool], work: usize) {
        self.vacant.clear();
        for index in (Tag::RESERVED..self.all.len()).rev() {
            if !is_kept[index] {
                self.all[index] = Provenance::unknown();
                self.vacant.push(Tag(index as u32));
            }
        }
        let kept = self.all.len() - self.vacant.len();
        self.limit = (2 * kept + work).max(FIRST_SWEEP);
    }

    pub fn object(&self, tag: Tag) -> Option<&Object> {
        match &self[tag].kind {
            Kind::Object(object) => Some(object),
            _ => None,
        }
    }

    pub fn object_mut(&mut self, tag: Tag) -> Option<&mut Object> {
        match &mut self[tag].kind {
            Kind::Object(object) => Some(object),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn movable_object(&self, tag: Tag) -> Option<&Object> {
        self.object(tag).filter(|object| object.can_move)
    }

    /// The provenance whose bounds and validity decide a use of the tag.
    #[inline(always)]
    pub fn governing(&self, tag: Tag) -> &Provenance {
        &self[self[tag].governed_by]
    }

    /// The tag of the memory that is pointed into: a raw pointer's object, or else the tag itself.
    pub fn target(&self, tag: Tag) -> Tag {
        match self.governing(tag).kind {
            Kind::PinPeriod { object, .. } => object,
            _ => tag,
        }
    }
}

/// Tags lie in frames, where the program can overwrite them, so one that names nothing is unknown.
impl Index<Tag> for ProvenanceTable {
    type Output = Provenance;

    #[inline]
    fn index(&self, tag: Tag) -> &Provenance {
        let all = self.all.as_slice();
        let unknown = &all[Tag::NONE.index()];
        let index = tag.index();
        if index < all.len() {
            &all[index]
        } else {
            unknown
        }
    }
}

/// Only for the tags that the checker itself keeps, which are always in the table.
impl IndexMut<Tag> for ProvenanceTable {
    fn index_mut(&mut self, tag: Tag) -> &mut Provenance {
        &mut self.all[tag.index()]
    }
}
