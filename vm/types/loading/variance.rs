//! Where a covariant or contravariant type parameter may stand (ECMA-335 II.9.7).

use crate::metadata::{ClassDecl, MethodDecl, TypeSig, Variance};
use crate::types::{ClassId, Problem, Scope, TypeId, TypeKind, Types};

const MISUSE: &str = "uses a type parameter against its variance";

impl Types {
    pub(super) fn check_variance(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        for method in &declaration.methods {
            let mut parameters = method.type_parameters.iter();
            if parameters.any(|parameter| parameter.variance != Variance::Invariant) {
                return Err(self.method_refusal(open, method, "has a variant type parameter"));
            }
        }
        if !self.is_variant(class) {
            return Ok(());
        }
        if !declaration.is_interface() && !self.is_delegate(open) {
            let reason = "only an interface or a delegate may have a variant type parameter";
            return Err(self.refusal(open, reason));
        }
        let scope = self.type_scope(open);
        for interface in &declaration.implements {
            if !self.may_be_written(&declaration, interface, Variance::Covariant, &scope) {
                let reason = format!("an interface that it extends {MISUSE}");
                return Err(self.refusal(open, &reason));
            }
        }
        for method in &declaration.methods {
            if method.is_virtual() && !self.respects_variance(&declaration, method, &scope) {
                return Err(self.method_refusal(open, method, MISUSE));
            }
        }
        Ok(())
    }

    fn respects_variance(&mut self, class: &ClassDecl, method: &MethodDecl, scope: &Scope) -> bool {
        self.may_be_written(class, &method.signature.returns, Variance::Covariant, scope)
            && inputs(method)
                .all(|input| self.may_be_written(class, input, Variance::Contravariant, scope))
    }

    /// A type that does not resolve passes, since it is reported elsewhere.
    fn may_be_written(
        &mut self,
        class: &ClassDecl,
        written: &TypeSig,
        position: Variance,
        scope: &Scope,
    ) -> bool {
        match self.resolve(written, scope) {
            Ok(ty) => self.may_stand(class, ty, position),
            Err(_) => true,
        }
    }

    /// `position` is covariant for what comes out, contravariant for what goes in, and invariant
    /// for both.
    fn may_stand(&self, class: &ClassDecl, ty: TypeId, position: Variance) -> bool {
        if !self.is_open(ty) {
            return true;
        }
        match self.kind(ty) {
            TypeKind::ClassParameter(index) => match class.type_parameters.get(*index as usize) {
                Some(parameter) => [Variance::Invariant, position].contains(&parameter.variance),
                None => true,
            },
            TypeKind::Vector(element) | TypeKind::Array(element, _) => {
                self.may_stand(class, *element, position)
            }
            TypeKind::Class(generic, arguments) => {
                let parameters = &self.class_declaration(*generic).type_parameters;
                let mut pairs = arguments.iter().zip(parameters);
                pairs.all(|(&argument, parameter)| {
                    self.may_stand(class, argument, inside(position, parameter.variance))
                })
            }
            other => {
                let mut parts = other.parts().iter();
                parts.all(|&part| self.may_stand(class, part, Variance::Invariant))
            }
        }
    }
}

/// The types that go into a method: its parameters, and the constraints on its type arguments.
fn inputs(method: &MethodDecl) -> impl Iterator<Item = &TypeSig> {
    let type_parameters = method.type_parameters.iter();
    let constraints = type_parameters.flat_map(|parameter| &parameter.constraints);
    method.signature.parameters.iter().chain(constraints)
}

/// The position of an argument for a parameter of this variance.
fn inside(position: Variance, variance: Variance) -> Variance {
    match (position, variance) {
        (Variance::Invariant, _) | (_, Variance::Invariant) => Variance::Invariant,
        _ if position == variance => Variance::Covariant,
        _ => Variance::Contravariant,
    }
}
