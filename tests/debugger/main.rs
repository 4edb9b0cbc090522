//! The inspection API, and the debugger that stands on it.

mod api;
