//! Tries one candidate for a call: gives it its type arguments, and fits the values to its
//! parameters.

use super::candidates::{Candidate, MethodName, open_instance, type_parameters};
use crate::api::lookup::is_generic;
use crate::inspect::state::{Arguments, Bindings, Fitter, Mismatch, Parameter, Role};
use crate::inspect::state::{TypeScope, Value, type_called};
use crate::metadata::{ParameterFlags, TypeParameter};
use crate::types::{MethodId, MethodSignature, Problem, Scope, TypeId, TypeKind, Types};

/// A method that the arguments fit.
pub struct Instance {
    pub candidate: Candidate,
    pub method: MethodId,
    pub parameters: Vec<Parameter>,
    /// For a constructor, what it makes.
    pub returns: TypeId,
    pub arguments: Arguments,
}

/// Why a candidate is not the one.
#[derive(PartialEq)]
pub enum Rejection {
    /// The argument at this index does not fit.
    Argument(usize, Mismatch),
    TypeArguments(Mismatch),
    /// The method does not load, whatever it is given.
    Unloadable(Problem),
    /// It has another signature than the one that was written.
    Signature,
}

impl From<Problem> for Rejection {
    fn from(problem: Problem) -> Self {
        Self::Unloadable(problem)
    }
}

/// The types of the values that the host passes, and of the result, with `!n` and `!!n` in them.
fn open_signature(types: &mut Types, candidate: Candidate) -> Result<MethodSignature, Problem> {
    let class = candidate.definition.class;
    let declaration = types.declaration_of(candidate.definition).clone();
    let this = open_instance(types, class)?;
    let scope = Scope::open(types.class_assembly(class));
    let mut signature = types.resolve_signature(&declaration.signature, this, &scope)?;
    if candidate.is_constructor(types) {
        signature.arguments.remove(0);
    }
    Ok(signature)
}

/// A candidate, with what the name says of its signature.
pub struct Overload {
    pub candidate: Candidate,
    /// What the name states, if that is not the signature as declared. Only an instance of a
    /// generic method or class can then have it.
    pub instance_signature: Option<WrittenSignature>,
}

pub struct WrittenSignature {
    parameters: Vec<TypeId>,
    returns: Option<TypeId>,
}

impl Overload {
    pub fn of(
        types: &mut Types,
        name: &MethodName,
        candidate: Candidate,
    ) -> Result<Self, Mismatch> {
        let mut instance_signature = None;
        if let Some(parameters) = &name.parameters {
            let written = WrittenSignature::read(types, parameters, name.returns, candidate)?;
            if !open_signature(types, candidate).is_ok_and(|open| written.is_that_of(&open)) {
                instance_signature = Some(written);
            }
        }
        Ok(Self {
            candidate,
            instance_signature,
        })
    }
}

impl WrittenSignature {
    /// The names may mention the candidate's type parameters.
    fn read(
        types: &mut Types,
        parameters: &[&str],
        returns: Option<&str>,
        candidate: Candidate,
    ) -> Result<Self, Mismatch> {
        let class = types.class_declaration(candidate.definition.class).clone();
        let method = types.declaration_of(candidate.definition).clone();
        let scope = TypeScope {
            of_class: &class.type_parameters,
            of_method: &method.type_parameters,
        };
        let mut resolve = |text: &str| type_called(types, text, scope);
        let parameters = parameters.iter().map(|text| resolve(text));
        Ok(Self {
            parameters: parameters.collect::<Result<_, _>>()?,
            returns: returns.map(resolve).transpose()?,
        })
    }

    /// A written signature leaves out `this`.
    fn is_that_of(&self, signature: &MethodSignature) -> bool {
        signature.arguments.ends_with(&self.parameters)
            && self
                .returns
                .is_none_or(|returns| returns == signature.returns)
    }
}

/// There must be as many values as the candidate takes.
pub fn try_overload(
    fitter: &mut Fitter,
    name: &MethodName,
    overload: &Overload,
    values: &[Value],
) -> Result<Instance, Rejection> {
    let candidate = overload.candidate;
    let stated = overload.instance_signature.as_ref();
    let method = if is_generic(fitter.types(), candidate.definition) {
        let open = open_signature(fitter.types(), candidate)?;
        let mut bindings = Bindings::default();
        bind_written(fitter, name, candidate, &mut bindings).map_err(Rejection::TypeArguments)?;
        let stated_parameters = stated
            .iter()
            .flat_map(|stated| stated.parameters.iter().rev());
        for (&open, &stated) in open.arguments.iter().rev().zip(stated_parameters) {
            fitter.unify(open, stated, &mut bindings);
        }
        for (&open, value) in open.arguments.iter().zip(values) {
            fitter.infer(open, value, &mut bindings);
        }
        instantiate(fitter.types(), candidate, &bindings).map_err(Rejection::TypeArguments)?
    } else {
        fitter.types().open_method(candidate.definition)?
    };
    let signature = fitter.types().signature(method)?;
    if stated.is_some_and(|stated| !stated.is_that_of(&signature)) {
        return Err(Rejection::Signature);
    }
    fit_arguments(fitter, candidate, method, values)
}

pub fn fit_arguments(
    fitter: &mut Fitter,
    candidate: Candidate,
    method: MethodId,
    values: &[Value],
) -> Result<Instance, Rejection> {
    let parameters = parameters_of(fitter.types(), candidate, method)?;
    let mut arguments = Arguments::default();
    for (index, (value, &parameter)) in values.iter().zip(&parameters).enumerate() {
        let added = fitter.add_argument(&mut arguments, value, parameter);
        added.map_err(|mismatch| Rejection::Argument(index, mismatch))?;
    }
    let types = fitter.types();
    let returns = if candidate.is_constructor(types) {
        types.method(method).owner
    } else {
        types.signature(method)?.returns
    };
    Ok(Instance {
        candidate,
        method,
        parameters,
        returns,
        arguments,
    })
}

fn bind_written(
    fitter: &mut Fitter,
    name: &MethodName,
    candidate: Candidate,
    bindings: &mut Bindings,
) -> Result<(), Mismatch> {
    let types = fitter.types();
    let method = types.declaration_of(candidate.definition).clone();
    for (index, &text) in (0..).zip(name.own.arguments.iter().flatten()) {
        // A parameter's own name leaves it to be inferred.
        if *method.type_parameters[index as usize].name != *text {
            let argument = type_called(types, text, TypeScope::CLOSED)?;
            bindings.fix(types.intern(TypeKind::MethodParameter(index))?, argument);
        }
    }
    if let Some(owner) = candidate.owner {
        let open = open_instance(types, candidate.definition.class)?;
        fitter.unify(open, owner, bindings);
    }
    Ok(())
}

fn instantiate(
    types: &mut Types,
    candidate: Candidate,
    bindings: &Bindings,
) -> Result<MethodId, Mismatch> {
    let definition = candidate.definition;
    let class = types.class_declaration(definition.class).clone();
    let method = types.declaration_of(definition).clone();
    let of_class = bound_arguments(
        types,
        bindings,
        &class.type_parameters,
        TypeKind::ClassParameter,
        &class.name,
    )?;
    let of_method = bound_arguments(
        types,
        bindings,
        &method.type_parameters,
        TypeKind::MethodParameter,
        &method.name,
    )?;
    let owner = types.intern(TypeKind::Class(definition.class, of_class.into()))?;
    let instance = types.method_at(owner, definition.index, of_method.into())?;
    types.load_instance(instance)?;
    Ok(instance)
}

/// `owner` is the name of the class or the method that has the parameters.
fn bound_arguments(
    types: &mut Types,
    bindings: &Bindings,
    declared: &[TypeParameter],
    kind: fn(u32) -> TypeKind,
    owner: &str,
) -> Result<Vec<TypeId>, Mismatch> {
    let mut arguments = Vec::new();
    let parameters = type_parameters(types, declared.len(), kind)?;
    for (parameter, declaration) in parameters.into_iter().zip(declared) {
        let Some(argument) = bindings.get(parameter) else {
            let owner = owner.split('`').next().unwrap_or(owner);
            let example = vec!["int32"; declared.len()].join(", ");
            let reason = format!("the arguments do not say what `{}` is", declaration.name);
            let help = format!("write the type arguments, as in `{owner}<{example}>`");
            return Err(Mismatch::new(reason).with_help(help));
        };
        arguments.push(argument);
    }
    Ok(arguments)
}

fn parameters_of(
    types: &mut Types,
    candidate: Candidate,
    method: MethodId,
) -> Result<Vec<Parameter>, Problem> {
    let signature = types.signature(method)?;
    let declared = &types.declaration_of(candidate.definition).parameters;
    let first_declared = signature.arguments.len() - declared.len();
    let mut parameters = Vec::new();
    for (index, &ty) in signature.arguments.iter().enumerate() {
        let direction = ParameterFlags::IN | ParameterFlags::OUT;
        let role = match index.checked_sub(first_declared) {
            None => Role::This(candidate.named),
            Some(index) if declared[index].flags & direction == ParameterFlags::IN => Role::In,
            Some(_) => Role::Ordinary,
        };
        parameters.push(Parameter { ty, role });
    }
    if candidate.is_constructor(types) {
        parameters.remove(0);
    }
    Ok(parameters)
}
