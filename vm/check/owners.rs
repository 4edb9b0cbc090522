//! Finds a missing `GC.KeepAlive` without changing the run.
//!
//! Now and then, at a use of a native block, the machine asks whether the finalizable objects that
//! point to it could be reached if every variable died at its last use. If none could, the use is
//! *suspect*. It is a hazard only if the finalizer of one of them then frees the block.

use indexmap::IndexMap;

use super::checker::Checker;
use super::hazard::Hazard;
use super::provenance::{Kind, Marks};
use super::reports;
use super::tag::Tag;
use crate::heap::{Finalizer, HEADER, OLDEST};
use crate::memory::Address;
use crate::runtime::{CodeSite, Runtime, SiteId};

const COUNTERS: usize = 1 << 14;
/// The work that asking may take before any use has paid for it.
const FIRST_CREDIT: i64 = 1 << 22;
/// What asking costs beside the objects that it visits, counted in those.
const COST_OF_ASKING: i64 = 256;
/// So many uses pay for one such object.
const USES_PER_CREDIT: i64 = 16;
const MAX_SUSPECTS: usize = 10_000;

pub(super) struct Suspect {
    pub owners: Vec<Tag>,
    /// The running methods at the use.
    pub stack: Vec<CodeSite>,
    pub episode: Option<u32>,
    is_tried: bool,
}

#[derive(Default)]
pub(super) struct Owners {
    /// The uses of each block by each instruction, roughly. It is empty until the program makes an
    /// object of its own that has a finalizer.
    counts: Vec<u32>,
    /// In uses.
    credit: i64,
    /// A use is waiting to be asked about.
    is_due: bool,
    /// By block.
    suspects: IndexMap<Tag, Suspect>,
}

impl Owners {
    pub fn tags(&self) -> impl Iterator<Item = Tag> {
        let owners = self.suspects.values().flat_map(|suspect| &suspect.owners);
        self.suspects.keys().chain(owners).copied()
    }
}

impl Checker {
    /// For an object that has just been made.
    pub fn note_finalizable(&mut self, runtime: &Runtime, object: Address) {
        if self.owners.counts.is_empty()
            && let Ok((shape, _)) = runtime.heap.shapes.read(&runtime.memory, object)
            && shape.finalizer != Finalizer::None
            && runtime.types.is_user_type(shape.ty)
        {
            self.owners.counts = vec![0; COUNTERS];
            self.owners.credit = FIRST_CREDIT * USES_PER_CREDIT;
        }
    }

    /// Counts a sound use by the instruction at `position`, and returns whether to ask about it.
    #[inline(always)]
    pub fn is_use_due(&mut self, tag: Tag, position: u32) -> bool {
        if self.owners.counts.is_empty()
            || !matches!(self.table.governing(tag).kind, Kind::NativeBlock { .. })
        {
            return false;
        }
        let block = self.table[tag].governed_by;
        let owners = &mut self.owners;
        let place = (position as usize / 32 + block.index() * 1021) % COUNTERS;
        let Some(count) = owners.counts.get_mut(place) else {
            return false;
        };
        *count = count.wrapping_add(1);
        owners.credit += 1;
        owners.is_due = count.is_power_of_two() && owners.credit > 0;
        owners.is_due
    }

    /// The objects to ask about, if a use of the block with this tag is due.
    pub fn owners_in_doubt(&mut self, runtime: &Runtime, tag: Tag) -> Vec<Address> {
        let block = self.table.target(tag);
        let is_settled =
            self.owners.suspects.contains_key(&block) || self.owners.suspects.len() >= MAX_SUSPECTS;
        if !std::mem::take(&mut self.owners.is_due)
            || is_settled
            || self.thread.finalizing.is_some()
        {
            return Vec::new();
        }
        let (heap, memory) = (&runtime.heap, &runtime.memory);
        let bounds = self.table[block].bounds;
        let mut owners = Vec::new();
        let mut work = COST_OF_ASKING as u64;
        for generation in 0..=OLDEST {
            for &object in heap.finalization.registered_in(generation) {
                let (words, _) = memory
                    .slice(heap.extent_of(memory, object))
                    .as_chunks::<8>();
                work += 1;
                if words
                    .iter()
                    .any(|&word| bounds.contains(Address(u64::from_le_bytes(word))))
                    && !heap.headers.is_suppressed(memory, object)
                {
                    owners.push(object);
                }
            }
        }
        self.pay_for_asking(work);
        owners
    }

    pub fn pay_for_asking(&mut self, work: u64) {
        self.owners.credit -= work as i64 * USES_PER_CREDIT;
    }

    /// None of the owners can be reached at this use.
    pub fn suspect_use(
        &mut self,
        runtime: &Runtime,
        tag: Tag,
        owners: &[Address],
        stack: Vec<CodeSite>,
    ) {
        let owners: Vec<Tag> = owners
            .iter()
            .map(|&owner| self.object_tag(runtime, owner))
            .collect();
        for &owner in &owners {
            self.table.mark(owner, Marks::LASTS);
        }
        let suspect = Suspect {
            owners,
            stack,
            episode: self.episodes.current(),
            is_tried: false,
        };
        self.owners.suspects.insert(self.table.target(tag), suspect);
    }

    /// For the block at `start`, which is about to be freed at `site`.
    pub fn confirm_suspect(
        &mut self,
        runtime: &Runtime,
        start: Address,
        site: Option<SiteId>,
    ) -> Option<Hazard> {
        let block = *self.blocks.get(&start)?;
        let suspect = self.owners.suspects.swap_remove(&block)?;
        let owner = self
            .thread
            .finalizing
            .filter(|it| suspect.owners.contains(&it.tag))?;
        Some(reports::owner_dies_early(
            self, runtime, block, &owner, site, suspect,
        ))
    }

    pub fn has_suspects(&self) -> bool {
        !self.owners.suspects.is_empty()
    }

    /// An owner whose finalizer is to be tried, now that the program has ended.
    pub fn next_suspect_owner(&mut self, runtime: &Runtime) -> Option<Address> {
        for suspect in self.owners.suspects.values_mut().filter(|it| !it.is_tried) {
            suspect.is_tried = true;
            let owner = &self.table[suspect.owners[0]];
            let object = owner.bounds.start + HEADER;
            if owner.is_valid
                && runtime.heap.finalization.is_owed_to(object)
                && !runtime.heap.headers.is_suppressed(&runtime.memory, object)
            {
                return Some(object);
            }
        }
        None
    }
}
