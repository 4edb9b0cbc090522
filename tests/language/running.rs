//! Runs a program, and compares what it prints with what it printed on .NET.

use std::path::Path;

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_str_eq;

use crate::common::files::read;

/// `recorded` is the file with .NET's output.
#[track_caller]
pub fn assert_prints(il: &Path, options: Options, recorded: &Path) {
    let program = Program::from_file(il).unwrap();
    let mut vm = Vm::new(&program, options).unwrap();
    let exit_code = vm.run().map_err(|error| error.to_string());
    assert_eq!(exit_code, Ok(0), "{il:?}");
    assert_str_eq!(vm.output(), read(recorded), "{il:?}");
}

/// Runs `X.il` with and without optimisation. .NET's output is in `X.out`.
#[track_caller]
pub fn assert_runs_as_on_dotnet(il: &Path) {
    for optimizes in [true, false] {
        let options = Options::default().optimize(optimizes);
        assert_prints(il, options, &il.with_extension("out"));
    }
}
