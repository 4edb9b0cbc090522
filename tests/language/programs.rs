//! Each `X.cs` in `programs/` has its optimised and its debug IL beside it, and .NET's output in
//! `X.out`. `tools/record.py` writes all three.

use std::fs;
use std::path::{Path, PathBuf};

use cilvm::{Options, Program, Vm};
use pretty_assertions::assert_str_eq;

fn sources() -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/language/programs");
    let mut sources: Vec<PathBuf> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    sources.retain(|path| path.extension().is_some_and(|extension| extension == "cs"));
    sources.sort();
    assert!(sources.len() >= 40, "only {} programs", sources.len());
    sources
}

fn assert_prints_as_dotnet(source: &Path, build: &str, options: Options) {
    let il = source.with_extension(build);
    let mut vm = Vm::new(&Program::from_file(&il).unwrap(), options).unwrap();
    assert_eq!(
        vm.run().map_err(|error| error.to_string()),
        Ok(0),
        "{}",
        il.display()
    );
    assert_str_eq!(
        vm.output(),
        fs::read_to_string(source.with_extension("out")).unwrap(),
        "{}",
        il.display()
    );
}

#[test]
fn optimised_builds_print_what_dotnet_prints() {
    sources()
        .iter()
        .for_each(|source| assert_prints_as_dotnet(source, "il", Options::default()));
}

#[test]
fn debug_builds_print_the_same() {
    sources()
        .iter()
        .for_each(|source| assert_prints_as_dotnet(source, "debug.il", Options::default()));
}

#[test]
fn optimisation_changes_no_output() {
    sources().iter().for_each(|source| {
        assert_prints_as_dotnet(source, "il", Options::default().optimize(false))
    });
}

#[test]
fn a_collection_at_every_allocation_changes_no_output() {
    sources().iter().for_each(|source| {
        assert_prints_as_dotnet(source, "il", Options::default().gc_stress(true))
    });
}

/// C# emits nothing like these. Their output is also .NET's.
#[test]
fn hand_written_il_is_accepted_and_rejected_as_on_dotnet() {
    for name in ["accepted", "rejected"] {
        let source = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/language/il")
            .join(name);
        for optimizes in [true, false] {
            assert_prints_as_dotnet(&source, "il", Options::default().optimize(optimizes));
        }
    }
}

#[test]
fn verify_finds_no_fault_in_what_the_compiler_emits() {
    for source in sources() {
        let verification = Program::builder()
            .file(source.with_extension("il"))
            .verify()
            .unwrap();
        assert!(verification.errors().is_empty(), "{verification:?}");
    }
}
