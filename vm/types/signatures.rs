//! Whether two signatures are the same: in their types, and in their custom modifiers (ECMA-335
//! II.7.1.1).

use super::{Problem, Scope, TypeId, TypeList, Types};
use crate::metadata::{MethodDecl, Modifier, Signature, TypeSig};

/// A signature with its types resolved, to be compared with others.
#[derive(PartialEq, Eq)]
pub(super) struct Shape {
    arity: usize,
    pub returns: TypeId,
    parameters: TypeList,
}

impl Shape {
    pub fn takes_the_same_as(&self, other: &Self) -> bool {
        self.arity == other.arity && self.parameters == other.parameters
    }
}

impl Types {
    pub(super) fn shape(
        &mut self,
        signature: &Signature,
        arity: usize,
        scope: &Scope,
    ) -> Result<Shape, Problem> {
        Ok(Shape {
            arity,
            returns: self.resolve(&signature.returns, scope)?,
            parameters: self.resolve_all(without_this(signature), scope)?,
        })
    }

    /// Of a method that `owner` declares, with `owner`'s type arguments put in.
    pub(super) fn shape_in(
        &mut self,
        owner: TypeId,
        method: &MethodDecl,
    ) -> Result<Shape, Problem> {
        self.shape(
            &method.signature,
            method.type_parameters.len(),
            &self.type_scope(owner),
        )
    }

    pub(super) fn has_shape(&mut self, owner: TypeId, method: &MethodDecl, shape: &Shape) -> bool {
        without_this(&method.signature).len() == shape.parameters.len()
            && self.shape_in(owner, method).as_ref() == Ok(shape)
    }
}

fn without_this(signature: &Signature) -> &[TypeSig] {
    signature
        .parameters
        .get(usize::from(signature.explicit_this)..)
        .unwrap_or_default()
}

/// For two signatures of one shape.
pub(super) fn have_same_modifiers(left: &Signature, right: &Signature) -> bool {
    have_same_parameter_modifiers(left, right) && are_modified_alike(&left.returns, &right.returns)
}

pub(super) fn have_same_parameter_modifiers(left: &Signature, right: &Signature) -> bool {
    all_modified_alike(without_this(left), without_this(right))
}

/// For two ways to write one type. A function pointer's exact convention counts as a modifier does.
pub(super) fn are_modified_alike(left: &TypeSig, right: &TypeSig) -> bool {
    use TypeSig::*;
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

/// By name, since the library need not have the class, and every framework assembly is the same one
/// here.
fn is_same_modifier(left: &Modifier, right: &Modifier) -> bool {
    left.is_required == right.is_required
        && left.name.top == right.name.top
        && left.name.nested == right.name.nested
}
