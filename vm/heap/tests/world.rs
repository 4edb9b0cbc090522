//! A random program, which does the same to a heap and to the model.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::model::{Held, Id, Local, Model, Object};
use crate::heap::{
    ELEMENTS, Finalizer, HEADER, HandleKind, Heap, LARGE_SIZE, LENGTH, OLDEST, Placement, Reason,
    Region, Request, Root, RootKind, Settings, Shape, Shortage,
};
use crate::memory::{Address, Extent, Map, Memory};
use crate::types::TypeId;

/// Base size, element size, references and finalizer.
const KINDS: &[(u32, u32, &[u32], Finalizer)] = &[
    (24, 0, &[], Finalizer::None),
    (24, 0, &[8], Finalizer::None),
    (40, 0, &[8, 24], Finalizer::None),
    (1200, 0, &[8, 16, 600, 1184], Finalizer::None),
    (32, 0, &[16], Finalizer::Ordinary),
    (24, 0, &[8], Finalizer::Critical),
    // A string, bytes, references, two sizes of struct, and references in two dimensions.
    (22, 2, &[], Finalizer::None),
    (24, 1, &[], Finalizer::None),
    (24, 8, &[0], Finalizer::None),
    (24, 24, &[0, 16], Finalizer::None),
    (24, 712, &[8, 704], Finalizer::None),
    (40, 8, &[0], Finalizer::None),
];

const HANDLE_KINDS: [HandleKind; 6] = [
    HandleKind::Weak,
    HandleKind::WeakTrackResurrection,
    HandleKind::Dependent,
    HandleKind::Normal,
    HandleKind::Pinned,
    HandleKind::Runtime,
];

/// How often the rarer things have happened, so that a test can tell that it has met them.
#[derive(Debug, Default)]
pub struct Tally {
    pub allocations_in_gaps: u32,
    pub resurrections: u32,
    pub large_moves: u32,
    pub pins_after_gaps: u32,
}

pub struct World {
    pub heap: Heap,
    pub memory: Memory,
    pub model: Model,
    pub random: Rng,
    pub tables: Vec<Address>,
    pub tally: Tally,
    pub next_id: Id,
}

impl World {
    pub fn new(seed: u64, stress: bool) -> Self {
        let mut random = Rng::with_seed(seed);
        let settings = Settings {
            gen0_size: 1 << random.u32(10..18),
            max_heap: 16 << 20,
            stress,
        };
        let map = Map::new(settings.max_heap, 16 << 10);
        let mut heap = Heap::new(map, settings).unwrap();
        let mut memory = Memory::new(map).unwrap();
        let shapes = KINDS
            .iter()
            .map(|&(base_size, element_size, references, finalizer)| Shape {
                ty: TypeId::OBJECT,
                base_size,
                element_size,
                references: references.into(),
                finalizer,
            });
        let tables = shapes
            .map(|shape| heap.shapes.add(&mut memory, shape).unwrap())
            .collect();
        Self {
            heap,
            memory,
            model: Model::default(),
            random,
            tables,
            tally: Tally::default(),
            next_id: 0,
        }
    }

    pub fn step(&mut self) {
        let Some(id) = self.any_object() else {
            return self.allocate();
        };
        match self.random.u32(..200) {
            0..70 => self.allocate(),
            70..140 => self.store(id),
            140..160 => self.add_local(id),
            160..176 => self.add_handle(id),
            176..180 => self.retarget_handle(id),
            180..184 => self.change_finalization(id),
            184..195 => self.run_finalizer(),
            195 => self.heap.compacts_large_once = true,
            _ => {
                let generation = self.random.u8(..=OLDEST);
                self.collect(generation, Reason::Requested);
            }
        }
    }

    pub fn roots(&self) -> Vec<Root> {
        let slots = (0..).map(|index| self.memory.map.stack.start + 8 * index);
        slots
            .zip(&self.model.locals)
            .map(|(slot, local)| Root {
                slot,
                kind: local.kind,
                pins: local.pins,
            })
            .collect()
    }

    pub fn address_of(&self, id: Option<Id>) -> Address {
        id.map_or(Address::NULL, |id| self.model.objects[&id].address)
    }

    /// Half the time a recent one, since old objects would otherwise seldom get a young neighbour.
    pub fn any_object(&mut self) -> Option<Id> {
        let among = if self.random.bool() { 6 } else { usize::MAX }.min(self.model.objects.len());
        self.model
            .objects
            .keys()
            .nth_back(self.random.usize(..among.max(1)))
            .copied()
    }

    pub fn any_request(&mut self) -> Request {
        let kind = self.random.usize(..KINDS.len());
        let bytes = match self.random.u32(..100) {
            0 => self.random.u32(84_900..85_100),
            1 => self.random.u32(..150_000),
            2..16 => self.random.u32(..3000),
            _ => self.random.u32(..80),
        };
        let placement = if self.random.u32(..20) == 0 {
            Placement::PinnedHeap
        } else {
            Placement::BySize
        };
        Request {
            method_table: self.tables[kind],
            length: bytes.checked_div(KINDS[kind].1).unwrap_or(0),
            placement,
        }
    }

    fn allocate(&mut self) {
        let request = self.any_request();
        let mut top = self.heap.spread(Region::Small).end;
        let address = match self.heap.allocate(&mut self.memory, request, false) {
            Err(Shortage::Budget(generation)) => {
                self.collect(generation, Reason::Allocation);
                top = self.heap.spread(Region::Small).end;
                self.heap.allocate(&mut self.memory, request, true).unwrap()
            }
            result => result.unwrap(),
        };
        self.tally.allocations_in_gaps += u32::from(address < top);
        let object = self.describe(address, request);
        self.memory
            .slice_mut(Extent::sized(address, object.size - HEADER))
            .copy_from_slice(&object.contents);
        self.model.objects.insert(self.next_id, object);
        self.next_id += 1;
    }

    /// Checks that a new object is blank, and invents its contents.
    fn describe(&mut self, address: Address, request: Request) -> Object {
        let shape = self.heap.shapes.get(request.method_table).unwrap();
        let base = u64::from(shape.base_size);
        let stride = u64::from(shape.element_size);
        let length = request.length;
        let exact_size = base + stride * u64::from(length);
        let size = exact_size.next_multiple_of(8);
        let mut contents = self
            .memory
            .slice(Extent::sized(address, size - HEADER))
            .to_vec();
        let fields = &mut contents[if stride == 0 { LENGTH } else { ELEMENTS - 4 } as usize..];
        assert!(
            self.memory.get::<u64>(address - HEADER) == 0 && fields.iter().all(|&byte| byte == 0)
        );
        self.random.fill(fields);

        let starts = (0..length.into()).map(|index: u64| base - HEADER + index * stride);
        let starts = starts.chain((stride == 0).then_some(0));
        let slots: Vec<u64> = starts
            .flat_map(|at| shape.references.iter().map(move |&o| at + u64::from(o)))
            .collect();
        slots
            .iter()
            .for_each(|&slot| contents[slot as usize..][..8].fill(0));
        let region = match request.placement {
            Placement::PinnedHeap => Region::Pinned,
            _ if exact_size >= LARGE_SIZE || stride == 2 && size >= LARGE_SIZE => Region::Large,
            _ => Region::Small,
        };
        Object {
            address,
            size,
            region,
            generation: if region == Region::Small { 0 } else { OLDEST },
            contents,
            slots,
            links: BTreeMap::new(),
            finalizer: shape.finalizer,
            runs_owed: (shape.finalizer != Finalizer::None).into(),
            is_suppressed: false,
        }
    }

    fn store(&mut self, holder: Id) {
        let target = self.any_object().filter(|_| self.random.u32(..8) != 0);
        let address = self.address_of(target);
        let holder = self.model.objects.get_mut(&holder).unwrap();
        let Some(&offset) = self.random.choice(&holder.slots) else {
            return;
        };
        match target {
            Some(target) => holder.links.insert(offset, target),
            None => holder.links.remove(&offset),
        };
        self.memory.set_pointer(holder.address + offset, address);
        self.heap
            .record_stores(Extent::sized(holder.address + offset, 8));
    }

    fn add_local(&mut self, target: Id) {
        let object = &self.model.objects[&target];
        let (kind, offset) = match self.random.u32(..4) {
            0 => (RootKind::Interior, self.random.u64(..=object.size - HEADER)),
            // One past the end, where the next object's header is.
            1 => (RootKind::Interior, object.size - HEADER),
            _ => (RootKind::Reference, 0),
        };
        let local = Local {
            target,
            offset,
            kind,
            pins: self.random.u32(..3) == 0,
        };
        let index = self.random.usize(..24).min(self.model.locals.len());
        self.memory.set_pointer(
            self.memory.map.stack.start + 8 * index as u64,
            object.address + offset,
        );
        match self.model.locals.get_mut(index) {
            Some(old) => *old = local,
            None => self.model.locals.push(local),
        }
    }

    fn add_handle(&mut self, target: Id) {
        let index = self.random.usize(..40);
        if index < self.model.handles.len() {
            self.heap.handles.free(
                &mut self.memory,
                self.model.handles.swap_remove(index).handle,
            );
        }
        let kind = self.random.choice(HANDLE_KINDS).unwrap();
        let owner = self.any_object().filter(|_| {
            kind == HandleKind::Dependent || HANDLE_KINDS[..2].contains(&kind) && self.random.bool()
        });
        let addresses = (self.address_of(Some(target)), self.address_of(owner));
        let handle = self
            .heap
            .handles
            .add(&mut self.memory, kind, addresses.0, addresses.1)
            .unwrap();
        self.model.handles.push(Held {
            handle,
            target: Some(target),
            owner,
        });
    }

    fn retarget_handle(&mut self, target: Id) {
        let address = self.address_of(Some(target));
        let Some(held) = self.random.choice(&mut self.model.handles) else {
            return;
        };
        if held.handle.kind != HandleKind::Dependent || held.owner.is_some() {
            let current = self
                .heap
                .handles
                .iter()
                .find(|handle| handle.slot == held.handle.slot)
                .unwrap();
            self.heap.handles.set(&mut self.memory, current, address);
            held.target = Some(target);
        }
    }

    fn change_finalization(&mut self, id: Id) {
        let object = self.model.objects.get_mut(&id).unwrap();
        if object.finalizer == Finalizer::None {
            return;
        }
        if self.random.bool() {
            self.heap
                .headers
                .suppress_finalizer(&mut self.memory, object.address)
                .unwrap();
            object.is_suppressed = true;
        } else {
            self.heap
                .finalization
                .register(object.address, object.generation);
            object.runs_owed += 1;
        }
    }

    fn run_finalizer(&mut self) {
        let waiting: Vec<Address> = self.heap.finalization.queued().collect();
        let mut expected = None;
        for address in waiting {
            let index = self
                .model
                .queued
                .iter()
                .position(|id| self.model.objects[id].address == address)
                .unwrap();
            let id = self.model.queued.swap_remove(index);
            if !std::mem::take(&mut self.model.objects.get_mut(&id).unwrap().is_suppressed) {
                expected = Some(id);
                break;
            }
        }
        assert_eq!(
            self.heap
                .finalization
                .next(&mut self.memory)
                .unwrap_or_default(),
            self.address_of(expected)
        );
        if let Some(id) = expected.filter(|_| self.random.bool()) {
            self.add_local(id);
            self.change_finalization(id);
            self.tally.resurrections += 1;
        }
    }
}
