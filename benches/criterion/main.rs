//! Benchmarks of each layer, through the public API: `cargo bench`, or `cargo bench -- collection`
//! for one group.

mod assemblies;
mod collection;
mod execution;
mod parsing;
mod workloads;

use criterion::{criterion_group, criterion_main};

criterion_group!(
    benches,
    execution::all,
    parsing::all,
    assemblies::all,
    collection::young,
    collection::beside_old_heap,
    collection::full
);
criterion_main!(benches);
