//! The inspection API, and the debugger that stands on it.

mod api;
#[path = "../common/mod.rs"]
mod common;
mod places;
mod references;
#[cfg(feature = "cli")]
mod scripts;
#[cfg(feature = "cli")]
mod session;
#[cfg(all(unix, feature = "cli"))]
mod terminal;
#[cfg(feature = "cli")]
mod transcripts;

const TOUR: &str = "tests/debugger/tour.il";
