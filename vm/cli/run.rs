//! `cilvm run`

use cilvm::{Error, Vm};

use crate::arguments::RunArguments;
use crate::fitting::new_vm;
use crate::outputs::{Outputs, after_writing};

pub fn run(arguments: &RunArguments) -> Result<u8, Error> {
    let builder = arguments.sources.builder();
    let report = arguments.watching.reserve(&mut Outputs::beside(&builder))?;
    let program = arguments.build(builder)?;
    let mut vm = new_vm(
        &program,
        arguments.options().inherit_streams(),
        &arguments.settings,
    )?;
    let outcome = run_watched(&mut vm, &arguments.watching);
    let written = arguments.watching.finish(&vm, &outcome, report);
    // All output is written, and freeing the rest piece by piece would take a tenth of a short run.
    std::mem::forget(vm);
    after_writing(outcome, written).map(exit_code)
}

/// With whatever traces, statistics and report the arguments ask for.
pub fn run_watched(vm: &mut Vm, watching: &crate::watching::Arguments) -> Result<i32, Error> {
    crate::interrupt::forward_to(vm);
    watching.begin(vm);
    watching.run(vm)
}

/// As on Unix, only the low byte of the program's result gets out.
pub fn exit_code(result: i32) -> u8 {
    result as u8
}
