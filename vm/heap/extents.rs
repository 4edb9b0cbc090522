//! Sets of address ranges, in which the cost of a change does not grow with the rest of the set.

use std::collections::BTreeMap;

use crate::memory::{Address, Extent};

/// Disjoint extents, none of them empty.
#[derive(Default)]
pub struct ExtentSet {
    /// From each extent's end to its start.
    starts: BTreeMap<Address, Address>,
}

fn extent_of((&end, &start): (&Address, &Address)) -> Extent {
    Extent::new(start, end)
}

impl ExtentSet {
    pub fn len(&self) -> usize {
        self.starts.len()
    }

    /// In order of address.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Extent> {
        self.starts.iter().map(extent_of)
    }

    /// The extents that end above `address`, in order.
    pub fn above(&self, address: Address) -> impl Iterator<Item = Extent> {
        self.starts.range(address + 1..).map(extent_of)
    }

    pub fn contains(&self, address: Address) -> bool {
        self.above(address)
            .next()
            .is_some_and(|extent| extent.contains(address))
    }

    pub fn clear(&mut self) {
        self.starts.clear();
    }

    /// Adds an extent, joined with those that it touches.
    fn insert(&mut self, mut extent: Extent) {
        if let Some(before) = self.remove_ending_at(extent.start) {
            extent.start = before.start;
        }
        if let Some(after) = self.remove_starting_at(extent.end) {
            extent.end = after.end;
        }
        self.starts.insert(extent.end, extent.start);
    }

    pub fn insert_all(&mut self, mut extents: Vec<Extent>) {
        // Where the new extents are many, building the whole tree anew is cheaper.
        let is_rebuilt = self.len() <= 4 * extents.len();
        if is_rebuilt {
            extents.extend(self.iter());
        }
        coalesce(&mut extents);
        if is_rebuilt {
            self.starts = extents
                .into_iter()
                .map(|extent| (extent.end, extent.start))
                .collect();
        } else {
            for extent in extents {
                self.insert(extent);
            }
        }
    }

    /// Makes the extent that ends at `end` start later, and returns by how much.
    pub fn move_start(&mut self, start: Address, end: Address) -> u64 {
        let old = match self.starts.get_mut(&end) {
            Some(old) if start < end => std::mem::replace(old, start),
            _ => self.starts.remove(&end).unwrap_or(start),
        };
        start - old
    }

    pub fn remove_ending_at(&mut self, end: Address) -> Option<Extent> {
        self.starts
            .remove(&end)
            .map(|start| Extent::new(start, end))
    }

    pub fn remove_starting_at(&mut self, start: Address) -> Option<Extent> {
        let next = self.above(start).next()?;
        if next.start == start {
            self.remove_ending_at(next.end)
        } else {
            None
        }
    }
}

/// Sorts the extents, and joins those that touch.
pub fn coalesce(extents: &mut Vec<Extent>) {
    extents.sort();
    extents.dedup_by(|next, kept| {
        let touches = kept.end == next.start;
        if touches {
            kept.end = next.end;
        }
        touches
    });
}
