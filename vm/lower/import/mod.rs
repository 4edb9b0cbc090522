//! Reads a method's IL, infers the type of every stack value, and builds the intermediate form.
//!
//! It accepts what .NET can run, which is much more than is verifiable. An instruction that cilvm
//! does not support becomes code that says so when it is reached; any other fault rejects the whole
//! method.
//!
//! `state` has the `Importer`, and the other modules each add its methods for one subject. `rounds`
//! is where importing starts, and `instructions` hands each IL instruction on.

mod arithmetic;
mod array_methods;
mod branches;
mod builder;
mod calls;
mod coercion;
mod conversions;
mod counting;
mod exceptions;
mod flow;
mod hazards;
mod inlining;
mod instructions;
mod intrinsics;
mod lifetimes;
mod literals;
mod locking;
mod modules;
mod objects;
mod outline;
mod pointers;
mod resolution;
mod rounds;
mod stack;
mod state;
mod structure;
mod stubs;
mod uninlined;
mod unwritten;
mod validity;
mod variables;
mod vectors;

pub use rounds::import;
pub use state::UninlinedImports;
