//! Finds what is alive: from the roots, the remembered cards, the handles and the finalization queue.

use std::collections::VecDeque;

use super::bitmap::Bitmap;
use super::{Corruption, HEADER, HandleKind, Heap, OLDEST, Root, RootKind, Shapes};
use crate::memory::{Address, Extent, Memory};

/// How many objects are being fetched from memory while an earlier one is scanned.
const PREFETCH_DEPTH: usize = 8;

#[derive(Default)]
pub struct Marked {
    /// The slots of roots that lead to condemned objects, each with the object and how far into it it points.
    pub roots: Vec<(Address, Address, u64)>,
    /// The slots in older objects that refer to condemned ones.
    pub remembered: Vec<Address>,
    /// The condemned objects that must not move, in order.
    pub pins: Vec<Address>,
    pub bytes: u64,
}

/// Marks with a stack of its own, since a list can be longer than the host's stack is deep.
struct Tracer<'a> {
    shapes: &'a Shapes,
    starts: &'a Bitmap,
    live: &'a mut Bitmap,
    collected: Extent,
    /// Objects whose first bit is marked, and whose fields are still to be scanned.
    pending: Vec<Address>,
    bytes: u64,
}

impl Tracer<'_> {
    #[inline(always)]
    fn is_unmarked(&self, object: Address) -> bool {
        self.collected.contains(object) && !self.live.get(object)
    }

    #[inline(always)]
    fn reach(&mut self, object: Address) {
        if self.is_unmarked(object) {
            self.live.set(object);
            self.pending.push(object);
        }
    }

    fn drain(&mut self, memory: &Memory) -> Result<(), Corruption> {
        let mut fetching = VecDeque::with_capacity(PREFETCH_DEPTH);
        loop {
            while fetching.len() < PREFETCH_DEPTH
                && let Some(object) = self.pending.pop()
            {
                memory.prefetch(object);
                fetching.push_back(object);
            }
            match fetching.pop_front() {
                Some(object) => self.scan(memory, object)?,
                None => return Ok(()),
            }
        }
    }

    #[inline(always)]
    fn scan(&mut self, memory: &Memory, object: Address) -> Result<(), Corruption> {
        if !object.is_aligned(8) || !self.starts.get(object) {
            return Err(Corruption::Reference(object));
        }
        let shapes = self.shapes;
        let (shape, length) = shapes.read(memory, object)?;
        let piece = Extent::sized(object - HEADER, shape.size(length));
        // Sliding finds every overlap, but a huge false length must not cost its scan first.
        let is_long = piece.size() > 512;
        if piece.end > self.collected.end
            || is_long && self.starts.first_in(Extent::new(object + 8, piece.end)).is_some()
        {
            return Err(Corruption::Size { object, size: piece.size() });
        }
        self.live.fill(piece);
        self.bytes += piece.size();
        shape.each_slot(object, length, |slot| self.reach(memory.pointer(slot)));
        Ok(())
    }
}

impl Heap {
    pub(super) fn mark(&mut self, memory: &mut Memory, generation: u8, roots: &[Root]) -> Result<Marked, Corruption> {
        let mut marked = Marked { remembered: self.remembered_slots(memory, generation)?, ..Marked::default() };
        // Until marking starts, an unmarked object is a condemned one.
        let is_condemned = |object: &Address| self.map.collected().contains(*object) && !self.live.get(*object);
        for root in roots {
            let pointer = memory.pointer(root.slot);
            let object = match root.kind {
                RootKind::Reference => Some(pointer),
                RootKind::Interior => self.object_around(memory, pointer),
            };
            if let Some(object) = object.filter(is_condemned) {
                marked.roots.push((root.slot, object, pointer - object));
                marked.pins.extend(root.pins.then_some(object));
            }
        }
        marked.pins.extend(self.handles.targets(memory, HandleKind::Pinned).filter(is_condemned));
        marked.pins.sort_unstable();
        marked.pins.dedup();

        let (shapes, starts, collected) = (&self.shapes, &self.starts, self.map.collected());
        let mut tracer = Tracer { shapes, starts, live: &mut self.live, collected, pending: Vec::new(), bytes: 0 };
        marked.roots.iter().for_each(|&(_, object, _)| tracer.reach(object));
        marked.remembered.iter().for_each(|&slot| tracer.reach(memory.pointer(slot)));
        marked.pins.iter().for_each(|&object| tracer.reach(object));
        self.handles.strong_targets(memory).for_each(|object| tracer.reach(object));
        self.finalization.queued().for_each(|object| tracer.reach(object));
        tracer.drain(memory)?;

        self.handles.clear_dead(memory, HandleKind::Weak, |object| tracer.is_unmarked(object));
        self.finalization.queue_dead(memory, shapes, generation, |object| tracer.is_unmarked(object));
        self.finalization.queued().for_each(|object| tracer.reach(object));
        tracer.drain(memory)?;
        self.handles.clear_dead(memory, HandleKind::WeakTrackResurrection, |object| tracer.is_unmarked(object));
        self.handles.free_orphans(memory, |owner| tracer.is_unmarked(owner));
        marked.bytes = tracer.bytes;
        Ok(marked)
    }

    fn remembered_slots(&mut self, memory: &Memory, generation: u8) -> Result<Vec<Address>, Corruption> {
        let mut cards = Vec::new();
        for region in [self.small.spread(), self.large.space.spread(), self.pinned.space.spread()] {
            self.cards.drain(region, generation, |card| cards.push(card));
        }
        let mut slots = Vec::new();
        // A full collection only needed the cards cleaned.
        for (index, &card) in cards.iter().enumerate().filter(|_| generation < OLDEST) {
            if let Some(ahead) = cards.get(index + 2) {
                (0..8).for_each(|line| memory.prefetch(ahead.start + 64 * line));
            }
            let straddling = self.object_around(memory, card.start).filter(|&object| object < card.start);
            for object in straddling.into_iter().chain(self.starts.ones(card)).filter(|&object| self.live.get(object)) {
                let (shape, length) = self.shapes.read(memory, object)?;
                shape.each_slot_in(object, length, card, |slot| {
                    let target = memory.pointer(slot);
                    if self.map.small.contains(target) && !self.live.get(target) {
                        slots.push(slot);
                    }
                });
            }
        }
        Ok(slots)
    }
}
