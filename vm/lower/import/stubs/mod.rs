//! The functions that have no IL: natives, the program's start, and the adapters for boxes,
//! multicast delegates and reflection.

mod functions;
mod invoker;
mod multicast;

pub use functions::signature_of;
