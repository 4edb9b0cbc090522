//! Checks the whole heap against the invariants that the collector relies on.

use super::{Corruption, HEADER, Heap, OLDEST, Region, Root, RootKind};
use crate::memory::{Address, Extent, Memory};

impl Heap {
    /// Every object is whole and inside its space, every reference leads to an object, and every
    /// reference to a younger generation is on a card.
    pub fn verify(&self, memory: &Memory, roots: &[Root]) -> Result<(), Corruption> {
        let mut extents: Vec<Extent> = (0..=OLDEST)
            .flat_map(|age| self.generation_extents(age))
            .collect();
        extents.sort();
        let mut previous_end = Address::NULL;
        for object in self.objects() {
            let (shape, length) = self.shapes.read(memory, object)?;
            let piece = Extent::sized(object - HEADER, shape.size(length));
            let is_inside = match self.region_of(object) {
                Region::Small => {
                    let extent =
                        extents.get(extents.partition_point(|extent| extent.end <= object));
                    extent.is_some_and(|extent| extent.encloses(piece))
                }
                _ => {
                    let given = self
                        .large
                        .size_given(object)
                        .or(self.pinned.size_given(object));
                    given.is_some_and(|given| given >= piece.size())
                }
            };
            if !is_inside || piece.start < previous_end {
                return Err(Corruption::Size {
                    object,
                    size: piece.size(),
                });
            }
            previous_end = piece.end;
            let age = self.generation_of(object);
            let mut result = Ok(());
            shape.each_slot(object, length, |slot| {
                if result.is_ok() {
                    result = self.verify_slot(memory, slot, age);
                }
            });
            result?;
        }
        for root in roots {
            if root.kind == RootKind::Reference {
                self.verify_slot(memory, root.slot, None)?;
            }
        }
        for handle in self.handles.iter() {
            self.verify_slot(memory, handle.slot, None)?;
        }
        Ok(())
    }

    /// `holder_age` is the generation of the object that has the slot, or `None` for a root.
    pub fn verify_slot(
        &self,
        memory: &Memory,
        slot: Address,
        holder_age: Option<u8>,
    ) -> Result<(), Corruption> {
        let target = memory.pointer(slot);
        match self.generation_of(target) {
            Some(_) if !self.is_object(target) => Err(Corruption::Reference(target)),
            Some(age) if Some(age) < holder_age && !self.cards.remembers(slot, age) => {
                Err(Corruption::Unrecorded(slot))
            }
            _ => Ok(()),
        }
    }
}
