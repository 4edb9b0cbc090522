//! Finds objects in every heap, and reads their headers without trusting them.

use crate::exec::Machine;
use crate::heap::{HEADER, Region, STRING_CHARS, Shape};
use crate::memory::{Address, Extent};
use crate::types::TypeId;

/// The object's shape and its number of elements. Outside the collected heaps, anything that starts
/// with a method-table pointer is an object.
pub(super) fn shape_at(machine: &Machine, object: Address) -> Option<(&Shape, u32)> {
    let heap = &machine.runtime.heap;
    let memory = &machine.runtime.memory;
    if memory.map.collected().contains(object) && !heap.is_object(object) {
        return None;
    }
    heap.shapes.read(memory, object).ok()
}

pub(crate) fn type_at(machine: &Machine, object: Address) -> Option<TypeId> {
    shape_at(machine, object).map(|(shape, _)| shape.ty)
}

/// The caller must have found an object at this address.
pub(super) fn type_name_at(machine: &Machine, object: Address) -> String {
    match type_at(machine, object) {
        Some(ty) => machine.runtime.types.display(ty),
        None => "<corrupt>".to_owned(),
    }
}

/// An object whose method-table pointer has been overwritten counts, if the collector knows it.
pub(super) fn is_object(machine: &Machine, address: Address) -> bool {
    machine.runtime.heap.is_object(address) || type_at(machine, address).is_some()
}

/// Whether a collected object claims, by a forged length or type, to reach past the next one or out
/// of its heap.
pub(super) fn is_oversized(machine: &Machine, object: Address, size: u64) -> bool {
    let heap = &machine.runtime.heap;
    if !heap.is_object(object) {
        return false;
    }
    let claimed = Extent::sized(object - HEADER, size);
    let end_of_heap = heap.spread(heap.region_of(object)).end;
    claimed.end > end_of_heap || heap.objects_in(claimed).any(|other| other > object)
}

/// Dead or alive: the collected ones in order of address, then the frozen ones.
pub(super) fn all_objects(machine: &Machine) -> impl Iterator<Item = Address> {
    let heap = &machine.runtime.heap;
    let frozen = heap.frozen.objects(&machine.runtime.memory, &heap.shapes);
    heap.objects().chain(frozen)
}

/// The object that `pointer` is the reference of, or points into.
pub(crate) fn object_containing(machine: &Machine, pointer: Address) -> Option<Address> {
    let runtime = &machine.runtime;
    match runtime.heap.region_of(pointer) {
        Region::Small | Region::Large | Region::Pinned => {
            runtime.heap.object_around(&runtime.memory, pointer)
        }
        Region::Frozen if let Some(object) = frozen_object_around(machine, pointer) => Some(object),
        // No walk finds an object that the program has forged, so only its very reference counts.
        Region::Frozen | Region::Native => is_object(machine, pointer).then_some(pointer),
    }
}

fn frozen_object_around(machine: &Machine, pointer: Address) -> Option<Address> {
    let heap = &machine.runtime.heap;
    let memory = &machine.runtime.memory;
    heap.frozen.objects(memory, &heap.shapes).find(|&object| {
        let size = heap.shapes.size_of(memory, object);
        size.is_ok_and(|size| pointer - object < size)
    })
}

/// The start of a string, if `object` is one and that much of it is in memory.
pub(super) fn string_at(machine: &Machine, object: Address, most_units: u32) -> Option<String> {
    let (shape, length) = shape_at(machine, object)?;
    if shape.ty != TypeId::STRING {
        return None;
    }
    let size = 2 * u64::from(length.min(most_units));
    let bytes = machine
        .runtime
        .memory
        .bytes(object + STRING_CHARS, size)
        .ok()?;
    let units: Vec<u16> = bytemuck::pod_collect_to_vec(bytes);
    Some(String::from_utf16_lossy(&units))
}

/// Calls `visit` with each slot in which a collected object can hold a reference. An object that is
/// corrupt, or that the collector does not look into, has none.
pub(super) fn each_reference_slot(machine: &Machine, object: Address, visit: impl FnMut(Address)) {
    if machine.runtime.heap.is_object(object)
        && let Some((shape, length)) = shape_at(machine, object)
        && !is_oversized(machine, object, shape.size(length))
    {
        shape.each_slot(object, length, visit);
    }
}
