//! A word of the checker's own for each 8 bytes of guest memory.
//!
//! Beside a value it holds the value's tag and its low half. A tag counts only while that half
//! still matches, so whatever overwrites a pointer without knowing about tags leaves it untagged,
//! and not wrongly tagged. Beside an object's header it holds the object's record and birthplace,
//! and beside its method table its last use.

use super::{SiteNumber, Tag};
use crate::heap::HEADER;
use crate::memory::{Address, BASE, Extent, ReserveError, Table};

pub struct Shadow(Table<[u32; 2]>);

fn index(address: Address) -> usize {
    ((address - BASE) / 8) as usize
}

impl Shadow {
    pub fn new(all: Extent) -> Result<Self, ReserveError> {
        Table::new(all.size() / 8).map(Self)
    }

    #[inline]
    fn get(&self, address: Address) -> [u32; 2] {
        self.0.get(index(address)).copied().unwrap_or_default()
    }

    /// An entry that does not change is not written, so memory with no pointers in it needs no
    /// shadow pages.
    #[inline]
    fn set(&mut self, address: Address, entry: [u32; 2]) {
        if let Some(old) = self.0.get_mut(index(address)).filter(|old| **old != entry) {
            *old = entry;
        }
    }

    #[inline]
    pub fn tag(&self, address: Address, value: u64) -> Tag {
        let [tag, low_half] = self.get(address);
        if low_half == value as u32 && value != 0 {
            Tag(tag)
        } else {
            Tag::NONE
        }
    }

    #[inline]
    pub fn has_tag(&self, address: Address) -> bool {
        self.get(address)[0] != 0
    }

    #[inline]
    pub fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        self.set(
            address,
            if tag == Tag::NONE {
                [0, 0]
            } else {
                [tag.0, value as u32]
            },
        );
    }

    /// The ranges may overlap. One outside guest memory is ignored.
    pub fn copy(&mut self, from: Address, to: Address, size: u64) {
        let from = index(from);
        let to = index(to);
        let count = (size / 8) as usize;
        let entries = |start: usize| self.0.get(start..start.checked_add(count)?);
        if entries(from)
            .zip(entries(to))
            .is_some_and(|(source, destination)| source != destination)
        {
            self.0.copy_within(from..from + count, to);
        }
    }

    /// Every tag that may be in use in the extent, and perhaps some that are not.
    pub fn tags_in(&self, extent: Extent) -> impl Iterator<Item = (Address, Tag, u32)> {
        let entries = (0..).zip(&self.0[index(extent.start)..index(extent.end.align_up(8))]);
        entries
            .filter(|(_, [tag, _])| *tag != 0)
            .map(move |(n, &[tag, low])| (extent.start.align_down(8) + 8 * n, Tag(tag), low))
    }

    #[inline]
    pub fn header(&self, object: Address) -> (Tag, SiteNumber) {
        let [tag, born] = self.get(object - HEADER);
        (Tag(tag), born)
    }

    pub fn set_header(&mut self, object: Address, tag: Tag, born: SiteNumber) {
        self.set(object - HEADER, [tag.0, born]);
    }

    pub fn last_use(&self, object: Address) -> SiteNumber {
        self.get(object)[1]
    }

    pub fn set_last_use(&mut self, object: Address, site: SiteNumber) {
        self.set(object, [0, site]);
    }
}
