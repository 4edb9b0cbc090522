//! A fast, deterministic virtual machine for .NET's IL, whose heap behaves like the real one.
#![cfg_attr(
    not(feature = "installed"),
    allow(
        dead_code,
        unused_imports,
        reason = "only the natives of that feature reach threads and reflection"
    )
)]

mod api;
mod assembly;
mod check;
mod corlib;
mod deadline;
mod exec;
mod heap;
mod inspect;
mod listing;
mod lower;
mod memory;
mod metadata;
mod numerals;
mod runtime;
mod spelling;
mod syntax;
mod types;
mod typing;
mod vectors;
mod verifier;
mod wording;

pub use api::{
    Assertion, CallText, Error, ErrorKind, Framework, FromValue, Listing, Options, PreparedCall,
    Program, ProgramBuilder, Subject, Suppressions, Verification, Vm,
};
pub use check::HazardKind;
pub use heap::{Collection, HandleKind, Reason, Region};
pub use inspect::profile::{HotCode, HotMethod, HotStack, Profile};
pub use inspect::report::Statistics;
pub use inspect::state::catalog::{
    ClauseInfo, DelegateTarget, FieldInfo, Handler, InstructionInfo, MethodBody, MethodInfo,
    ObjectShape, TypeDetails, TypeInfo,
};
pub use inspect::state::{Array, Element, Ref};
pub use inspect::state::{
    Breakpoint, BreakpointId, CallInfo, Cause, Evaluated, ExceptionInfo, Field, Finalizable,
    HandleInfo, HeapView, Hit, Holder, Link, Lock, MemoryArea, MemoryPurpose, Move, ObjectHistory,
    ObjectInfo, Place, Reference, Root, RootPath, Segment, Snapshot, StackRoot, Stop, ThreadInfo,
    ThreadState, Value, Variable, VariableKind, Watch,
};
pub use inspect::{Diagnostic, Finding, Label, Location, LocationKind, StackFrame, ThreadStack};
pub use memory::Address;
pub use runtime::ThreadName;
pub use syntax::OriginalRange;
pub use vectors::Cpu;
