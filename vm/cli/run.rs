//! `cilvm run`

use cilvm::{Error, Vm};

use crate::arguments::RunArguments;
use crate::fitting::new_vm;

pub fn run(arguments: &RunArguments) -> Result<u8, Error> {
    let program = arguments.program()?;
    let mut vm = new_vm(&program, arguments.options().inherit_streams(), &arguments.settings)?;
    let outcome = run_watched(&mut vm, &arguments.watching);
    // All output is written, and freeing the rest piece by piece would take a tenth of a short run.
    std::mem::forget(vm);
    outcome
}

/// With whatever traces, statistics and report the arguments ask for.
pub fn run_watched(vm: &mut Vm, watching: &crate::watching::Arguments) -> Result<u8, Error> {
    crate::interrupt::forward_to(vm);
    watching.begin(vm)?;
    let outcome = watching.run(vm);
    watching.finish(vm, &outcome)?;
    // As on Unix, only the low byte of the program's result gets out.
    outcome.map(|code| code as u8)
}
