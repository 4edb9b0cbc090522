//! A random program, each step of which does the same to the heap and to the model.

use std::collections::BTreeMap;

use super::model::{HeldHandle, Id, Local, Object};
use super::shapes::SLOT_SIZE;
use super::world::World;
use crate::heap::{
    Finalizer, HEADER, HandleKind, LARGE_SIZE, LENGTH, OLDEST, Placement, Reason, Region, Request,
    RootKind, Shape, Shortage,
};
use crate::memory::{Address, Extent};

/// Once there are this many, a new one takes the place of an old one.
const MAX_LOCALS: usize = 24;
const MAX_HANDLES: usize = 40;

const HANDLE_KINDS: [HandleKind; 6] = [
    HandleKind::Weak,
    HandleKind::WeakTrackResurrection,
    HandleKind::Dependent,
    HandleKind::Normal,
    HandleKind::Pinned,
    HandleKind::Runtime,
];

impl World {
    pub fn run(&mut self, steps: u32) {
        for _ in 0..steps {
            match self.any_object() {
                Some(id) => self.step(id),
                None => self.allocate(),
            }
        }
    }

    fn step(&mut self, id: Id) {
        match self.random.u32(..200) {
            0..70 => self.allocate(),
            70..140 => self.store_into(id),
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
        self.coverage.allocation_in_gap |= address < top;
        let object = self.fill_new_object(address, request);
        self.model.add(object);
    }

    /// Checks that the object is blank, and writes random bytes to all of it but its references.
    fn fill_new_object(&mut self, address: Address, request: Request) -> Object {
        let shape = self.heap.shapes.get(request.method_table).unwrap();
        let size = exact_size(shape, request.length).next_multiple_of(8);
        assert_eq!(self.memory.get::<u64>(address - HEADER), 0);
        let contents = self.memory.slice_mut(Extent::sized(address, size - HEADER));

        // Only an array or a string has a length, where a class has its first field.
        let length_size = if shape.element_size == 0 {
            0
        } else {
            size_of::<u32>()
        };
        let fields = &mut contents[LENGTH as usize + length_size..];
        assert!(fields.iter().all(|&byte| byte == 0));
        self.random.fill(fields);
        let slots = reference_slots(shape, request.length);
        for &slot in &slots {
            contents[slot as usize..][..SLOT_SIZE as usize].fill(0);
        }

        let region = expected_region(shape, request);
        Object {
            address,
            size,
            region,
            generation: if region == Region::Small { 0 } else { OLDEST },
            contents: contents.to_vec(),
            slots,
            references: BTreeMap::new(),
            finalizer: shape.finalizer,
            runs_owed: u32::from(shape.finalizer != Finalizer::None),
            is_suppressed: false,
        }
    }

    fn store_into(&mut self, holder: Id) {
        let mut target = self.any_object();
        if self.one_in(8) {
            target = None;
        }
        let target_address = self.model.address_of(target);
        let holder = self.model.object_mut(holder);
        let Some(&offset) = self.random.choice(&holder.slots) else {
            return;
        };
        match target {
            Some(target) => holder.references.insert(offset, target),
            None => holder.references.remove(&offset),
        };
        let slot = holder.address + offset;
        self.memory.set_pointer(slot, target_address);
        self.heap.record_stores(Extent::sized(slot, SLOT_SIZE));
    }

    fn add_local(&mut self, target: Id) {
        let object = &self.model.objects[&target];
        // One past the end of the object, where the next one's header is.
        let end = object.size - HEADER;
        let (kind, offset) = match self.random.u32(..4) {
            0 => (RootKind::Interior, self.random.u64(..=end)),
            1 => (RootKind::Interior, end),
            _ => (RootKind::Reference, 0),
        };
        let pointer = object.address + offset;
        let local = Local {
            target,
            offset,
            kind,
            pins: self.one_in(3),
        };
        let index = self.random.usize(..MAX_LOCALS).min(self.model.locals.len());
        self.memory.set_pointer(self.slot_of_local(index), pointer);
        match self.model.locals.get_mut(index) {
            Some(old) => *old = local,
            None => self.model.locals.push(local),
        }
    }

    fn add_handle(&mut self, target: Id) {
        let index = self.random.usize(..MAX_HANDLES);
        if index < self.model.handles.len() {
            let old = self.model.handles.swap_remove(index);
            self.heap.handles.free(&mut self.memory, old.handle);
        }
        let kind = self.random.choice(HANDLE_KINDS).unwrap();
        let candidate = self.any_object();
        let owner = match kind {
            HandleKind::Dependent => candidate,
            HandleKind::Weak | HandleKind::WeakTrackResurrection if self.random.bool() => candidate,
            _ => None,
        };
        let target_address = self.model.objects[&target].address;
        let owner_address = self.model.address_of(owner);
        let handles = &mut self.heap.handles;
        let handle = handles
            .add(&mut self.memory, kind, target_address, owner_address)
            .unwrap();
        self.model.handles.push(HeldHandle {
            handle,
            target: Some(target),
            owner,
        });
    }

    fn retarget_handle(&mut self, target: Id) {
        let address = self.model.objects[&target].address;
        let Some(held) = self.random.choice(&mut self.model.handles) else {
            return;
        };
        // A dependent handle that has lost its owner stays empty.
        if held.is_dependent() && held.owner.is_none() {
            return;
        }
        let handle = held.as_it_is_in(&self.heap);
        self.heap.handles.set(&mut self.memory, handle, address);
        held.target = Some(target);
    }

    /// As `GC.SuppressFinalize` or `GC.ReRegisterForFinalize`.
    fn change_finalization(&mut self, id: Id) {
        let object = self.model.object_mut(id);
        if object.finalizer == Finalizer::None {
            return;
        }
        if self.random.bool() {
            let headers = &mut self.heap.headers;
            headers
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

    /// Half of the finalizers bring their object back to life.
    fn run_finalizer(&mut self) {
        // The order of the queue is the heap's to choose.
        let expected = self.model.next_to_finalize(self.heap.finalization.queued());
        let found = self.heap.finalization.next(&mut self.memory);
        assert_eq!(found, expected.map(|id| self.model.objects[&id].address));
        if let Some(id) = expected
            && self.random.bool()
        {
            self.add_local(id);
            self.change_finalization(id);
            self.coverage.resurrection = true;
        }
    }
}

/// The size before it is rounded up.
fn exact_size(shape: &Shape, length: u32) -> u64 {
    u64::from(shape.base_size) + u64::from(shape.element_size) * u64::from(length)
}

/// A string is judged by its rounded size, and anything else by its exact size.
fn expected_region(shape: &Shape, request: Request) -> Region {
    let mut size = exact_size(shape, request.length);
    let is_string = shape.element_size == 2;
    if is_string {
        size = size.next_multiple_of(8);
    }
    match request.placement {
        Placement::PinnedHeap => Region::Pinned,
        _ if size >= LARGE_SIZE => Region::Large,
        _ => Region::Small,
    }
}

/// The offsets of all the references in an object.
fn reference_slots(shape: &Shape, length: u32) -> Vec<u64> {
    let offsets = shape.references.iter().copied().map(u64::from);
    if shape.element_size == 0 {
        return offsets.collect();
    }
    let first_element = u64::from(shape.base_size) - HEADER;
    let mut slots = Vec::new();
    for index in 0..u64::from(length) {
        let element = first_element + index * u64::from(shape.element_size);
        slots.extend(offsets.clone().map(|offset| element + offset));
    }
    slots
}
