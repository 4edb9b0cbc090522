//! Works out where a survivor goes, from the mark bits alone.
//!
//! This is the Compressor (Kermany and Petrank, 2006): a survivor's new address follows from the
//! number of marked bits below it, so no forwarding pointer is written. The departure is that the
//! heap is cut into slides, at each pin and each boundary between generations, and counting
//! restarts in each.

use bytemuck::{Pod, Zeroable};

use super::bitmap::Bitmap;
use super::cards::Cards;
use crate::memory::{Address, Extent, Memory};

/// What is known of one word of mark bits. Between collections it is all zeros.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct WordSummary {
    /// The first slide that touches the word, counted from 1 so that a zeroed table names none.
    slide_number: u32,
    marks_before: u32,
}

impl WordSummary {
    /// The slides from the first that touches the word, if any does.
    #[inline(always)]
    fn slides(self, all: &[Slide]) -> &[Slide] {
        let first = (self.slide_number as usize).wrapping_sub(1);
        all.get(first..).unwrap_or_default()
    }
}

/// A range whose survivors are packed together.
#[derive(Debug)]
pub struct Slide {
    pub from: Extent,
    pub to: Extent,
    /// The survivors' generation before the collection.
    pub generation: u8,
    /// Free bytes before `to` that are too few to allocate in.
    pub padding: u64,
    marks_before: u32,
}

#[derive(Default)]
pub struct Slides {
    /// In order of address.
    pub list: Vec<Slide>,
    /// From the lowest slide to the highest.
    hull: Extent,
    /// What will be free of the condemned ranges, the gaps beside them and the rest of the region,
    /// in order.
    pub free: Vec<Extent>,
    pub lost_to_pins: u64,
    /// Under stress, where the copied survivors end.
    pub end_of_copies: Option<Address>,
}

#[derive(Clone, Copy)]
pub struct Destination {
    pub address: Address,
    /// The object will be in generation 1, so a slot of generation 2 that refers to it needs a
    /// card.
    pub is_young: bool,
}

impl Slides {
    /// Where a marked object goes. Other addresses stay as they are.
    #[inline(always)]
    pub fn forward(
        &self,
        live: &Bitmap,
        summaries: &[WordSummary],
        object: Address,
    ) -> Destination {
        if self.hull.contains(object) {
            let summary = summaries[live.word_index(object)];
            let candidates = summary.slides(&self.list);
            if let Some(slide) = candidates.iter().find(|slide| object < slide.from.end)
                && slide.from.start <= object
            {
                let marks_before = summary.marks_before + live.count_below(object);
                let words = marks_before.wrapping_sub(slide.marks_before);
                return Destination {
                    address: slide.to.start + 8 * u64::from(words),
                    is_young: slide.generation == 0,
                };
            }
        }
        Destination {
            address: object,
            is_young: false,
        }
    }

    pub fn updater<'a>(
        &'a self,
        live: &'a Bitmap,
        summaries: &'a [WordSummary],
        cards: &'a mut Cards,
    ) -> Updater<'a> {
        Updater {
            slides: self,
            live,
            summaries,
            cards,
        }
    }

    /// Zeroes the summaries, as the next collection expects them.
    pub fn clear_summaries(&self, live: &Bitmap, summaries: &mut [WordSummary]) {
        for slide in &self.list {
            let words = live.word_index(slide.from.start)..=live.word_index(slide.from.end);
            summaries[words].fill(WordSummary::zeroed());
        }
    }
}

/// Makes references point to where their objects are going.
pub struct Updater<'a> {
    slides: &'a Slides,
    live: &'a Bitmap,
    summaries: &'a [WordSummary],
    cards: &'a mut Cards,
}

impl Updater<'_> {
    /// Forwards the reference in `slot`. `old_slot` is where the slot will be, if that may be in
    /// generation 2.
    #[inline(always)]
    pub fn update(&mut self, memory: &mut Memory, slot: Address, old_slot: Option<Address>) {
        let target = memory.pointer(slot);
        let destination = self.slides.forward(self.live, self.summaries, target);
        memory.set_pointer(slot, destination.address);
        if destination.is_young
            && let Some(slot) = old_slot
        {
            self.cards.age(slot);
        }
    }
}

/// Cuts ranges into slides, in order of address, and fills in the summaries as it goes.
pub struct Cutter<'a> {
    live: &'a Bitmap,
    summaries: &'a mut [WordSummary],
    list: Vec<Slide>,
    next_word: usize,
    marks: u32,
}

impl<'a> Cutter<'a> {
    pub fn new(live: &'a Bitmap, summaries: &'a mut [WordSummary]) -> Self {
        Self {
            live,
            summaries,
            list: Vec::new(),
            next_word: 0,
            marks: 0,
        }
    }

    /// Adds a slide, packed at its own start for now.
    pub fn cut(&mut self, from: Extent, generation: u8) {
        if from.is_empty() {
            return;
        }
        let first = self.live.word_index(from.start);
        let last = self.live.word_index(from.end);
        for word in first.max(self.next_word)..=last {
            self.summaries[word] = WordSummary {
                slide_number: self.list.len() as u32 + 1,
                marks_before: self.marks,
            };
            self.marks += self.live.word(word).count_ones();
        }
        self.next_word = last + 1;
        let marks_before = self.marks_before(from.start);
        let live_words = self.marks_before(from.end) - marks_before;
        let to = Extent::sized(from.start, 8 * u64::from(live_words));
        self.list.push(Slide {
            from,
            to,
            generation,
            padding: 0,
            marks_before,
        });
    }

    fn marks_before(&self, address: Address) -> u32 {
        let summary = self.summaries[self.live.word_index(address)];
        summary.marks_before + self.live.count_below(address)
    }

    pub fn finish(self) -> Slides {
        let hull = match (self.list.first(), self.list.last()) {
            (Some(first), Some(last)) => Extent::new(first.from.start, last.from.end),
            _ => Extent::default(),
        };
        Slides {
            list: self.list,
            hull,
            ..Slides::default()
        }
    }
}
