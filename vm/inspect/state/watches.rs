//! Objects that are followed from one look at the heap to the next.

use super::reference::Reference;
use crate::exec::{HeapObserver, Machine};
use crate::heap::{HeapId, Strength};
use crate::memory::Address;

/// An object that is followed through its moves, and not kept alive. To another `Vm` it is no
/// object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Watch {
    heap: HeapId,
    index: usize,
}

impl Watch {
    /// Its place among the [`watched`] objects, or `None` if it belongs to another heap.
    pub(super) fn index_in(self, heap: HeapId) -> Option<usize> {
        (self.heap == heap).then_some(self.index)
    }
}

/// The references follow their objects by themselves, so this observer needs no event. It is one
/// only so that the machine keeps it.
#[derive(Default)]
struct Watches(Vec<Reference>);

impl HeapObserver<Machine> for Watches {}

pub(crate) fn watch(machine: &mut Machine, object: Address) -> Watch {
    let heap = &machine.runtime.heap;
    let Watches(references) = machine.observers.get_or_default();
    let index = references.len();
    references.push(Reference::to_object(heap, object, Strength::Follows));
    Watch {
        heap: heap.id,
        index,
    }
}

/// In the order in which they were watched.
pub(super) fn watched(machine: &Machine) -> &[Reference] {
    match machine.observers.get() {
        Some(Watches(references)) => references,
        None => &[],
    }
}
