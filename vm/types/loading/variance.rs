//! Where a covariant or contravariant type parameter may stand (ECMA-335 II.9.7).

use crate::metadata::{ClassDecl, MethodDecl, TypeSig, Variance};
use crate::types::{ClassId, Problem, Scope, TypeId, TypeKind, Types};

impl Types {
    pub(super) fn check_variance(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        for method in &declaration.methods {
            if method
                .type_parameters
                .iter()
                .any(|parameter| parameter.variance != Variance::Invariant)
            {
                return Err(self.refusal(
                    open,
                    &format!("its method '{}' has a variant type parameter", method.name),
                ));
            }
        }
        if !self.is_variant(class) {
            return Ok(());
        }
        if !declaration.is_interface && !self.is_delegate(open) {
            return Err(self.refusal(
                open,
                "only an interface or a delegate may have a variant type parameter",
            ));
        }
        let scope = self.type_scope(open);
        let mut places = Vec::new();
        for interface in &declaration.implements {
            places.push((interface, Variance::Covariant, None));
        }
        for method in declaration
            .methods
            .iter()
            .filter(|method| method.is_virtual)
        {
            places.push((
                &method.signature.returns,
                Variance::Covariant,
                Some(&method.name),
            ));
            places.extend(
                inputs(method).map(|input| (input, Variance::Contravariant, Some(&method.name))),
            );
        }
        for (written, position, method) in places {
            if !self.is_written_validly(&declaration, written, position, &scope) {
                let place = method.map_or("an interface that it extends".into(), |name| {
                    format!("its method '{name}'")
                });
                return Err(self.refusal(
                    open,
                    &format!("{place} uses a type parameter against its variance"),
                ));
            }
        }
        Ok(())
    }

    fn is_written_validly(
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
            TypeKind::ClassParameter(index) => class
                .type_parameters
                .get(*index as usize)
                .is_none_or(|parameter| {
                    parameter.variance == Variance::Invariant || parameter.variance == position
                }),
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
            other => other
                .parts()
                .iter()
                .all(|&part| self.may_stand(class, part, Variance::Invariant)),
        }
    }
}

fn inputs(method: &MethodDecl) -> impl Iterator<Item = &TypeSig> {
    let constraints = method
        .type_parameters
        .iter()
        .flat_map(|parameter| &parameter.constraints);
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
