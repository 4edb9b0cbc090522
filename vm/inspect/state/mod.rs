//! What a paused machine holds: its variables, its objects, what keeps them alive, and where they
//! have been.
//!
//! Looking changes nothing that the program can see. Whatever is read from guest memory may be
//! forged.

mod description;
mod history;
mod objects;
mod paths;
mod reference;
mod roots;
mod segments;
mod stops;
mod value;
mod variables;
mod view;

pub use history::{Move, ObjectHistory};
pub use objects::ObjectInfo;
pub use paths::{Link, RootPath};
pub use reference::{Place, Reference};
pub use roots::{HandleInfo, Holder, Root};
pub use segments::Segment;
pub use stops::{Breakpoint, BreakpointId, Cause, Hit, Stop};
pub use value::{Field, Value};
pub use variables::{Variable, VariableKind};
pub use view::{HeapView, Snapshot, Watch};

pub(crate) use description::{describe_object, fields_of};
pub(crate) use history::{move_count, record_history};
pub(crate) use objects::{object_containing, type_at};
pub(crate) use paths::root_paths;
pub(crate) use roots::{pins_of, roots};
pub(crate) use value::{decode, decode_result, encode};
pub(crate) use variables::{evaluation_stack, shown_frames, statics, variables_of};
pub(crate) use view::watch;

use crate::exec::{HeapObserver, Machine};

/// The machine's observer of this type, which is added if there is none.
pub(crate) fn observer_or_default<T: HeapObserver + Default>(machine: &mut Machine) -> &mut T {
    if machine.observer::<T>().is_none() {
        machine.observers.push(Box::new(T::default()));
    }
    machine.observer_mut().expect("it has just been added")
}
