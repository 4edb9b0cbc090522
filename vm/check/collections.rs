//! Keeps the shadow and the objects' provenances in step with a collection.

use super::checker::Checker;
use super::provenance::{Ending, Marks};
use super::tag::Tag;
use crate::heap::{Fate, HEADER, OLDEST, Plan, Root, RootKind};
use crate::memory::{Extent, Memory};
use crate::runtime::{Runtime, SiteId};

impl Checker {
    /// A tag in the shadow lapses when its value changes, so the tags of byrefs, which the
    /// collector is about to update, are set aside until [`Self::collected`].
    pub fn collecting(
        &mut self,
        runtime: &Runtime,
        generation: u8,
        roots: &[Root],
        site: Option<SiteId>,
    ) {
        let memory = &runtime.memory;
        self.collection_site = site;
        for tag in self.new_objects.drain(..) {
            self.table.mark(tag, Marks::LASTS);
            self.objects[0].push(tag);
        }
        self.unwritten.find_objects(runtime, generation);
        self.byref_root_tags = roots
            .iter()
            .filter(|root| root.kind == RootKind::Interior)
            .map(|root| (root.slot, self.shadow.tag(root.slot, memory.get(root.slot))))
            .collect();
    }

    pub fn planned(&mut self, plan: &Plan) {
        for (from, to) in plan.moves() {
            let size = plan.heap.shapes.size_of(plan.memory, from).unwrap_or(0);
            self.shadow.copy(from - HEADER, to - HEADER, size);
        }
        self.unwritten.follow_moves(plan);
        self.follow_locks(plan);
        if let Some(races) = &mut self.races {
            races.follow_moves(plan);
        }
        // Oldest first, so that no object is met again after its promotion.
        for generation in (0..=plan.collection.generation).rev() {
            let next_generation = (generation + 1).min(OLDEST);
            for tag in std::mem::take(&mut self.objects[usize::from(generation)]) {
                if self.apply_fate(plan, tag) != Fate::Dies {
                    self.objects[usize::from(next_generation)].push(tag);
                }
            }
        }
    }

    /// Makes an object's provenance say what the plan does to the object, and returns that.
    fn apply_fate(&mut self, plan: &Plan, tag: Tag) -> Fate {
        let provenance = &mut self.table[tag];
        let fate = plan.fate(provenance.bounds.start + HEADER);
        match fate {
            Fate::Stays => return fate,
            Fate::MovesTo(to) => {
                provenance.bounds = Extent::sized(to - HEADER, provenance.bounds.size());
            }
            Fate::Dies => provenance.end(self.collection_site, Ending::Ordinary),
        }
        if let Some(object) = self.table.object_mut(tag) {
            if fate != Fate::Dies {
                object.moves = object.moves.wrapping_add(1);
            }
            object.last_collection = plan.collection.number as u32;
            object.last_collection_site = self.collection_site;
        }
        fate
    }

    pub fn collected(&mut self, memory: &Memory) {
        for (slot, tag) in std::mem::take(&mut self.byref_root_tags) {
            self.shadow.set_tag(slot, memory.get(slot), tag);
        }
    }
}
