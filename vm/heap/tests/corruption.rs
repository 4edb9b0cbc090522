//! A program can overwrite any part of an object. The collector then reports it or is unharmed.

use super::world::World;
use super::{for_each_seed, seeds};
use crate::heap::{
    Corruption, HEADER, LENGTH, OLDEST, Placement, Reason, Request, Root, RootKind, Shortage,
};
use crate::memory::{Address, Extent};

impl World {
    /// Writes something plausible where it hurts.
    fn scribble(&mut self) {
        let objects: Vec<Address> = self.heap.objects().collect();
        let (Some(&victim), Some(&other)) =
            (self.random.choice(&objects), self.random.choice(&objects))
        else {
            return;
        };
        let map = self.memory.map;
        let edges = [
            map.small.start,
            map.large.start,
            map.pinned.start,
            map.pinned.end,
            map.native.end,
        ];
        let near = if self.random.u32(..4) == 0 {
            self.random.choice(edges).unwrap()
        } else {
            other
        };
        let pointer =
            near - 32 + (self.random.u64(..64) & if self.random.bool() { !7 } else { !0 });
        let length = self.memory.pointer(victim + LENGTH);
        let roots = self.roots().into_iter().map(|root| root.slot);
        let roots: Vec<Address> = roots
            .chain(self.heap.handles.iter().map(|handle| handle.slot))
            .collect();
        let (slot, value) = match self.random.u32(..8) {
            0 => (victim - HEADER, Address(self.random.u64(..))),
            1 => (victim, pointer),
            2 => (victim, *self.random.choice(&self.tables).unwrap()),
            3 => (victim + LENGTH, length - 8 + self.random.u64(..16)),
            4 => (
                victim + LENGTH,
                Address(self.random.u64(..) >> self.random.u32(32..64)),
            ),
            5 => (self.random.choice(roots).unwrap_or(victim), pointer),
            _ => (victim + 8 * self.random.u64(1..5), pointer),
        };
        self.memory.set_pointer(slot, value);
        if self.random.bool() {
            self.heap.record_stores(Extent::sized(slot, 8));
        }
    }

    /// Goes on allocating and collecting, without the model.
    fn carry_on(&mut self) -> Result<(), Corruption> {
        let roots = self.roots();
        for _ in 0..30 {
            let request = self.any_request();
            let generation = match self.heap.allocate(&mut self.memory, request, false) {
                Err(Shortage::Budget(generation)) => generation,
                _ if self.random.u32(..4) == 0 => self.random.u8(..=OLDEST),
                _ => continue,
            };
            self.heap.compacts_large_once = self.random.bool();
            self.heap.collect(
                &mut self.memory,
                generation,
                Reason::Allocation,
                &roots,
                &mut (),
            )?;
            self.heap.allocate(&mut self.memory, request, true).ok();
            self.heap.finalization.next(&mut self.memory);
        }
        self.heap.verify(&self.memory, &roots)
    }

    fn new_object(&mut self, kind: usize, length: u32, placement: Placement) -> Address {
        let request = Request {
            method_table: self.tables[kind],
            length,
            placement,
        };
        self.heap.allocate(&mut self.memory, request, true).unwrap()
    }

    fn collect_keeping(&mut self, object: Address) -> Result<(), Corruption> {
        let root = Root {
            slot: self.memory.map.stack.start,
            kind: RootKind::Reference,
            pins: false,
        };
        self.memory.set_pointer(root.slot, object);
        self.heap
            .collect(
                &mut self.memory,
                OLDEST,
                Reason::Requested,
                &[root],
                &mut (),
            )
            .map(drop)
    }
}

const NODE: usize = 1;
const BYTES: usize = 7;

#[test]
fn random_damage_is_reported_or_harmless() {
    let mut reported = 0;
    for_each_seed(seeds(300), |seed| {
        let mut world = World::new(seed, seed % 8 == 0);
        (0..200).for_each(|_| world.step());
        (0..=seed % 4).for_each(|_| world.scribble());
        reported += u32::from(world.carry_on().is_err());
    });
    assert!(
        reported > 30,
        "only {reported} heaps were found to be corrupt"
    );
}

#[test]
fn a_lost_method_table_is_reported() {
    let mut world = World::new(0, false);
    let object = world.new_object(NODE, 0, Placement::BySize);
    world.memory.set_pointer(object, Address(42));
    assert_eq!(
        world.collect_keeping(object),
        Err(Corruption::MethodTable {
            object,
            found: Address(42)
        })
    );
}

#[test]
fn a_length_that_reaches_into_the_next_object_is_reported_in_every_space() {
    for (length, placement) in [
        (8, Placement::BySize),
        (8, Placement::PinnedHeap),
        (90_000, Placement::BySize),
    ] {
        let mut world = World::new(0, false);
        let object = world.new_object(BYTES, length, placement);
        world.new_object(BYTES, length, placement);
        world.memory.set(object + LENGTH, length + 40);
        assert_eq!(
            world.collect_keeping(object),
            Err(Corruption::Size {
                object,
                size: u64::from(length) + 64
            })
        );
    }
}

#[test]
fn a_reference_into_the_middle_of_garbage_is_reported() {
    let mut world = World::new(0, false);
    let [holder, other] = [(); 2].map(|()| world.new_object(NODE, 0, Placement::BySize));
    world.memory.set_pointer(holder + 8, other + 8);
    assert_eq!(
        world.collect_keeping(holder),
        Err(Corruption::Reference(other + 8))
    );
}

#[test]
fn the_verifier_finds_a_store_that_missed_the_barrier() {
    let mut world = World::new(0, false);
    let old = world.new_object(NODE, 0, Placement::PinnedHeap);
    let young = world.new_object(NODE, 0, Placement::BySize);
    world.memory.set_pointer(old + 8, young);
    assert_eq!(
        world.heap.verify(&world.memory, &[]),
        Err(Corruption::Unrecorded(old + 8))
    );
}
