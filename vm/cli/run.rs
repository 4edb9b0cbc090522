//! `cilvm run`

use cilvm::{Error, Vm};

use crate::arguments::RunArguments;

pub fn run(arguments: &RunArguments) -> Result<u8, Error> {
    let program = arguments.sources.builder().build()?;
    let mut vm = Vm::new(&program, arguments.options().inherit_streams())?;
    crate::interrupt::forward_to(&vm);
    arguments.watching.begin(&mut vm)?;
    let outcome = arguments.watching.run(&mut vm);
    arguments.watching.finish(&mut vm, &outcome)?;
    // As on Unix, only the low byte of the program's result gets out.
    outcome.map(|code| code as u8)
}
