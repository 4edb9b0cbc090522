//! The inspection API, and the debugger that stands on it.

mod api;
mod references;
#[cfg(feature = "cli")]
mod scripts;
#[cfg(all(unix, feature = "cli"))]
mod terminal;
#[cfg(feature = "cli")]
mod transcripts;
