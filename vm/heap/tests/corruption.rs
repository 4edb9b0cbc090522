//! A program can overwrite any part of an object. The collector then reports it or is unharmed.

use super::seeds::for_each_seed;
use super::shapes::{self, NEXT, SLOT_SIZE};
use super::world::{Mode, World};
use crate::heap::{
    Corruption, HEADER, LENGTH, OLDEST, Placement, Reason, Request, Root, RootKind, Shape, Shortage,
};
use crate::memory::{Address, Extent};

impl World {
    /// Overwrites a header, a method table pointer, a length, a root or a field with something
    /// that is nearly right.
    fn damage(&mut self) {
        let objects: Vec<Address> = self.heap.objects().collect();
        let Some(&victim) = self.random.choice(&objects) else {
            return;
        };
        let pointer = self.plausible_pointer(&objects);
        let length = self.memory.pointer(victim + LENGTH);
        let (slot, value) = match self.random.u32(..8) {
            0 => (victim - HEADER, Address(self.random.u64(..))),
            1 => (victim, pointer),
            2 => (victim, *self.random.choice(&self.method_tables).unwrap()),
            3 => (victim + LENGTH, length - 8 + self.random.u64(..16)),
            4 => {
                let any_length = self.random.u64(..) >> self.random.u32(32..64);
                (victim + LENGTH, Address(any_length))
            }
            5 => (self.any_root_slot().unwrap_or(victim), pointer),
            _ => (victim + SLOT_SIZE * self.random.u64(1..5), pointer),
        };
        self.memory.set_pointer(slot, value);
        if self.random.bool() {
            self.heap.record_stores(Extent::sized(slot, SLOT_SIZE));
        }
    }

    /// Near one of the objects or near the edge of a region, and half the time aligned.
    fn plausible_pointer(&mut self, objects: &[Address]) -> Address {
        let map = self.memory.map;
        let edges = [
            map.small.start,
            map.large.start,
            map.pinned.start,
            map.pinned.end,
            map.native.end,
        ];
        let mut near = *self.random.choice(objects).unwrap();
        if self.one_in(4) {
            near = self.random.choice(edges).unwrap();
        }
        let mut offset = self.random.u64(..64);
        if self.random.bool() {
            offset -= offset % SLOT_SIZE;
        }
        near - 32 + offset
    }

    fn any_root_slot(&mut self) -> Option<Address> {
        let mut slots: Vec<Address> = self.roots().iter().map(|root| root.slot).collect();
        slots.extend(self.heap.handles.iter().map(|handle| handle.slot));
        self.random.choice(slots)
    }

    /// Goes on allocating and collecting, without the model.
    fn carry_on(&mut self) -> Result<(), Corruption> {
        let roots = self.roots();
        for _ in 0..30 {
            let request = self.any_request();
            let generation = match self.heap.allocate(&mut self.memory, request, false) {
                Err(Shortage::Budget(generation)) => generation,
                _ if self.one_in(4) => self.random.u8(..=OLDEST),
                _ => continue,
            };
            self.heap.compacts_large_once = self.random.bool();
            let reason = Reason::Allocation;
            self.heap
                .collect(&mut self.memory, generation, reason, &roots, &mut ())?;
            // A damaged heap may well be full. All that matters is that these do not panic.
            let _ = self.heap.allocate(&mut self.memory, request, true);
            self.heap.finalization.next(&mut self.memory);
        }
        self.heap.verify(&self.memory, &roots)
    }

    fn new_object(&mut self, shape: Shape, length: u32, placement: Placement) -> Address {
        let request = Request {
            method_table: self.heap.shapes.add(&mut self.memory, shape).unwrap(),
            length,
            placement,
        };
        self.heap.allocate(&mut self.memory, request, true).unwrap()
    }

    fn new_node(&mut self, placement: Placement) -> Address {
        self.new_object(shapes::node(), 0, placement)
    }

    /// What a full collection reports when this object is the only root.
    #[track_caller]
    fn corruption_found_from(&mut self, object: Address) -> Corruption {
        let root = Root {
            slot: self.slot_of_local(0),
            kind: RootKind::Reference,
            pins: false,
        };
        self.memory.set_pointer(root.slot, object);
        let reason = Reason::Requested;
        self.heap
            .collect(&mut self.memory, OLDEST, reason, &[root], &mut ())
            .unwrap_err()
    }
}

#[test]
fn random_damage_is_reported_or_harmless() {
    let mut reported = 0;
    for_each_seed(300, |seed| {
        let mode = if seed % 8 == 0 {
            Mode::Stress
        } else {
            Mode::Normal
        };
        let mut world = World::new(seed, mode);
        world.run(200);
        for _ in 0..=seed % 4 {
            world.damage();
        }
        if world.carry_on().is_err() {
            reported += 1;
        }
    });
    assert!(
        reported > 30,
        "only {reported} heaps were found to be corrupt"
    );
}

#[test]
fn a_lost_method_table_is_reported() {
    let mut world = World::new(0, Mode::Normal);
    let object = world.new_node(Placement::BySize);
    let found = Address(42);
    world.memory.set_pointer(object, found);
    assert_eq!(
        world.corruption_found_from(object),
        Corruption::MethodTable { object, found }
    );
}

#[test]
fn a_length_that_reaches_into_the_next_object_is_reported_in_every_space() {
    for (length, placement) in [
        (8, Placement::BySize),
        (8, Placement::PinnedHeap),
        (90_000, Placement::BySize),
    ] {
        let mut world = World::new(0, Mode::Normal);
        let object = world.new_object(shapes::bytes(), length, placement);
        world.new_object(shapes::bytes(), length, placement);
        let forged_length = length + 40;
        world.memory.set(object + LENGTH, forged_length);
        let size = u64::from(shapes::bytes().base_size + forged_length);
        assert_eq!(
            world.corruption_found_from(object),
            Corruption::Size { object, size }
        );
    }
}

#[test]
fn a_reference_into_the_middle_of_garbage_is_reported() {
    let mut world = World::new(0, Mode::Normal);
    let holder = world.new_node(Placement::BySize);
    let middle = world.new_node(Placement::BySize) + NEXT;
    world.memory.set_pointer(holder + NEXT, middle);
    assert_eq!(
        world.corruption_found_from(holder),
        Corruption::Reference(middle)
    );
}

#[test]
fn the_verifier_finds_a_store_that_missed_the_barrier() {
    let mut world = World::new(0, Mode::Normal);
    let old = world.new_node(Placement::PinnedHeap);
    let young = world.new_node(Placement::BySize);
    world.memory.set_pointer(old + NEXT, young);
    assert_eq!(
        world.heap.verify(&world.memory, &[]),
        Err(Corruption::Unrecorded(old + NEXT))
    );
}
