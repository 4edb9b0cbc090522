//! Machines on parallel threads share nothing that changes.

use std::sync::Barrier;

use cilvm::{Address, HazardKind, Options, Program, Vm};

const MACHINES: usize = 16;

#[derive(Debug, PartialEq)]
struct Outcome {
    output: String,
    /// Where each object has ended up.
    addresses: Vec<Address>,
}

fn load() -> Program {
    let text = include_str!("../memory/programs/old-to-young.il");
    Program::from_text("old-to-young.il", text).unwrap()
}

fn options(checks: bool) -> Options {
    Options::default()
        .gen0_size(16 << 10)
        .check(checks)
        .allow(HazardKind::LeakedPin)
}

fn run(mut vm: Vm) -> Outcome {
    assert_eq!(vm.run().unwrap(), 0);
    Outcome {
        output: vm.output().to_owned(),
        addresses: vm.heap().objects().map(|object| object.address).collect(),
    }
}

#[test]
fn sixteen_machines_each_do_what_one_does_alone() {
    let plain_alone = run(Vm::new(&load(), options(false)).unwrap());
    let checked_alone = run(Vm::new(&load(), options(true)).unwrap());

    // The program is new, so the threads also race to parse the library's classes.
    let program = load();
    let all_exist = &Barrier::new(MACHINES);
    std::thread::scope(|scope| {
        for number in 0..MACHINES {
            let checks = number % 2 == 1;
            let expected = if checks { &checked_alone } else { &plain_alone };
            let vm = Vm::new(&program, options(checks)).unwrap();
            scope.spawn(move || {
                all_exist.wait();
                assert_eq!(&run(vm), expected);
            });
        }
    });
}
