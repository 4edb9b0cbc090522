//! Holds the whole library to the parser and to lowering, which a program does only for the parts
//! that it uses.

use std::sync::Arc;

use super::{Corlib, INDEX, natives};
use crate::heap::{Heap, Settings};
use crate::lower::bytecode::Op;
use crate::lower::{Mode, try_lower};
use crate::memory::{Map, Memory};
use crate::metadata::{Implementation, TypeName};
use crate::runtime::{Function, Runtime};
use crate::types::{Allowance, AssemblyId, ExceptionKind, MethodId, ProblemKind, TypeId, Types};

fn runtime() -> Runtime {
    let max_heap = 256 << 20;
    let types = Types::new(
        Arc::new([]),
        Arc::new(Corlib::new()),
        Allowance::beside_heap(max_heap),
    );
    let map = Map::new(max_heap, 1 << 20);
    let settings = Settings {
        gen0_size: 1 << 20,
        max_heap,
        stress: false,
    };
    Runtime::new(
        types,
        Memory::new(map).unwrap(),
        Heap::new(map, settings).unwrap(),
    )
}

/// Parses every class, and gives each method that is not abstract. Generic ones get `int32` for
/// every argument.
fn all_methods(types: &mut Types) -> Vec<MethodId> {
    let mut names: Vec<TypeName> = INDEX
        .iter()
        .map(|&(top, ..)| TypeName {
            assembly: None,
            top: top.into(),
            nested: Vec::new(),
        })
        .collect();
    let mut methods = Vec::new();
    while let Some(name) = names.pop() {
        let ty = types
            .find_class(&name, AssemblyId::LIBRARY)
            .map(|class| types.definition(class))
            .unwrap();
        let class = types.declaration(ty).unwrap().clone();
        for inner in &class.nested {
            names.push(TypeName {
                nested: [&name.nested[..], std::slice::from_ref(&inner.name)].concat(),
                ..name.clone()
            });
        }
        for (index, _) in (0..)
            .zip(&class.methods)
            .filter(|(_, method)| !method.is_abstract)
        {
            let definition = types.method_at(ty, index, Arc::new([])).unwrap();
            methods.push(types.instance_for(definition, TypeId::INT32).unwrap());
        }
    }
    methods
}

#[test]
fn every_method_lowers_and_every_extern_is_supplied() {
    let mut runtime = runtime();
    let mut faults = Vec::new();
    let natives = [natives(), crate::inspect::testing::NATIVES.to_vec()].concat();
    let methods = all_methods(&mut runtime.types);
    assert!(methods.len() > 5000, "only {} methods", methods.len());
    for method in methods {
        let path = runtime.types.method_path(method);
        let found = runtime.types.method(method);
        let owner = found.owner;
        let is_extern = !matches!(found.declaration.implementation, Implementation::Il(_));
        let is_generic =
            !found.type_arguments.is_empty() || !runtime.types.type_arguments(owner).is_empty();
        // Lowering replaces the calls of these, so they have no code of their own.
        if is_extern && (runtime.types.is_delegate(owner) || path == "System.String::.ctor") {
            continue;
        }
        let problems = match try_lower(&mut runtime, Function::Method(method), Mode::default()) {
            Ok(code) => {
                let is_native = code
                    .instructions
                    .iter()
                    .any(|instruction| instruction.op == Op::Native);
                if is_native && !natives.iter().any(|&(name, _)| name == path) {
                    faults.push(format!("{path} has no native"));
                }
                let failures = code
                    .instructions
                    .iter()
                    .filter(|instruction| instruction.op == Op::Fail);
                failures
                    .map(|fail| runtime.problems[fail.d as usize].clone())
                    .collect()
            }
            Err(rejection) => vec![rejection.problem],
        };
        // `int32` does not meet every constraint.
        let may_be_unmet = |kind| {
            matches!(
                kind,
                ProblemKind::Throws(
                    ExceptionKind::EntryPointNotFound | ExceptionKind::InvalidProgram
                )
            )
        };
        let real = problems
            .into_iter()
            .filter(|problem| !(is_generic && may_be_unmet(problem.kind)));
        faults.extend(real.map(|problem| format!("{path}: {}", problem.message)));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// The validators panic at any fault.
#[test]
fn every_method_stays_valid_through_the_optimizer() {
    let mut runtime = runtime();
    let mut count = 0;
    for (index, method) in all_methods(&mut runtime.types).into_iter().enumerate() {
        let mode = Mode {
            optimizes: true,
            ends_lifetimes_early: index % 2 == 0,
            checks: index % 3 == 0,
            ..Mode::default()
        };
        count += usize::from(try_lower(&mut runtime, Function::Method(method), mode).is_ok());
    }
    assert!(count > 5000, "only {count} methods");
}
