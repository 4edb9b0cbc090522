//! The part of [`Vm`](super::Vm) that pauses a program, calls into it and looks at it.

mod breakpoints;
mod calls;
mod control;
mod places;
mod queries;
mod triggers;

pub use calls::{CallText, PreparedCall};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/api.md")]
struct Manual;
