//! One bit for every 8 bytes of a region.

use crate::memory::{Address, Extent, ReserveError, Table};

/// The bytes that one word of bits stands for.
pub const WORD_BYTES: u64 = 512;

pub struct Bitmap {
    origin: Address,
    words: Table<u64>,
}

impl Bitmap {
    pub fn new(region: Extent) -> Result<Self, ReserveError> {
        Ok(Self {
            origin: region.start,
            words: Table::new(region.size() / WORD_BYTES + 2)?,
        })
    }

    pub fn words_mut(&mut self) -> &mut [u64] {
        &mut self.words
    }

    #[inline(always)]
    pub fn word_index(&self, address: Address) -> usize {
        ((address - self.origin) / WORD_BYTES) as usize
    }

    /// The address that bit 0 of a word stands for.
    #[inline(always)]
    fn base_of(&self, index: usize) -> Address {
        self.origin + index as u64 * WORD_BYTES
    }

    #[inline(always)]
    pub fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    #[inline(always)]
    pub fn get(&self, address: Address) -> bool {
        self.words[self.word_index(address)] & bit(address) != 0
    }

    #[inline(always)]
    pub fn set(&mut self, address: Address) {
        let index = self.word_index(address);
        self.words[index] |= bit(address);
    }

    #[inline(always)]
    pub fn unset(&mut self, address: Address) {
        let index = self.word_index(address);
        self.words[index] &= !bit(address);
    }

    #[inline(always)]
    pub fn fill(&mut self, extent: Extent) {
        self.paint(extent, |word, mask| *word |= mask, u64::MAX);
    }

    #[inline(always)]
    pub fn clear(&mut self, extent: Extent) {
        self.paint(extent, |word, mask| *word &= !mask, 0);
    }

    #[inline(always)]
    fn paint(&mut self, extent: Extent, paint_edge: impl Fn(&mut u64, u64), middle: u64) {
        let first = self.word_index(extent.start);
        let last = self.word_index(extent.end);
        let head = !below(extent.start);
        let tail = below(extent.end);
        let words = &mut *self.words;
        if first == last {
            paint_edge(&mut words[first], head & tail);
        } else {
            paint_edge(&mut words[first], head);
            // A small object has no middle, and even an empty fill is a call.
            if first + 1 < last {
                words[first + 1..last].fill(middle);
            }
            paint_edge(&mut words[last], tail);
        }
    }

    /// Clears the bits of an extent that lies within one word, and returns them.
    #[inline(always)]
    pub fn take(&mut self, part: Extent) -> u64 {
        let index = self.word_index(part.start);
        let low_ones = u64::MAX >> (64 - part.size() / 8);
        let mask = low_ones << (part.start.0 / 8 % 64);
        let taken = self.words[index] & mask;
        self.words[index] ^= taken;
        taken
    }

    /// The longest stretches of `extent` whose bits are all set.
    #[inline(always)]
    pub fn runs(&self, mut extent: Extent) -> impl Iterator<Item = Extent> {
        std::iter::from_fn(move || {
            let start = self.skip(extent, 0);
            extent.start = self.skip(Extent::new(start, extent.end), u64::MAX);
            (start < extent.end).then_some(Extent::new(start, extent.start))
        })
    }

    /// The first address in `extent` whose bit is not as in `pattern`, or else the end.
    #[inline(always)]
    fn skip(&self, extent: Extent, pattern: u64) -> Address {
        let mut index = self.word_index(extent.start);
        let last = self.word_index(extent.end);
        let mut word = (self.words[index] ^ pattern) & !below(extent.start);
        while word == 0 && index < last {
            index += 1;
            word = self.words[index] ^ pattern;
        }
        let found = self.base_of(index) + 8 * u64::from(word.trailing_zeros());
        found.min(extent.end)
    }

    /// How many bits are set before `address` in its own word.
    #[inline(always)]
    pub fn count_below(&self, address: Address) -> u32 {
        (self.words[self.word_index(address)] & below(address)).count_ones()
    }

    /// The words that `extent` touches, each cut to the extent, with the address of its bit 0.
    #[inline(always)]
    pub fn words_in(&self, extent: Extent) -> impl DoubleEndedIterator<Item = (Address, u64)> {
        let end = extent.end.align_up(8);
        let first = self.word_index(extent.start);
        let last = self.word_index(end);
        let head = !below(extent.start);
        let tail = below(end);
        self.words[first..last + 1]
            .iter()
            .enumerate()
            .map(move |(number, &word)| {
                let index = first + number;
                let mut word = word;
                if index == first {
                    word &= head;
                }
                if index == last {
                    word &= tail;
                }
                (self.base_of(index), word)
            })
    }

    pub fn ones(&self, extent: Extent) -> impl Iterator<Item = Address> {
        self.words_in(extent)
            .flat_map(|(base, word)| ones_of(base, word))
    }

    pub fn first_in(&self, extent: Extent) -> Option<Address> {
        let (base, word) = self.words_in(extent).find(|&(_, word)| word != 0)?;
        Some(base + 8 * u64::from(word.trailing_zeros()))
    }

    pub fn last_in(&self, extent: Extent) -> Option<Address> {
        let (base, word) = self.words_in(extent).rfind(|&(_, word)| word != 0)?;
        Some(base + 8 * u64::from(word.ilog2()))
    }
}

/// The addresses of a word's set bits.
#[inline(always)]
pub fn ones_of(base: Address, mut word: u64) -> impl Iterator<Item = Address> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| base + 8 * u64::from(word.trailing_zeros()));
        word &= word.wrapping_sub(1);
        lowest
    })
}

#[inline(always)]
fn bit(address: Address) -> u64 {
    1 << (address.0 / 8 % 64)
}

/// The bits of its word that come before the bit of `address`.
#[inline(always)]
fn below(address: Address) -> u64 {
    bit(address) - 1
}
