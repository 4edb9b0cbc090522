//! What one collection costs, and how that grows. Only the collection is timed, not the making of
//! its heap.
//!
//! Every heap is a linked list with a dead node after each live one, so that all but the pinned
//! nodes have to move.

use std::time::{Duration, Instant};

use cilvm::{Options, Value, Vm};
use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};

use crate::machine;

/// The survivors of a young collection.
const YOUNG: u32 = 20_000;
const NODE_SIZE: u64 = 32;

/// A machine that collects only when it is asked to.
fn patient_machine() -> Vm {
    machine(Options::default().gen0_size(1 << 30))
}

fn build(vm: &mut Vm, nodes: u32, pins: u32) {
    vm.call("Lists::Build", &[Value::U32(nodes), Value::U32(pins)])
        .unwrap();
}

fn time_collection(vm: &mut Vm, generation: u8, nodes: u32, pins: u32) -> Duration {
    let start = Instant::now();
    let collection = vm.collect(generation).unwrap();
    let elapsed = start.elapsed();
    assert_eq!(
        (
            collection.bytes_after / NODE_SIZE,
            collection.objects_pinned
        ),
        (u64::from(nodes) + 1, pins.into())
    );
    elapsed
}

/// The pins are never released, so each collection gets a machine of its own.
fn first_collection(bencher: &mut Bencher, generation: u8, nodes: u32, pins: u32) {
    let once = |_| {
        let mut vm = patient_machine();
        // The first call of anything is lowered, which is not to be timed.
        vm.collect(generation).unwrap();
        build(&mut vm, nodes, pins);
        time_collection(&mut vm, generation, nodes, pins)
    };
    bencher.iter_custom(|iterations| (0..iterations).map(once).sum());
}

pub fn young(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collection/young");
    group
        .throughput(Throughput::Elements(YOUNG.into()))
        .sample_size(20);
    for pins in [0, 10, 1000] {
        group.bench_function(BenchmarkId::new("pins", pins), |bencher| {
            first_collection(bencher, 0, YOUNG, pins)
        });
    }
}

/// The time should follow the survivors, and not the old objects.
pub fn beside_old_heap(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collection/beside-old");
    group
        .throughput(Throughput::Elements(YOUNG.into()))
        .sample_size(20);
    for old in [100_000, 1_000_000, 10_000_000] {
        let mut prepared = None;
        group.bench_function(BenchmarkId::from_parameter(old), |bencher| {
            let vm = prepared.get_or_insert_with(|| with_old_heap(old));
            let mut once = |_| {
                build(vm, YOUNG, 0);
                let elapsed = time_collection(vm, 0, YOUNG, 0);
                // Drops the survivors, so that generation 1 does not grow.
                build(vm, 1, 0);
                vm.collect(1).unwrap();
                elapsed
            };
            bencher.iter_custom(|iterations| (0..iterations).map(&mut once).sum());
        });
    }
}

fn with_old_heap(nodes: u32) -> Vm {
    let mut vm = patient_machine();
    build(&mut vm, nodes, 0);
    vm.call("Lists::Keep", &[]).unwrap();
    (0..2).for_each(|_| _ = vm.collect(2).unwrap());
    vm
}

/// The time for each node should stay the same as the heap grows.
pub fn full(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collection/full");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for pins in [10, 100_000] {
        for nodes in [500_000, 1_000_000, 2_000_000, 4_000_000] {
            group.throughput(Throughput::Elements(nodes.into()));
            let id = BenchmarkId::new(format!("{pins}-pins"), nodes);
            group.bench_function(id, |bencher| first_collection(bencher, 2, nodes, pins));
        }
    }
}
