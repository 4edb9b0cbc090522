//! What a call needs done only once: finding the method, and fitting the arguments to it.

use std::fmt;

use super::candidates::Candidate;
use super::instances::{Instance, fit_arguments};
use super::overloads::{Refusal, choose, unfit_argument};
use crate::api::{Error, Vm};
use crate::heap::HeapId;
use crate::inspect::state::{Arguments, Fitter, Value};
use crate::runtime::Function;
use crate::types::{MethodId, TypeId};

/// A method and its arguments, looked up and checked once to be called many times.
///
/// It keeps alive the objects among its arguments. Strings, arrays and boxes that Rust has built
/// are made anew for each call, and a [`Ref`](crate::Ref) passes what it holds at the time.
pub struct PreparedCall {
    /// Of the `Vm` that has prepared it.
    pub(super) heap: HeapId,
    pub(super) name: String,
    pub(super) function: Function,
    pub(super) returns: TypeId,
    pub(super) arguments: Arguments,
}

impl fmt::Debug for PreparedCall {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("PreparedCall").field(&self.name).finish()
    }
}

impl Vm {
    /// Does all of [`call`](Self::call) that need be done only once, for
    /// [`call_prepared`](Self::call_prepared). It runs nothing and allocates nothing.
    pub fn prepare_call(
        &mut self,
        method: &str,
        arguments: &[Value],
    ) -> Result<PreparedCall, Error> {
        for (index, argument) in arguments.iter().enumerate() {
            if let Err(reason) = argument.require_usable(&self.machine.runtime.heap) {
                return Err(unfit_argument(method, index, &reason.into()));
            }
        }
        match choose(&mut Fitter::new(&mut self.machine), method, arguments) {
            Ok(instance) => Ok(self.prepared(method, instance)),
            Err(Refusal::Unfit(error) | Refusal::Ambiguous(error)) => Err(error),
            Err(Refusal::Unloadable(problem)) => Err(self.error_of(problem.into())),
        }
    }

    /// For a method of the library's, with arguments that fit it.
    pub(super) fn prepare_known_call(
        &mut self,
        method: MethodId,
        arguments: &[Value],
    ) -> PreparedCall {
        let types = &self.machine.runtime.types;
        let name = types.method_path(method);
        let candidate = Candidate {
            definition: types.method_definition(method),
            owner: None,
            named: None,
        };
        let Ok(instance) = fit_arguments(
            &mut Fitter::new(&mut self.machine),
            candidate,
            method,
            arguments,
        ) else {
            unreachable!("the arguments do not fit `{name}`");
        };
        self.prepared(&name, instance)
    }

    fn prepared(&mut self, name: &str, instance: Instance) -> PreparedCall {
        let types = &self.machine.runtime.types;
        let method = instance.method;
        let function = if instance.candidate.is_constructor(types) {
            Function::Constructing(method)
        } else if instance.candidate.takes_receiver(types)
            || instance.arguments.has_stack_variables()
        {
            Function::Host(method)
        } else {
            Function::Method(method)
        };
        PreparedCall {
            heap: self.machine.runtime.heap.id,
            name: name.to_owned(),
            function,
            returns: instance.returns,
            arguments: instance.arguments,
        }
    }
}
