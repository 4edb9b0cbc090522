//! The program's types and methods, as the runtime has them.
//!
//! Looking gives no type a method table and no method a function pointer, since that would change
//! the addresses of those that the program gets later.

mod bodies;
mod delegates;
mod methods;
mod types;

pub use bodies::{ClauseInfo, Handler, InstructionInfo, MethodBody};
pub use delegates::DelegateTarget;
pub use methods::MethodInfo;
pub use types::{FieldInfo, ObjectShape, TypeDetails, TypeInfo};

pub(crate) use bodies::body_of;
pub(crate) use delegates::delegate_targets;
pub(crate) use methods::{method_at, method_info, methods_of};
pub(crate) use types::{all_types, details_of, value_at};
