//! Each program in `il-samples`, paused at its labels, with its addresses asserted through the
//! public API.
//!
//! What a sample prints, and which hazard it has, is stated in the sample and checked by
//! `cilvm test`.

mod hazards;
mod lifetimes;
mod pinning;
mod placement;

use std::path::{Path, PathBuf};

use cilvm::{Address, Options, Program, Snapshot, Vm};

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("il-samples")
        .join(name)
}

fn load_with(name: &str, options: Options) -> Vm {
    Vm::new(
        &Program::from_file(path(name)).unwrap(),
        options.verify_heap(true),
    )
    .unwrap()
}

/// The sample, paused at a label of its `Main`.
#[track_caller]
fn paused(name: &str, label: &str) -> Vm {
    let mut vm = load_with(name, Options::default());
    vm.run_to("Program::Main", label).unwrap();
    vm
}

#[track_caller]
fn heap_at(vm: &mut Vm, label: &str) -> Snapshot {
    vm.run_to("Program::Main", label).unwrap();
    vm.heap().snapshot()
}

/// What a local that is a reference or a pointer holds.
#[track_caller]
fn address_in(vm: &mut Vm, local: &str) -> Address {
    vm.local(local).unwrap().address().unwrap()
}

/// The `.il` files in a folder of `il-samples`.
fn samples_in(folder: &str) -> Vec<PathBuf> {
    let entries = path(folder)
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let samples: Vec<_> = entries
        .filter(|path| path.extension().is_some_and(|extension| extension == "il"))
        .collect();
    assert!(!samples.is_empty());
    samples
}

#[test]
fn every_sample_prints_the_same_addresses_however_it_is_run() {
    for sample in samples_in("") {
        let output = |options: Options| {
            let mut vm = load_with(sample.to_str().unwrap(), options);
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
