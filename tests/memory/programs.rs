//! Each `programs/NAME.il` or `NAME.debug.il` must print `NAME.out`, which is what .NET 10 prints.
//!
//! `tools/record.py` makes them from `NAME.cs`.

use cilvm::Options;
use pretty_assertions::assert_str_eq;

use crate::common::files::{files_in, read, stem};
use crate::machines::load;

const PROGRAMS: &str = "tests/memory/programs";

/// `name` is `NAME` or `NAME.debug`.
pub fn assert_prints_as_dotnet(name: &str, options: Options) {
    let context = format!("{name} with {options:?}");
    let mut vm = load(format!("{PROGRAMS}/{name}.il"), options);
    let outcome = vm.run().map_err(|error| error.to_string());
    assert_eq!(outcome, Ok(0), "{context}");
    let source = name.trim_end_matches(".debug");
    assert_str_eq!(
        vm.output(),
        read(format!("{PROGRAMS}/{source}.out")),
        "{context}"
    );
}

fn assert_all_print_as_dotnet(options: Options) {
    for program in files_in(PROGRAMS, "il") {
        assert_prints_as_dotnet(stem(&program), options.clone());
    }
}

#[test]
fn optimised() {
    assert_all_print_as_dotnet(Options::default());
}

#[test]
fn unoptimised() {
    assert_all_print_as_dotnet(Options::default().optimize(false));
}
