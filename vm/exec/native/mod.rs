//! Calls natives: the library's `extern` methods, which are plain Rust functions.
//!
//! A native's parameter and result types say how its arguments are read and its result is given.
//! They are also its signature, which a test compares with the library's declaration.
//!
//! The arguments stay in the stub's frame, where they are roots. An argument that the collector can
//! move is therefore a handle on its slot, and an address taken from it is stale after any
//! allocation. A program can call any native with any arguments.

mod arguments;
mod call;
mod enums;
mod function;
mod results;
#[cfg_attr(not(test), allow(dead_code, reason = "only tests read signatures"))]
mod signature;
mod spans;
mod table;

pub use arguments::{Argument, ByRef, ObjectArgument, Out, Pointer, StringArgument};
pub use call::NativeCall;
pub use enums::SharedEnum;
pub(crate) use enums::{shared_enum, shared_flags};
pub(crate) use function::natives;
pub use function::{Native, NativeFunction, NumberFunction};
pub use results::{Index, Nullable, Object, Returned, StringObject};
pub use signature::NativeType;
#[cfg(test)]
pub use spans::SPAN_LENGTH_OFFSET;
pub use spans::{ReadOnlySpan, Span};
pub use table::{NativeId, NativeTable};
