//! What `check` finds, what it leaves alone, and how it says so.

mod api;
#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod elements;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod endurance;
mod pins;
mod programs;
#[cfg(feature = "cli")]
mod sarif;
#[cfg(feature = "cli")]
mod seeds;
#[cfg(feature = "cli")]
mod suppressions;
mod verdicts;

use cilvm::{Error, Options, Program, Vm};

/// It has an `unpinned-pointer`, an `invalid-free` in a loop, a `leaked-pin` and a `leaked-memory`.
const SEVERAL: &str = "tests/hazards/programs/several.il";

/// The machine after a run under `check`, and how that ended.
fn checked(program: &Program, options: Options) -> (Vm, Result<i32, Error>) {
    let mut vm = Vm::new(program, options.check(true)).unwrap();
    let outcome = vm.run();
    (vm, outcome)
}
