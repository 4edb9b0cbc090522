//! Finds what is alive: from the roots, the remembered cards, the handles and the finalization
//! queue.

use super::bitmap::{Bitmap, ones_of};
use super::{
    CARD_SHIFT, Corruption, HEADER, Handle, HandleKind, Heap, MIN_SIZE, OLDEST, Root, RootKind,
    Shape, Shapes,
};
use crate::memory::{Address, Extent, Map, Memory};

/// How many objects or cards are being fetched from memory while an earlier one is scanned.
const PREFETCH_DEPTH: usize = 16;

const CARD_WORDS: usize = 1 << (CARD_SHIFT - 3);

#[derive(Default)]
pub struct Marked {
    /// The slots of roots that lead to condemned objects, each with the object and how far into it
    /// it points.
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
    map: Map,
    /// Encloses all that is condemned. It spares a young collection the mark bits of old objects,
    /// which are cold.
    hull: Extent,
    /// Objects whose first bit is marked, and whose fields are still to be scanned.
    pending: Vec<Address>,
    bytes: u64,
}

impl Tracer<'_> {
    #[inline(always)]
    fn is_unmarked(&self, object: Address) -> bool {
        self.hull.contains(object) && !self.live.get(object)
    }

    #[inline(always)]
    fn reach(&mut self, object: Address) {
        if self.is_unmarked(object) {
            self.live.set(object);
            self.pending.push(object);
        }
    }

    fn drain(&mut self, memory: &Memory) -> Result<(), Corruption> {
        let mut fetching = [Address::NULL; PREFETCH_DEPTH];
        let mut taken = 0;
        let mut scanned = 0;
        loop {
            while taken - scanned < PREFETCH_DEPTH
                && let Some(object) = self.pending.pop()
            {
                // Even a small object often reaches into the next cache line.
                memory.prefetch(object);
                memory.prefetch(object + MIN_SIZE);
                self.starts.prefetch(object);
                fetching[taken % PREFETCH_DEPTH] = object;
                taken += 1;
            }
            if scanned == taken {
                return Ok(());
            }
            self.scan(memory, fetching[scanned % PREFETCH_DEPTH])?;
            scanned += 1;
        }
    }

    /// Marks all that the pending objects lead to, through fields and through dependent handles.
    fn close(&mut self, memory: &Memory, dependents: &mut Vec<Handle>) -> Result<(), Corruption> {
        self.drain(memory)?;
        dependents.sort_unstable_by_key(|handle| handle.owner);
        loop {
            for handle in dependents
                .extract_if(.., |handle| !self.is_unmarked(handle.owner))
                .collect::<Vec<_>>()
            {
                self.reach(memory.pointer(handle.slot));
            }
            if self.pending.is_empty() {
                return Ok(());
            }
            // Looking each object up as it is scanned follows a chain of handles in one round, in
            // any order.
            while let Some(object) = self.pending.pop() {
                self.scan(memory, object)?;
                let owned =
                    &dependents[dependents.partition_point(|handle| handle.owner < object)..];
                for handle in owned.iter().take_while(|handle| handle.owner == object) {
                    self.reach(memory.pointer(handle.slot));
                }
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
        // Sliding finds every overlap of small objects, but a huge false length must not cost its
        // scan first.
        let is_checked = piece.size() > 512 || object >= self.map.small.end;
        if piece.end > self.map.collected().end
            || is_checked
                && self
                    .starts
                    .first_in(Extent::new(object + 8, piece.end))
                    .is_some()
        {
            return Err(Corruption::Size {
                object,
                size: piece.size(),
            });
        }
        self.live.fill(piece);
        self.bytes += piece.size();
        shape.each_slot(object, length, |slot| self.reach(memory.pointer(slot)));
        Ok(())
    }
}

impl Heap {
    pub(super) fn mark(
        &mut self,
        memory: &mut Memory,
        generation: u8,
        roots: &[Root],
    ) -> Result<Marked, Corruption> {
        let mut marked = Marked {
            remembered: self.remembered_slots(memory, generation)?,
            ..Marked::default()
        };
        let hull = if generation == OLDEST {
            self.map.collected()
        } else {
            self.small.hull(generation)
        };
        // Until marking starts, an unmarked object is a condemned one.
        let is_condemned = |object: &Address| hull.contains(*object) && !self.live.get(*object);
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
        let handles = self.handles.condemned(generation);
        let of_kind = |kinds: &'static [HandleKind]| {
            handles.iter().filter(|handle| kinds.contains(&handle.kind))
        };
        let targets = |kinds| of_kind(kinds).map(|handle| memory.pointer(handle.slot));
        marked
            .pins
            .extend(targets(&[HandleKind::Pinned]).filter(is_condemned));
        marked.pins.sort_unstable();
        marked.pins.dedup();

        let shapes = &self.shapes;
        let starts = &self.starts;
        let live = &mut self.live;
        let mut tracer = Tracer {
            shapes,
            starts,
            live,
            map: self.map,
            hull,
            pending: Vec::new(),
            bytes: 0,
        };
        marked
            .roots
            .iter()
            .for_each(|&(_, object, _)| tracer.reach(object));
        marked
            .remembered
            .iter()
            .for_each(|&slot| tracer.reach(memory.pointer(slot)));
        marked.pins.iter().for_each(|&object| tracer.reach(object));
        targets(&[HandleKind::Normal, HandleKind::Runtime]).for_each(|object| tracer.reach(object));
        for object in self.held.roots(generation) {
            tracer.reach(object);
        }
        self.finalization
            .queued_up_to(generation)
            .for_each(|object| tracer.reach(object));
        let mut dependents = of_kind(&[HandleKind::Dependent])
            .filter(|handle| !handle.owner.is_null())
            .copied()
            .collect();
        tracer.close(memory, &mut dependents)?;

        for &handle in &handles {
            self.handles
                .before_finalization(memory, handle, |object| tracer.is_unmarked(object));
        }
        self.finalization
            .queue_dead(memory, shapes, generation, |object| {
                tracer.is_unmarked(object)
            });
        self.finalization
            .queued_up_to(generation)
            .for_each(|object| tracer.reach(object));
        tracer.close(memory, &mut dependents)?;
        for &handle in &handles {
            self.handles
                .after_finalization(memory, handle, |object| tracer.is_unmarked(object));
        }
        marked.bytes = tracer.bytes;
        Ok(marked)
    }

    fn remembered_slots(
        &mut self,
        memory: &Memory,
        generation: u8,
    ) -> Result<Vec<Address>, Corruption> {
        let mut cards = Vec::new();
        for region in [
            self.small.spread(),
            self.large.space.spread(),
            self.pinned.space.spread(),
        ] {
            // A full collection only needs the cards cleaned.
            self.cards.drain(region, generation, |card| {
                cards.extend((generation < OLDEST).then_some(card))
            });
        }
        let young = self.small.hull(generation);
        let mut slots = Vec::new();
        let mut holder: Option<(Extent, &Shape, u32)> = None;
        for (index, &card) in cards.iter().enumerate() {
            if let Some(&ahead) = cards.get(index + PREFETCH_DEPTH) {
                (0..CARD_WORDS as u64)
                    .step_by(8)
                    .for_each(|word| memory.prefetch(ahead + 8 * word));
            }
            // Few words look like a young reference, and only those are worth finding the object
            // for.
            let words = memory.get::<[u64; CARD_WORDS]>(card);
            let looks_young = |word: u64| u64::from(Address(word) - young.start < young.size());
            let candidates = words
                .iter()
                .rfold(0, |bits, &word| bits << 1 | looks_young(word));
            for slot in
                ones_of(card, candidates).filter(|&slot| !self.live.get(memory.pointer(slot)))
            {
                if !holder.is_some_and(|(extent, ..)| extent.contains(slot)) {
                    holder = self.old_object_around(memory, slot)?;
                }
                if holder.is_some_and(|(extent, shape, length)| {
                    shape.has_slot_at(slot - extent.start, length)
                }) {
                    slots.push(slot);
                }
            }
        }
        Ok(slots)
    }

    /// Its extent from the reference on, its shape and its length.
    fn old_object_around(
        &self,
        memory: &Memory,
        slot: Address,
    ) -> Result<Option<(Extent, &Shape, u32)>, Corruption> {
        let Some(object) = self
            .object_around(memory, slot)
            .filter(|&object| self.live.get(object))
        else {
            return Ok(None);
        };
        let (shape, length) = self.shapes.read(memory, object)?;
        Ok(Some((
            Extent::sized(object, shape.size(length) - HEADER),
            shape,
            length,
        )))
    }
}
