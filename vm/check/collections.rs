//! Keeps tags and records in step with a collection.

use super::records::Ending;
use super::{Checker, SiteNumber, Tag};
use crate::heap::{Fate, HEADER, OLDEST, Plan, Root, RootKind};
use crate::memory::{Extent, Memory};

impl Checker {
    pub fn collecting(&mut self, memory: &Memory, roots: &[Root], site: SiteNumber) {
        self.collection_site = site;
        let byrefs = roots.iter().filter(|root| root.kind == RootKind::Interior);
        self.interior_tags = byrefs
            .map(|root| (root.slot, self.shadow.tag(root.slot, memory.get(root.slot))))
            .collect();
    }

    pub fn planned(&mut self, plan: &Plan) {
        for (from, to) in plan.moves() {
            self.shadow.copy(
                from - HEADER,
                to - HEADER,
                plan.heap.shapes.size_of(plan.memory, from).unwrap_or(0),
            );
        }
        for age in (0..=plan.collection.generation).rev() {
            let mut tags = std::mem::take(&mut self.objects[usize::from(age)]);
            tags.retain(|&tag| self.follow(plan, tag));
            self.objects[usize::from((age + 1).min(OLDEST))].extend(tags);
        }
    }

    /// Returns whether the object survives.
    fn follow(&mut self, plan: &Plan, tag: Tag) -> bool {
        let record = &mut self.records[tag];
        let fate = plan.fate(record.bounds.start + HEADER);
        match fate {
            Fate::Stays => return true,
            Fate::MovesTo(to) => record.bounds = Extent::sized(to - HEADER, record.bounds.size()),
            Fate::Dies => record.end(self.collection_site, Ending::Ordinary),
        }
        if let Some(object) = self.records.object_mut(tag) {
            object.moves = object.moves.wrapping_add((fate != Fate::Dies).into());
            object.last_collection = (plan.collection.number as u32, self.collection_site);
        }
        fate != Fate::Dies
    }

    pub fn collected(&mut self, memory: &Memory) {
        for (slot, tag) in std::mem::take(&mut self.interior_tags) {
            self.shadow.set_tag(slot, memory.get(slot), tag);
        }
    }
}
