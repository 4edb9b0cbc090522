//! Makes `metadata` of an assembly's rows, signatures and bodies.
//!
//! `module` has the `Module`, and the other files each add its methods for one subject.

mod assembly;
mod attributes;
mod bodies;
mod classes;
mod code;
mod constants;
mod fields;
mod manifest;
mod marshalling;
mod members;
mod methods;
mod module;
mod names;
mod nesting;
mod properties;
mod references;
mod signatures;
mod twins;
mod type_parameters;

pub use assembly::declare;
pub use module::Module;
