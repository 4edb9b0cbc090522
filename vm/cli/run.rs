//! `cilvm run`

use cilvm::{Error, Vm};

use crate::arguments::RunArguments;

pub fn run(arguments: &RunArguments) -> Result<u8, Error> {
    let program = arguments.sources.builder().build()?;
    let mut vm = Vm::new(&program, arguments.options().inherit_streams())?;
    run_watched(&mut vm, arguments)
}

/// With whatever traces, statistics and report the arguments ask for.
pub fn run_watched(vm: &mut Vm, arguments: &RunArguments) -> Result<u8, Error> {
    crate::interrupt::forward_to(vm);
    arguments.watching.begin(vm)?;
    let outcome = arguments.watching.run(vm);
    arguments.watching.finish(vm, &outcome)?;
    // As on Unix, only the low byte of the program's result gets out.
    outcome.map(|code| code as u8)
}
