//! The history of each word of guest memory. Only the pages that have any cost memory, and words
//! that were used alike share one.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::deed::Deed;
use crate::memory::{Address, Extent};

const WORD: u64 = 8;
const WORDS_PER_PAGE: usize = 512;
const PAGE: u64 = WORD * WORDS_PER_PAGE as u64;

/// Oldest first. No two writes in it cover the same byte.
pub type Deeds = SmallVec<[Deed; 2]>;
pub type History = Option<Arc<Deeds>>;

#[derive(Default)]
pub struct Histories(FxHashMap<Address, Box<[History; WORDS_PER_PAGE]>>);

/// A word that an extent reaches, with a bit for each of its bytes that the extent covers.
#[derive(Clone, Copy)]
pub struct Word {
    pub start: Address,
    pub bytes: u8,
}

impl Word {
    fn index(self) -> usize {
        (self.start.0 % PAGE / WORD) as usize
    }
}

/// The part of the extent in each page, with the page's start.
fn pages_of(extent: Extent) -> impl Iterator<Item = (Address, Extent)> {
    let starts = (extent.start.align_down(PAGE).0..extent.end.0).step_by(PAGE as usize);
    starts.map(Address).map(move |page| {
        (
            page,
            Extent::new(extent.start.max(page), extent.end.min(page + PAGE)),
        )
    })
}

fn words_of(extent: Extent) -> impl Iterator<Item = Word> {
    let starts = (extent.start.align_down(WORD).0..extent.end.0).step_by(WORD as usize);
    starts.map(Address).map(move |start| {
        let before = extent.start.max(start) - start;
        let after = start + WORD - extent.end.min(start + WORD);
        let bytes = u8::MAX << before & u8::MAX >> after;
        Word { start, bytes }
    })
}

impl Histories {
    /// The words of the extent that have a history.
    #[inline]
    pub fn within(&self, extent: Extent) -> impl Iterator<Item = (Word, &Arc<Deeds>)> {
        let pages = pages_of(extent).filter_map(|(page, part)| Some((self.0.get(&page)?, part)));
        pages.flat_map(|(page, part)| {
            words_of(part).filter_map(|word| Some((word, page[word.index()].as_ref()?)))
        })
    }

    #[inline]
    pub fn change(&mut self, extent: Extent, mut visit: impl FnMut(Word, &mut History)) {
        for (start, part) in pages_of(extent) {
            let blank = || Box::new([const { None }; WORDS_PER_PAGE]);
            let page = self.0.entry(start).or_insert_with(blank);
            for word in words_of(part) {
                visit(word, &mut page[word.index()]);
            }
        }
    }

    /// Clears each word that the extent reaches, and hands over the histories.
    pub fn take(&mut self, extent: Extent, mut visit: impl FnMut(Address, Arc<Deeds>)) {
        for (start, part) in pages_of(extent) {
            let Some(page) = self.0.get_mut(&start) else {
                continue;
            };
            for word in words_of(part) {
                if let Some(deeds) = page[word.index()].take() {
                    visit(word.start, deeds);
                }
            }
            if part.size() == PAGE {
                self.0.remove(&start);
            }
        }
    }

    pub fn put(&mut self, word: Address, deeds: Arc<Deeds>) {
        self.change(Extent::sized(word, WORD), |_, history| {
            *history = Some(deeds.clone())
        });
    }
}
