//! The small object heap: which ranges belong to which generation, and where to allocate next.
//!
//! A generation is a set of ranges. Below `top`, every address is in one generation or in one gap. A gap too small
//! to allocate in belongs to the generation of the pinned object after it.

use super::OLDEST;
use crate::memory::{Address, Extent, Memory};

/// Memory is zeroed this much at a time, so that it is still in the cache when the program fills it.
const CHUNK: u64 = 16 << 10;

/// The smallest gap that is worth allocating in.
pub const USEFUL_GAP: u64 = 1 << 10;

/// Zeroed memory that an allocation can take without asking anyone. It never has room for a large object.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Bump {
    pub next: Address,
    pub limit: Address,
}

pub struct SmallSpace {
    pub bump: Bump,
    region: Extent,
    /// Where the run of allocations that `bump` continues began.
    run_start: Address,
    /// The end of the gap that `bump` is in, or `None` at the top of the heap.
    gap_end: Option<Address>,
    top: Address,
    /// In order of address, and without the run that is being allocated.
    pub(super) generations: [Vec<Extent>; 3],
    /// The bytes of the objects in `generations`.
    pub(super) object_bytes: [u64; 3],
    /// In order of address.
    gaps: Vec<Extent>,
    /// The gaps before this one have been used or passed over since the last collection.
    next_gap: usize,
    allocated_in_closed_runs: u64,
}

impl SmallSpace {
    pub fn new(region: Extent) -> Self {
        Self {
            bump: Bump { next: region.start, limit: region.start },
            region,
            run_start: region.start,
            gap_end: None,
            top: region.start,
            generations: Default::default(),
            object_bytes: [0; 3],
            gaps: Vec::new(),
            next_gap: 0,
            allocated_in_closed_runs: 0,
        }
    }

    fn open_run(&self) -> Extent {
        Extent::new(self.run_start, self.bump.next)
    }

    pub fn spread(&self) -> Extent {
        Extent::new(self.region.start, self.top.max(self.bump.next))
    }

    pub fn bytes_allocated(&self) -> u64 {
        self.allocated_in_closed_runs + self.open_run().size()
    }

    pub fn young_bytes(&self) -> u64 {
        self.object_bytes[0] + self.open_run().size()
    }

    pub fn bytes_in_objects(&self) -> u64 {
        self.young_bytes() + self.object_bytes[1] + self.object_bytes[2]
    }

    pub fn extents(&self, generation: u8) -> Vec<Extent> {
        let mut extents = self.generations[usize::from(generation)].clone();
        if generation == 0 && !self.open_run().is_empty() {
            extents.insert(extents.partition_point(|extent| extent.start < self.run_start), self.open_run());
        }
        extents
    }

    /// The smallest range that encloses this generation and the younger ones. The run must be closed.
    pub fn hull(&self, generation: u8) -> Extent {
        let generations = &self.generations[..=usize::from(generation)];
        let start = generations.iter().filter_map(|extents| Some(extents.first()?.start)).min();
        let end = generations.iter().filter_map(|extents| Some(extents.last()?.end)).max();
        Extent::new(start.unwrap_or_default(), end.unwrap_or_default())
    }

    pub fn generation_of(&self, object: Address) -> u8 {
        let holds = |generation: &u8| {
            let extents = &self.generations[usize::from(*generation)];
            extents.get(extents.partition_point(|extent| extent.end <= object)).is_some_and(|e| e.contains(object))
        };
        (1..=OLDEST).find(holds).unwrap_or(0)
    }

    /// Makes room in `bump` for `size` bytes and at most `allowance` in all, raising the top by at most `growth`.
    pub fn refill(&mut self, memory: &mut Memory, size: u64, allowance: u64, growth: u64) -> bool {
        let ceiling = (self.spread().end + growth).min(self.region.end - 16).align_down(8);
        while self.bump.next + size > self.gap_end.unwrap_or(ceiling) {
            if self.gap_end.is_none() && self.next_gap == self.gaps.len() {
                return false;
            }
            self.close_run();
            self.open_next_run();
        }
        let end = (self.bump.next + size.max(CHUNK.min(allowance))).min(self.gap_end.unwrap_or(ceiling)).align_down(8);
        if end > self.bump.limit {
            memory.slice_mut(Extent::new(self.bump.limit, end)).fill(0);
            self.bump.limit = end;
        }
        true
    }

    /// Takes back the zeroed memory that is left, so that the next allocation has to ask again.
    pub fn shrink_bump(&mut self) {
        self.bump.limit = self.bump.next;
    }

    /// Hands what has been allocated to generation 0.
    pub fn close_run(&mut self) {
        let run = self.open_run();
        if !run.is_empty() {
            let young = &mut self.generations[0];
            young.insert(young.partition_point(|extent| extent.start < run.start), run);
            self.object_bytes[0] += run.size();
            self.allocated_in_closed_runs += run.size();
        }
        match self.gap_end {
            Some(_) => self.gaps[self.next_gap - 1].start = run.end,
            None => self.top = run.end,
        }
        self.run_start = run.end;
        self.shrink_bump();
    }

    fn open_next_run(&mut self) {
        let gap = self.gaps.get(self.next_gap).copied();
        self.next_gap += usize::from(gap.is_some());
        self.open_run_in(gap);
    }

    fn open_run_in(&mut self, gap: Option<Extent>) {
        self.gap_end = gap.map(|gap| gap.end);
        self.run_start = gap.map_or(self.top, |gap| gap.start);
        self.bump = Bump { next: self.run_start, limit: self.run_start };
    }

    /// The gaps, and the unused rest of the region. The run must be closed.
    pub fn free_extents(&self) -> impl Iterator<Item = Extent> {
        self.gaps.iter().copied().filter(|gap| !gap.is_empty()).chain([Extent::new(self.top, self.region.end)])
    }

    /// Starts a new cycle of allocation after a collection. `free` is in order, and ends with the rest of the region.
    pub fn reopen(&mut self, mut free: Vec<Extent>, uses_gaps: impl FnOnce(u64) -> bool) {
        self.top = free.pop().map_or(self.top, |rest| rest.start);
        self.gaps = free;
        self.next_gap = 0;
        if uses_gaps(self.gaps.iter().map(|gap| gap.size()).sum()) {
            self.open_next_run();
        } else {
            self.open_run_in(None);
        }
    }

    /// Goes on allocating at `address`, which is the start of a gap or the top.
    pub fn continue_at(&mut self, address: Address) {
        self.next_gap = self.gaps.partition_point(|gap| gap.start < address);
        self.open_next_run();
    }
}
