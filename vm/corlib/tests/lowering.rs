//! Parses and lowers the whole library, which a program does only for the parts that it uses.

use super::fixture;
use crate::lower::bytecode::{Op, operands};
use crate::lower::{Lowerer, Mode};
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, TypeId, Types};

/// Why the method is refused, or why parts of it would fail when they are reached.
pub fn faults(lowerer: &mut Lowerer, runtime: &mut Runtime, method: MethodId) -> Vec<String> {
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

fn has_constraints(types: &Types, method: MethodId) -> bool {
    let method = types.method(method);
    let of_class = &types.declaration(method.owner).unwrap().type_parameters;
    let mut parameters = of_class.iter().chain(&method.declaration.type_parameters);
    parameters.any(|parameter| parameter.needs_reference || !parameter.constraints.is_empty())
}

/// A generic method gets `int32` for each type argument. Where it has constraints, which `int32`
/// may not meet, another type may stand in.
#[test]
fn every_method_lowers() {
    let mut runtime = fixture::runtime();
    let mut lowerer = Lowerer::default();
    let stand_ins = [
        fixture::class(&mut runtime.types, "System.Double"),
        TypeId::STRING,
    ];
    let mut all_faults = Vec::new();
    for definition in fixture::all_methods(&mut runtime.types) {
        let is_constrained = has_constraints(&runtime.types, definition);
        let mut faults_with = |argument| {
            let method = runtime.types.instance_for(definition, argument).unwrap();
            faults(&mut lowerer, &mut runtime, method)
        };
        let found = faults_with(TypeId::INT32);
        let is_sound = found.is_empty()
            || (is_constrained && stand_ins.iter().any(|&ty| faults_with(ty).is_empty()));
        if !is_sound {
            all_faults.extend(found);
        }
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
