//! The part of [`Vm`](super::Vm) that pauses a program, calls into it and looks at it.

mod assertions;
mod breakpoints;
mod calls;
mod catalog;
mod control;
mod evaluation;
mod internals;
mod path_reader;
mod places;
mod queries;
mod statements;
mod subject;
mod threads;
mod triggers;

pub use assertions::Assertion;
pub(super) use calls::StartedCall;
pub use calls::{CallText, FromValue, PreparedCall};
pub use subject::Subject;

#[cfg(doctest)]
#[doc = include_str!("../../../docs/api.md")]
struct Manual;
