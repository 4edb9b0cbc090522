//! Chooses among the methods that a name may stand for, and says why if it cannot.

use super::candidates::{Candidate, MethodName, candidates_called, members_called};
use super::instances::{Instance, Overload, Rejection, try_overload};
use super::listing::{alternatives, full_names, parameter_list};
use super::ranking::best_of;
use crate::api::Error;
use crate::api::lookup::is_generic;
use crate::inspect::state::{Fitter, Mismatch, Value};
use crate::types::{Problem, Types};

pub enum Refusal {
    Unfit(Error),
    Ambiguous(Error),
    Unloadable(Problem),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Unfit(error)
    }
}

/// The one method that `values` fit best.
pub fn choose(fitter: &mut Fitter, text: &str, values: &[Value]) -> Result<Instance, Refusal> {
    let request = Request {
        text,
        name: MethodName::of(text),
        values,
    };
    let declared = match candidates_called(fitter.types(), &request.name) {
        Ok(declared) => declared,
        Err(unknown) => {
            let of_receiver = request.methods_of_receiver(fitter);
            if of_receiver.is_empty() {
                return Err(unknown.into());
            }
            return request.choose_among(fitter, &of_receiver);
        }
    };
    let outcome = request.choose_among(fitter, &declared);
    // An override in one class must not hide what the others inherit from the library. But a static
    // method that the arguments do not fit is a mistake, and no reason to call something else.
    let types = fitter.types();
    if matches!(outcome, Err(Refusal::Unfit(_)))
        && declared.iter().all(|method| method.takes_receiver(types))
    {
        let of_receiver = request.methods_of_receiver(fitter);
        return request.choose_among(fitter, &of_receiver).or(outcome);
    }
    outcome
}

pub fn unfit_argument(method: &str, index: usize, mismatch: &Mismatch) -> Error {
    let message = format!(
        "argument {} of `{method}` cannot be passed: {mismatch}",
        index + 1
    );
    Error::usage(message, mismatch.help.clone())
}

struct Request<'a> {
    text: &'a str,
    name: MethodName<'a>,
    values: &'a [Value],
}

impl Request<'_> {
    /// A name without a type also reaches what the first argument has from the library.
    fn methods_of_receiver(&self, fitter: &mut Fitter) -> Vec<Candidate> {
        let receiver = self.values.first().filter(|_| !self.name.has_owner());
        let Some(ty) = receiver.and_then(|receiver| fitter.natural_type(receiver)) else {
            return Vec::new();
        };
        let types = fitter.types();
        let mut methods = members_called(types, ty, self.name.own.name);
        methods.retain(|method| method.takes_receiver(types));
        methods
    }

    fn choose_among(
        &self,
        fitter: &mut Fitter,
        candidates: &[Candidate],
    ) -> Result<Instance, Refusal> {
        let named = self.named_among(fitter.types(), candidates)?;
        let mut fitting = Vec::new();
        let mut rejections = Vec::new();
        for overload in &named {
            if overload.candidate.argument_count(fitter.types()) == self.values.len() {
                match try_overload(fitter, &self.name, overload, self.values) {
                    Ok(instance) => fitting.push(instance),
                    Err(rejection) => rejections.push(rejection),
                }
            }
        }
        let types = fitter.types();
        if fitting.is_empty() {
            let named: Vec<Candidate> = named.iter().map(|overload| overload.candidate).collect();
            return Err(self.none_fits(types, &named, rejections));
        }
        let mut best = best_of(types, fitting);
        let rivals: Vec<Candidate> = best.iter().map(|instance| instance.candidate).collect();
        // Several that have one full name differ only in modifiers, which no name can state.
        if rivals.len() > 1
            && let names = full_names(types, &rivals)
            && names.len() > 1
        {
            let given = self.given();
            let message = format!("the arguments {given} fit more than one `{}`", self.text);
            let help = format!("name one: {}", alternatives(names));
            return Err(Refusal::Ambiguous(Error::usage(message, Some(help))));
        }
        Ok(best.swap_remove(0))
    }

    /// Those that can have the type arguments and the signature that the name states.
    fn named_among(
        &self,
        types: &mut Types,
        candidates: &[Candidate],
    ) -> Result<Vec<Overload>, Error> {
        let mut as_declared = Vec::new();
        let mut if_instantiated = Vec::new();
        let mut unknown_type = None;
        for &candidate in candidates {
            let declaration = types.declaration_of(candidate.definition);
            let differs = |written: &Option<Vec<&str>>, count: usize| {
                written
                    .as_ref()
                    .is_some_and(|written| written.len() != count)
            };
            if differs(&self.name.own.arguments, declaration.type_parameters.len())
                || differs(&self.name.parameters, declaration.parameters.len())
            {
                continue;
            }
            match Overload::of(types, &self.name, candidate) {
                Ok(overload) if overload.instance_signature.is_none() => as_declared.push(overload),
                Ok(overload) if is_generic(types, candidate.definition) => {
                    if_instantiated.push(overload)
                }
                Ok(_) => {}
                Err(mismatch) => unknown_type = Some(mismatch),
            }
        }
        if !as_declared.is_empty() {
            return Ok(as_declared);
        }
        if !if_instantiated.is_empty() {
            return Ok(if_instantiated);
        }
        Err(match unknown_type {
            Some(mismatch) => self.uncallable(&mismatch),
            None => self.no_such_signature(types, candidates),
        })
    }

    fn none_fits(
        &self,
        types: &mut Types,
        candidates: &[Candidate],
        mut rejections: Vec<Rejection>,
    ) -> Refusal {
        // An override repeats what the method that it overrides has said.
        rejections.dedup();
        let only = if rejections.len() == 1 {
            rejections.pop()
        } else {
            None
        };
        let error = match only {
            Some(Rejection::Unloadable(problem)) => return Refusal::Unloadable(problem),
            Some(Rejection::Argument(index, mismatch)) => {
                unfit_argument(self.text, index, &mismatch)
            }
            Some(Rejection::TypeArguments(mismatch)) => self.uncallable(&mismatch),
            Some(Rejection::Signature) => self.no_such_signature(types, candidates),
            None => {
                let lists = candidates
                    .iter()
                    .map(|&candidate| parameter_list(types, candidate));
                let message = format!("the arguments {} do not fit `{}`", self.given(), self.text);
                Error::usage(
                    message,
                    Some(format!("it takes {}", alternatives(lists.collect()))),
                )
            }
        };
        error.into()
    }

    fn uncallable(&self, mismatch: &Mismatch) -> Error {
        let message = format!("`{}` cannot be called: {mismatch}", self.text);
        Error::usage(message, mismatch.help.clone())
    }

    fn no_such_signature(&self, types: &mut Types, candidates: &[Candidate]) -> Error {
        let help = format!("name {}", alternatives(full_names(types, candidates)));
        Error::usage(format!("there is no method `{}`", self.text), Some(help))
    }

    fn given(&self) -> String {
        let values: Vec<String> = self.values.iter().map(Value::to_string).collect();
        format!("({})", values.join(", "))
    }
}
