//! The inspection API, and the debugger that stands on it.

mod api;
mod assertions;
#[path = "../common/mod.rs"]
mod common;
mod errors;
mod paths;
mod places;
mod references;
#[cfg(feature = "cli")]
mod scripts;
#[cfg(feature = "cli")]
mod session;
#[cfg(feature = "cli")]
mod sos;
#[cfg(all(unix, feature = "cli"))]
mod terminal;
#[cfg(feature = "cli")]
mod transcripts;

use cilvm::Vm;

const POINTERS: &str = "tests/debugger/pointers.il";
const TOUR: &str = "tests/debugger/tour.il";

/// The program, paused at a label of its `Main`.
#[track_caller]
fn paused(file: &str, label: &str) -> Vm {
    let mut vm = Vm::from_file(file).unwrap();
    vm.run_to("Main", label).unwrap();
    vm
}
