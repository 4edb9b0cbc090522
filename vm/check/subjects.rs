//! Which object a hazard is about, so that a picture of the heap can point it out.

use super::checker::Checker;
use super::provenance::{Kind, Marks};
use super::tag::Tag;
use crate::heap::HEADER;
use crate::memory::Address;
use crate::runtime::Runtime;

/// The object that a hazard is about.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// Where it is when the hazard is found, or where it was freed. For a frozen object, any
    /// address in it.
    pub address: Address,
    pub past: Past,
    /// The number of the first collection after the hazard, which may never run.
    pub next_collection: u64,
}

/// What the collector has done to an object since the faulty pointer was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Past {
    Nothing,
    /// With the number of the last collection that did.
    Moved(u64),
    Freed(u64),
}

impl Subject {
    pub(super) fn untouched(runtime: &Runtime, address: Address) -> Self {
        Self {
            address,
            past: Past::Nothing,
            next_collection: runtime.heap.collection_count(0) + 1,
        }
    }
}

impl Checker {
    /// `None` unless the tag leads into an object.
    pub(super) fn subject_of(&self, runtime: &Runtime, tag: Tag) -> Option<Subject> {
        let target = self.table.target(tag);
        let object = self.table.object(target).filter(|it| it.ty.is_some())?;
        let mut subject = Subject::untouched(runtime, self.table[target].bounds.start + HEADER);
        if !self.table[target].is_valid {
            subject.past = Past::Freed(object.last_collection.into());
        } else if let Kind::PinPeriod { moves_before, .. } = self.table.governing(tag).kind
            && moves_before != object.moves
        {
            subject.past = Past::Moved(object.last_collection.into());
        }
        Some(subject)
    }

    /// The living objects that a raw pointer may still lead into. A later hazard is likely to be
    /// about one of them.
    pub fn objects_with_raw_pointers(&self) -> impl Iterator<Item = Address> {
        (0..self.table.len() as u32)
            .filter_map(|number| match self.table[Tag(number)].kind {
                Kind::PinPeriod { object, .. } => Some(&self.table[object]),
                _ => None,
            })
            .filter(|provenance| {
                provenance.is_valid && provenance.marks.contains(Marks::HAS_HEADER)
            })
            .map(|provenance| provenance.bounds.start + HEADER)
    }
}
