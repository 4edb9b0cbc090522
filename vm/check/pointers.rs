//! How a raw pointer gets its tag from a byref and gives it back, and how a tag is kept in memory.

use super::checker::Checker;
use super::provenance::{Kind, Marks, Provenance, RawForm};
use super::tag::Tag;
use crate::heap::HEADER;
use crate::memory::{Address, Extent};
use crate::runtime::{Runtime, SiteId};

/// The word at `address`, or null if nothing is mapped there. Addresses come from frame slots,
/// which the program can overwrite, so even that of a store which has just succeeded may be bad.
pub(super) fn value_at(runtime: &Runtime, address: Address) -> Address {
    Address(runtime.memory.read(address).unwrap_or(0))
}

impl Checker {
    /// The tag of a raw pointer that is made from a byref. It is the byref's own tag, except that a
    /// pointer into a movable object needs a new provenance, and gives `None`.
    #[inline(always)]
    pub fn known_pointer_tag(&self, byref: Tag) -> Option<Tag> {
        self.table.movable_object(byref).is_none().then_some(byref)
    }

    #[inline(never)]
    pub fn pointer_tag(&mut self, byref: Tag, site: Option<SiteId>) -> Tag {
        self.raw_tag(byref, RawForm::Pointer, site)
    }

    /// The tag of a byref or reference from the moment that the collector stops following it.
    pub(super) fn raw_tag(&mut self, followed: Tag, form: RawForm, site: Option<SiteId>) -> Tag {
        let Some(object) = self.table.movable_object(followed) else {
            return followed;
        };
        let period = if object.pins > 0 {
            object.period
        } else {
            self.add_empty_period(self.table.target(followed), site)
        };
        self.table.add(Provenance {
            governed_by: period,
            window: self.table[followed].window,
            ..Provenance::new(Kind::Raw { form, followed }, Extent::default(), site)
        })
    }

    /// The tag of a byref that is made from a raw pointer. `None` if the pointer's period is over.
    #[inline(always)]
    pub fn byref_tag(&self, pointer: Tag) -> Option<Tag> {
        match self.table[pointer].kind {
            Kind::Raw { followed, .. } => {
                self.table.governing(pointer).is_valid.then_some(followed)
            }
            _ => Some(pointer),
        }
    }

    /// The tag of `value`, which lies at `address`.
    pub fn tag_at(&self, address: Address, value: u64) -> Tag {
        self.shadow.tag(address, value)
    }

    #[inline(always)]
    pub fn set_tag(&mut self, address: Address, value: u64, tag: Tag) {
        if tag != Tag::NONE && !self.map.is_on_a_stack(address) {
            self.table.mark(tag, Marks::LASTS);
        }
        self.shadow.set_tag(address, value, tag);
    }

    #[inline(never)]
    pub fn copy_tags(&mut self, from: Address, to: Address, size: u64) {
        let has_changed = self.shadow.copy(from, to, size);
        if has_changed && self.map.is_on_a_stack(from) && !self.map.is_on_a_stack(to) {
            for (_, entry) in self
                .shadow
                .tags_in(Extent::sized(to.align_down(8), size & !7))
            {
                self.table.mark(entry.tag, Marks::LASTS);
            }
        }
    }

    /// Clears the tag of a word that is written through a pointer with the tag `base`. Otherwise a
    /// pointer that is written piece by piece could get the tag of an equal one that lay there.
    #[inline(always)]
    pub fn overwrite_part(&mut self, address: Address, base: Tag) {
        if self.shadow.has_tag(address) && !self.is_header(address, base) {
            self.shadow.clear_tag(address);
        }
    }

    /// Whether `address` is the header of the object that `base` leads into. The shadow there holds
    /// the object's own entry, which no store by the program may replace.
    #[inline(always)]
    pub(super) fn is_header(&self, address: Address, base: Tag) -> bool {
        let governing = self.table.governing(base);
        address - governing.bounds.start < HEADER && governing.marks.contains(Marks::HAS_HEADER)
    }
}
