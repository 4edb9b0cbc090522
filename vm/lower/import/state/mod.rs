//! What the importer knows while it reads one method, and those that it inlines.

mod budget;
mod importer;
mod method;
mod value;
mod widening;

pub use budget::InliningBudget;
pub use importer::{Imported, Importer};
pub use method::{
    Binding, Cursor, Handler, InlinedCall, MethodState, PendingReturn, Prefixes, Target,
};
pub use value::{Value, storage_on_stack};
pub use widening::{MeetingSlot, UninlinedImports, WidenedSlots};
