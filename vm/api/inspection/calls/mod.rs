//! Work that the host starts on top of whatever is paused: a call, or a collection.

mod literals;
mod text;

pub use text::CallText;

use std::sync::Arc;

use super::breakpoints::require_generation;
use crate::api::{Error, ErrorKind, Vm, lookup};
use crate::exec::{Event, HeapObserver, Machine, Stepping};
use crate::heap::Collection;
use crate::inspect::state::{Value, argument_slots, needs_conversion, result_at};
use crate::memory::Address;
use crate::runtime::Function;
use crate::types::{KnownMethod, MethodId, MethodSignature, Problem, TypeId, Types};

/// A method and its arguments, looked up and checked once to be called many times.
pub struct PreparedCall {
    method: MethodId,
    signature: Arc<MethodSignature>,
    arguments: Vec<Value>,
}

/// A method that can be called, and the arguments in the form in which it takes them.
struct FittingCall {
    method: MethodId,
    slots: Vec<u64>,
    returns: TypeId,
    /// How many of the arguments are not of exactly their parameter's type.
    conversions: usize,
}

/// Keeps the first collection since it was last emptied.
#[derive(Default)]
struct FirstCollection(Option<Collection>);

impl HeapObserver<Machine> for FirstCollection {
    fn collected(&mut self, _machine: &mut Machine, collection: &Collection) {
        self.0.get_or_insert(*collection);
    }
}

impl Vm {
    /// Calls a static method that is not generic: before the program starts, while it is paused, or
    /// after its end.
    ///
    /// Of overloads it takes the first that the arguments fit. An integer fits any integer type
    /// that holds it, and any number fits a floating-point type, but an overload with exactly the
    /// arguments' types comes first. After an exception that the method does not catch, the program
    /// can go on. Any other failure ends it.
    ///
    /// The objects that the result refers to stay alive until it and all its clones are dropped.
    ///
    /// ```
    /// # use cilvm::{Options, Program, Vm};
    /// # let program = Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// # let mut vm = Vm::new(&program, Options::default())?;
    /// assert_eq!(vm.call("Program::Collect", &[])?, cilvm::Value::Void);
    /// assert_eq!(vm.heap().collection_count(2), 1);
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn call(&mut self, method: &str, arguments: &[Value]) -> Result<Value, Error> {
        let call = self.prepare_call(method, arguments)?;
        self.call_prepared(&call)
    }

    /// Does all of [`call`](Self::call) that need be done only once, and runs nothing.
    pub fn prepare_call(
        &mut self,
        method: &str,
        arguments: &[Value],
    ) -> Result<PreparedCall, Error> {
        for (number, argument) in (1..).zip(arguments) {
            if let Err(reason) = argument.require_usable(&self.machine.runtime.heap) {
                let message = format!("argument {number} of `{method}` cannot be passed: {reason}");
                return Err(Error::usage(message, None));
            }
        }
        let method = self.choose_overload(method, arguments)?.method;
        let signature = self.machine.runtime.types.signature(method);
        Ok(PreparedCall {
            method,
            signature: signature.map_err(|problem| self.error_of_problem(problem))?,
            arguments: arguments.to_vec(),
        })
    }

    /// Makes a call that this `Vm` has prepared.
    pub fn call_prepared(&mut self, call: &PreparedCall) -> Result<Value, Error> {
        let Some(call) = self.fit(call.method, &call.signature, &call.arguments) else {
            return Err(Error::usage(
                "an argument's object has been collected",
                None,
            ));
        };
        let result = self.call_with_slots(call.method, &call.slots)?;
        Ok(result_at(&mut self.machine.runtime, call.returns, result))
    }

    /// Collects generations 0 to `generation`, and then runs the finalizers that this has queued.
    pub fn collect(&mut self, generation: u8) -> Result<Collection, Error> {
        require_generation(generation)?;
        let types = &mut self.machine.runtime.types;
        let collect = types.known_method(KnownMethod::HostCollect, &[]);
        let collect = collect.map_err(|problem| self.error_of_problem(problem))?;
        // The heap's latest collection will not do as the answer, since a finalizer may collect
        // too.
        *self.first_collection() = None;
        self.call_with_slots(collect, &[generation.into()])?;
        Ok(self.first_collection().expect("the call has collected"))
    }

    fn first_collection(&mut self) -> &mut Option<Collection> {
        let FirstCollection(collection) = self.machine.observers.get_or_default();
        collection
    }

    /// The first of the overloads that need the fewest conversions.
    fn choose_overload(&mut self, name: &str, arguments: &[Value]) -> Result<FittingCall, Error> {
        let mut parameter_lists = Vec::new();
        let mut fitting = Vec::new();
        for overload in lookup::methods_called(&mut self.machine.runtime.types, name)? {
            let types = &mut self.machine.runtime.types;
            let Some(method) = lookup::plain_static_method(types, overload) else {
                continue;
            };
            let signature = types.signature(method);
            let signature = signature.map_err(|problem| self.error_of_problem(problem))?;
            parameter_lists.push(parameter_list(&self.machine.runtime.types, &signature));
            fitting.extend(self.fit(method, &signature, arguments));
        }
        if let Some(best) = fitting.into_iter().min_by_key(|call| call.conversions) {
            return Ok(best);
        }
        if parameter_lists.is_empty() {
            let message = format!("`{name}` cannot be called: it is generic, or it is not static");
            return Err(Error::usage(message, None));
        }
        let given: Vec<String> = arguments.iter().map(Value::to_string).collect();
        let message = format!("the arguments ({}) do not fit `{name}`", given.join(", "));
        let help = format!("it takes {}", parameter_lists.join(" or "));
        Err(Error::usage(message, Some(help)))
    }

    /// `None` if the arguments do not fit.
    fn fit(
        &mut self,
        method: MethodId,
        signature: &MethodSignature,
        arguments: &[Value],
    ) -> Option<FittingCall> {
        if signature.arguments.len() != arguments.len() {
            return None;
        }
        let mut call = FittingCall {
            method,
            slots: Vec::new(),
            returns: signature.returns,
            conversions: 0,
        };
        for (&ty, value) in signature.arguments.iter().zip(arguments) {
            call.slots
                .extend(argument_slots(&mut self.machine, ty, value)?);
            if needs_conversion(&mut self.machine.runtime, ty, value) {
                call.conversions += 1;
            }
        }
        Some(call)
    }

    /// Returns where the result is.
    fn call_with_slots(&mut self, method: MethodId, slots: &[u64]) -> Result<Address, Error> {
        self.require_sound()?;
        let depth_of_caller = self.depth_of_top_frame();
        self.machine
            .begin_call(Function::Method(method), slots)
            .map_err(|trap| self.error_of(trap))?;
        let error = loop {
            self.machine.debugging.step(Stepping::Off);
            match self.advance() {
                Ok(Event::Returned(result)) => return Ok(result),
                Ok(Event::Exited(code)) => {
                    self.end(Ok(code));
                    let message =
                        format!("the program ended with exit code {code} during the call");
                    return Err(Error::usage(message, None));
                }
                Ok(_) if self.take_interruption() => break self.interrupted(),
                Ok(_) => {}
                Err(error) => break error,
            }
        };
        // The program can go on only if an exception has taken all of the call's frames away.
        let is_exception = matches!(error.kind(), ErrorKind::UnhandledException(_));
        if !is_exception || self.depth_of_top_frame() != depth_of_caller {
            self.end(Err(error.clone()));
        }
        Err(error)
    }

    fn depth_of_top_frame(&self) -> Option<usize> {
        self.machine.frames().next().map(|frame| frame.depth)
    }

    fn error_of_problem(&self, problem: Problem) -> Error {
        self.error_of(problem.into())
    }
}

/// As in `(System.Int32, System.String)`.
fn parameter_list(types: &Types, signature: &MethodSignature) -> String {
    let names: Vec<String> = signature
        .arguments
        .iter()
        .map(|&ty| types.display(ty))
        .collect();
    format!("({})", names.join(", "))
}
