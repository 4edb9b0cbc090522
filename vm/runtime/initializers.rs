//! Static constructors, and how far each has run.
//!
//! One goes from `Pending` to `Running`, and from there to `Done` or `Failed`, where it stays.

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::Runtime;
use super::threads::ThreadId;
use crate::memory::Address;
use crate::types::{MethodId, Problem, TypeId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct InitializerId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InitializerState {
    Pending,
    /// On this thread.
    Running(ThreadId),
    Done,
    /// The exception that every use of the type now throws is in this slot.
    Failed(Address),
}

#[derive(Clone, Copy, Debug)]
pub struct Initializer {
    pub owner: TypeId,
    pub method: MethodId,
    pub state: InitializerState,
}

/// Those that code has asked about, by their owners.
#[derive(Default)]
pub(super) struct Initializers(IndexMap<TypeId, Initializer, FxBuildHasher>);

impl Runtime {
    /// The type's static constructor, unless it has none or that is done.
    pub fn unfinished_initializer(&mut self, owner: TypeId) -> Option<InitializerId> {
        let all = &mut self.initializers.0;
        if !all.contains_key(&owner) {
            let method = *self.types.methods_named(owner, ".cctor", &[]).first()?;
            let state = InitializerState::Pending;
            all.insert(
                owner,
                Initializer {
                    owner,
                    method,
                    state,
                },
            );
        }
        let (index, _, initializer) = all.get_full(&owner)?;
        (initializer.state != InitializerState::Done).then_some(InitializerId(index as u32))
    }

    pub fn has_run_initializer(&self, owner: TypeId) -> bool {
        let initializer = self.initializers.0.get(&owner);
        initializer.is_some_and(|initializer| initializer.state == InitializerState::Done)
    }

    pub fn initializer(&self, id: InitializerId) -> Initializer {
        self.initializers.0[id.0 as usize]
    }

    pub fn start_initializer(&mut self, id: InitializerId, thread: ThreadId) {
        self.set_initializer_state(id, InitializerState::Running(thread));
    }

    pub fn finish_initializer(&mut self, id: InitializerId) {
        self.set_initializer_state(id, InitializerState::Done);
    }

    /// Keeps the exception for every later use of the type.
    pub fn fail_initializer(
        &mut self,
        id: InitializerId,
        exception: Address,
    ) -> Result<(), Problem> {
        let slot = self.keep_alive(exception)?;
        self.set_initializer_state(id, InitializerState::Failed(slot));
        Ok(())
    }

    fn set_initializer_state(&mut self, id: InitializerId, state: InitializerState) {
        self.initializers.0[id.0 as usize].state = state;
    }
}
