//! Parses and lowers the whole library, which a program does only for the parts that it uses.

use super::fixture;
use crate::lower::bytecode::{Op, operands};
use crate::lower::{Lowerer, Mode};
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, TypeId};

/// Why the method is refused, or why parts of it would fail when they are reached.
fn faults(lowerer: &mut Lowerer, runtime: &mut Runtime, method: MethodId) -> Vec<String> {
    let path = runtime.types.method_path(method);
    let problems = match lowerer.try_lower(runtime, Function::Method(method), Mode::default()) {
        Ok(code) => code
            .instructions
            .iter()
            .filter(|instruction| instruction.op == Op::Fail)
            .map(|fail| runtime.problems[fail.operands::<operands::Fail>().problem].clone())
            .collect(),
        Err(rejection) => vec![rejection.problem],
    };
    problems
        .iter()
        .map(|problem| format!("{path}: {}", problem.message))
        .collect()
}

/// A generic method must lower without a fault for one of a few type arguments, since no type meets
/// every constraint.
#[test]
fn every_method_lowers() {
    let mut runtime = fixture::runtime();
    let mut lowerer = Lowerer::default();
    let double = fixture::class(&mut runtime.types, "System.Double");
    let mut all_faults = Vec::new();
    'methods: for definition in fixture::all_methods(&mut runtime.types) {
        let mut method_faults = Vec::new();
        for argument in [TypeId::INT32, double, TypeId::STRING] {
            let method = runtime.types.instance_for(definition, argument).unwrap();
            let found = faults(&mut lowerer, &mut runtime, method);
            if found.is_empty() {
                continue 'methods;
            }
            method_faults.extend(found);
        }
        all_faults.extend(method_faults);
    }
    assert!(all_faults.is_empty(), "{}", all_faults.join("\n"));
}

/// The validators panic at any fault.
#[test]
fn every_method_stays_valid_through_the_optimizer() {
    let mut runtime = fixture::runtime();
    let mut lowerer = Lowerer::default();
    let mut count = 0;
    let definitions = fixture::all_methods(&mut runtime.types);
    for (index, definition) in definitions.into_iter().enumerate() {
        let method = runtime
            .types
            .instance_for(definition, TypeId::INT32)
            .unwrap();
        let mode = Mode {
            optimizes: true,
            ends_lifetimes_early: index % 2 == 0,
            checks: index % 3 == 0,
            ..Mode::default()
        };
        if lowerer
            .try_lower(&mut runtime, Function::Method(method), mode)
            .is_ok()
        {
            count += 1;
        }
    }
    assert!(count > 5000, "only {count} methods");
}
