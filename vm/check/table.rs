//! The table of provenances. Most are needed only for a moment, so the young ones are known apart.

use std::ops::{Index, IndexMut};

use super::provenance::{Kind, Marks, Object, Provenance};
use super::tag::Tag;

/// The young entries are not swept until there are this many, and nor is the whole table.
const FIRST_SWEEP: usize = 1 << 10;

pub struct ProvenanceTable {
    all: Vec<Provenance>,
    vacant: Vec<Tag>,
    /// Those that were added since the last sweep.
    young: Vec<Tag>,
    /// How many of those make a sweep due.
    young_limit: usize,
    /// How many entries in use make a full sweep due.
    limit: usize,
}

impl ProvenanceTable {
    pub fn new() -> Self {
        Self {
            all: vec![Provenance::unknown(); Tag::RESERVED],
            vacant: Vec::new(),
            young: Vec::new(),
            young_limit: FIRST_SWEEP,
            limit: FIRST_SWEEP,
        }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    #[inline(always)]
    pub fn has_many_young(&self) -> bool {
        self.young.len() >= self.young_limit
    }

    pub fn is_full(&self) -> bool {
        self.all.len() - self.vacant.len() >= self.limit
    }

    /// They count as old from now on. `work` is what sweeping them costs, in entries made.
    pub fn take_young(&mut self, work: usize) -> Vec<Tag> {
        self.young_limit = work.max(FIRST_SWEEP);
        std::mem::replace(&mut self.young, Vec::with_capacity(self.young_limit))
    }

    pub fn remove(&mut self, tag: Tag) {
        self[tag] = Provenance::unknown();
        self.vacant.push(tag);
    }

    /// For any tag, even one that names nothing.
    #[inline(always)]
    pub fn mark(&mut self, tag: Tag, marks: Marks) {
        if let Some(provenance) = self.all.get_mut(tag.awake().index()) {
            provenance.marks |= marks;
        }
    }

    /// A provenance that nothing governs is made to govern itself.
    #[inline(always)]
    pub fn add(&mut self, mut provenance: Provenance) -> Tag {
        let tag = self.vacant.pop().unwrap_or(Tag(self.all.len() as u32));
        if provenance.governed_by == Tag::NONE {
            provenance.governed_by = tag;
        }
        match self.all.get_mut(tag.index()) {
            Some(vacant) => *vacant = provenance,
            None => self.all.push(provenance),
        }
        self.young.push(tag);
        tag
    }

    /// Frees the entries that are not kept. `work` is what finding those cost, in entries made; the
    /// next sweep comes after enough new entries to pay for it.
    pub fn retain(&mut self, is_kept: &[bool], work: usize) {
        self.vacant.clear();
        for index in (Tag::RESERVED..self.all.len()).rev() {
            if !is_kept[index] {
                self.remove(Tag(index as u32));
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
        self.object(self[tag].governed_by)
            .filter(|object| object.can_move)
    }

    /// The provenance whose bounds and validity decide a use of the tag.
    #[inline(always)]
    pub fn governing(&self, tag: Tag) -> &Provenance {
        &self[self[tag].governed_by]
    }

    /// The tag of the memory that is pointed into: the whole that a part or a raw pointer belongs
    /// to, or else the tag itself.
    pub fn target(&self, tag: Tag) -> Tag {
        match self.governing(tag).kind {
            Kind::PinPeriod { object, .. } => object,
            Kind::Unknown => tag,
            _ => self[tag].governed_by,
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
