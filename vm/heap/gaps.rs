//! The free ranges below the top of the small object heap, which pins leave behind.
//!
//! There can be a gap for each pin, so neither a young collection nor an allocation may visit them
//! all.

use super::extents::ExtentSet;
use crate::memory::{Address, Extent};

/// The gaps that end within the same stretch of this size are passed over together.
const STRETCH: u64 = 128 << 10;

/// How many gaps are fetched together, since allocation mostly goes from one to the next.
const LOOKAHEAD: usize = 32;

/// No two gaps touch.
#[derive(Default)]
pub struct Gaps {
    origin: Address,
    extents: ExtentSet,
    /// For each stretch, a size that no gap which ends there exceeds.
    size_bounds: Vec<u64>,
    bytes: u64,
    /// What is left of each gap that has been allocated in, in order. `extents` does not show that
    /// yet.
    remainders: Vec<Extent>,
    /// The gaps that come next after `ahead_of`, last first.
    ahead: Vec<Extent>,
    ahead_of: Address,
}

impl Gaps {
    pub fn new(origin: Address) -> Self {
        Self {
            origin,
            ..Self::default()
        }
    }

    /// The size of all gaps, as of the last collection.
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn add_all(&mut self, gaps: Vec<Extent>) {
        self.settle();
        for gap in &gaps {
            let stretch = self.stretch_of(gap.end - 1);
            if stretch >= self.size_bounds.len() {
                self.size_bounds.resize(stretch + 1, 0);
            }
            self.size_bounds[stretch] = self.size_bounds[stretch].max(gap.size());
            self.bytes += gap.size();
        }
        self.extents.insert_all(gaps);
    }

    /// Notes what is left of the gap that [`first_fit`](Self::first_fit) gave last.
    pub fn shorten(&mut self, remainder: Extent) {
        self.remainders.push(remainder);
    }

    /// Brings `extents` up to date, so that it can be changed.
    fn settle(&mut self) {
        self.ahead.clear();
        for remainder in self.remainders.drain(..) {
            self.bytes -= self.extents.move_start(remainder.start, remainder.end);
        }
    }

    /// The first gap of at least `size` bytes among those that end above `address`.
    pub fn first_fit(&mut self, address: Address, size: u64) -> Option<Extent> {
        if self
            .remainders
            .last()
            .is_some_and(|remainder| remainder.end > address)
        {
            self.settle();
        }
        if address != self.ahead_of {
            self.ahead.clear();
        }
        while let Some(gap) = self.ahead.pop() {
            if gap.size() >= size {
                self.ahead_of = gap.end;
                return Some(gap);
            }
        }
        let gap = self.search(address, size)?;
        self.ahead
            .extend(self.extents.above(gap.end).take(LOOKAHEAD));
        self.ahead.reverse();
        self.ahead_of = gap.end;
        Some(gap)
    }

    fn search(&mut self, address: Address, size: u64) -> Option<Extent> {
        for stretch in self.stretch_of(address)..self.size_bounds.len() {
            if self.size_bounds[stretch] < size {
                continue;
            }
            let whole = Extent::sized(self.origin + stretch as u64 * STRETCH, STRETCH);
            let mut largest = 0;
            for gap in self
                .extents
                .above(address.max(whole.start))
                .take_while(|gap| gap.end <= whole.end)
            {
                if gap.size() >= size {
                    return Some(gap);
                }
                largest = largest.max(gap.size());
            }
            if address <= whole.start {
                self.size_bounds[stretch] = largest;
            }
        }
        None
    }

    pub fn take_all(&mut self) -> Vec<Extent> {
        let mut remainders = self.remainders.iter().peekable();
        let mut gaps = Vec::with_capacity(self.extents.len());
        for mut gap in self.extents.iter() {
            while let Some(remainder) = remainders.next_if(|remainder| remainder.end == gap.end) {
                gap = *remainder;
            }
            if !gap.is_empty() {
                gaps.push(gap);
            }
        }
        *self = Self::new(self.origin);
        gaps
    }

    /// Removes at least the gaps that touch any of `neighbours`.
    pub fn take_touching(&mut self, neighbours: &[Extent]) -> Vec<Extent> {
        if self.extents.len() <= 4 * neighbours.len() {
            return self.take_all();
        }
        self.settle();
        let mut gaps = Vec::new();
        for neighbour in neighbours {
            gaps.extend(self.extents.remove_ending_at(neighbour.start));
            gaps.extend(self.extents.remove_starting_at(neighbour.end));
        }
        self.bytes -= gaps.iter().map(|gap| gap.size()).sum::<u64>();
        gaps
    }

    fn stretch_of(&self, address: Address) -> usize {
        ((address - self.origin) / STRETCH) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_fit_is_the_one_that_a_plain_search_finds() {
        let origin = Address(1 << 32);
        let mut random = fastrand::Rng::with_seed(1);
        let mut model = Vec::new();
        let mut top = origin;
        for _ in 0..2000 {
            let largest = if random.u32(..50) == 0 { 30_000 } else { 200 };
            let gap = Extent::sized(top + 24, 8 * random.u64(1..largest));
            model.push(gap);
            top = gap.end;
        }
        let mut gaps = Gaps::new(origin);
        gaps.add_all(model.clone());
        for round in 0..500 {
            let mut address = origin + random.u64(..top - origin);
            for _ in 0..random.u32(..50) {
                let size = 8 << random.u32(..10);
                let expected = model
                    .iter_mut()
                    .find(|gap| gap.end > address && gap.size() >= size);
                assert_eq!(gaps.first_fit(address, size), expected.as_deref().copied());
                let Some(gap) = expected else { break };
                gap.start += size;
                gaps.shorten(*gap);
                address = gap.end;
            }
            let gap = model[random.usize(..model.len())];
            let taken = if round % 10 == 0 {
                gaps.take_all()
            } else {
                gaps.take_touching(&[Extent::sized(gap.end, 24)])
            };
            assert!(gap.is_empty() || taken.contains(&gap));
            gaps.add_all(taken);
        }
        assert_eq!(
            gaps.bytes(),
            model.iter().map(|gap| gap.size()).sum::<u64>()
        );
    }
}
