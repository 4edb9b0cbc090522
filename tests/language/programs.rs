//! Each `X.cs` in `programs/` has its optimised and its debug IL beside it, and .NET's output in
//! `X.out`. `tools/record.py` writes all three.

use std::path::PathBuf;

use cilvm::{Options, Program};

use crate::common::files::files_in;
use crate::running::{assert_prints, assert_runs_as_on_dotnet};

/// The extensions of a source's two builds.
const OPTIMISED: &str = "il";
const DEBUG: &str = "debug.il";

fn sources() -> Vec<PathBuf> {
    files_in("tests/language/programs", "cs")
}

fn assert_all_print_as_on_dotnet(build: &str, options: Options) {
    for source in sources() {
        let il = source.with_extension(build);
        assert_prints(&il, options.clone(), &source.with_extension("out"));
    }
}

#[test]
fn optimised_builds_print_what_dotnet_prints() {
    assert_all_print_as_on_dotnet(OPTIMISED, Options::default());
}

#[test]
fn debug_builds_print_the_same() {
    assert_all_print_as_on_dotnet(DEBUG, Options::default());
}

#[test]
fn optimisation_changes_no_output() {
    assert_all_print_as_on_dotnet(OPTIMISED, Options::default().optimize(false));
}

#[test]
fn a_collection_at_every_allocation_changes_no_output() {
    assert_all_print_as_on_dotnet(OPTIMISED, Options::default().gc_stress(true));
}

/// C# emits nothing like these. Their output is also .NET's.
#[test]
fn hand_written_il_is_accepted_and_rejected_as_on_dotnet() {
    for il in files_in("tests/language/il", "il") {
        assert_runs_as_on_dotnet(&il);
    }
}

#[test]
fn verify_finds_no_fault_in_what_the_compiler_emits() {
    for source in sources() {
        let il = source.with_extension(OPTIMISED);
        let verification = Program::builder().file(il).verify().unwrap();
        assert!(verification.errors().is_empty(), "{verification:?}");
    }
}
