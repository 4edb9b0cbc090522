//! Plans a collection: cuts the condemned ranges into slides, and gives each its destination.

use super::bitmap::ones_of;
use super::extents::coalesce;
use super::forwarding::{Cutter, Slide, Slides};
use super::small_space::USEFUL_GAP;
use super::{Collection, Corruption, HEADER, Heap, OLDEST};
use crate::memory::{Address, Extent, Memory};

/// Under stress, survivors climb until the heap has spread this far, and then start again from the
/// bottom.
const STRESS_SPREAD: u64 = 8 << 20;

impl Heap {
    pub(super) fn forward(&self, slides: &Slides, object: Address) -> Address {
        slides.forward(&self.live, &self.summaries, object).address
    }

    pub(super) fn plan(
        &mut self,
        memory: &Memory,
        generation: u8,
        condemned: &[(Extent, u8)],
        pins: &[Address],
    ) -> Result<Slides, Corruption> {
        let mut ranges = condemned.to_vec();
        let slides_large = generation == OLDEST && self.compacts_large_once;
        if slides_large {
            ranges.push((self.large.space.spread(), OLDEST));
        }
        let mut slides = self.cut_at_pins(memory, &ranges, pins)?;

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
        if slides_large {
            room.push(self.large.space.spread());
        }
        self.assign_destinations(&mut slides, &room, pins, fresh);
        slides.free = self.subtract_destinations(&mut slides, &room);
        Ok(slides)
    }

    /// Each pinned object becomes a slide of its own, and so does what lies between two.
    fn cut_at_pins(
        &mut self,
        memory: &Memory,
        ranges: &[(Extent, u8)],
        pins: &[Address],
    ) -> Result<Slides, Corruption> {
        let mut cutter = Cutter::new(&self.live, &mut self.summaries);
        for &(extent, age) in ranges {
            let mut start = extent.start;
            let pins = &pins[pins.partition_point(|&pin| pin < extent.start)..];
            for &object in pins.iter().take_while(|&&pin| pin < extent.end) {
                let size = self.shapes.size_of(memory, object)?;
                let piece = Extent::sized(object - HEADER, size);
                if !Extent::new(start, extent.end).encloses(piece) {
                    return Err(Corruption::Size { object, size });
                }
                cutter.cut(Extent::new(start, piece.start), age);
                cutter.cut(piece, age);
                start = piece.end;
            }
            cutter.cut(Extent::new(start, extent.end), age);
        }
        Ok(cutter.finish())
    }

    /// Free memory that can take every small survivor, for a collection that has to move them all.
    fn fresh_room(&self, slides: &Slides, free: &[Extent]) -> Option<Address> {
        let small = slides
            .list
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
            let next = match &mut fresh {
                Some(fresh) if is_small => fresh,
                _ => &mut stretch.start,
            };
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
                let gap = Extent::new(start, slide.to.start);
                if gap.size() >= USEFUL_GAP {
                    free.push(gap);
                } else {
                    slide.padding = gap.size();
                }
                start = slide.to.end;
            }
            if start < stretch.end {
                free.push(Extent::new(start, stretch.end));
            }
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
    /// The counts of what moved are still zero.
    pub collection: Collection,
}

impl Plan<'_> {
    pub fn fate(&self, object: Address) -> Fate {
        if self.heap.map.collected().contains(object) && !self.heap.live.get(object) {
            return Fate::Dies;
        }
        let destination = self.heap.forward(self.slides, object);
        if destination == object {
            Fate::Stays
        } else {
            Fate::MovesTo(destination)
        }
    }

    /// The survivors that move, as old and new reference, in an order in which none overwrites
    /// another.
    pub fn moves(&self) -> impl Iterator<Item = (Address, Address)> {
        let moving = self
            .slides
            .list
            .iter()
            .filter(|slide| slide.from != slide.to);
        moving
            .flat_map(|slide| self.survivors_in(slide.from))
            .map(|object| (object, self.heap.forward(self.slides, object)))
            .filter(|(from, to)| from != to)
    }

    fn survivors_in(&self, extent: Extent) -> impl Iterator<Item = Address> {
        let live = &self.heap.live;
        self.heap
            .starts
            .words_in(extent)
            .flat_map(|(base, starts)| {
                let marks = live.word(live.word_index(base));
                ones_of(base, starts & marks)
            })
    }
}
