//! `cilvm run`: runs a program to its end.

use cilvm::{Error, Vm};

use crate::arguments::RunArguments;
use crate::exit_code;
use crate::outputs::{Outputs, after_writing};
use crate::startup::new_vm;

pub fn run(arguments: &RunArguments) -> Result<u8, Error> {
    let recording = &arguments.recording;
    let inputs = arguments.gather();
    let report = recording.reserve_report(&mut Outputs::beside(&inputs))?;
    let program = arguments.settings.load(inputs)?;
    let mut vm = new_vm(&program, arguments.options(), &arguments.settings)?;
    let outcome = recording.run(&mut vm);
    let written = recording.finish(&vm, &outcome, report);
    // All output is written, and freeing the rest piece by piece would take a tenth of a short run.
    std::mem::forget(vm);
    Vm::remove_temporary_folders();
    after_writing(outcome, written).map(exit_code::of_program)
}
