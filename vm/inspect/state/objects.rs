//! Finds objects in every heap, and says what they are.

use super::Root;
use crate::exec::Machine;
use crate::heap::{HEADER, Region, STRING_CHARS, Shape};
use crate::memory::{Address, Extent};
use crate::types::TypeId;

/// An object as it was at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ObjectInfo {
    /// Its reference: the address of its method-table pointer, 8 bytes after its header.
    pub address: Address,
    /// With the header, and rounded up to 8. Zero if the program has overwritten the method-table
    /// pointer.
    pub size: u64,
    /// As `Type.ToString` gives it.
    pub type_name: String,
    /// What its first word holds.
    pub method_table: Address,
    /// Of an array or a string.
    pub length: Option<u32>,
    /// Where it lives.
    pub region: Region,
    /// `None` for an object that is never collected.
    pub generation: Option<u8>,
    /// The locals and handles that hold it still.
    pub pins: Vec<Root>,
}

impl ObjectInfo {
    /// Whether a local or a handle holds it still, or it is in the pinned object heap.
    pub fn is_pinned(&self) -> bool {
        !self.pins.is_empty() || self.region == Region::Pinned
    }

    /// Something must have found an object at `address`.
    pub(super) fn at(machine: &Machine, address: Address, pins: Vec<Root>) -> Self {
        let runtime = &machine.runtime;
        let shape = shape_at(machine, address);
        Self {
            address,
            size: shape.map_or(0, |(shape, length)| shape.size(length)),
            type_name: shape.map_or_else(
                || "<corrupt>".to_owned(),
                |(shape, _)| runtime.types.display(shape.ty),
            ),
            method_table: Address(runtime.memory.read(address).unwrap_or(0)),
            length: shape
                .filter(|(shape, _)| shape.element_size != 0)
                .map(|(_, length)| length),
            region: runtime.heap.region_of(address),
            generation: runtime.heap.generation_of(address),
            pins,
        }
    }
}

/// Outside the collected heaps, anything that starts with a method-table pointer is an object.
pub(super) fn shape_at(machine: &Machine, object: Address) -> Option<(&Shape, u32)> {
    let runtime = &machine.runtime;
    let is_possible =
        runtime.heap.is_object(object) || !runtime.memory.map.collected().contains(object);
    runtime
        .heap
        .shapes
        .read(&runtime.memory, object)
        .ok()
        .filter(|_| is_possible)
}

pub(crate) fn type_at(machine: &Machine, object: Address) -> Option<TypeId> {
    shape_at(machine, object).map(|(shape, _)| shape.ty)
}

/// One whose method-table pointer has been overwritten counts, if the collector knows it.
pub(super) fn is_object(machine: &Machine, address: Address) -> bool {
    machine.runtime.heap.is_object(address) || type_at(machine, address).is_some()
}

/// Whether a collected object claims, by a forged length or type, to reach past the next one or out
/// of its heap.
pub(super) fn is_oversized(machine: &Machine, object: Address, size: u64) -> bool {
    let heap = &machine.runtime.heap;
    let claimed = Extent::sized(object - HEADER, size);
    heap.is_object(object)
        && (claimed.end > heap.spread(heap.region_of(object)).end
            || heap.objects_in(claimed).any(|other| other > object))
}

/// Dead or alive: the collected ones in order of address, then the frozen ones.
pub(super) fn all_objects(machine: &Machine) -> impl Iterator<Item = Address> {
    let runtime = &machine.runtime;
    runtime.heap.objects().chain(
        runtime
            .heap
            .frozen
            .objects(&runtime.memory, &runtime.heap.shapes),
    )
}

/// The object that `pointer` is the reference of, or points into.
pub(crate) fn object_containing(machine: &Machine, pointer: Address) -> Option<Address> {
    let heap = &machine.runtime.heap;
    let memory = &machine.runtime.memory;
    let covers = |&object: &Address| {
        heap.shapes
            .size_of(memory, object)
            .is_ok_and(|size| pointer - object < size)
    };
    let walked = match heap.region_of(pointer) {
        Region::Frozen => heap.frozen.objects(memory, &heap.shapes).find(covers),
        Region::Native => None,
        _ => return heap.object_around(memory, pointer),
    };
    walked.or_else(|| type_at(machine, pointer).map(|_| pointer))
}

/// The start of a string, if `object` is one and that much of it is in memory.
pub(super) fn string_at(machine: &Machine, object: Address, most_units: u32) -> Option<String> {
    let (_, length) = shape_at(machine, object).filter(|(shape, _)| shape.ty == TypeId::STRING)?;
    let bytes = machine
        .runtime
        .memory
        .bytes(object + STRING_CHARS, 2 * u64::from(length.min(most_units)))
        .ok()?;
    Some(String::from_utf16_lossy(&bytemuck::pod_collect_to_vec(
        bytes,
    )))
}

/// Calls `visit` with each slot of a collected object that refers to another, and with that other.
pub(super) fn each_reference(
    machine: &Machine,
    object: Address,
    mut visit: impl FnMut(Address, Address),
) {
    let heap = &machine.runtime.heap;
    let memory = &machine.runtime.memory;
    let Some((shape, length)) = shape_at(machine, object).filter(|_| heap.is_object(object)) else {
        return;
    };
    if !is_oversized(machine, object, shape.size(length)) {
        shape.each_slot(object, length, |slot| {
            if is_object(machine, memory.pointer(slot)) {
                visit(slot, memory.pointer(slot));
            }
        });
    }
}
