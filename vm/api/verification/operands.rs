//! Loads the types and members that a method names, whether its code can reach them or not.

use crate::lower::Rejection;
use crate::metadata::{Body, ClauseKind, MethodRef, Operand, Operation, TypeSig};
use crate::types::{ExceptionKind, MethodId, Problem, ProblemKind, Scope, Types};

/// What does not load: of the method's header and variables, and then of each instruction.
pub fn load_all(types: &mut Types, method: MethodId, body: &Body) -> Vec<Rejection> {
    let scope = Scope::open(types.assembly_of(types.method(method).owner));
    let mut faults = Vec::new();
    // A variable of an unsupported type is a fault only where it is used.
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
            let offset = Some(instruction.offset);
            faults.push(Rejection { offset, problem });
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

fn load_operand(
    types: &mut Types,
    operation: &Operation,
    user: MethodId,
    scope: &Scope,
) -> Result<(), Problem> {
    match operation.operand() {
        // The runtime supplies the methods of arrays, and a type parameter's are not known yet.
        Some(Operand::Method(MethodRef {
            owner: Some(owner), ..
        })) if !is_class(owner) => {
            types.load_type(owner, scope)?;
        }
        Some(Operand::Method(method)) => {
            types.load_method(method, user, scope)?;
        }
        Some(Operand::Field(field)) if field.owner.as_ref().is_none_or(is_class) => {
            types.load_field(field, scope)?;
        }
        Some(Operand::Type(ty)) if matches!(operation, Operation::LoadTypeToken(_)) => {
            types.load_type_token(ty, scope)?;
        }
        Some(Operand::Type(ty)) => {
            types.load_type(ty, scope)?;
        }
        Some(Operand::Field(_)) | None => {}
    }
    Ok(())
}

fn is_class(ty: &TypeSig) -> bool {
    matches!(
        ty,
        TypeSig::Primitive(_) | TypeSig::Named(_) | TypeSig::Instance(..)
    )
}

/// The name of the member or class that the instruction's problem is about.
pub fn subject<'a>(operation: &'a Operation, problem: &Problem) -> Option<&'a str> {
    let is_about_type = problem.kind == ProblemKind::Throws(ExceptionKind::TypeLoad);
    let ty = match operation.operand()? {
        Operand::Method(method) if !is_about_type => return Some(&method.name),
        Operand::Field(field) if !is_about_type => return Some(&field.name),
        operand => operand.named_type()?,
    };
    let (TypeSig::Named(name) | TypeSig::Instance(name, _)) = ty else {
        return None;
    };
    Some(name.nested.last().unwrap_or(&name.top))
}
