//! A collection that the host asks for. It is a call of the library, so that finalizers run.

use crate::api::inspection::breakpoints::require_generation;
use crate::api::{Error, Vm};
use crate::exec::{HeapObserver, Machine};
use crate::heap::Collection;
use crate::types::KnownMethod;

/// Keeps the first collection since it was last emptied.
#[derive(Default)]
struct FirstCollection(Option<Collection>);

impl HeapObserver<Machine> for FirstCollection {
    fn collected(&mut self, _machine: &mut Machine, collection: &Collection) {
        self.0.get_or_insert(*collection);
    }
}

impl Vm {
    /// Collects generations 0 to `generation`, and then runs the finalizers that this has queued.
    pub fn collect(&mut self, generation: u8) -> Result<Collection, Error> {
        require_generation(generation)?;
        let types = &mut self.machine.runtime.types;
        let collect = types.known_method(KnownMethod::HostCollect, &[]);
        let collect = collect.map_err(|problem| self.error_of(problem.into()))?;
        let call = self.prepare_known_call(collect, &[generation.into()]);
        // The heap's latest collection will not do as the answer, since a finalizer may collect
        // too.
        *self.first_collection() = None;
        self.call_prepared(&call)?;
        Ok(self.first_collection().expect("the call has collected"))
    }

    fn first_collection(&mut self) -> &mut Option<Collection> {
        let FirstCollection(collection) = self.machine.observers.get_or_default();
        collection
    }
}
