//! Whether type arguments meet the constraints of their parameters (ECMA-335 II.9.11, and
//! Augments).
//!
//! An argument that is itself a type parameter meets what its own constraints imply.

use crate::metadata::{Access, TypeParameter};
use crate::types::bounds::Bounds;
use crate::types::well_known::takes_by_ref_like;
use crate::types::{ExceptionKind, MethodId, Problem, Scope, TypeId, TypeKind, Types};

/// A generic class or method with its arguments.
struct Instance<'a> {
    parameters: &'a [TypeParameter],
    arguments: &'a [TypeId],
    /// The scope of its constraints.
    scope: Scope,
    /// Gives the class's or method's path, which is rarely needed.
    path: &'a dyn Fn(&Types) -> String,
}

impl Types {
    pub(super) fn require_storable_arguments(&self, ty: TypeId) -> Result<(), Problem> {
        let Some(unfit) = self.unfit_argument(self.type_arguments(ty)) else {
            return Ok(());
        };
        let reason = format!("'{}' cannot be a type argument", self.display(unfit));
        Err(self.refusal(ty, &reason))
    }

    /// The first that can be the argument of no parameter at all.
    fn unfit_argument(&self, arguments: &[TypeId]) -> Option<TypeId> {
        let is_unfit = |&argument: &TypeId| {
            matches!(argument, TypeId::VOID | TypeId::TYPED_REFERENCE) || self.is_pointer(argument)
        };
        arguments.iter().copied().find(is_unfit)
    }

    pub(super) fn check_class_arguments(
        &mut self,
        ty: TypeId,
        bounds: &Bounds,
    ) -> Result<(), Problem> {
        let TypeKind::Class(class, arguments) = self.kind(ty).clone() else {
            return Ok(());
        };
        let declaration = self.class_declaration(class).clone();
        let instance = Instance {
            parameters: &declaration.type_parameters,
            arguments: &arguments,
            scope: self.type_scope(ty),
            path: &|types| types.class_path(class, '/'),
        };
        let Some(index) = self.first_violation(&instance, bounds) else {
            return Ok(());
        };
        let definition = self.definition(class);
        let class = self.display(definition);
        let argument = self.argument_name(arguments[index], bounds);
        let parameter = &declaration.type_parameters[index].name;
        Err(Problem::type_load(format!(
            "GenericArguments[{index}], '{argument}', on '{class}' violates the constraint of \
             type parameter '{parameter}'."
        )))
    }

    pub(super) fn check_method_arguments(
        &mut self,
        method: MethodId,
        bounds: &Bounds,
    ) -> Result<(), Problem> {
        let declaration = self.method(method).declaration.clone();
        let arguments = self.method(method).type_arguments.clone();
        let name = &declaration.name;
        if let Some(unfit) = self.unfit_argument(&arguments) {
            let unfit = self.display(unfit);
            let message = format!("'{unfit}' cannot be a type argument of '{name}'.");
            return Err(Problem::throws(ExceptionKind::BadImageFormat, message));
        }
        let instance = Instance {
            parameters: &declaration.type_parameters,
            arguments: &arguments,
            scope: self.method_scope(method),
            path: &|types| types.method_path(method),
        };
        let Some(index) = self.first_violation(&instance, bounds) else {
            return Ok(());
        };
        let class = self.display(self.method(method).owner);
        let argument = self.argument_name(arguments[index], bounds);
        let parameter = &declaration.type_parameters[index].name;
        let message = format!(
            "Method {class}.{name}: type argument '{argument}' violates the constraint of type \
             parameter '{parameter}'."
        );
        Err(Problem::throws(ExceptionKind::Verification, message))
    }

    fn argument_name(&self, argument: TypeId, bounds: &Bounds) -> String {
        match bounds.parameter(self.kind(argument)) {
            Some(parameter) => parameter.name.to_string(),
            None => self.display(argument),
        }
    }

    /// The index of the first argument that fails a constraint. One that does not load is passed
    /// over, since it will be refused for that.
    fn first_violation(&mut self, instance: &Instance, bounds: &Bounds) -> Option<usize> {
        let mut pairs = instance.parameters.iter().zip(instance.arguments);
        pairs.position(|(parameter, &argument)| {
            self.meets(argument, parameter, instance, bounds) == Ok(false)
        })
    }

    fn meets(
        &mut self,
        argument: TypeId,
        parameter: &TypeParameter,
        instance: &Instance,
        bounds: &Bounds,
    ) -> Result<bool, Problem> {
        if self.may_be_by_ref_like(argument, bounds)?
            && !parameter.allows_by_ref_like
            && !self.takes_by_ref_like_unsaid(instance)
        {
            return Ok(false);
        }
        if parameter.needs_reference && !self.is_reference(argument, bounds)? {
            return Ok(false);
        }
        if parameter.needs_value && !self.is_plain_value(argument, bounds)? {
            return Ok(false);
        }
        if parameter.needs_constructor && !self.has_default_constructor(argument, bounds)? {
            return Ok(false);
        }
        for written in &parameter.constraints {
            if let Ok(constraint) = self.resolve(written, &instance.scope)
                && !self.meets_type(argument, constraint, bounds)?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn may_be_by_ref_like(&mut self, argument: TypeId, bounds: &Bounds) -> Result<bool, Problem> {
        match bounds.parameter(self.kind(argument)) {
            Some(parameter) => Ok(parameter.allows_by_ref_like),
            None => self.is_stack_only(argument),
        }
    }

    /// Some disassemblers drop `byreflike`, so its absence proves nothing in what a compiler has
    /// checked.
    fn takes_by_ref_like_unsaid(&self, instance: &Instance) -> bool {
        match self.assembly_declaration(instance.scope.assembly) {
            Some(assembly) => assembly.is_ref_safe(),
            None => takes_by_ref_like(&(instance.path)(self)),
        }
    }

    fn has_default_constructor(
        &mut self,
        argument: TypeId,
        bounds: &Bounds,
    ) -> Result<bool, Problem> {
        if let Some(parameter) = bounds.parameter(self.kind(argument)) {
            return Ok(parameter.needs_constructor || parameter.needs_value);
        }
        if self.is_value_type(argument)? {
            return Ok(true);
        }
        if argument == TypeId::STRING
            || self.class_of(argument).is_none()
            || self.is_abstract(argument)
        {
            return Ok(false);
        }
        // A stand-in need not have each constructor that .NET has.
        if self.is_stand_in(argument) {
            return Ok(true);
        }
        let constructors = self.declared_methods(argument, ".ctor");
        Ok(constructors.iter().any(|(_, constructor)| {
            constructor.access() == Access::Public && constructor.signature.parameters.is_empty()
        }))
    }

    fn meets_type(
        &mut self,
        argument: TypeId,
        constraint: TypeId,
        bounds: &Bounds,
    ) -> Result<bool, Problem> {
        self.interfaces(argument)?;
        if !self.is_assignable_within(argument, constraint, bounds) {
            let mut all = self.with_constraints(argument, bounds)?.into_iter();
            return Ok(all.any(|bound| self.may_implement_on_dotnet(bound, constraint)));
        }
        // Only an interface or an abstract class can lack the interface's static methods.
        if self.is_interface(constraint) && self.is_abstract(argument) {
            return self.has_static_methods_of(argument, constraint);
        }
        Ok(true)
    }

    fn has_static_methods_of(
        &mut self,
        argument: TypeId,
        constraint: TypeId,
    ) -> Result<bool, Problem> {
        for &interface in self.interfaces(constraint)?.iter().chain([&constraint]) {
            let Some(declaration) = self.declaration(interface).cloned() else {
                continue;
            };
            for (index, method) in (0..).zip(&declaration.methods) {
                if method.is_abstract()
                    && !method.is_final()
                    && self.lacks_static_method(argument, interface, index)?
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
