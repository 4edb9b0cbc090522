//! What `Type`, `Enum`, `MethodInfo` and the marshaller ask about types and their members.

pub mod fields;
pub mod methods;
pub mod types;
