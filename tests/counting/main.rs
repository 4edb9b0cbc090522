//! The counts that never vary, the limit on instructions, and the profile.

mod allocations;
mod clock;
#[path = "../common/mod.rs"]
mod common;
mod instructions;
mod profile;

use cilvm::{Options, Program, Statistics, Vm};

/// Calls, a static constructor, a filter, a `finally`, exceptions that the runtime throws in the
/// middle of a line, the library, and instructions that are lowered together.
const WINDING: &str = "tests/counting/winding.il";

fn counting() -> Options {
    Options::default().count_instructions(true)
}

fn machine(text: &str, options: Options) -> Vm {
    Vm::new(&Program::from_text("a.il", text).unwrap(), options).unwrap()
}

/// The statistics of the whole run.
#[track_caller]
fn statistics_of(mut vm: Vm) -> Statistics {
    vm.record_statistics();
    vm.run().unwrap();
    vm.statistics().unwrap()
}
