//! The functions that have no IL: natives, the program's start, and the adapters for boxes,
//! multicast delegates, reflection, expression trees and the host.

mod foreign;
mod functions;
mod host;
mod invoker;
mod multicast;
mod packing;

pub use functions::signature_of;
