//! Collects the heap and the model, and compares them.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{Id, Object};
use super::world::World;
use crate::heap::{Fate, Finalizer, HEADER, OLDEST, Observer, Plan, Reason, Region};
use crate::memory::{Address, Extent};

#[derive(Default)]
struct Forecast {
    fates: BTreeMap<Address, Fate>,
    moves: BTreeMap<Address, Address>,
}

impl Observer for Forecast {
    fn planned(&mut self, plan: &Plan) {
        self.fates = plan
            .heap
            .objects()
            .map(|object| (object, plan.fate(object)))
            .collect();
        self.moves = plan.moves().collect();
    }
}

impl World {
    pub fn collect(&mut self, generation: u8, reason: Reason) {
        let roots = self.roots();
        let mut forecast = Forecast::default();
        let slides_large = self.heap.compacts_large_once && generation == OLDEST;
        let collection = self
            .heap
            .collect(&mut self.memory, generation, reason, &roots, &mut forecast)
            .unwrap();
        self.heap.verify(&self.memory, &roots).unwrap();

        let garbage = self.model.collect(generation);
        assert!(
            garbage
                .iter()
                .all(|object| forecast.fates[&object.address] == Fate::Dies)
        );
        let is_condemned = |object: &Object| object.generation <= generation;
        let surviving: u64 = self
            .model
            .objects
            .values()
            .filter(|o| is_condemned(o))
            .map(|object| object.size)
            .sum();
        assert_eq!(collection.bytes_after, surviving);
        assert_eq!(
            collection.bytes_before,
            surviving + garbage.iter().map(|object| object.size).sum::<u64>()
        );
        let mut pins = self.model.pins();
        pins.retain(|id| is_condemned(&self.model.objects[id]));
        assert_eq!(collection.objects_pinned, pins.len() as u64);
        self.tally.pins_after_gaps += u32::from(collection.bytes_lost_to_pins > 0);

        let slides = |object: &Object| {
            object.region == Region::Small || object.region == Region::Large && slides_large
        };
        let movable = self
            .model
            .objects
            .iter()
            .filter(|(id, o)| is_condemned(o) && slides(o) && !pins.contains(id));
        let movable = movable.map(|(&id, _)| id).collect();
        let moved = self.follow_moves(&forecast, &movable);
        assert_eq!((collection.objects_moved, collection.bytes_moved), moved);
        assert_eq!(forecast.moves.len() as u64, moved.0);

        self.model.promote(generation);
        self.compare_objects();
        self.compare_roots();
    }

    /// Gives the model the new addresses, and returns how many objects and bytes moved.
    fn follow_moves(&mut self, forecast: &Forecast, movable: &BTreeSet<Id>) -> (u64, u64) {
        let map = self.memory.map;
        let is_stressed = self.heap.settings().stress;
        let mut survivors: Vec<(&Id, &mut Object)> = self.model.objects.iter_mut().collect();
        survivors.sort_by_key(|(_, object)| object.address);
        let mut moved = (0, 0);
        let mut previous_end = map.small.start;
        for (id, object) in survivors {
            let new = forecast
                .moves
                .get(&object.address)
                .copied()
                .unwrap_or(object.address);
            let has_moved = new != object.address;
            assert_eq!(
                forecast.fates[&object.address],
                if has_moved {
                    Fate::MovesTo(new)
                } else {
                    Fate::Stays
                }
            );
            if object.region == Region::Large {
                previous_end = previous_end.max(map.large.start);
                self.tally.large_moves += u32::from(has_moved);
            }
            if !movable.contains(id) {
                assert!(!has_moved, "{} is pinned or old, and moved", object.address);
            } else if is_stressed && object.region == Region::Small {
                assert!(has_moved, "{new} stayed under stress");
            } else {
                assert_eq!(
                    new - HEADER,
                    previous_end,
                    "a survivor follows the one that came before it"
                );
            }
            moved = (
                moved.0 + u64::from(has_moved),
                moved.1 + u64::from(has_moved) * object.size,
            );
            (object.address, previous_end) = (new, new - HEADER + object.size);
        }
        moved
    }

    fn compare_objects(&self) {
        let objects = || self.model.objects.values();
        let mut addresses: Vec<Address> = objects().map(|object| object.address).collect();
        addresses.sort();
        assert_eq!(self.heap.objects().collect::<Vec<_>>(), addresses);
        assert_eq!(
            self.heap.bytes_in_use(),
            objects().map(|object| object.size).sum::<u64>()
        );
        for object in objects() {
            assert_eq!(self.heap.region_of(object.address), object.region);
            assert_eq!(
                self.heap.generation_of(object.address),
                Some(object.generation)
            );
            let mut expected = object.contents.clone();
            for (&offset, &target) in &object.links {
                expected[offset as usize..][..8]
                    .copy_from_slice(&self.address_of(Some(target)).0.to_le_bytes());
            }
            let found = self
                .memory
                .slice(Extent::sized(object.address, object.size - HEADER));
            assert!(
                found == expected,
                "the object at {} has changed",
                object.address
            );
        }
    }

    fn compare_roots(&self) {
        for (root, local) in self.roots().iter().zip(&self.model.locals) {
            assert_eq!(
                self.memory.pointer(root.slot),
                self.address_of(Some(local.target)) + local.offset
            );
        }
        assert_eq!(self.heap.handles.iter().count(), self.model.handles.len());
        for held in &self.model.handles {
            assert_eq!(
                self.memory.pointer(held.handle.slot),
                self.address_of(held.target),
                "{:?}",
                held.handle
            );
            let current = self
                .heap
                .handles
                .iter()
                .find(|handle| handle.slot == held.handle.slot)
                .unwrap();
            assert_eq!(current.owner, self.address_of(held.owner));
        }
        let mut queued: Vec<Address> = self.heap.finalization.queued().collect();
        let is_critical = |&object: &Address| {
            self.heap
                .shapes
                .read(&self.memory, object)
                .unwrap()
                .0
                .finalizer
                == Finalizer::Critical
        };
        assert!(queued.is_sorted_by_key(is_critical));
        let mut expected: Vec<Address> = self
            .model
            .queued
            .iter()
            .map(|&id| self.address_of(Some(id)))
            .collect();
        queued.sort();
        expected.sort();
        assert_eq!(queued, expected);
    }
}
