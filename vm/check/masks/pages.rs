//! The masks of guest memory. A page that is all written, or all unwritten for one reason, takes no
//! more than its entry in the directory.

use smallvec::SmallVec;

use crate::memory::{Address, BASE, Extent, ReserveError, Table};

const PAGE: u64 = 1024;
const WORDS: usize = PAGE as usize / 8;
const WRITTEN: u32 = 0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct OriginId(pub u32);

/// Bytes that all have the same mask, which is not zero.
#[derive(Clone, Copy)]
pub struct Run {
    pub offset: u64,
    pub size: u64,
    pub mask: u8,
    pub origin: OriginId,
}

pub type Runs = SmallVec<[Run; 4]>;

#[derive(Clone, Copy)]
enum Page {
    Written,
    Unwritten(OriginId),
    /// With the index of its details.
    Mixed(usize),
}

struct Details {
    /// With room to read a word at the last byte.
    masks: [u8; PAGE as usize + 8],
    origins: [OriginId; WORDS],
    /// How many of the masks are not zero.
    count: usize,
}

pub struct Pages {
    directory: Table<u32>,
    details: Vec<Details>,
    /// Their masks are all zero.
    vacant: Vec<usize>,
    has_had_any: bool,
}

#[inline(always)]
fn number_of(address: Address) -> usize {
    ((address - BASE) / PAGE) as usize
}

fn offset_of(address: Address) -> usize {
    ((address - BASE) % PAGE) as usize
}

/// The parts of the extent that each lie in one page.
fn pieces(extent: Extent) -> impl Iterator<Item = Extent> {
    let mut start = extent.start;
    std::iter::from_fn(move || {
        let end = extent.end.min(start + (PAGE - offset_of(start) as u64));
        (start < end).then(|| Extent::new(std::mem::replace(&mut start, end), end))
    })
}

impl Pages {
    pub fn new(all: Extent) -> Result<Self, ReserveError> {
        Ok(Self {
            directory: Table::new(all.size().div_ceil(PAGE))?,
            details: Vec::new(),
            vacant: Vec::new(),
            has_had_any: false,
        })
    }

    #[inline(always)]
    fn entry(&self, address: Address) -> u32 {
        let (entries, number) = (&*self.directory, number_of(address));
        if number < entries.len() {
            entries[number]
        } else {
            WRITTEN
        }
    }

    #[inline(always)]
    fn page(&self, address: Address) -> Page {
        match self.entry(address) {
            WRITTEN => Page::Written,
            entry if entry % 2 == 1 => Page::Unwritten(OriginId(entry / 2)),
            entry => Page::Mixed(entry as usize / 2 - 1),
        }
    }

    fn set_page(&mut self, address: Address, page: Page) {
        if let Some(entry) = self.directory.get_mut(number_of(address)) {
            *entry = match page {
                Page::Written => WRITTEN,
                Page::Unwritten(origin) => 2 * origin.0 + 1,
                Page::Mixed(index) => 2 * (index as u32 + 1),
            };
        }
    }

    /// True only if every mask there is zero.
    #[inline(always)]
    pub fn are_plainly_written(&self, start: Address, size: u64) -> bool {
        let entries = self.entry(start) | self.entry(start + size.saturating_sub(1));
        entries == WRITTEN && (size <= PAGE || !self.has_had_any)
    }

    /// The mask of up to 8 bytes.
    #[inline]
    pub fn read(&self, start: Address, size: u64) -> u64 {
        let offset = offset_of(start);
        let in_page = size.min(PAGE - offset as u64);
        let word = match self.page(start) {
            Page::Written => 0,
            Page::Unwritten(_) => u64::MAX,
            Page::Mixed(index) => {
                bytemuck::pod_read_unaligned::<u64>(&self.details[index].masks[offset..offset + 8])
                    .to_le()
            }
        };
        let mask = word & u64::MAX.unbounded_shr(64 - 8 * in_page as u32);
        if in_page == size {
            return mask;
        }
        mask | self.read(start + in_page, size - in_page) << (8 * in_page)
    }

    /// For a byte whose mask is not zero.
    pub fn origin_at(&self, address: Address) -> OriginId {
        match self.page(address) {
            Page::Written => OriginId::default(),
            Page::Unwritten(origin) => origin,
            Page::Mixed(index) => self.details[index].origins[offset_of(address) / 8],
        }
    }

    /// Gives each byte this mask. The extent must lie in guest memory.
    pub fn fill(&mut self, extent: Extent, mask: u8, origin: OriginId) {
        self.has_had_any |= mask != 0;
        if !self.has_had_any {
            return;
        }
        for piece in pieces(extent) {
            let page = self.page(piece.start);
            let is_uniform = piece.size() == PAGE && matches!(mask, 0 | u8::MAX);
            match page {
                Page::Written if mask == 0 => {}
                Page::Written | Page::Unwritten(_) if is_uniform => {
                    let page = if mask == 0 {
                        Page::Written
                    } else {
                        Page::Unwritten(origin)
                    };
                    self.set_page(piece.start, page);
                }
                _ => self.fill_in_detail(piece, page, mask, origin),
            }
        }
    }

    fn fill_in_detail(&mut self, piece: Extent, page: Page, mask: u8, origin: OriginId) {
        let index = self.details_for(piece.start, page);
        let details = &mut self.details[index];
        let from = offset_of(piece.start);
        let to = from + piece.size() as usize;
        let masks = &mut details.masks[from..to];
        let old_count = masks.iter().filter(|&&old| old != 0).count();
        masks.fill(mask);
        details.count -= old_count;
        if mask != 0 {
            details.count += to - from;
            details.origins[from / 8..to.div_ceil(8)].fill(origin);
        } else if details.count == 0 {
            self.vacant.push(index);
            self.set_page(piece.start, Page::Written);
        }
    }

    fn details_for(&mut self, address: Address, page: Page) -> usize {
        if let Page::Mixed(index) = page {
            return index;
        }
        let index = self.vacant.pop().unwrap_or(self.details.len());
        if index == self.details.len() {
            self.details.push(Details {
                masks: [0; _],
                origins: [OriginId::default(); _],
                count: 0,
            });
        }
        if let Page::Unwritten(origin) = page {
            let details = &mut self.details[index];
            details.masks[..PAGE as usize].fill(u8::MAX);
            details.origins.fill(origin);
            details.count = PAGE as usize;
        }
        self.set_page(address, Page::Mixed(index));
        index
    }

    /// The first byte whose mask is not zero. The extent must lie in guest memory.
    pub fn first_unwritten(&self, extent: Extent) -> Option<Address> {
        if !self.has_had_any {
            return None;
        }
        pieces(extent).find_map(|piece| match self.page(piece.start) {
            Page::Written => None,
            Page::Unwritten(_) => Some(piece.start),
            Page::Mixed(index) => {
                let masks =
                    &self.details[index].masks[offset_of(piece.start)..][..piece.size() as usize];
                let position = masks.iter().position(|&mask| mask != 0)?;
                Some(piece.start + position as u64)
            }
        })
    }

    /// All that is unwritten in the extent, which must lie in guest memory.
    pub fn runs_in(&self, extent: Extent) -> Runs {
        let mut runs = Runs::new();
        let Some(first) = self.first_unwritten(extent) else {
            return runs;
        };
        let mut add = |start: Address, size: u64, mask: u8, origin: OriginId| {
            let offset = start - extent.start;
            match runs.last_mut() {
                Some(last)
                    if (last.offset + last.size, last.mask, last.origin)
                        == (offset, mask, origin) =>
                {
                    last.size += size
                }
                _ => runs.push(Run {
                    offset,
                    size,
                    mask,
                    origin,
                }),
            }
        };
        for piece in pieces(Extent::new(first, extent.end)) {
            match self.page(piece.start) {
                Page::Written => {}
                Page::Unwritten(origin) => add(piece.start, piece.size(), u8::MAX, origin),
                Page::Mixed(index) => {
                    let Details { masks, origins, .. } = &self.details[index];
                    for (step, offset) in (0..piece.size()).zip(offset_of(piece.start)..) {
                        if masks[offset] != 0 {
                            add(piece.start + step, 1, masks[offset], origins[offset / 8]);
                        }
                    }
                }
            }
        }
        runs
    }

    /// Makes the runs all that is unwritten in the extent.
    pub fn replace(&mut self, extent: Extent, runs: &[Run]) {
        self.fill(extent, 0, OriginId::default());
        for run in runs
            .iter()
            .filter(|run| run.offset + run.size <= extent.size())
        {
            self.fill(
                Extent::sized(extent.start + run.offset, run.size),
                run.mask,
                run.origin,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_agree_with_a_mask_for_each_byte() {
        const SIZE: u64 = 4 * PAGE;
        let mut random = fastrand::Rng::with_seed(1);
        let mut pages = Pages::new(Extent::sized(BASE, SIZE)).unwrap();
        let mut model = vec![0u8; SIZE as usize];
        for _ in 0..5000 {
            let most = random.choice([8, 100, 2 * PAGE]).unwrap();
            let size = random.u64(1..=most);
            let [from, to] = [(); 2].map(|()| random.u64(..=SIZE - size));
            let range = from as usize..(from + size) as usize;
            let source = Extent::sized(BASE + from, size);
            if random.bool() {
                let mask = random.choice([0, 0, 0x0F, 0xFF]).unwrap();
                pages.fill(source, mask, OriginId(random.u32(..3)));
                model[range].fill(mask);
            } else {
                let runs = pages.runs_in(source);
                pages.replace(Extent::sized(BASE + to, size), &runs);
                model.copy_within(range, to as usize);
            }
            let at = random.usize(..model.len() - 8);
            let word = u64::from_le_bytes(model[at..at + 8].try_into().unwrap());
            assert_eq!(pages.read(BASE + at as u64, 8), word);
        }
        pages.fill(Extent::sized(BASE, SIZE), 0, OriginId(0));
        assert_eq!(pages.vacant.len(), pages.details.len());
    }
}
