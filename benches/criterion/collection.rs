//! What one collection costs, and how that grows. Only the collection is timed, not the making of
//! its heap.
//!
//! Every heap is a linked list with a dead node after each live one, so that all but the pinned
//! nodes have to move.

use std::time::{Duration, Instant};

use cilvm::{Options, Value, Vm};
use criterion::{Bencher, BenchmarkId, Criterion, SamplingMode, Throughput};

use crate::workloads::machine;

/// How many nodes survive a young collection.
const YOUNG_NODES: u32 = 20_000;
const NODE_SIZE: u64 = 32;

#[derive(Clone, Copy)]
struct List {
    nodes: u32,
    pins: u32,
}

impl List {
    fn unpinned(nodes: u32) -> Self {
        Self { nodes, pins: 0 }
    }

    /// The list that was built before becomes garbage.
    fn build(self, vm: &mut Vm) {
        let arguments = [Value::U32(self.nodes), Value::U32(self.pins)];
        vm.call("Lists::Build", &arguments).unwrap();
    }

    /// Builds the list, and times a collection that it alone survives.
    fn time_collection(self, vm: &mut Vm, generation: u8) -> Duration {
        self.build(vm);
        let start = Instant::now();
        let collection = vm.collect(generation).unwrap();
        let elapsed = start.elapsed();
        assert_eq!(
            collection.bytes_after / NODE_SIZE,
            u64::from(self.nodes) + 1
        );
        assert_eq!(collection.objects_pinned, u64::from(self.pins));
        elapsed
    }
}

/// Its budget is so large that it collects only when it is asked to.
fn manual_machine() -> Vm {
    machine(Options::default().gen0_size(1 << 30))
}

/// Reports the times that `timed_part` returns, and not how long it takes itself.
fn measure(bencher: &mut Bencher, mut timed_part: impl FnMut() -> Duration) {
    bencher.iter_custom(|iterations| {
        let mut total = Duration::ZERO;
        for _ in 0..iterations {
            total += timed_part();
        }
        total
    });
}

/// Pins are never released, so each collection gets a machine of its own.
fn measure_on_new_machines(bencher: &mut Bencher, generation: u8, list: List) {
    measure(bencher, || {
        let mut vm = manual_machine();
        // A machine's first collection also lowers methods, which is not to be timed.
        vm.collect(generation).unwrap();
        list.time_collection(&mut vm, generation)
    });
}

pub fn young(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collection/young");
    group.throughput(Throughput::Elements(YOUNG_NODES.into()));
    group.sample_size(20);
    for pins in [0, 10, 1000] {
        let list = List {
            nodes: YOUNG_NODES,
            pins,
        };
        group.bench_function(BenchmarkId::new("pins", pins), |bencher| {
            measure_on_new_machines(bencher, 0, list);
        });
    }
}

/// The time should follow the survivors, and not the old objects.
pub fn beside_old_heap(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collection/beside-old");
    group.throughput(Throughput::Elements(YOUNG_NODES.into()));
    group.sample_size(20);
    for old_nodes in [100_000, 1_000_000, 10_000_000] {
        // The old heap is made once, and only if this benchmark is chosen.
        let mut prepared = None;
        group.bench_function(BenchmarkId::from_parameter(old_nodes), |bencher| {
            let vm = prepared.get_or_insert_with(|| machine_with_old_heap(old_nodes));
            measure(bencher, || time_young_collection_again(vm));
        });
    }
}

fn machine_with_old_heap(nodes: u32) -> Vm {
    let mut vm = manual_machine();
    List::unpinned(nodes).build(&mut vm);
    vm.call("Lists::Keep", &[]).unwrap();
    // Each collection promotes by one generation.
    vm.collect(2).unwrap();
    vm.collect(2).unwrap();
    vm
}

/// Drops the survivors afterwards, so that generation 1 does not grow from one time to the next.
fn time_young_collection_again(vm: &mut Vm) -> Duration {
    let elapsed = List::unpinned(YOUNG_NODES).time_collection(vm, 0);
    List::unpinned(1).build(vm);
    vm.collect(1).unwrap();
    elapsed
}

/// The time for each node should stay the same as the heap grows.
pub fn full(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("collection/full");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    for pins in [10, 100_000] {
        for nodes in [500_000, 1_000_000, 2_000_000, 4_000_000] {
            group.throughput(Throughput::Elements(nodes.into()));
            let id = BenchmarkId::new(format!("{pins}-pins"), nodes);
            group.bench_function(id, |bencher| {
                measure_on_new_machines(bencher, 2, List { nodes, pins });
            });
        }
    }
}
