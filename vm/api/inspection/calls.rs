//! Work that the host starts on top of whatever is paused: a call, or a collection.

use std::mem::discriminant;

use super::breakpoints::checked_generation;
use crate::api::{Error, ErrorKind, Vm, lookup};
use crate::exec::Event;
use crate::heap::Collection;
use crate::inspect::state::{Value, decode, decode_result, encode};
use crate::memory::Address;
use crate::runtime::{Function, Runtime};
use crate::types::{MethodId, TypeId};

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
        for (number, argument) in (1..).zip(arguments) {
            if let Err(reason) = argument.require_usable(&self.machine.runtime.heap) {
                return Err(Error::usage(
                    format!("argument {number} of `{method}` cannot be passed: {reason}"),
                    None,
                ));
            }
        }
        let mut signatures = Vec::new();
        let mut fitting = Vec::new();
        for candidate in lookup::methods_called(&mut self.machine.runtime.types, method)? {
            let types = &mut self.machine.runtime.types;
            if types.method(candidate).declaration.signature.has_this
                || lookup::is_generic(types, candidate)
            {
                continue;
            }
            let signature = types
                .signature(candidate)
                .map_err(|problem| self.error_of(problem.into()))?;
            let pairs = signature.arguments.iter().zip(arguments);
            let slots: Option<Vec<_>> = pairs
                .map(|(&ty, value)| encode(&mut self.machine, ty, value))
                .collect();
            if let Some(slots) = slots.filter(|_| signature.arguments.len() == arguments.len()) {
                let runtime = &mut self.machine.runtime;
                let pairs = signature.arguments.iter().zip(arguments);
                let conversions = pairs
                    .filter(|&(&ty, value)| !is_exactly(runtime, ty, value))
                    .count();
                fitting.push((conversions, candidate, slots.concat(), signature.returns));
            }
            let names: Vec<_> = signature
                .arguments
                .iter()
                .map(|&ty| self.machine.runtime.types.display(ty))
                .collect();
            signatures.push(format!("({})", names.join(", ")));
        }
        if let Some((_, method, slots, returns)) = fitting
            .into_iter()
            .min_by_key(|&(conversions, ..)| conversions)
        {
            let result = self.call_with_slots(method, &slots)?;
            return Ok(decode_result(&mut self.machine, returns, result));
        }
        let given: Vec<String> = arguments.iter().map(Value::to_string).collect();
        Err(match signatures[..] {
            [] => Error::usage(
                format!("`{method}` cannot be called: it is generic, or it is not static"),
                None,
            ),
            _ => Error::usage(
                format!("the arguments ({}) do not fit `{method}`", given.join(", ")),
                Some(format!("it takes {}", signatures.join(" or "))),
            ),
        })
    }

    /// Collects generations 0 to `generation`, and then runs the finalizers that this has queued.
    pub fn collect(&mut self, generation: u8) -> Result<Collection, Error> {
        let generation = checked_generation(generation)?;
        let collect = self
            .machine
            .runtime
            .types
            .library_method("System.Host", "Collect", &[]);
        let collect = collect.map_err(|problem| self.error_of(problem.into()))?;
        // A finalizer may collect again.
        self.breakpoints().first_collection = None;
        self.call_with_slots(collect, &[generation.into()])?;
        Ok(self
            .breakpoints()
            .first_collection
            .expect("the call has collected"))
    }

    /// Returns where the result is.
    fn call_with_slots(&mut self, method: MethodId, slots: &[u64]) -> Result<Address, Error> {
        self.require_sound()?;
        let top = |vm: &Self| vm.machine.frames().next().map(|frame| frame.depth);
        let caller = top(self);
        self.machine
            .begin_call(Function::Method(method), slots)
            .map_err(|trap| self.error_of(trap))?;
        let error = loop {
            self.machine.is_stepping = false;
            match self.advance() {
                Ok(Event::Returned(result)) => return Ok(result),
                Ok(Event::Exited(code)) => {
                    self.end(Ok(code));
                    return Err(Error::usage(
                        format!("the program ended with exit code {code} during the call"),
                        None,
                    ));
                }
                Ok(_) if self.take_interruption() => break self.interrupted(),
                Ok(_) => {}
                Err(error) => break error,
            }
        };
        if !matches!(error.kind(), ErrorKind::UnhandledException(_)) || top(self) != caller {
            self.end(Err(error.clone()));
        }
        Err(error)
    }
}

/// Whether a `ty` would come back as the same sort of value.
fn is_exactly(runtime: &mut Runtime, ty: TypeId, value: &Value) -> bool {
    let Runtime {
        types,
        heap,
        memory,
        ..
    } = runtime;
    match (value, types.storage(ty)) {
        (Value::Literal(_), _) => ty == TypeId::STRING,
        (_, Ok(storage)) => {
            discriminant(&decode(types, heap, memory, ty, storage, &[])) == discriminant(value)
        }
        (_, Err(_)) => false,
    }
}
