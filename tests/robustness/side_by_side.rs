//! Machines on parallel threads share nothing that changes.

use std::sync::Barrier;

use cilvm::{Address, HazardKind, Options, Program, Vm};

const MACHINES: usize = 16;

/// What the program printed, and where each object ended up.
fn outcome(mut vm: Vm) -> (String, Vec<Address>) {
    assert_eq!(vm.run().unwrap(), 0);
    (
        vm.output().to_owned(),
        vm.heap().objects().map(|object| object.address).collect(),
    )
}

#[test]
fn sixteen_machines_each_do_what_one_does_alone() {
    let load = || {
        Program::from_text(
            "old-to-young.il",
            include_str!("../memory/programs/old-to-young.il"),
        )
        .unwrap()
    };
    let options = |number: usize| {
        Options::default()
            .gen0_size(16 << 10)
            .check(number % 2 == 1)
            .allow(HazardKind::LeakedPin)
    };
    let alone = [0, 1].map(|number| outcome(Vm::new(&load(), options(number)).unwrap()));

    // The program is new, so the threads also race to parse the library's classes.
    let program = load();
    let all_exist = Barrier::new(MACHINES);
    std::thread::scope(|scope| {
        for number in 0..MACHINES {
            let vm = Vm::new(&program, options(number)).unwrap();
            let all_exist = &all_exist;
            let alone = &alone;
            scope.spawn(move || {
                all_exist.wait();
                assert_eq!(outcome(vm), alone[number % 2]);
            });
        }
    });
}
