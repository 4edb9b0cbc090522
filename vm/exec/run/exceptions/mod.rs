//! Throwing, in two passes, as on .NET.
//!
//! The first, `search`, finds a handler and runs filters with every frame still in place. The
//! second, `unwinding`, drops frames and runs their `finally` blocks on the way to that handler.

mod search;
mod throwing;
mod unhandled;
mod unwinding;

pub(super) use throwing::ThrowKind;
