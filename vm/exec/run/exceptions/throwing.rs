//! The start of a throw, and the thrown object's handle and trace while a handler is searched for.

use std::sync::Arc;

use crate::exec::event::{Event, Outcome};
use crate::exec::machine::Machine;
use crate::exec::thread::{Purpose, Search};
use crate::exec::trace_id::TraceId;
use crate::exec::trap::{Advice, Fatal, Trap};
use crate::heap::{Handle, HandleKind};
use crate::memory::Address;
use crate::types::{ExceptionKind, KnownMethod};

#[derive(Clone, Copy)]
pub enum ThrowKind {
    /// A `throw`, which starts a new trace.
    First,
    /// A `rethrow`, which goes on with the exception's trace.
    Again,
}

impl Machine {
    /// Has the library make and throw one of the runtime's own exceptions.
    pub(in crate::exec::run) fn raise(
        &mut self,
        kind: ExceptionKind,
        message: Option<Arc<str>>,
        advice: Option<Box<Advice>>,
    ) -> Outcome {
        // The heap may go a little past its limit, to make the exception that says it is full.
        let is_out_of_memory = kind == ExceptionKind::OutOfMemory;
        if is_out_of_memory && self.runtime.heap.is_overdrawn() {
            let reason = "there is no room even for a System.OutOfMemoryException";
            return Err(Fatal::out_of_memory(reason).with_advice(advice).into());
        }
        self.runtime.heap.set_overdrawn(is_out_of_memory);
        self.thread.exceptions.note_raise(kind, advice);
        let message = match message {
            Some(text) => self.allocate_string(&text.encode_utf16().collect::<Vec<_>>())?,
            None => Address::NULL,
        };
        let arguments = [kind as u64, message.0];
        self.call_library(Purpose::Throw, KnownMethod::Throw, &arguments)?;
        Ok(None)
    }

    pub(in crate::exec::run) fn throw(&mut self, exception: Address, kind: ThrowKind) -> Outcome {
        // Throwing null throws a `NullReferenceException` instead.
        self.type_of(exception)?;
        self.runtime.heap.set_overdrawn(false);
        let frame = self.innermost_frame().expect("only lowered code throws");
        let depth = frame.depth;
        let code = frame.code;
        let site = frame.point.site;
        let clause = frame.point.clause;
        let trace = match kind {
            ThrowKind::First => {
                self.thread.exceptions.note_throw();
                self.traces.extend(TraceId::EMPTY, code, site)
            }
            ThrowKind::Again => {
                self.thread.exceptions.note_rethrow();
                self.stored_trace(exception)?
            }
        };
        let search = Search {
            exception: self.hold(exception)?,
            trace,
            depth,
            clause,
        };
        if self.debugging.pauses_on_throw() {
            self.thread.exceptions.pause(search);
            return Ok(Some(Event::Thrown(exception)));
        }
        self.search_for_handler(search)
    }

    fn hold(&mut self, exception: Address) -> Result<Handle, Trap> {
        let handles = &mut self.runtime.heap.handles;
        let memory = &mut self.runtime.memory;
        match handles.add(memory, HandleKind::Runtime, exception, Address::NULL) {
            Some(handle) => Ok(handle),
            None => Err(Fatal::out_of_memory("no handle is left for an exception").into()),
        }
    }

    /// Where the thrown object is now.
    pub(super) fn held(&self, exception: Handle) -> Address {
        self.runtime.memory.pointer(exception.slot)
    }

    /// Frees the handle, and gives the object that it held.
    pub(super) fn release(&mut self, exception: Handle) -> Address {
        let object = self.held(exception);
        let handles = &mut self.runtime.heap.handles;
        handles.free(&mut self.runtime.memory, exception);
        object
    }

    /// `None` for a thrown object that is no exception.
    fn trace_slot(&mut self, exception: Address) -> Result<Option<Address>, Trap> {
        let ty = self.type_of(exception)?;
        self.traces.slot_in(&mut self.runtime.types, exception, ty)
    }

    fn stored_trace(&mut self, exception: Address) -> Result<TraceId, Trap> {
        match self.trace_slot(exception)? {
            Some(slot) => Ok(TraceId(self.runtime.memory.read(slot)?)),
            None => Ok(TraceId::EMPTY),
        }
    }

    /// Gives the exception its trace so far. That must be done before any managed code runs, since
    /// it may ask for the trace.
    pub(super) fn store_trace(&mut self, search: &Search) -> Result<(), Trap> {
        if let Some(slot) = self.trace_slot(self.held(search.exception))? {
            self.runtime.memory.write(slot, search.trace.0)?;
        }
        Ok(())
    }
}
