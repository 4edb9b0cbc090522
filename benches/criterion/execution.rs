//! What instructions, calls and allocations cost in a loop.

use cilvm::{Options, Value};
use criterion::{Criterion, Throughput};

use crate::workloads::machine;

const REPETITIONS: u32 = 1_000_000;

pub fn all(criterion: &mut Criterion) {
    time_methods(criterion, "Interpreter", &["Arithmetic", "Elements"]);
    time_methods(criterion, "Calls", &["Static", "Virtual", "Interface"]);
    time_methods(criterion, "Allocation", &["Objects", "Arrays"]);
}

/// Each method repeats its work as often as its argument says.
fn time_methods(criterion: &mut Criterion, class: &str, methods: &[&str]) {
    let mut group = criterion.benchmark_group(class.to_lowercase());
    group.throughput(Throughput::Elements(REPETITIONS.into()));
    for method in methods {
        let mut vm = machine(Options::default());
        let name = format!("{class}::{method}");
        group.bench_function(method.to_lowercase(), |bencher| {
            bencher.iter(|| vm.call(&name, &[Value::U32(REPETITIONS)]).unwrap());
        });
    }
}
