//! What tags stand for.

use bitflags::bitflags;

use super::tag::Tag;
use super::window::Window;
use crate::memory::{Address, Extent};
use crate::runtime::{SiteId, StackId, StackOriginId};
use crate::types::TypeId;

/// Something that a pointer can come from.
#[derive(Clone, Debug)]
pub struct Provenance {
    pub kind: Kind,
    /// Whose bounds and validity decide a use: a raw pointer's period, and for any other kind the
    /// provenance itself.
    pub governed_by: Tag,
    pub bounds: Extent,
    /// The part of the governing bounds that a pointer with this very tag may use.
    pub window: Window,
    pub is_valid: bool,
    /// Its memory has references or byrefs that the collector follows.
    pub is_scanned: bool,
    /// A bit for each of its first 32 words, set if that word is known to hold no reference.
    pub plain_words: u32,
    pub marks: Marks,
    /// Where it was allocated, taken or pinned.
    pub began: Option<SiteId>,
    /// Where it was collected, freed, unpinned or returned from. For a living object, it is where
    /// its last period ended, if a store to a pinned local ended that.
    pub ended: Option<SiteId>,
    pub ending: Ending,
}

bitflags! {
    #[derive(Clone, Copy, Debug, Default)]
    pub struct Marks: u8 {
        /// The program has kept the distance between this and something else in a number too small
        /// to have a tag. A pointer with the tag of either may therefore rightly lead into the other.
        const HAS_UNTAGGED_DISTANCE = 1;
        /// The program has masked, shifted or multiplied its address.
        const DERIVED = 2;
        /// The program has cut its address down, or taken a remainder of it.
        const NARROWED = 4;
        /// After its end, its address was found equal to that of something living.
        const MATCHED = 8;
        /// More than the stacks may know of it, so only a full sweep can free it.
        const LASTS = 16;
        /// Its bounds start with an object's header.
        const HAS_HEADER = 32;
    }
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
    Raw {
        form: RawForm,
        /// What a byref that is made from it gets.
        followed: Tag,
    },
    /// A pointer into whatever governs it, with another window.
    Part,
    NativeBlock {
        alignment: u32,
        /// Known only if leaks are sought.
        allocated_by: Option<StackId>,
    },
    Variable(StackOriginId),
    LocalAlloc,
    Handle {
        /// The movable object that the handle pins, or `Tag::NONE`.
        pinned: Tag,
        allocated_by: Option<StackId>,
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

/// A managed object, or a static field.
#[derive(Clone, Debug)]
pub struct Object {
    /// `None` for a static field.
    pub ty: Option<TypeId>,
    pub can_move: bool,
    pub pins: u32,
    /// The current period while it is pinned, and otherwise `Tag::NONE`.
    pub period: Tag,
    pub moves: u32,
    /// The number of the collection that last moved it, or that freed it.
    pub last_collection: u32,
    pub last_collection_site: Option<SiteId>,
    /// For an array that the program has rented from a pool.
    pub rented_at: Option<SiteId>,
}

impl Object {
    pub fn new(ty: Option<TypeId>, can_move: bool) -> Self {
        Self {
            ty,
            can_move,
            pins: 0,
            period: Tag::NONE,
            moves: 0,
            last_collection: 0,
            last_collection_site: None,
            rented_at: None,
        }
    }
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
    pub tag: Tag,
    pub ty: TypeId,
    pub born: Option<SiteId>,
    pub last_used: Option<SiteId>,
    pub collected: Option<SiteId>,
}

impl Provenance {
    #[inline(always)]
    pub fn new(kind: Kind, bounds: Extent, began: Option<SiteId>) -> Self {
        Self {
            kind,
            governed_by: Tag::NONE,
            bounds,
            window: Window::all(bounds.size()),
            is_valid: true,
            is_scanned: false,
            plain_words: 0,
            marks: Marks::empty(),
            began,
            ended: None,
            ending: Ending::Ordinary,
        }
    }

    pub fn unknown() -> Self {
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
