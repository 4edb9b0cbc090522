//! The small object heap: which ranges belong to which generation, and where to allocate next.
//!
//! A generation is a set of ranges. Below `top`, every address is in one generation or in one gap.
//! A gap too small to allocate in belongs to the generation of the pinned object after it.

use super::OLDEST;
use super::extents::ExtentSet;
use super::gaps::Gaps;
use crate::memory::{Address, Extent, Memory};

/// Memory is zeroed this much at a time, so that it is still in the cache when the program fills
/// it.
const CHUNK: u64 = 16 << 10;

/// The smallest gap that is worth allocating in.
pub const USEFUL_GAP: u64 = 1 << 10;

/// Zeroed memory that the interpreter allocates from by itself. It never has room for a large
/// object.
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
    /// Generation 0 in order of address, without the run that is being allocated.
    runs: Vec<Extent>,
    /// Generations 1 and 2.
    older: [ExtentSet; 2],
    /// The bytes of each generation's objects, without the run that is being allocated.
    pub(super) object_bytes: [u64; 3],
    pub(super) gaps: Gaps,
    /// The gaps up to here have been used or passed over since the last collection.
    passed: Address,
    allocated_in_closed_runs: u64,
}

impl SmallSpace {
    pub fn new(region: Extent) -> Self {
        Self {
            bump: Bump {
                next: region.start,
                limit: region.start,
            },
            region,
            run_start: region.start,
            gap_end: None,
            top: region.start,
            runs: Vec::new(),
            older: Default::default(),
            object_bytes: [0; 3],
            gaps: Gaps::new(region.start),
            passed: region.start,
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
        if generation > 0 {
            return self.older[usize::from(generation - 1)].iter().collect();
        }
        let mut extents = self.runs.clone();
        if !self.open_run().is_empty() {
            let place = extents.partition_point(|extent| extent.start < self.run_start);
            extents.insert(place, self.open_run());
        }
        extents
    }

    /// The smallest range that encloses this generation and the younger ones. The run must be
    /// closed.
    pub fn hull(&self, generation: u8) -> Extent {
        let older = &self.older[..usize::from(generation)];
        let firsts = older
            .iter()
            .filter_map(|extents| extents.iter().next())
            .chain(self.runs.first().copied());
        let lasts = older
            .iter()
            .filter_map(|extents| extents.iter().next_back())
            .chain(self.runs.last().copied());
        let start = firsts.map(|extent| extent.start).min();
        let end = lasts.map(|extent| extent.end).max();
        Extent::new(start.unwrap_or_default(), end.unwrap_or_default())
    }

    pub fn generation_of(&self, object: Address) -> u8 {
        (1..=OLDEST)
            .find(|&generation| self.older[usize::from(generation - 1)].contains(object))
            .unwrap_or(0)
    }

    /// Makes room in `bump` for `size` bytes and at most `allowance` in all, without spreading over
    /// `max_spread`.
    pub fn refill(
        &mut self,
        memory: &mut Memory,
        size: u64,
        allowance: u64,
        max_spread: u64,
    ) -> bool {
        let ceiling = (self.region.start + max_spread.min(self.region.size() - 16)).align_down(8);
        if self.bump.next + size > self.gap_end.unwrap_or(ceiling) {
            self.close_run();
            self.open_next_run(size);
            if self.bump.next + size > self.gap_end.unwrap_or(ceiling) {
                return false;
            }
        }
        let wanted = size.max(CHUNK.min(allowance));
        let room_end = self.gap_end.unwrap_or(ceiling);
        let end = room_end.min(self.bump.next + wanted).align_down(8);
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
            // Only a run at the top can have come before this one and lie above it.
            let place = self
                .runs
                .iter()
                .rposition(|earlier| earlier.start < run.start)
                .map_or(0, |index| index + 1);
            self.runs.insert(place, run);
            self.object_bytes[0] += run.size();
            self.allocated_in_closed_runs += run.size();
        }
        match self.gap_end {
            Some(end) => self.gaps.shorten(Extent::new(run.end, end)),
            None => self.top = run.end,
        }
        self.run_start = run.end;
        self.shrink_bump();
    }

    /// Starts a run in the next gap that has room for `size` bytes, or else at the top.
    fn open_next_run(&mut self, size: u64) {
        let gap = self.gaps.first_fit(self.passed, size);
        self.passed = gap.map_or(self.region.end, |gap| gap.end);
        self.open_run_in(gap);
    }

    fn open_run_in(&mut self, gap: Option<Extent>) {
        self.gap_end = gap.map(|gap| gap.end);
        self.run_start = gap.map_or(self.top, |gap| gap.start);
        self.bump = Bump {
            next: self.run_start,
            limit: self.run_start,
        };
    }

    /// Empties the generations up to this one, and adds the ranges that their survivors now take in
    /// 1 and 2.
    pub fn promote(&mut self, generation: u8, survivors: [Vec<Extent>; 2]) {
        self.runs.clear();
        for extents in &mut self.older[..usize::from(generation)] {
            extents.clear();
        }
        for (extents, survivors) in self.older.iter_mut().zip(survivors) {
            extents.insert_all(survivors);
        }
    }

    /// What lies above every object and gap. The run must be closed.
    pub fn rest(&self) -> Extent {
        Extent::new(self.top, self.region.end)
    }

    /// Starts a new cycle of allocation after a collection, which hands back what is free of the
    /// room that it took.
    ///
    /// `free` is in order, and ends with the rest of the region. Allocation starts in the gaps if
    /// they have `least_gap_bytes` in all, and otherwise at the top.
    pub fn reopen(&mut self, mut free: Vec<Extent>, least_gap_bytes: u64) {
        self.top = free.pop().map_or(self.top, |rest| rest.start);
        self.gaps.add_all(free);
        self.passed = self.region.start;
        if self.gaps.bytes() >= least_gap_bytes {
            self.open_next_run(1);
        } else {
            self.open_run_in(None);
        }
    }

    /// Goes on allocating at `address`, which is the start of a gap or the top.
    pub fn continue_at(&mut self, address: Address) {
        self.passed = address;
        self.open_next_run(1);
    }
}
