//! A loaded program: everything that lowered code refers to by address or by number.
//!
//! Each thing is made when it is first asked for, and from then on keeps its address or its number.
//! So the order in which a program asks decides both, and they are the same on every run.
#![forbid(unsafe_code)]

mod data;
pub mod delegate;
mod functions;
mod initializers;
mod literals;
mod method_tables;
mod problems;
mod reflection;
mod selectors;
mod sites;
mod statics;
mod thread_statics;
mod threads;

pub use functions::{Function, FunctionId};
pub use initializers::{InitializerId, InitializerState};
pub use literals::{Literal, LongLiteralId};
pub use problems::ProblemId;
pub use reflection::FieldHandle;
pub use selectors::{Selector, SelectorId};
pub use sites::{
    CodeSite, DeclaredSite, OtherStack, SiteId, StackId, StackOriginId, StackVariable,
};
pub use threads::{ThreadId, ThreadName};

use crate::heap::{HandleKind, Heap};
use crate::memory::{Address, Memory};
use crate::types::{ExceptionKind, Problem, TypeId, Types};

pub struct Runtime {
    pub types: Types,
    pub memory: Memory,
    pub heap: Heap,
    pub statics: statics::Statics,
    pub literals: literals::Literals,
    pub functions: functions::Functions,
    pub selectors: selectors::Selectors,
    pub problems: problems::Problems,
    pub sites: sites::Sites,
    pub stack_origins: sites::StackOrigins,
    thread_statics: thread_statics::ThreadStatics,
    data: data::PlacedData,
    initializers: initializers::Initializers,
    field_handles: reflection::FieldHandles,
    method_tables: method_tables::MethodTables,
    reflection_objects: reflection::ReflectionObjects,
}

impl Runtime {
    pub fn new(types: Types, memory: Memory, heap: Heap) -> Self {
        Self {
            statics: statics::Statics::new(memory.map.statics),
            types,
            memory,
            heap,
            literals: Default::default(),
            functions: Default::default(),
            selectors: Default::default(),
            problems: Default::default(),
            sites: Default::default(),
            stack_origins: Default::default(),
            thread_statics: Default::default(),
            data: Default::default(),
            initializers: Default::default(),
            field_handles: Default::default(),
            method_tables: Default::default(),
            reflection_objects: Default::default(),
        }
    }

    /// An object that never moves or dies. `None` if the frozen heap does not take it.
    fn allocate_frozen(&mut self, ty: TypeId, length: u32) -> Result<Option<Address>, Problem> {
        let table = self.method_table(ty)?;
        let heap = &mut self.heap;
        Ok(heap
            .frozen
            .allocate(&mut self.memory, &heap.shapes, table, length))
    }

    /// Makes the object a root for the rest of the run, and returns the slot that refers to it.
    fn keep_alive(&mut self, object: Address) -> Result<Address, Problem> {
        let handles = &mut self.heap.handles;
        match handles.add(&mut self.memory, HandleKind::Runtime, object, Address::NULL) {
            Some(handle) => Ok(handle.slot),
            None => Err(out_of_room("handles")),
        }
    }
}

#[cold]
fn out_of_room(what: &str) -> Problem {
    let message = format!("There is no room for more {what}.");
    Problem::throws(ExceptionKind::OutOfMemory, message).with_help(Some("raise --max-heap"))
}
