//! Collects the heap and the model, and compares them.

use std::collections::{BTreeMap, BTreeSet};

use super::model::{Id, Object};
use super::shapes::SLOT_SIZE;
use super::world::World;
use crate::heap::{Fate, Finalizer, HEADER, OLDEST, Observer, Plan, Reason, Region};
use crate::memory::{Address, Extent};

/// What the collector told its observer before it moved anything, by each object's old address.
#[derive(Default)]
struct Announced {
    fates: BTreeMap<Address, Fate>,
    moves: BTreeMap<Address, Address>,
}

impl Observer for Announced {
    fn planned(&mut self, plan: &Plan) {
        for object in plan.heap.objects() {
            self.fates.insert(object, plan.fate(object));
        }
        self.moves = plan.moves().collect();
    }
}

impl Announced {
    /// Checks that the survivor's fate and the list of moves say the same.
    fn new_address(&self, old: Address) -> Address {
        let new = self.moves.get(&old).copied().unwrap_or(old);
        let fate = if new == old {
            Fate::Stays
        } else {
            Fate::MovesTo(new)
        };
        assert_eq!(self.fates[&old], fate);
        new
    }
}

#[derive(Default)]
struct Moved {
    objects: u64,
    bytes: u64,
}

impl World {
    pub fn collect(&mut self, generation: u8, reason: Reason) {
        let roots = self.roots();
        let slides_large = self.heap.compacts_large_once && generation == OLDEST;
        let mut announced = Announced::default();
        let collection = self
            .heap
            .collect(&mut self.memory, generation, reason, &roots, &mut announced)
            .unwrap();
        self.heap.verify(&self.memory, &roots).unwrap();
        self.coverage.gap_below_pin |= collection.bytes_lost_to_pins > 0;

        let mut dead_bytes = 0;
        for object in self.model.collect(generation) {
            assert_eq!(announced.fates[&object.address], Fate::Dies);
            dead_bytes += object.size;
        }

        let pinned = self.model.pinned();
        let mut surviving_bytes = 0;
        let mut pinned_count = 0;
        let mut movable = BTreeSet::new();
        for (&id, object) in &self.model.objects {
            if object.generation > generation {
                continue;
            }
            surviving_bytes += object.size;
            let slides =
                object.region == Region::Small || (object.region == Region::Large && slides_large);
            if pinned.contains(&id) {
                pinned_count += 1;
            } else if slides {
                movable.insert(id);
            }
        }
        assert_eq!(collection.bytes_before, surviving_bytes + dead_bytes);
        assert_eq!(collection.bytes_after, surviving_bytes);
        assert_eq!(collection.objects_pinned, pinned_count);

        let moved = self.follow_moves(&announced, &movable);
        assert_eq!(collection.objects_moved, moved.objects);
        assert_eq!(collection.bytes_moved, moved.bytes);
        assert_eq!(announced.moves.len() as u64, moved.objects);

        self.model.promote(generation);
        self.compare_objects();
        self.compare_locals();
        self.compare_handles();
        self.compare_finalizer_queue();
    }

    /// Checks where each survivor went, and gives the model the new addresses.
    fn follow_moves(&mut self, announced: &Announced, movable: &BTreeSet<Id>) -> Moved {
        let map = self.memory.map;
        let is_stressed = self.heap.settings().stress;
        let mut survivors: Vec<(&Id, &mut Object)> = self.model.objects.iter_mut().collect();
        survivors.sort_by_key(|(_, object)| object.address);

        let mut moved = Moved::default();
        let mut previous_end = map.small.start;
        for (id, object) in survivors {
            let old = object.address;
            let new = announced.new_address(old);
            let has_moved = new != old;
            if object.region == Region::Large {
                previous_end = previous_end.max(map.large.start);
                self.coverage.move_of_large_object |= has_moved;
            }
            if !movable.contains(id) {
                assert!(!has_moved, "{old} is pinned or old, and moved");
            } else if is_stressed && object.region == Region::Small {
                assert!(has_moved, "{old} stayed under stress");
            } else {
                assert_eq!(
                    new - HEADER,
                    previous_end,
                    "{old} does not follow the survivor before it"
                );
            }
            if has_moved {
                moved.objects += 1;
                moved.bytes += object.size;
            }
            object.address = new;
            previous_end = new - HEADER + object.size;
        }
        moved
    }

    fn compare_objects(&self) {
        let objects = &self.model.objects;
        let mut addresses: Vec<Address> = objects.values().map(|object| object.address).collect();
        addresses.sort();
        assert_eq!(self.heap.objects().collect::<Vec<_>>(), addresses);
        let bytes: u64 = objects.values().map(|object| object.size).sum();
        assert_eq!(self.heap.bytes_in_use(), bytes);
        for object in objects.values() {
            self.compare_object(object);
        }
    }

    fn compare_object(&self, object: &Object) {
        let address = object.address;
        assert_eq!(self.heap.region_of(address), object.region);
        assert_eq!(self.heap.generation_of(address), Some(object.generation));
        let mut expected = object.contents.clone();
        for (&offset, target) in &object.references {
            let reference = self.model.objects[target].address.0.to_le_bytes();
            expected[offset as usize..][..SLOT_SIZE as usize].copy_from_slice(&reference);
        }
        let found = self
            .memory
            .slice(Extent::sized(address, object.size - HEADER));
        // `assert_eq!` would print every byte of a large array.
        assert!(found == expected, "the object at {address} has changed");
    }

    fn compare_locals(&self) {
        for (index, local) in self.model.locals.iter().enumerate() {
            let expected = self.model.objects[&local.target].address + local.offset;
            assert_eq!(self.memory.pointer(self.slot_of_local(index)), expected);
        }
    }

    fn compare_handles(&self) {
        assert_eq!(self.heap.handles.iter().count(), self.model.handles.len());
        for held in &self.model.handles {
            let handle = held.as_it_is_in(&self.heap);
            let target = self.memory.pointer(handle.slot);
            assert_eq!(target, self.model.address_of(held.target), "{handle:?}");
            assert_eq!(
                handle.owner,
                self.model.address_of(held.owner),
                "{handle:?}"
            );
        }
    }

    /// The only order that is promised is that critical finalizers come last.
    fn compare_finalizer_queue(&self) {
        let mut queued: Vec<Address> = self.heap.finalization.queued().collect();
        assert!(queued.is_sorted_by_key(|&object| self.has_critical_finalizer(object)));
        let mut expected: Vec<Address> = self
            .model
            .queued
            .iter()
            .map(|id| self.model.objects[id].address)
            .collect();
        queued.sort();
        expected.sort();
        assert_eq!(queued, expected);
    }

    fn has_critical_finalizer(&self, object: Address) -> bool {
        let (shape, _) = self.heap.shapes.read(&self.memory, object).unwrap();
        shape.finalizer == Finalizer::Critical
    }
}
