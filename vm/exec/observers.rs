//! Those above the machine that want to see what happens to the heap.

use std::any::Any;

use crate::heap::{Collection, Plan};
use crate::memory::{Address, Extent};

/// `M` is the machine, which holds the observers and lends itself to them. While it does, the
/// observers are out of it, so one cannot ask for another.
pub trait HeapObserver<M>: Any + Send {
    /// Called only after [`Observers::watch_allocations`].
    fn allocated(&mut self, _machine: &M, _object: Address) {}
    /// Called before a collection, while the frames and objects are still as they were.
    fn collecting(&mut self, _machine: &M, _generation: u8) {}
    fn planned(&mut self, _plan: &Plan) {}
    fn collected(&mut self, _machine: &mut M, _collection: &Collection) {}
    /// Called before a segment that the program has registered leaves the frozen heap.
    fn unregistering(&mut self, _machine: &M, _segment: Extent) {}
}

/// The observers, which are found again by their types.
pub struct Observers<M> {
    all: Vec<Box<dyn HeapObserver<M>>>,
    watches_allocations: bool,
}

impl<M> Default for Observers<M> {
    fn default() -> Self {
        Self {
            all: Vec::new(),
            watches_allocations: false,
        }
    }
}

impl<M: 'static> Observers<M> {
    pub fn add(&mut self, observer: impl HeapObserver<M>) {
        self.all.push(Box::new(observer));
    }

    pub fn get<T: HeapObserver<M>>(&self) -> Option<&T> {
        self.all
            .iter()
            .find_map(|observer| (&**observer as &dyn Any).downcast_ref())
    }

    pub fn get_mut<T: HeapObserver<M>>(&mut self) -> Option<&mut T> {
        self.all
            .iter_mut()
            .find_map(|observer| (&mut **observer as &mut dyn Any).downcast_mut())
    }

    pub fn get_or_default<T: HeapObserver<M> + Default>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.add(T::default());
        }
        self.get_mut().expect("it has just been added")
    }

    /// From now on every allocation leaves the interpreter, so that the observers can be told.
    pub fn watch_allocations(&mut self) {
        self.watches_allocations = true;
    }

    #[inline]
    pub(super) fn watches_allocations(&self) -> bool {
        self.watches_allocations
    }

    pub(super) fn allocated(&mut self, machine: &M, object: Address) {
        for observer in &mut self.all {
            observer.allocated(machine, object);
        }
    }

    pub(super) fn collecting(&mut self, machine: &M, generation: u8) {
        for observer in &mut self.all {
            observer.collecting(machine, generation);
        }
    }

    pub(super) fn planned(&mut self, plan: &Plan) {
        for observer in &mut self.all {
            observer.planned(plan);
        }
    }

    pub(super) fn collected(&mut self, machine: &mut M, collection: &Collection) {
        for observer in &mut self.all {
            observer.collected(machine, collection);
        }
    }

    pub(super) fn unregistering(&mut self, machine: &M, segment: Extent) {
        for observer in &mut self.all {
            observer.unregistering(machine, segment);
        }
    }
}
