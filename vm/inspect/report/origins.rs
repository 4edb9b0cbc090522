//! Which instruction allocated each object.
//!
//! The debugger's history knows this too, but keeps an entry with all the moves of each object. A
//! report follows runs that allocate without end, so here an object costs one store into a shadow
//! of the heap, and garbage costs nothing.

use std::num::NonZeroU32;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::heap::{MIN_SIZE, Plan};
use crate::memory::Address;
use crate::runtime::CodeSite;

const PAGE_ENTRIES: usize = 4096;

/// A place in [`Origins::sites`], counted from 1 so that an `Option` of it takes four bytes.
type SiteNumber = NonZeroU32;

#[derive(Default)]
pub struct Origins {
    sites: IndexSet<CodeSite, FxBuildHasher>,
    /// An entry for every `MIN_SIZE` bytes of the heap. No two references lie closer than that.
    pages: FxHashMap<u64, Box<[Option<SiteNumber>]>>,
}

impl Origins {
    pub fn note(&mut self, object: Address, site: Option<CodeSite>) {
        let number = site.map(|site| self.number_of(site));
        self.set(object, number);
    }

    /// Takes the entries along with the objects that are about to move.
    pub fn follow(&mut self, plan: &Plan) {
        for (from, to) in plan.moves() {
            self.set(to, self.get(from));
        }
    }

    pub fn of(&self, object: Address) -> Option<CodeSite> {
        let number = self.get(object)?;
        Some(self.sites[number.get() as usize - 1])
    }

    fn number_of(&mut self, site: CodeSite) -> SiteNumber {
        let (index, _) = self.sites.insert_full(site);
        SiteNumber::MIN.saturating_add(index as u32)
    }

    fn get(&self, object: Address) -> Option<SiteNumber> {
        let (page, index) = page_and_index(object);
        self.pages.get(&page)?[index]
    }

    fn set(&mut self, object: Address, number: Option<SiteNumber>) {
        let (page, index) = page_and_index(object);
        let empty_page = || vec![None; PAGE_ENTRIES].into();
        self.pages.entry(page).or_insert_with(empty_page)[index] = number;
    }
}

fn page_and_index(object: Address) -> (u64, usize) {
    let entry = object.0 / MIN_SIZE;
    (entry / PAGE_ENTRIES as u64, entry as usize % PAGE_ENTRIES)
}
