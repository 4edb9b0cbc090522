//! Finds the slots of old objects that refer to condemned ones, by way of the card table.

use super::bitmap::ones_of;
use super::{CARD_SHIFT, Corruption, HEADER, Heap, OLDEST, Shape};
use crate::memory::{Address, Extent, Memory};

/// How far ahead of the card being read the next are fetched from memory.
const CARDS_AHEAD: usize = 16;

const CARD_BYTES: u64 = 1 << CARD_SHIFT;
const CARD_WORDS: usize = CARD_BYTES as usize / 8;
const CACHE_LINE: usize = 64;

#[derive(Clone, Copy)]
struct OldObject<'a> {
    /// From the reference to the object's end.
    extent: Extent,
    shape: &'a Shape,
    length: u32,
}

impl OldObject<'_> {
    fn has_slot(self, slot: Address) -> bool {
        self.shape
            .has_slot_at(slot - self.extent.start, self.length)
    }
}

impl Heap {
    /// Must come before marking, while an unmarked object is a condemned one.
    pub(super) fn remembered_slots(
        &mut self,
        memory: &Memory,
        generation: u8,
    ) -> Result<Vec<Address>, Corruption> {
        let cards = self.take_due_cards(generation);
        let young = self.small.hull(generation);
        let mut slots = Vec::new();
        let mut holder: Option<OldObject> = None;
        for (index, &card) in cards.iter().enumerate() {
            if let Some(&ahead) = cards.get(index + CARDS_AHEAD) {
                for offset in (0..CARD_BYTES).step_by(CACHE_LINE) {
                    memory.prefetch(ahead + offset);
                }
            }
            for slot in words_that_point_into(memory, card, young) {
                if self.live.get(memory.pointer(slot)) {
                    continue;
                }
                if !holder.is_some_and(|holder| holder.extent.contains(slot)) {
                    holder = self.old_object_around(memory, slot)?;
                }
                if holder.is_some_and(|holder| holder.has_slot(slot)) {
                    slots.push(slot);
                }
            }
        }
        Ok(slots)
    }

    fn take_due_cards(&mut self, generation: u8) -> Vec<Address> {
        let mut cards = Vec::new();
        for region in [
            self.small.spread(),
            self.large.space.spread(),
            self.pinned.space.spread(),
        ] {
            self.cards.drain(region, generation, |card| {
                // A full collection only needs the cards cleaned.
                if generation < OLDEST {
                    cards.push(card);
                }
            });
        }
        cards
    }

    fn old_object_around(
        &self,
        memory: &Memory,
        slot: Address,
    ) -> Result<Option<OldObject<'_>>, Corruption> {
        let object = self.object_around(memory, slot);
        let Some(object) = object.filter(|&object| self.live.get(object)) else {
            return Ok(None);
        };
        let (shape, length) = self.shapes.read(memory, object)?;
        let extent = Extent::sized(object, shape.size(length) - HEADER);
        Ok(Some(OldObject {
            extent,
            shape,
            length,
        }))
    }
}

/// Few words of a card look like a young reference, and only those are worth finding the object
/// for. They are picked out without a branch for each word.
#[inline(always)]
fn words_that_point_into(
    memory: &Memory,
    card: Address,
    young: Extent,
) -> impl Iterator<Item = Address> {
    let words = memory.get::<[u64; CARD_WORDS]>(card);
    let mut candidates = 0;
    for &word in words.iter().rev() {
        let looks_young = Address(word) - young.start < young.size();
        candidates = candidates << 1 | u64::from(looks_young);
    }
    ones_of(card, candidates)
}
