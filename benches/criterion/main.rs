//! Benchmarks of each layer, through the public API: `cargo bench`, or `cargo bench -- collection`
//! for one group.

mod collection;

use std::hint::black_box;

use cilvm::{Options, Program, Value, Vm};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const WORKLOADS: &str = include_str!("workloads.il");

fn machine(options: Options) -> Vm {
    Vm::new(
        &Program::from_text("workloads.il", WORKLOADS).unwrap(),
        options,
    )
    .unwrap()
}

/// Times methods of one class, each of which repeats its work as often as it is told.
fn repeat(criterion: &mut Criterion, class: &str, methods: &[&str]) {
    const COUNT: u32 = 1_000_000;
    let mut group = criterion.benchmark_group(class.to_lowercase());
    group.throughput(Throughput::Elements(COUNT.into()));
    for method in methods {
        let mut vm = machine(Options::default());
        let name = format!("{class}::{method}");
        group.bench_function(method.to_lowercase(), |bencher| {
            bencher.iter(|| vm.call(&name, &[Value::U32(COUNT)]).unwrap());
        });
    }
}

fn execution(criterion: &mut Criterion) {
    repeat(criterion, "Interpreter", &["Arithmetic", "Elements"]);
    repeat(criterion, "Calls", &["Static", "Virtual", "Interface"]);
    repeat(criterion, "Allocation", &["Objects", "Arrays"]);
}

fn parsing(criterion: &mut Criterion) {
    let disassembled = include_str!("../../tests/memory/programs/old-to-young.il");
    let mut group = criterion.benchmark_group("parsing");
    for (name, text) in [("handwritten", WORKLOADS), ("disassembled", disassembled)] {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| Program::from_text(name, black_box(text)).unwrap())
        });
    }
}

criterion_group!(
    benches,
    execution,
    parsing,
    collection::young,
    collection::beside_old_heap,
    collection::full
);
criterion_main!(benches);
