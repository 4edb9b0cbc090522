//! Counts the pins of each object, and so finds the periods in which it cannot move.

use super::checker::Checker;
use super::provenance::{Ending, Kind, Marks, Provenance};
use super::tag::Tag;
use crate::memory::Address;
use crate::runtime::{Runtime, SiteId};

impl Checker {
    /// Pins the object around `pointer`. Returns its tag, or `Tag::NONE` if no movable object is
    /// there.
    pub(super) fn pin(&mut self, runtime: &Runtime, pointer: Address, site: Option<SiteId>) -> Tag {
        let tag = self.object_around(runtime, pointer);
        self.pin_object(tag, site)
    }

    #[inline]
    pub(super) fn pin_object(&mut self, tag: Tag, site: Option<SiteId>) -> Tag {
        let Some(object) = self.table.movable_object(tag) else {
            return Tag::NONE;
        };
        let period = if object.pins == 0 {
            self.add_period(tag, site)
        } else {
            object.period
        };
        if let Some(object) = self.table.object_mut(tag) {
            object.pins += 1;
            object.period = period;
        }
        tag
    }

    /// Undoes one [`Self::pin`] that returned `tag`.
    pub(super) fn unpin(&mut self, tag: Tag, site: Option<SiteId>, ending: Ending) {
        let Some(object) = self.table.object_mut(tag) else {
            return;
        };
        object.pins -= 1;
        if object.pins == 0 {
            let period = std::mem::take(&mut object.period);
            let is_by_store = matches!(ending, Ending::LocalCleared | Ending::LocalReplaced);
            self.table[tag].ended = if is_by_store { site } else { None };
            self.table[period].end(site, ending);
        }
    }

    fn add_period(&mut self, object: Tag, site: Option<SiteId>) -> Tag {
        let period = self.new_period(object, true, site);
        self.table.add(period)
    }

    /// A period that is over from the start, for a pointer into an object that is not pinned.
    pub(super) fn add_empty_period(&mut self, object: Tag, site: Option<SiteId>) -> Tag {
        let mut period = self.new_period(object, false, site);
        period.ended = self.table[object].ended;
        self.table.add(period)
    }

    fn new_period(&self, object: Tag, was_pinned: bool, site: Option<SiteId>) -> Provenance {
        let kind = Kind::PinPeriod {
            object,
            was_pinned,
            moves_before: self.table.object(object).map_or(0, |object| object.moves),
        };
        let memory = &self.table[object];
        Provenance {
            is_valid: was_pinned,
            is_scanned: memory.is_scanned,
            plain_words: memory.plain_words,
            marks: memory.marks & Marks::HAS_HEADER,
            ..Provenance::new(kind, memory.bounds, site)
        }
    }
}
