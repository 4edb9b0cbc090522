//! Which instruction allocated each object.
//!
//! The debugger's history has this too, in a record for each object with all its moves. A report
//! follows runs that allocate without end, so here an object costs one store into a shadow of the
//! heap, and garbage costs nothing.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::heap::{MIN_SIZE, Plan};
use crate::memory::Address;
use crate::runtime::CodeSite;

const PAGE_ENTRIES: u64 = 4096;

#[derive(Default)]
pub struct Origins {
    sites: IndexSet<CodeSite, FxBuildHasher>,
    /// One more than a site's index, or zero, for every `MIN_SIZE` bytes. No two references lie
    /// that close.
    pages: FxHashMap<u64, Box<[u32]>>,
}

impl Origins {
    pub fn note(&mut self, object: Address, site: Option<CodeSite>) {
        *self.entry(object) = site.map_or(0, |site| self.sites.insert_full(site).0 as u32 + 1);
    }

    pub fn follow(&mut self, plan: &Plan) {
        for (from, to) in plan.moves() {
            *self.entry(to) = self.number(from);
        }
    }

    pub fn of(&self, object: Address) -> Option<CodeSite> {
        self.sites
            .get_index(self.number(object).checked_sub(1)? as usize)
            .copied()
    }

    fn number(&self, object: Address) -> u32 {
        let (page, index) = position(object);
        self.pages.get(&page).map_or(0, |page| page[index])
    }

    fn entry(&mut self, object: Address) -> &mut u32 {
        let (page, index) = position(object);
        &mut self
            .pages
            .entry(page)
            .or_insert_with(|| vec![0; PAGE_ENTRIES as usize].into())[index]
    }
}

fn position(object: Address) -> (u64, usize) {
    let entry = object.0 / MIN_SIZE;
    (entry / PAGE_ENTRIES, (entry % PAGE_ENTRIES) as usize)
}
