//! Whether two signatures are the same: in their types, and in their custom modifiers (ECMA-335
//! II.7.1.1). Types are compared once resolved. Modifiers are no part of a type, and are compared
//! as written.

use super::{MethodId, Problem, Scope, TypeId, TypeList, Types};
use crate::metadata::{MethodDecl, Modifier, Signature, TypeSig};

/// The types of a signature, without `this`.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct ComparableSignature {
    /// How many type parameters the method has.
    arity: usize,
    pub returns: TypeId,
    pub parameters: TypeList,
}

impl ComparableSignature {
    pub fn takes_the_same_as(&self, other: &Self) -> bool {
        self.arity == other.arity && self.parameters == other.parameters
    }
}

impl Types {
    pub(super) fn comparable(
        &mut self,
        signature: &Signature,
        arity: usize,
        scope: &Scope,
    ) -> Result<ComparableSignature, Problem> {
        Ok(ComparableSignature {
            arity,
            returns: self.resolve(&signature.returns, scope)?,
            parameters: self.resolve_all(without_this(signature), scope)?,
        })
    }

    /// The signature of a method that `owner` declares, with `owner`'s type arguments put in.
    pub(super) fn signature_in(
        &mut self,
        owner: TypeId,
        method: &MethodDecl,
    ) -> Result<ComparableSignature, Problem> {
        let arity = method.type_parameters.len();
        self.comparable(&method.signature, arity, &self.type_scope(owner))
            .map_err(|problem| problem.in_signature_of(method))
    }

    /// For a method that has no body, whose signature nothing else need ever look at.
    pub fn undeclared_class_in_signature(&mut self, method: MethodId) -> Option<Problem> {
        let declaration = self.method(method).declaration.clone();
        let scope = Scope::open(self.assembly_of(self.method(method).owner));
        let problem = self.comparable(&declaration.signature, 0, &scope).err()?;
        (!problem.is_unsupported()).then(|| problem.in_signature_of(&declaration))
    }

    pub(super) fn has_signature(
        &mut self,
        owner: TypeId,
        method: &MethodDecl,
        wanted: &ComparableSignature,
    ) -> bool {
        // The first test spares resolving the types of most overloads.
        without_this(&method.signature).len() == wanted.parameters.len()
            && self.signature_in(owner, method).as_ref() == Ok(wanted)
    }
}

fn without_this(signature: &Signature) -> &[TypeSig] {
    match &signature.parameters[..] {
        [_this, rest @ ..] if signature.explicit_this => rest,
        all => all,
    }
}

/// The two signatures must have the same types.
pub(super) fn have_same_modifiers(left: &Signature, right: &Signature) -> bool {
    have_same_parameter_modifiers(left, right) && are_modified_alike(&left.returns, &right.returns)
}

pub(super) fn have_same_parameter_modifiers(left: &Signature, right: &Signature) -> bool {
    all_modified_alike(without_this(left), without_this(right))
}

/// The two must be ways to write one type. A function pointer's exact convention counts as a
/// modifier does.
pub(super) fn are_modified_alike(left: &TypeSig, right: &TypeSig) -> bool {
    use TypeSig::{Array, ByRef, FunctionPointer, Instance, Modified, Pointer, Vector};
    match (left, right) {
        (Modified(left, own), Modified(right, other)) => {
            is_same_modifier(own, other) && are_modified_alike(left, right)
        }
        (Modified(..), _) | (_, Modified(..)) => false,
        (Vector(left), Vector(right))
        | (Array(left, _), Array(right, _))
        | (Pointer(left), Pointer(right))
        | (ByRef(left), ByRef(right)) => are_modified_alike(left, right),
        (Instance(_, left), Instance(_, right)) => all_modified_alike(left, right),
        (FunctionPointer(left), FunctionPointer(right)) => {
            left.convention == right.convention && have_same_modifiers(left, right)
        }
        _ => true,
    }
}

fn all_modified_alike(left: &[TypeSig], right: &[TypeSig]) -> bool {
    left.iter()
        .zip(right)
        .all(|(left, right)| are_modified_alike(left, right))
}

/// Modifiers are compared by name alone: the library need not have their classes, and it stands for
/// every framework assembly.
fn is_same_modifier(left: &Modifier, right: &Modifier) -> bool {
    left.is_required == right.is_required
        && left.name.top == right.name.top
        && left.name.nested == right.name.nested
}
