//! Checks one object, where the collector's own check stops at the first fault in the whole heap.

use super::objects::{each_reference_slot, is_object, is_oversized};
use super::view::HeapView;
use crate::exec::Machine;
use crate::heap::{Corruption, HEADER};
use crate::memory::Address;

impl HeapView<'_> {
    /// The first thing that is wrong with the object, in words: its method-table pointer, its size,
    /// or one of its references. `None` if it is sound.
    pub fn fault_of(self, object: Address) -> Option<String> {
        if let Err(corruption) = check_outline(self.0, object) {
            return Some(corruption.to_string());
        }
        let mut fault = None;
        each_reference_slot(self.0, object, |slot| {
            if fault.is_none() {
                fault = fault_in_slot(self.0, object, slot);
            }
        });
        fault
    }

    /// Whether it has a method table, and no greater length than it was given room for.
    pub fn is_whole(self, object: Address) -> bool {
        check_outline(self.0, object).is_ok()
    }
}

fn check_outline(machine: &Machine, object: Address) -> Result<(), Corruption> {
    if !is_object(machine, object) {
        return Err(Corruption::Reference(object));
    }
    let memory = &machine.runtime.memory;
    let size = machine.runtime.heap.shapes.size_of(memory, object)?;
    if is_oversized(machine, object, size) || memory.extent(object - HEADER, size).is_err() {
        return Err(Corruption::Size { object, size });
    }
    Ok(())
}

fn fault_in_slot(machine: &Machine, object: Address, slot: Address) -> Option<String> {
    let heap = &machine.runtime.heap;
    let memory = &machine.runtime.memory;
    let target = memory.pointer(slot);
    if !target.is_null() && !is_object(machine, target) {
        let offset = slot - object;
        return Some(format!(
            "the object at {object} refers to {target} at offset {offset}, and no object starts there"
        ));
    }
    let verdict = heap.verify_slot(memory, slot, heap.generation_of(object));
    verdict.err().map(|corruption| corruption.to_string())
}
