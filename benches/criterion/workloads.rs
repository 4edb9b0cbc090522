//! The IL that the benchmarks run.

use cilvm::{Options, Program, Vm};

pub const WORKLOADS: &str = include_str!("workloads.il");

pub fn machine(options: Options) -> Vm {
    let program = Program::from_text("workloads.il", WORKLOADS).unwrap();
    Vm::new(&program, options).unwrap()
}
