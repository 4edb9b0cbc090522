//! What a paused machine holds: its variables, its objects, what keeps them alive, and where they
//! have been.
//!
//! Looking changes nothing that the program can see. Whatever is read from guest memory may be
//! forged.

mod arguments;
mod bookkeeping;
mod call_stack;
mod captured;
pub mod catalog;
mod containers;
mod decoding;
mod description;
mod evaluated;
mod exceptions;
mod fields;
mod framework_objects;
mod graph;
mod history;
mod inputs;
mod integrity;
mod members;
mod memory_areas;
mod object_info;
mod objects;
mod parts;
mod paths;
mod readings;
mod reference;
mod roots;
mod segments;
mod snapshot;
mod stops;
mod threads;
mod value;
mod variables;
mod view;
mod watches;
mod whereabouts;

pub use bookkeeping::{Finalizable, Lock};
pub use call_stack::CallInfo;
pub use evaluated::Evaluated;
pub use exceptions::ExceptionInfo;
pub use history::{Move, ObjectHistory};
pub use inputs::{Array, Element, Ref};
pub use memory_areas::{MemoryArea, MemoryPurpose};
pub use object_info::ObjectInfo;
pub use paths::{Link, RootPath};
pub use reference::{Place, Reference};
pub use roots::{HandleInfo, Holder, Root, StackRoot};
pub use segments::Segment;
pub use snapshot::Snapshot;
pub use stops::{Breakpoint, BreakpointId, Cause, Hit, Stop};
pub use threads::{ThreadInfo, ThreadState};
pub use value::{Field, Value};
pub use variables::{Variable, VariableKind};
pub use view::HeapView;
pub use watches::Watch;

pub(crate) use arguments::{
    Arguments, Bindings, CallEnding, Failure, Fitter, GenericName, Mismatch, Parameter,
    PassedVariable, Role, TypeScope, begin_call, classes_called, make_object, split_last,
    split_list, type_called,
};
pub(crate) use call_stack::call_stack;
pub(crate) use decoding::result_at;
pub(crate) use description::{describe_object, describe_objects};
pub(crate) use evaluated::Mistake;
pub(crate) use exceptions::{exception_at, last_thrown, note_throw};
pub(crate) use fields::{elements_of, fields_of};
pub(crate) use framework_objects::{framework_roots, held_by_framework, program_literals};
pub(crate) use graph::{path_between, references_of};
pub(crate) use history::{move_count, record_history};
pub(crate) use object_info::object_info;
pub(crate) use objects::type_at;
pub(crate) use paths::{root_paths, root_paths_from};
pub(crate) use readings::{Sequence, field_of, unwrapped};
pub(crate) use reference::Unusable;
pub(crate) use roots::{roots, roots_with_statics_of};
pub(crate) use threads::threads;
pub(crate) use variables::{
    ShownCall, StackAge, declared_type, evaluation_stack, shown_calls, statics, variables_of,
};
pub(crate) use watches::{Outcome, Visit, Watched, watch, watched, watched_by};
pub(crate) use whereabouts::{describe_address, describe_with_names, former_occupant, is_within};
