//! Work that the host starts on top of whatever is paused: a call, or a collection.

mod candidates;
mod collecting;
mod conversion;
mod instances;
mod listing;
mod literals;
mod operands;
mod overloads;
mod preparing;
mod ranking;
mod running;
mod text;

pub use conversion::FromValue;
pub use preparing::PreparedCall;
pub(in crate::api) use running::StartedCall;
pub use text::CallText;

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/calls.md")]
struct Manual;
