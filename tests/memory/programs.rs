//! Each `programs/NAME.il` or `NAME.debug.il` must print `NAME.out`, which is what .NET 10 prints.
//!
//! `tools/record.py` makes them from `NAME.cs`.

use cilvm::Options;
use pretty_assertions::assert_eq;

use crate::{load, path};

pub fn assert_prints_as_dotnet(name: &str, options: Options) {
    let mut vm = load(&format!("tests/memory/programs/{name}.il"), options.clone());
    let outcome = vm.run().map_err(|error| error.to_string());
    let source = name.trim_end_matches(".debug");
    let expected =
        std::fs::read_to_string(path(&format!("tests/memory/programs/{source}.out"))).unwrap();
    assert_eq!(
        (vm.output(), outcome),
        (&*expected, Ok(0)),
        "{name} with {options:?}"
    );
}

fn all_print_as_dotnet(options: &Options) {
    let files = path("tests/memory/programs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let programs: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|extension| extension == "il"))
        .collect();
    assert!(!programs.is_empty());
    for program in programs {
        assert_prints_as_dotnet(
            program.file_stem().unwrap().to_str().unwrap(),
            options.clone(),
        );
    }
}

#[test]
fn optimised() {
    all_print_as_dotnet(&Options::default());
}

#[test]
fn unoptimised() {
    all_print_as_dotnet(&Options::default().optimize(false));
}
