//! An entry of the checker's own for each 8 bytes of guest memory.
//!
//! What an entry means depends on the word that it lies beside:
//!
//! | Beside | It holds |
//! |---|---|
//! | an object's header | an [`ObjectEntry`] |
//! | an object's method table | a [`LastUseEntry`] |
//! | any other word | a [`ValueEntry`] |
//!
//! All three are stored as a tag and one more number, so entries can be copied, and searched for
//! tags, with no knowledge of where objects lie.

use bytemuck::{Pod, Zeroable};

use super::tag::Tag;
use crate::heap::HEADER;
use crate::memory::{Address, BASE, Extent, ReserveError, Table};
use crate::runtime::SiteId;

/// Any entry, as it is stored.
#[derive(Clone, Copy, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
struct Stored {
    tag: u32,
    detail: u32,
}

/// The tag of a value in memory. It counts only while `low_half` still matches the value, so
/// whatever overwrites a pointer without knowing about tags leaves it untagged, not wrongly tagged.
#[derive(Clone, Copy)]
pub struct ValueEntry {
    pub tag: Tag,
    pub low_half: u32,
}

#[derive(Clone, Copy)]
pub struct ObjectEntry {
    /// `Tag::NONE` until a pointer into the object is taken.
    pub tag: Tag,
    pub born: Option<SiteId>,
    /// The program's own code made it, as an array or of a class of its own.
    pub is_own: bool,
}

/// No program has so many sites that one's number needs this bit.
const IS_OWN: u32 = 1 << 31;

/// Where the program last used an object.
#[derive(Clone, Copy)]
pub struct LastUseEntry(pub Option<SiteId>);

pub struct Shadow(Table<Stored>);

fn index(address: Address) -> usize {
    ((address - BASE) / 8) as usize
}

impl Shadow {
    pub fn new(all: Extent) -> Result<Self, ReserveError> {
        Table::new(all.size() / 8).map(Self)
    }

    #[inline]
    fn get(&self, address: Address) -> Stored {
        let entries = &*self.0;
        let index = index(address);
        if index < entries.len() {
            entries[index]
        } else {
            Stored::default()
        }
    }

    /// An entry that does not change is not written, so memory with no pointers in it needs no
    /// shadow pages.
    #[inline]
    fn set(&mut self, address: Address, tag: Tag, detail: u32) {
        let new = Stored { tag: tag.0, detail };
        if let Some(old) = self.0.get_mut(index(address))
            && *old != new
        {
            *old = new;
        }
    }

    /// The tag of `value`, which lies at `address`.
    #[inline]
    pub fn tag(&self, address: Address, value: u64) -> Tag {
        let entry = self.get(address).as_value();
        if entry.low_half == value as u32 && value != 0 {
            entry.tag
        } else {
            Tag::NONE
        }
    }

    #[inline]
    pub fn has_tag(&self, address: Address) -> bool {
        self.get(address).as_value().tag != Tag::NONE
    }

    #[inline]
    pub fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        let low_half = if tag == Tag::NONE { 0 } else { value as u32 };
        self.set(address, tag, low_half);
    }

    #[inline]
    pub fn clear_tag(&mut self, address: Address) {
        self.set(address, Tag::NONE, 0);
    }

    #[inline]
    pub fn object(&self, object: Address) -> ObjectEntry {
        let stored = self.get(object - HEADER);
        ObjectEntry {
            tag: Tag(stored.tag),
            born: SiteId::decode(stored.detail & !IS_OWN),
            is_own: stored.detail & IS_OWN != 0,
        }
    }

    pub fn set_object(&mut self, object: Address, entry: ObjectEntry) {
        let ownership = if entry.is_own { IS_OWN } else { 0 };
        self.set(
            object - HEADER,
            entry.tag,
            SiteId::encode(entry.born) | ownership,
        );
    }

    pub fn last_use(&self, object: Address) -> LastUseEntry {
        LastUseEntry(SiteId::decode(self.get(object).detail))
    }

    pub fn set_last_use(&mut self, object: Address, entry: LastUseEntry) {
        self.set(object, Tag::NONE, SiteId::encode(entry.0));
    }

    /// The ranges may overlap. If either is outside guest memory, nothing is copied. Returns whether
    /// any entry has changed.
    pub fn copy(&mut self, from: Address, to: Address, size: u64) -> bool {
        let from = index(from);
        let to = index(to);
        let count = (size / 8) as usize;
        let entries = |start: usize| self.0.get(start..start.checked_add(count)?);
        if let Some(source) = entries(from)
            && let Some(destination) = entries(to)
            && source != destination
        {
            self.0.copy_within(from..from + count, to);
            return true;
        }
        false
    }

    /// Each entry in the extent that has a tag, with the address of its word. Objects' entries are
    /// among them, and so are stale ones.
    pub fn tags_in(&self, extent: Extent) -> impl Iterator<Item = (Address, ValueEntry)> {
        let first_word = extent.start.align_down(8);
        let stored = &self.0[index(extent.start)..index(extent.end.align_up(8))];
        (0..)
            .zip(stored)
            .map(move |(word, stored)| (first_word + 8 * word, stored.as_value()))
            .filter(|(_, entry)| entry.tag != Tag::NONE)
    }
}

impl Stored {
    #[inline]
    fn as_value(self) -> ValueEntry {
        ValueEntry {
            tag: Tag(self.tag),
            low_half: self.detail,
        }
    }
}
