//! Hands out pieces of a region that stay where they are, best fit first.

use std::collections::{BTreeMap, BTreeSet};

use super::{Address, Extent};

/// The record of what is free is in the host, where the guest cannot overwrite it.
pub struct FreeList {
    region: Extent,
    /// Everything from here up is free, and no hole touches it.
    top: Address,
    hole_ends: BTreeMap<Address, Address>,
    holes_by_size: BTreeSet<(u64, Address)>,
    in_use: u64,
}

impl FreeList {
    pub fn new(region: Extent) -> Self {
        Self {
            region,
            top: region.start,
            hole_ends: BTreeMap::new(),
            holes_by_size: BTreeSet::new(),
            in_use: 0,
        }
    }

    pub fn in_use(&self) -> u64 {
        self.in_use
    }

    /// From the region's start to the end of the highest piece.
    pub fn spread(&self) -> Extent {
        Extent::new(self.region.start, self.top)
    }

    /// Returns where the piece starts. `granule` is the alignment that every size, and so every
    /// hole, already has.
    #[inline]
    pub fn take(&mut self, size: u64, alignment: u64, granule: u64) -> Option<Address> {
        let padded = size.checked_add(alignment.saturating_sub(granule))?;
        let source = match self.holes_by_size.range((padded, Address::NULL)..).next() {
            Some(&(hole_size, start)) => self.remove_hole(Extent::sized(start, hole_size)),
            None if padded <= self.region.end - self.top => {
                self.top += padded;
                Extent::new(self.top - padded, self.top)
            }
            None => return None,
        };
        let piece = Extent::sized(source.start.align_up(alignment), size);
        self.add_hole(Extent::new(source.start, piece.start));
        self.add_hole(Extent::new(piece.end, source.end));
        self.in_use += size;
        Some(piece.start)
    }

    pub fn give_back(&mut self, piece: Extent) {
        self.in_use -= piece.size();
        self.add_hole(piece);
    }

    /// Starts again with just these pieces, which are in order of address.
    pub fn reset(&mut self, pieces: impl IntoIterator<Item = Extent>) {
        *self = Self::new(self.region);
        for piece in pieces {
            let hole = Extent::new(self.top, piece.start);
            self.top = piece.end;
            self.in_use += piece.size();
            self.add_hole(hole);
        }
    }

    #[inline]
    fn add_hole(&mut self, hole: Extent) {
        if !hole.is_empty() {
            self.merge_hole(hole);
        }
    }

    fn merge_hole(&mut self, mut hole: Extent) {
        if let Some((&start, &end)) = self.hole_ends.range(..hole.start).next_back()
            && end == hole.start
        {
            hole.start = self.remove_hole(Extent::new(start, end)).start;
        }
        if let Some(&end) = self.hole_ends.get(&hole.end) {
            hole.end = self.remove_hole(Extent::new(hole.end, end)).end;
        }
        if hole.end == self.top {
            self.top = hole.start;
        } else {
            self.hole_ends.insert(hole.start, hole.end);
            self.holes_by_size.insert((hole.size(), hole.start));
        }
    }

    fn remove_hole(&mut self, hole: Extent) -> Extent {
        self.hole_ends.remove(&hole.start);
        self.holes_by_size.remove(&(hole.size(), hole.start));
        hole
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_never_overlap_and_all_holes_merge_again() {
        let region = Extent::sized(Address(0x1000), 1 << 20);
        let mut list = FreeList::new(region);
        let mut random = fastrand::Rng::with_seed(1);
        let mut pieces: Vec<Extent> = Vec::new();
        for _ in 0..5000 {
            if pieces.len() > 100 {
                list.give_back(pieces.swap_remove(random.usize(..pieces.len())));
            }
            let alignment = 8 << random.u32(..6);
            let size = 8 * random.u64(1..100);
            let piece = Extent::sized(list.take(size, alignment, 8).unwrap(), size);
            assert!(piece.start.is_aligned(alignment) && region.encloses(piece));
            assert!(pieces.iter().all(|other| !other.overlaps(piece)));
            pieces.push(piece);
        }
        for piece in pieces {
            list.give_back(piece);
        }
        assert_eq!(list.take(region.size(), 8, 8), Some(region.start));
        assert_eq!(list.take(8, 8, 8), None);
    }
}
