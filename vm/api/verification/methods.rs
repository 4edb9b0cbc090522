//! Finds what is wrong with one method: first with each of its operands, then with its code as a
//! whole.

use super::findings::Findings;
use crate::api::{Program, lookup};
use crate::lower::bytecode::Op;
use crate::lower::{self, Mode, Rejection};
use crate::metadata::{
    Body, ClauseKind, FieldRef, Implementation, MethodRef, Operation, Primitive, TypeSig,
};
use crate::runtime::CodeSite;
use crate::runtime::{Function, Runtime};
use crate::types::{
    ExceptionKind, MethodId, Problem, ProblemKind, Scope, Strictness, TypeId, Types,
};

/// A generic method is ill-typed only if it is so with each of these for all its type arguments.
const STAND_INS: [TypeId; 3] = [TypeId::OBJECT, TypeId::INT32, TypeId::of(Primitive::R8)];

pub fn examine(
    program: &Program,
    runtime: &mut Runtime,
    methods: &[MethodId],
    findings: &mut Findings,
) {
    let mut examined = Vec::new();
    for &method in methods {
        // A body that did not parse has been reported. Other methods without one are faults only
        // where they are called.
        let declaration = runtime.types.method(method).declaration.clone();
        if let Implementation::Il(body) = &declaration.implementation {
            examined.push((method, load_all(&mut runtime.types, method, body)));
        }
    }
    // What does not load is known now, and is not to hide what else is wrong with the code that
    // names it.
    runtime.types.strictness = Strictness::Lenient;
    for (method, mut faults) in examined {
        faults.extend(if lookup::is_generic(&runtime.types, method) {
            faults_of_generic(runtime, method)
        } else {
            faults_of(runtime, method)
        });
        let Implementation::Il(body) = &runtime.types.method(method).declaration.implementation
        else {
            continue;
        };
        for Rejection { offset, problem } in faults {
            let location = program
                .symbols
                .site_location(&runtime.types, CodeSite { method, offset });
            let operation = offset
                .and_then(|offset| body.instruction_at(offset))
                .map(|instruction| &instruction.operation);
            findings.add(
                location,
                operation.and_then(|operation| subject(operation, &problem)),
                problem,
            );
        }
    }
}

/// Loads each type and member that the method names, whether it can be reached or not.
fn load_all(types: &mut Types, method: MethodId, body: &Body) -> Vec<Rejection> {
    let scope = Scope::open(types.assembly_of(types.method(method).owner));
    let mut faults = Vec::new();
    // What is unsupported is a fault only where it is used.
    if let Err(problem) = load_variables(types, method, body, &scope)
        && !problem.is_unsupported()
    {
        faults.push(Rejection {
            offset: None,
            problem,
        });
    }
    for instruction in &body.instructions {
        if let Err(problem) = load_operand(types, &instruction.operation, method, &scope) {
            faults.push(Rejection {
                offset: Some(instruction.offset),
                problem,
            });
        }
    }
    faults
}

fn load_variables(
    types: &mut Types,
    method: MethodId,
    body: &Body,
    scope: &Scope,
) -> Result<(), Problem> {
    types.load_header(method, scope)?;
    for local in &body.locals {
        types.load_variable_type(&local.ty, scope)?;
    }
    for clause in &body.clauses {
        if let ClauseKind::Catch(caught) = &clause.kind {
            types.load_type(caught, scope)?;
        }
    }
    Ok(())
}

/// Why the method is rejected, or else what its instructions would report on being reached.
fn faults_of(runtime: &mut Runtime, method: MethodId) -> Vec<Rejection> {
    let code = match lower::try_lower(runtime, Function::Method(method), Mode::default()) {
        Ok(code) => code,
        Err(rejection) => return vec![rejection],
    };
    let failures = code
        .instructions
        .iter()
        .zip(&code.points)
        .filter(|(instruction, _)| instruction.op == Op::Fail);
    failures
        .map(|(fail, point)| Rejection {
            offset: point.site.offset,
            problem: runtime.problems[fail.d as usize].clone(),
        })
        // `refanyval` fails only for some values.
        .filter(|fault| fault.problem.kind != ProblemKind::Throws(ExceptionKind::InvalidCast))
        .collect()
}

fn faults_of_generic(runtime: &mut Runtime, definition: MethodId) -> Vec<Rejection> {
    let mut attempts =
        STAND_INS
            .into_iter()
            .map(|ty| match runtime.types.instance_for(definition, ty) {
                Ok(instance) => faults_of(runtime, instance),
                Err(_) => Vec::new(),
            });
    let mut common = attempts.next().unwrap_or_default();
    // No stand-in implements the interfaces that a constraint may promise.
    common.retain(|fault| {
        fault.problem.kind != ProblemKind::Throws(ExceptionKind::EntryPointNotFound)
    });
    while !common.is_empty()
        && let Some(faults) = attempts.next()
    {
        common.retain(|fault| faults.iter().any(|other| other.offset == fault.offset));
    }
    common
}

fn load_operand(
    types: &mut Types,
    operation: &Operation,
    user: MethodId,
    scope: &Scope,
) -> Result<(), Problem> {
    match Operand::of(operation) {
        // The runtime supplies the methods of arrays, and a type parameter's are not known yet.
        Some(Operand::Method(method)) => match &method.owner {
            Some(owner) if !is_class(owner) => types.load_type(owner, scope).map(drop),
            _ => types.load_method(method, user, scope).map(drop),
        },
        Some(Operand::Field(field)) if field.owner.as_ref().is_none_or(is_class) => {
            types.load_field(field, scope).map(drop)
        }
        Some(Operand::Type(ty)) if matches!(operation, Operation::LoadTypeToken(_)) => {
            types.load_type_token(ty, scope).map(drop)
        }
        Some(Operand::Type(ty)) => types.load_type(ty, scope).map(drop),
        _ => Ok(()),
    }
}

fn is_class(ty: &TypeSig) -> bool {
    matches!(
        ty,
        TypeSig::Primitive(_) | TypeSig::Named(_) | TypeSig::Instance(..)
    )
}

/// The name of what the problem says is missing.
fn subject<'a>(operation: &'a Operation, problem: &Problem) -> Option<&'a str> {
    let is_about_type = problem.kind == ProblemKind::Throws(ExceptionKind::TypeLoad);
    let ty = match Operand::of(operation)? {
        Operand::Method(method) if !is_about_type => return Some(&method.name),
        Operand::Field(field) if !is_about_type => return Some(&field.name),
        Operand::Method(method) => method.owner.as_ref()?,
        Operand::Field(field) => field.owner.as_ref()?,
        Operand::Type(ty) => ty,
    };
    let (TypeSig::Named(name) | TypeSig::Instance(name, _)) = ty else {
        return None;
    };
    Some(name.nested.last().unwrap_or(&name.top))
}

enum Operand<'a> {
    Method(&'a MethodRef),
    Field(&'a FieldRef),
    Type(&'a TypeSig),
}

impl<'a> Operand<'a> {
    fn of(operation: &'a Operation) -> Option<Self> {
        use Operation::*;
        Some(match operation {
            Call(method) | CallVirtual(method) | Jump(method) | NewObject(method) => {
                Self::Method(method)
            }
            LoadFunction(method) | LoadVirtualFunction(method) | LoadMethodToken(method) => {
                Self::Method(method)
            }
            LoadField(field)
            | LoadFieldAddress(field)
            | StoreField(field)
            | LoadFieldToken(field) => Self::Field(field),
            LoadStaticField(field) | LoadStaticFieldAddress(field) | StoreStaticField(field) => {
                Self::Field(field)
            }
            LoadTypeToken(ty) | Constrained(ty) | SizeOf(ty) | CastClass(ty) | IsInstance(ty) => {
                Self::Type(ty)
            }
            LoadObject(ty) | StoreObject(ty) | CopyObject(ty) | InitObject(ty) => Self::Type(ty),
            Box(ty)
            | Unbox(ty)
            | UnboxAny(ty)
            | MakeTypedReference(ty)
            | TypedReferenceValue(ty) => Self::Type(ty),
            NewArray(ty) | LoadElement(ty) | StoreElement(ty) | LoadElementAddress(ty) => {
                Self::Type(ty)
            }
            _ => return None,
        })
    }
}
