//! The card table, which remembers where an old object may refer to a younger one.
//!
//! A second level, of clusters, lets a young collection skip an untouched old heap without reading
//! its cards.

use crate::memory::{Address, BASE, Extent, ReserveError, Table};

/// Small cards cost a larger table, but scattered stores then make a collection read far less of
/// the old heap.
pub const CARD_SHIFT: u32 = 7;
pub const CLUSTER_SHIFT: u32 = 17;

/// The card was written to since the last collection, so it may refer to any generation.
pub const DIRTY: u8 = 2;
/// The card may refer to generation 1, but not to generation 0.
const AGED: u8 = 1;
const CLEAN: u8 = 0;

/// Covers the whole address space, so the barrier need not ask where it is storing.
pub struct Cards {
    cards: Table<u8>,
    /// The highest state among the cluster's cards, or more.
    clusters: Table<u8>,
}

impl Cards {
    pub fn new(all: Extent) -> Result<Self, ReserveError> {
        let clusters = (all.size() >> CLUSTER_SHIFT) + 2;
        Ok(Self {
            cards: Table::new(clusters << (CLUSTER_SHIFT - CARD_SHIFT))?,
            clusters: Table::new(clusters)?,
        })
    }

    pub fn tables(&mut self) -> (&mut [u8], &mut [u8]) {
        (&mut self.cards, &mut self.clusters)
    }

    pub fn dirty(&mut self, extent: Extent) {
        self.cards[touched(extent, CARD_SHIFT)].fill(DIRTY);
        self.clusters[touched(extent, CLUSTER_SHIFT)].fill(DIRTY);
    }

    /// Notes that `slot` refers to generation 1.
    #[inline]
    pub fn age(&mut self, slot: Address) {
        self.cards[index(slot, CARD_SHIFT)] = AGED;
        self.clusters[index(slot, CLUSTER_SHIFT)] = AGED;
    }

    /// Whether a collection of `generation` would look at `slot`.
    pub fn remembers(&self, slot: Address, generation: u8) -> bool {
        self.cards[index(slot, CARD_SHIFT)].min(self.clusters[index(slot, CLUSTER_SHIFT)])
            >= threshold(generation)
    }

    /// Cleans the cards that lie wholly inside `extent`.
    pub fn forget(&mut self, extent: Extent) {
        let first = index(extent.start.align_up(1 << CARD_SHIFT), CARD_SHIFT);
        self.cards[first..index(extent.end, CARD_SHIFT).max(first)].fill(CLEAN);
    }

    /// Visits the start of each card in `region` that may refer to `generation` or a younger one.
    ///
    /// After generation 0 such a card can only refer to generation 1. After an older one it is
    /// clean, until the collector finds otherwise.
    pub fn drain(&mut self, region: Extent, generation: u8, mut visit: impl FnMut(Address)) {
        const PER_CLUSTER: usize = 1 << (CLUSTER_SHIFT - CARD_SHIFT);
        let threshold = threshold(generation);
        let clusters = touched(region, CLUSTER_SHIFT);
        for (number, cluster) in clusters.clone().zip(&mut self.clusters[clusters]) {
            if *cluster < threshold {
                continue;
            }
            *cluster = threshold - 1;
            let first = number * PER_CLUSTER;
            let (groups, _) = self.cards[first..first + PER_CLUSTER].as_chunks_mut::<8>();
            for (group, cards) in groups.iter_mut().enumerate() {
                let mut due = due_among(*cards, generation);
                while due != 0 {
                    let place = due.trailing_zeros() as usize / 8;
                    cards[place] = threshold - 1;
                    visit(BASE + (((first + 8 * group + place) as u64) << CARD_SHIFT));
                    due &= due - 1;
                }
            }
        }
    }
}

/// The lowest bit of each byte whose card a collection of `generation` has to read. It is found
/// without a branch for each card.
#[inline(always)]
fn due_among(cards: [u8; 8], generation: u8) -> u64 {
    const LOWEST_BITS: u64 = 0x0101_0101_0101_0101;
    let states = u64::from_le_bytes(cards);
    let aged = states & LOWEST_BITS;
    let dirty = (states >> 1) & LOWEST_BITS;
    if generation == 0 { dirty } else { dirty | aged }
}

/// The lowest state of a card that a collection of `generation` has to read.
fn threshold(generation: u8) -> u8 {
    if generation == 0 { DIRTY } else { AGED }
}

fn index(address: Address, shift: u32) -> usize {
    ((address - BASE) >> shift) as usize
}

fn touched(extent: Extent, shift: u32) -> std::ops::Range<usize> {
    index(extent.start, shift)..index(extent.end.align_up(1 << shift), shift)
}
