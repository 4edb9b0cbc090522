//! Whether type arguments meet the constraints of their parameters (ECMA-335 II.9.11, and
//! Augments).
//!
//! An argument that is itself a type parameter meets what its own constraints promise.

use crate::metadata::{Access, MethodDecl, TypeParameter, TypeSig};
use crate::types::casting::Bounds;
use crate::types::{
    ClassId, ExceptionKind, MethodId, Problem, ProblemKind, Scope, TypeId, TypeKind, Types,
};

/// What takes byref-like type arguments in .NET 10, by how its name starts. The library's IL does
/// not say, because its disassembler drops `byreflike`.
const TAKES_BY_REF_LIKE: &[&str] = &[
    "System.Action`",
    "System.Activator::CreateInstance",
    "System.Buffers.ReadOnlySpanAction`",
    "System.Buffers.SpanAction`",
    "System.Collections.Generic.Dictionary`2/AlternateLookup`",
    "System.Collections.Generic.Dictionary`2::GetAlternateLookup",
    "System.Collections.Generic.Dictionary`2::TryGetAlternateLookup",
    "System.Collections.Generic.HashSet`1/AlternateLookup`",
    "System.Collections.Generic.HashSet`1::GetAlternateLookup",
    "System.Collections.Generic.HashSet`1::TryGetAlternateLookup",
    "System.Collections.Generic.IAlternateEqualityComparer`",
    "System.Collections.Generic.IAsyncEnumera",
    "System.Collections.Generic.IComparer`",
    "System.Collections.Generic.IEnumera",
    "System.Collections.Generic.IEqualityComparer`",
    "System.Comparison`",
    "System.Converter`",
    "System.EventHandler`",
    "System.Func`",
    "System.IComparable`",
    "System.IEquatable`",
    "System.MemoryExtensions::BinarySearch",
    "System.Predicate`",
    "System.Runtime.CompilerServices.RuntimeHelpers::IsReferenceOrContainsReferences",
    "System.Runtime.CompilerServices.Unsafe::",
    "System.Runtime.InteropServices.CollectionsMarshal::GetValueRefOr",
    "System.String::Create",
];

/// A generic class or method with its arguments.
struct Instance<'a> {
    parameters: &'a [TypeParameter],
    arguments: &'a [TypeId],
    /// For its constraints.
    scope: Scope,
    path: &'a dyn Fn(&Types) -> String,
}

impl Types {
    pub(super) fn require_storable_arguments(&mut self, ty: TypeId) -> Result<(), Problem> {
        match self.unfit_argument(self.type_arguments(ty)) {
            Some(unfit) => Err(self.refusal(
                ty,
                &format!("'{}' cannot be a type argument", self.display(unfit)),
            )),
            None => Ok(()),
        }
    }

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
        Err(Problem::type_load(format!(
            "GenericArguments[{index}], '{}', on '{}' violates the constraint of type parameter '{}'.",
            self.argument_name(arguments[index], bounds),
            self.display(definition),
            declaration.type_parameters[index].name
        )))
    }

    pub(super) fn check_method_arguments(
        &mut self,
        method: MethodId,
        bounds: &Bounds,
    ) -> Result<(), Problem> {
        let declaration = self.method(method).declaration.clone();
        let arguments = self.method(method).type_arguments.clone();
        if let Some(unfit) = self.unfit_argument(&arguments) {
            let message = format!(
                "'{}' cannot be a type argument of '{}'.",
                self.display(unfit),
                declaration.name
            );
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
        let message = format!(
            "Method {}.{}: type argument '{}' violates the constraint of type parameter '{}'.",
            self.display(self.method(method).owner),
            declaration.name,
            self.argument_name(arguments[index], bounds),
            declaration.type_parameters[index].name
        );
        Err(Problem::throws(ExceptionKind::Verification, message))
    }

    fn argument_name(&self, argument: TypeId, bounds: &Bounds) -> String {
        bounds
            .parameter(self.kind(argument))
            .map_or_else(|| self.display(argument), |own| own.name.to_string())
    }

    fn first_violation(&mut self, instance: &Instance, bounds: &Bounds) -> Option<usize> {
        let mut pairs = instance.parameters.iter().zip(instance.arguments);
        // An argument that does not load is refused for that.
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
        let own = bounds.parameter(self.kind(argument));
        let may_be_by_ref_like = match own {
            Some(own) => own.allows_by_ref_like,
            None => self.is_stack_only(argument)?,
        };
        if may_be_by_ref_like
            && !parameter.allows_by_ref_like
            && !self.takes_by_ref_like_unsaid(instance)
            || parameter.needs_reference && !self.is_reference(argument, bounds)?
            || parameter.needs_value && !self.is_plain_value(argument, bounds)?
            || parameter.needs_constructor
                && !own.map_or_else(|| self.can_be_made(argument), promises_constructor)?
        {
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

    /// Some disassemblers drop `byreflike`, so its absence proves nothing in what a compiler has
    /// checked.
    fn takes_by_ref_like_unsaid(&self, instance: &Instance) -> bool {
        if let Some(assembly) = self.assembly_declaration(instance.scope.assembly) {
            return assembly.is_ref_safe;
        }
        let path = (instance.path)(self);
        TAKES_BY_REF_LIKE
            .iter()
            .any(|start| path.starts_with(start))
    }

    fn is_plain_value(&mut self, argument: TypeId, bounds: &Bounds) -> Result<bool, Problem> {
        if bounds.parameter(self.kind(argument)).is_none() {
            return Ok(self.is_value_type(argument)? && self.nullable_argument(argument).is_none());
        }
        for promised in self.promises(argument, bounds)? {
            let is_value = match bounds.parameter(self.kind(promised)) {
                Some(parameter) => parameter.needs_value,
                None => self.is_plain_value(promised, bounds)?,
            };
            if is_value {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn can_be_made(&mut self, argument: TypeId) -> Result<bool, Problem> {
        if self.is_value_type(argument)? {
            return Ok(true);
        }
        if argument == TypeId::STRING
            || self
                .declaration(argument)
                .is_none_or(|class| class.is_abstract)
        {
            return Ok(false);
        }
        let is_default = |method: &MethodDecl| {
            method.access == Access::Public && method.signature.parameters.is_empty()
        };
        // The library need not have each constructor that .NET has.
        Ok(!self.is_own(argument)
            || self
                .declared_methods(argument, ".ctor")
                .iter()
                .any(|(_, it)| is_default(it)))
    }

    fn meets_type(
        &mut self,
        argument: TypeId,
        constraint: TypeId,
        bounds: &Bounds,
    ) -> Result<bool, Problem> {
        self.interfaces(argument)?;
        if !self.is_assignable_within(argument, constraint, bounds) {
            let is_of_library = self.is_interface(constraint) && !self.is_own(constraint);
            let promised = self.promises(argument, bounds)?;
            return Ok(is_of_library && promised.into_iter().any(|ty| !self.has_all_interfaces(ty)));
        }
        let is_abstract = self.is_interface(constraint)
            && self.declaration(argument).is_some_and(|it| it.is_abstract);
        Ok(!is_abstract || self.has_static_methods_of(argument, constraint)?)
    }

    /// Only an interface or an abstract class can lack them.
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
                if method.is_abstract
                    && !method.is_final
                    && self.lacks_static_method(argument, interface, index)?
                {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    /// False for an instance method.
    pub(super) fn lacks_static_method(
        &mut self,
        ty: TypeId,
        interface: TypeId,
        index: u32,
    ) -> Result<bool, Problem> {
        let method = self.method_at(interface, index, self.no_types.clone())?;
        let is_missing = |problem: Problem| {
            problem.kind == ProblemKind::Throws(ExceptionKind::EntryPointNotFound)
        };
        Ok(!self.method(method).declaration.signature.has_this
            && self
                .interface_implementation(ty, method)
                .is_err_and(is_missing))
    }

    /// The class's parameters must promise all that it needs of them in its bases, fields and
    /// constraints.
    pub(super) fn check_parameters(&mut self, class: ClassId, open: TypeId) -> Result<(), Problem> {
        let declaration = self.class_declaration(class).clone();
        let is_circular =
            |method: &MethodDecl| has_circle(&method.type_parameters, TypeSig::MethodParameter);
        if has_circle(&declaration.type_parameters, TypeSig::ClassParameter)
            || declaration.methods.iter().any(|method| is_circular(method))
        {
            return Err(self.refusal(open, "a type parameter is among its own constraints"));
        }
        if declaration.type_parameters.is_empty() {
            return Ok(());
        }
        let mut pending = self.constraint_types(class)?;
        pending.extend(self.structs_in_fields(open)?);
        pending.extend(self.listed_interfaces(open)?);
        pending.extend(self.base(open)?);
        let bounds = self.bounds(class, None);
        while let Some(ty) = pending.pop() {
            if self.is_open(ty) {
                self.allowance.step()?;
                self.check_class_arguments(ty, &bounds)?;
                pending.extend(self.kind(ty).parts());
            }
        }
        Ok(())
    }

    pub(super) fn constraint_types(&mut self, class: ClassId) -> Result<Vec<TypeId>, Problem> {
        let declaration = self.class_declaration(class).clone();
        let written = declaration
            .type_parameters
            .iter()
            .flat_map(|parameter| &parameter.constraints);
        self.resolve_supported(written, &Scope::open(self.class(class).assembly))
    }

    /// Whether a method that stands for another asks no more of its type arguments. Each comes with
    /// its owner.
    pub(super) fn asks_no_more(
        &mut self,
        body: (TypeId, &MethodDecl),
        overridden: (TypeId, &MethodDecl),
    ) -> bool {
        for (own, other) in body
            .1
            .type_parameters
            .iter()
            .zip(&overridden.1.type_parameters)
        {
            if own.needs_reference && !other.needs_reference
                || own.needs_value && !other.needs_value
                || own.needs_constructor && !other.needs_constructor && !other.needs_value
                || other.allows_by_ref_like && !own.allows_by_ref_like
            {
                return false;
            }
            let asked = self
                .resolve_supported(&own.constraints, &self.type_scope(body.0))
                .unwrap_or_default();
            let Ok(given) =
                self.resolve_supported(&other.constraints, &self.type_scope(overridden.0))
            else {
                continue;
            };
            let is_implied = |ty| {
                ty == TypeId::OBJECT
                    || other.needs_value && self.library_name(ty) == Some("System.ValueType")
            };
            if !asked
                .into_iter()
                .all(|ty| given.contains(&ty) || is_implied(ty))
            {
                return false;
            }
        }
        true
    }
}

fn promises_constructor(parameter: &TypeParameter) -> Result<bool, Problem> {
    Ok(parameter.needs_constructor || parameter.needs_value)
}

/// `named` gives the type that names one of these parameters.
fn has_circle(parameters: &[TypeParameter], named: fn(u32) -> TypeSig) -> bool {
    let mut dependents = vec![Vec::new(); parameters.len()];
    let mut waits_for = vec![0; parameters.len()];
    for (dependent, parameter) in parameters.iter().enumerate() {
        for constraint in &parameter.constraints {
            if let TypeSig::ClassParameter(index) | TypeSig::MethodParameter(index) = *constraint
                && named(index) == *constraint
                && let Some(list) = dependents.get_mut(index as usize)
            {
                list.push(dependent);
                waits_for[dependent] += 1;
            }
        }
    }
    let mut free: Vec<usize> = (0..parameters.len())
        .filter(|&index| waits_for[index] == 0)
        .collect();
    while let Some(index) = free.pop() {
        for &dependent in &dependents[index] {
            waits_for[dependent] -= 1;
            if waits_for[dependent] == 0 {
                free.push(dependent);
            }
        }
    }
    waits_for.iter().any(|&count| count > 0)
}
