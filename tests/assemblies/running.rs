//! A compiled program does what it does on .NET.

use std::fs;

use cilvm::{Framework, Options, Program, Vm};
use pretty_assertions::assert_str_eq;

use crate::common::files::read;
use crate::program;

#[track_caller]
fn assert_is_the_tour(tour: &Program, options: Options) {
    let mut vm = Vm::new(tour, options).unwrap();
    assert_eq!(vm.run().unwrap(), 0);
    assert_str_eq!(vm.output(), read(program("tour.out")));
}

#[test]
fn optimised_and_debug_builds_run_in_every_mode() {
    for name in ["tour.dll", "tour-debug.dll"] {
        let tour = Program::from_file(program(name)).unwrap();
        assert_is_the_tour(&tour, Options::default());
        assert_is_the_tour(&tour, Options::default().optimize(false));
        assert_is_the_tour(&tour, Options::default().check(true).gc_stress(true));
    }
}

#[test]
fn an_assembly_is_known_by_its_bytes_and_not_by_its_name() {
    let bytes = fs::read(program("tour.dll")).unwrap();
    let tour = Program::builder().reader("<stdin>", &bytes[..]).build();
    assert_is_the_tour(&tour.unwrap(), Options::default());
}

#[test]
fn it_verifies() {
    let verification = Program::builder().file(program("tour.dll")).verify_strict();
    verification.unwrap().into_program().unwrap();
}

#[test]
fn a_class_of_an_assembly_that_is_not_loaded_is_not_called_missing() {
    let on_embedded = || Program::builder().framework(Framework::Embedded);
    let asking = || on_embedded().file(program("by-name.dll"));
    let mut alone = Vm::new(&asking().build().unwrap(), Options::default()).unwrap();
    assert_eq!(alone.run().unwrap_err().exit_code(), 69);

    let both = asking().file(program("tour.dll")).build().unwrap();
    let mut vm = Vm::new(&both, Options::default()).unwrap();
    vm.run().unwrap();
    assert_eq!(vm.output(), "Tour\n");
}

#[test]
fn a_misspelt_entry_point_is_suggested_without_its_namespace() {
    let parts = Program::from_file(program("parts.dll")).unwrap();
    let options = Options::default().entry("Drawer::Sun");
    let error = Vm::new(&parts, options).and_then(|mut vm| vm.run());
    let help = error.unwrap_err().diagnostics()[0].help.clone();
    assert_eq!(help.unwrap(), "did you mean `Drawer::Sum`?");
}
