//! Each program in `il-samples`, paused at its labels, with its addresses asserted through the
//! public API.
//!
//! What a sample prints, and which hazard it has, is stated in the sample and checked by
//! `cilvm test`.

#[path = "../common/mod.rs"]
mod common;
mod hazards;
mod lifetimes;
mod pinning;
mod placement;

use std::path::Path;

use cilvm::{Error, Options, Program, Snapshot, Vm};

use common::files::files_in;

type Outcome = Result<(), Error>;

fn load(path: impl AsRef<Path>, options: Options) -> Vm {
    let program = Program::from_file(path).unwrap();
    Vm::new(&program, options.verify_heap(true)).unwrap()
}

/// The sample, paused at a label of its `Main`.
#[track_caller]
fn paused(name: &str, label: &str) -> Vm {
    let mut vm = load(format!("il-samples/{name}"), Options::default());
    vm.run_to("Program::Main", label).unwrap();
    vm
}

#[track_caller]
fn heap_at(vm: &mut Vm, label: &str) -> Snapshot {
    vm.run_to("Program::Main", label).unwrap();
    vm.heap().snapshot()
}

#[test]
fn every_sample_prints_the_same_addresses_however_it_is_run() {
    for sample in files_in("il-samples", "il") {
        let output = |options: Options| {
            let mut vm = load(&sample, options);
            assert_eq!(vm.run().unwrap(), 0, "{sample:?}");
            vm.output().to_owned()
        };
        let first = output(Options::default());
        assert_ne!(first, "", "{sample:?}");
        for options in [Options::default(), Options::default().optimize(false)] {
            pretty_assertions::assert_eq!(output(options), first, "{sample:?}");
        }
    }
}
