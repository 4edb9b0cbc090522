//! How fast text becomes a program.

use std::hint::black_box;

use cilvm::Program;
use criterion::{Criterion, Throughput};

use crate::workloads::WORKLOADS;

const DISASSEMBLED: &str = include_str!("../../tests/memory/programs/old-to-young.il");

pub fn all(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("parsing");
    for (name, text) in [("handwritten", WORKLOADS), ("disassembled", DISASSEMBLED)] {
        group.throughput(Throughput::Bytes(text.len() as u64));
        group.bench_function(name, |bencher| {
            bencher.iter(|| Program::from_text(name, black_box(text)).unwrap());
        });
    }
}
