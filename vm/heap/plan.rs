//! Decides where each survivor goes, from the mark bits alone.
//!
//! This is the Compressor (Kermany and Petrank, 2006): a survivor's new address follows from the
//! number of marked bits below it, so no forwarding pointer is written. The departure is that the
//! heap is cut into slides, at each pin and each boundary between generations, and counting
//! restarts in each.

use super::bitmap::Bitmap;
use super::cards::Cards;
use super::extents::coalesce;
use super::small_space::USEFUL_GAP;
use super::{Collection, Corruption, HEADER, Heap, OLDEST};
use crate::memory::{Address, Extent, Memory};

/// Under stress, survivors climb until the heap has spread this far, and then start again from the
/// bottom.
const STRESS_SPREAD: u64 = 8 << 20;

/// For one word of mark bits: one more than the first slide that touches it, or zero, and the marks
/// before it.
pub type Block = [u32; 2];

/// A range whose survivors are packed together.
#[derive(Debug)]
pub struct Slide {
    pub from: Extent,
    pub to: Extent,
    /// Before the collection.
    pub generation: u8,
    /// Free bytes before `to` that are too few to allocate in.
    pub padding: u64,
    /// The marks before `from`.
    rank: u32,
}

#[derive(Default)]
pub struct Slides {
    list: Vec<Slide>,
    /// From the lowest slide to the highest.
    span: Extent,
    /// What will be free of the condemned ranges, the gaps beside them and the rest of the region,
    /// in order.
    pub free: Vec<Extent>,
    pub lost_to_pins: u64,
    /// Under stress, where the copied survivors end.
    pub end_of_copies: Option<Address>,
}

impl Slides {
    pub fn iter(&self) -> impl Iterator<Item = &Slide> {
        self.list.iter()
    }

    /// Where a marked object goes, and whether it will be in generation 1. Other addresses stay as
    /// they are.
    #[inline(always)]
    pub fn forward(&self, live: &Bitmap, blocks: &[Block], object: Address) -> (Address, bool) {
        if self.span.contains(object) {
            let [first, rank] = blocks[live.word_index(object)];
            let candidates = self
                .list
                .get((first as usize).wrapping_sub(1)..)
                .unwrap_or_default();
            if let Some(slide) = candidates.iter().find(|slide| object < slide.from.end)
                && slide.from.start <= object
            {
                let marks = (rank + live.count_below(object)).wrapping_sub(slide.rank);
                return (slide.to.start + 8 * u64::from(marks), slide.generation == 0);
            }
        }
        (object, false)
    }

    pub fn updater<'a>(
        &'a self,
        live: &'a Bitmap,
        blocks: &'a [Block],
        cards: &'a mut Cards,
    ) -> Updater<'a> {
        Updater {
            slides: self,
            live,
            blocks,
            cards,
        }
    }

    /// Leaves the block table as the next collection expects it.
    pub fn release(&self, live: &Bitmap, blocks: &mut [Block]) {
        for slide in &self.list {
            blocks[live.word_index(slide.from.start)..=live.word_index(slide.from.end)]
                .fill([0, 0]);
        }
    }
}

pub struct Updater<'a> {
    slides: &'a Slides,
    live: &'a Bitmap,
    blocks: &'a [Block],
    cards: &'a mut Cards,
}

impl Updater<'_> {
    /// Forwards the reference in `slot`. `old_slot` is where the slot will be, if that may be in
    /// generation 2.
    #[inline(always)]
    pub fn update(&mut self, memory: &mut Memory, slot: Address, old_slot: Option<Address>) {
        let (target, is_young) = self
            .slides
            .forward(self.live, self.blocks, memory.pointer(slot));
        memory.set_pointer(slot, target);
        if is_young && let Some(slot) = old_slot {
            self.cards.age(slot);
        }
    }
}

/// Cuts ranges into slides, in order of address, and fills in the block table as it goes.
struct Cutter<'a> {
    live: &'a Bitmap,
    blocks: &'a mut [Block],
    list: Vec<Slide>,
    next_word: usize,
    marks: u32,
}

impl Cutter<'_> {
    /// Adds a slide, packed at its own start for now.
    fn cut(&mut self, from: Extent, generation: u8) {
        if from.is_empty() {
            return;
        }
        let first = self.live.word_index(from.start);
        let last = self.live.word_index(from.end);
        for word in first.max(self.next_word)..=last {
            self.blocks[word] = [self.list.len() as u32 + 1, self.marks];
            self.marks += self.live.word(word).count_ones();
        }
        self.next_word = last + 1;
        let rank_of = |word: usize, address| self.blocks[word][1] + self.live.count_below(address);
        let rank = rank_of(first, from.start);
        let to = Extent::sized(from.start, 8 * u64::from(rank_of(last, from.end) - rank));
        self.list.push(Slide {
            from,
            to,
            generation,
            padding: 0,
            rank,
        });
    }
}

impl Heap {
    pub(super) fn forward(&self, slides: &Slides, object: Address) -> (Address, bool) {
        slides.forward(&self.live, &self.blocks, object)
    }

    pub(super) fn plan(
        &mut self,
        memory: &Memory,
        generation: u8,
        condemned: &[(Extent, u8)],
        pins: &[Address],
    ) -> Result<Slides, Corruption> {
        let large = (generation == OLDEST && self.compacts_large_once)
            .then(|| (self.large.space.spread(), OLDEST));
        let mut cutter = Cutter {
            live: &self.live,
            blocks: &mut self.blocks,
            list: Vec::new(),
            next_word: 0,
            marks: 0,
        };
        for &(extent, age) in condemned.iter().chain(&large) {
            let mut start = extent.start;
            let pins = &pins[pins.partition_point(|&pin| pin < extent.start)..];
            for &object in pins.iter().take_while(|&&pin| pin < extent.end) {
                let piece = Extent::sized(object - HEADER, self.shapes.size_of(memory, object)?);
                if !Extent::new(start, extent.end).encloses(piece) {
                    return Err(Corruption::Size {
                        object,
                        size: piece.size(),
                    });
                }
                cutter.cut(Extent::new(start, piece.start), age);
                cutter.cut(piece, age);
                start = piece.end;
            }
            cutter.cut(Extent::new(start, extent.end), age);
        }
        let list = cutter.list;
        let span = list
            .first()
            .zip(list.last())
            .map(|(first, last)| Extent::new(first.from.start, last.from.end));
        let mut slides = Slides {
            list,
            span: span.unwrap_or_default(),
            ..Slides::default()
        };

        let mut room: Vec<Extent> = condemned.iter().map(|&(extent, _)| extent).collect();
        // Survivors slide only into the gaps beside them, but under stress they may go to any.
        let mut free = if self.settings.stress {
            self.small.gaps.take_all()
        } else {
            self.small.gaps.take_touching(&room)
        };
        free.push(self.small.rest());
        let fresh = if self.settings.stress {
            self.fresh_room(&slides, &free)
        } else {
            None
        };
        room.extend(free);
        coalesce(&mut room);
        room.extend(large.map(|(extent, _)| extent));
        self.assign_destinations(&mut slides, &room, pins, fresh);
        slides.free = self.subtract_destinations(&mut slides, &room);
        Ok(slides)
    }

    /// Free memory that can take every small survivor, for a collection that has to move them all.
    fn fresh_room(&self, slides: &Slides, free: &[Extent]) -> Option<Address> {
        let small = slides
            .iter()
            .filter(|slide| self.map.small.contains(slide.from.start));
        let needed = small.map(|slide| slide.to.size()).sum::<u64>() + USEFUL_GAP;
        let cursor = self.small.bump.next;
        let has_climbed_enough = cursor - self.map.small.start > STRESS_SPREAD.max(2 * needed);
        let mut candidates: Vec<Extent> = free
            .iter()
            .copied()
            .filter(|free| free.size() >= needed)
            .collect();
        candidates.sort_by_key(|free| !has_climbed_enough && free.start < cursor);
        candidates.first().map(|free| free.start)
    }

    /// Packs each slide after the one before, within the stretch of `room` that it is in, or else
    /// from `fresh` on.
    fn assign_destinations(
        &self,
        slides: &mut Slides,
        room: &[Extent],
        pins: &[Address],
        mut fresh: Option<Address>,
    ) {
        let mut stretches = room.iter();
        let mut pins = pins.iter().peekable();
        let mut stretch = Extent::default();
        for slide in &mut slides.list {
            if slide.from.start >= stretch.end {
                stretch = stretches
                    .find(|stretch| slide.from.start < stretch.end)
                    .copied()
                    .unwrap_or(slide.from);
            }
            while pins.next_if(|&&pin| pin < slide.from.start).is_some() {}
            if pins.peek() == Some(&&(slide.from.start + HEADER)) {
                slides.lost_to_pins += slide.from.start - stretch.start;
                stretch.start = slide.from.end;
                continue;
            }
            let is_small = self.map.small.contains(slide.from.start);
            let next = fresh
                .as_mut()
                .filter(|_| is_small)
                .unwrap_or(&mut stretch.start);
            slide.to = Extent::sized(*next, slide.to.size());
            *next = slide.to.end;
        }
        slides.end_of_copies = fresh;
    }

    /// What is left of the small object heap's `room`. A scrap before a slide becomes that slide's
    /// padding.
    fn subtract_destinations(&self, slides: &mut Slides, room: &[Extent]) -> Vec<Extent> {
        let mut taken: Vec<&mut Slide> = slides
            .list
            .iter_mut()
            .filter(|slide| !slide.to.is_empty())
            .collect();
        taken.sort_by_key(|slide| slide.to.start);
        let mut taken = taken.into_iter().peekable();
        let mut free = Vec::new();
        for stretch in room
            .iter()
            .filter(|stretch| self.map.small.contains(stretch.start))
        {
            let mut start = stretch.start;
            while let Some(slide) = taken.next_if(|slide| slide.to.start < stretch.end) {
                match Extent::new(start, slide.to.start) {
                    gap if gap.size() >= USEFUL_GAP => free.push(gap),
                    scrap => slide.padding = scrap.size(),
                }
                start = slide.to.end;
            }
            free.extend(Some(Extent::new(start, stretch.end)).filter(|rest| !rest.is_empty()));
        }
        free
    }
}

/// What a collection is about to do to an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stays,
    MovesTo(Address),
    Dies,
}

/// A collection that has been worked out, and not yet carried out.
pub struct Plan<'a> {
    pub heap: &'a Heap,
    pub memory: &'a Memory,
    pub(super) slides: &'a Slides,
    /// The pinned objects among those collected, in order.
    pub pins: &'a [Address],
    /// The counts of what moved are still zero.
    pub collection: Collection,
}

impl Plan<'_> {
    pub fn fate(&self, object: Address) -> Fate {
        if self.heap.map.collected().contains(object) && !self.heap.live.get(object) {
            return Fate::Dies;
        }
        match self.heap.forward(self.slides, object).0 {
            new if new == object => Fate::Stays,
            new => Fate::MovesTo(new),
        }
    }

    /// The survivors that move, as old and new reference, in an order in which none overwrites
    /// another.
    pub fn moves(&self) -> impl Iterator<Item = (Address, Address)> {
        let objects = self
            .slides
            .iter()
            .filter(|slide| slide.from != slide.to)
            .flat_map(|slide| {
                let words = self.heap.starts.words_in(slide.from);
                let live = &self.heap.live;
                words.flat_map(|(base, word)| {
                    super::bitmap::ones_of(base, word & live.word(live.word_index(base)))
                })
            });
        objects
            .map(|object| (object, self.heap.forward(self.slides, object).0))
            .filter(|(from, to)| from != to)
    }
}
