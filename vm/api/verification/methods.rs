//! Finds what is wrong with each method: first with its operands, then with its code as a whole.

use rustc_hash::FxHashSet;

use super::Standard;
use super::errors::{ErrorList, Place};
use super::operands::{load_all, subject};
use crate::api::{Program, lookup};
use crate::lower::bytecode::{Op, operands};
use crate::lower::{Lowerer, Mode, Rejection};
use crate::metadata::{IlOffset, Primitive};
use crate::runtime::{CodeSite, Function, Runtime};
use crate::types::{
    ExceptionKind, MethodDefinition, MethodId, ProblemKind, Strictness, TypeId, Types,
};
use crate::verifier::unverifiable_instructions;

/// A generic method is ill-typed only if it is so with each of these for all its type arguments.
const STAND_INS: [TypeId; 3] = [TypeId::OBJECT, TypeId::INT32, TypeId::of(Primitive::R8)];

pub fn examine(
    program: &Program,
    runtime: &mut Runtime,
    methods: &[MethodDefinition],
    standard: Standard,
    errors: &mut ErrorList,
) {
    let mut loaded = Vec::new();
    for method in lookup::open_methods(&mut runtime.types, methods) {
        // A body that did not parse has been reported. Other methods without one are faults only
        // where they are called, unless their signatures name what is not declared.
        let declaration = runtime.types.method(method).declaration.clone();
        if let Some(body) = declaration.body() {
            loaded.push((method, load_all(&mut runtime.types, method, body)));
        } else if let Some(problem) = runtime.types.undeclared_class_in_signature(method) {
            let fault = Rejection {
                offset: None,
                problem,
            };
            report(program, &runtime.types, method, fault, errors);
        }
    }
    // What does not load is known now, and is not to hide what else is wrong with the code that
    // names it.
    runtime.types.strictness = Strictness::Lenient;
    let mut lowerer = Lowerer::default();
    for (method, mut faults) in loaded {
        let definition = runtime.types.method_definition(method);
        if lookup::is_generic(&runtime.types, definition) {
            faults.extend(faults_of_generic(&mut lowerer, runtime, method));
        } else {
            faults.extend(faults_of(&mut lowerer, runtime, method));
        }
        let known = faults.iter().filter_map(|fault| fault.offset).collect();
        for fault in faults {
            report(program, &runtime.types, method, fault, errors);
        }
        if standard == Standard::Verifiable {
            report_unverifiable(program, &mut runtime.types, method, &known, errors);
        }
    }
}

/// Passes over the instructions that are `known` to be faulty.
fn report_unverifiable(
    program: &Program,
    types: &mut Types,
    method: MethodId,
    known: &FxHashSet<IlOffset>,
    errors: &mut ErrorList,
) {
    let definition = types.method_definition(method);
    for Rejection { offset, problem } in unverifiable_instructions(types, definition, known) {
        let site = CodeSite { method, offset };
        let place = Place::of_site(&program.symbols, types, site);
        if problem.is_unsupported() {
            errors.add(types, place, None, problem);
        } else {
            errors.add_unverifiable(types, place, &problem);
        }
    }
}

fn report(
    program: &Program,
    types: &Types,
    method: MethodId,
    fault: Rejection,
    errors: &mut ErrorList,
) {
    let Rejection { offset, problem } = fault;
    let place = Place::of_site(&program.symbols, types, CodeSite { method, offset });
    let body = types.method(method).declaration.body();
    let instruction = offset.and_then(|offset| body?.instruction_at(offset));
    let subject = instruction.and_then(|instruction| subject(&instruction.operation, &problem));
    errors.add(types, place, subject, problem);
}

/// Why the method is rejected, or else what its instructions would report on being reached.
fn faults_of(lowerer: &mut Lowerer, runtime: &mut Runtime, method: MethodId) -> Vec<Rejection> {
    let code = match lowerer.try_lower(runtime, Function::Method(method), Mode::default()) {
        Ok(code) => code,
        Err(rejection) => return vec![rejection],
    };
    let mut faults = Vec::new();
    for (instruction, point) in code.instructions.iter().zip(&code.points) {
        if instruction.op != Op::Fail {
            continue;
        }
        let operands::Fail { problem } = instruction.operands();
        let problem = &runtime.problems[problem];
        // The cast of a `refanyval` fails only for some values.
        if problem.kind != ProblemKind::Throws(ExceptionKind::InvalidCast) {
            faults.push(Rejection {
                offset: point.site.offset,
                problem: problem.clone(),
            });
        }
    }
    faults
}

/// The faults with the first stand-in, at the instructions that have one with each of the others.
fn faults_of_generic(
    lowerer: &mut Lowerer,
    runtime: &mut Runtime,
    method: MethodId,
) -> Vec<Rejection> {
    let mut faults_with = |stand_in: TypeId| match runtime.types.instance_for(method, stand_in) {
        Ok(instance) => faults_of(lowerer, runtime, instance),
        Err(_) => Vec::new(),
    };
    let [first, others @ ..] = STAND_INS;
    let mut common = faults_with(first);
    // No stand-in implements the interfaces that a constraint may promise.
    let unimplemented = ProblemKind::Throws(ExceptionKind::EntryPointNotFound);
    common.retain(|fault| fault.problem.kind != unimplemented);
    for stand_in in others {
        if common.is_empty() {
            break;
        }
        let faults = faults_with(stand_in);
        common.retain(|fault| faults.iter().any(|other| other.offset == fault.offset));
    }
    common
}
