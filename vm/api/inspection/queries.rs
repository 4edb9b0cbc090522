//! Questions about a program that is not running. Those that may have to load a type take
//! `&mut self`.

use std::fmt::Display;
use std::ops::Range;

use super::subject::{Scope, Start, Subject};
use crate::api::{Error, Vm};
use crate::inspect::state::{
    self, Field, HeapView, Place, RootPath, ShownCall, StackAge, Value, Variable, VariableKind,
    Watch,
};
use crate::inspect::{Location, StackFrame};
use crate::memory::Address;

impl Vm {
    /// The objects, segments, roots and handles, as they are now.
    pub fn heap(&self) -> HeapView<'_> {
        HeapView(&self.machine)
    }

    /// The innermost of the program's own methods, and the instruction that it is at.
    pub fn position(&self) -> Option<StackFrame> {
        self.machine
            .program_site()
            .map(|site| StackFrame::at(&self.machine, site))
    }

    /// The instruction that [`position`](Self::position) is at, as IL even where a PDB gives the
    /// source.
    pub fn il_position(&self) -> Option<Location> {
        let types = &self.machine.runtime.types;
        let site = self.machine.program_site()?.as_declared(types);
        self.program.symbols.il_location(types, site)
    }

    /// The running methods, innermost first, without the core library's private ones.
    pub fn backtrace(&self) -> impl Iterator<Item = StackFrame> {
        state::shown_calls(&self.machine).map(|call| StackFrame::at(&self.machine, call.site))
    }

    /// A local or an argument of the current method: by name, as `V_0` or `A_0`, or a local by its
    /// number. A [path](Subject) may lead on from there.
    pub fn local(&mut self, path: impl Display) -> Result<Value, Error> {
        self.value(Subject::path(path.to_string(), Scope::Locals))
    }

    /// The current method's locals.
    pub fn locals(&mut self) -> Result<Vec<Variable>, Error> {
        let mut variables = self.current_variables()?;
        variables.retain(|variable| {
            matches!(
                variable.kind,
                VariableKind::Local(_) | VariableKind::Captured
            )
        });
        Ok(variables)
    }

    /// The current method's arguments, with `this`.
    pub fn arguments(&mut self) -> Result<Vec<Variable>, Error> {
        let mut variables = self.current_variables()?;
        variables.retain(|variable| matches!(variable.kind, VariableKind::Argument(_)));
        Ok(variables)
    }

    /// The arguments and then the locals of a method of the [`backtrace`](Self::backtrace), which
    /// counts from 0.
    pub fn variables(&mut self, frame: usize) -> Result<Vec<Variable>, Error> {
        let Some(call) = state::shown_calls(&self.machine).nth(frame) else {
            return Err(Error::usage(format!("there is no frame {frame}"), None));
        };
        self.variables_of(call)
    }

    /// What the next instruction will find on the evaluation stack, from the bottom.
    pub fn evaluation_stack(&mut self) -> Result<Vec<Variable>, Error> {
        let age = if self.heap().collection_count(0) == self.collections_at_pause {
            StackAge::AsPaused
        } else {
            StackAge::AfterCollection
        };
        let stack = state::evaluation_stack(&mut self.machine, age);
        stack.ok_or_else(|| Error::usage("the program is not paused before an instruction", None))
    }

    /// The program's static fields. Those of generic types, and mapped data, appear once code that
    /// uses them is called.
    pub fn statics(&mut self) -> Vec<Variable> {
        state::statics(&mut self.machine.runtime)
    }

    /// The static field `Type::name`. The namespace may be left out, and so may the type. A
    /// [path](Subject) may lead on from there.
    pub fn static_field(&mut self, path: &str) -> Result<Value, Error> {
        self.value(Subject::path(path, Scope::Statics))
    }

    /// Follows the object that the subject refers to or points into, without keeping it alive, and
    /// notes what each collection from now on does to it.
    ///
    /// ```
    /// # let mut vm = cilvm::Vm::from_file("il-samples/pin-vs-aspointer.il")?;
    /// vm.run_to("Main", "before_gc")?;
    /// let loose = vm.watch("loose")?;
    /// let before = vm.address(loose)?;
    /// vm.collect(2)?;
    /// assert!(vm.address(loose)? < before);
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn watch(&mut self, subject: impl Into<Subject>) -> Result<Watch, Error> {
        let subject = self.evaluate(subject)?;
        let object = subject.object(&mut self.machine)?;
        Ok(state::watch(&mut self.machine, object, subject.path))
    }

    /// [Watches](Self::watch) the object that a [`local`](Self::local) refers to, or points into.
    pub fn watch_local(&mut self, path: impl Display) -> Result<Watch, Error> {
        self.watch(Subject::path(path.to_string(), Scope::Locals))
    }

    /// An object's fields with those of its bases, in order of offset. An array or string has its
    /// length and bounds.
    pub fn fields(&mut self, object: impl Into<Subject>) -> Result<Vec<Field>, Error> {
        let object = self.locate(object)?;
        state::fields_of(&mut self.machine, object).ok_or_else(|| no_object(object))
    }

    /// Those elements of an array or a string that exist, counting from 0 in the order in which
    /// they lie.
    pub fn elements(
        &mut self,
        object: impl Into<Subject>,
        indices: Range<u32>,
    ) -> Result<Vec<Field>, Error> {
        let object = self.locate(object)?;
        let info = self
            .heap()
            .object(object)
            .ok_or_else(|| no_object(object))?;
        if info.length.is_none() {
            let message = format!("the object at {object} is no array or string");
            return Err(Error::usage(message, None));
        }
        Ok(state::elements_of(&mut self.machine, object, indices))
    }

    /// The text of the debugger's `dumpobj`. It holds the program's own names, control characters
    /// included.
    pub fn describe_object(&mut self, object: impl Into<Subject>) -> String {
        match self.locate(object) {
            Ok(object) => state::describe_object(&mut self.machine, object),
            Err(error) => error.to_string(),
        }
    }

    /// What lies at the address that the subject holds, by the name of its field, element or
    /// variable.
    ///
    /// ```
    /// # let mut vm = cilvm::Vm::from_file("il-samples/pin-vs-aspointer.il")?;
    /// vm.run_to("Main", "before_gc")?;
    /// let description = vm.describe_address("heldPointer")?;
    /// assert!(description.starts_with("field `Value` of the Counter at 0x"));
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn describe_address(&mut self, subject: impl Into<Subject>) -> Result<String, Error> {
        let address = self.address(subject)?;
        Ok(state::describe_address(&mut self.machine, address))
    }

    /// The value as the debugger prints it: a reference with its object's type or text, and a
    /// pointer with the name of what it points at.
    pub fn describe(&mut self, value: &Value) -> String {
        state::describe_with_names(&mut self.machine, value)
    }

    /// Says what was the last to move away from `address`: a stale pointer was meant for that. It
    /// knows the watched objects, and after [`record_history`](Self::record_history) all.
    pub fn former_occupant(&mut self, address: Address) -> Option<String> {
        state::former_occupant(&mut self.machine, address)
    }

    /// The shortest way to `object` from each root that leads to it, shortest first.
    ///
    /// It takes no path, since a misspelt one would pass for an object that nothing leads to.
    pub fn root_paths(&mut self, object: impl Into<Place>) -> impl Iterator<Item = RootPath> {
        // No root leads to null, just as none leads to an object that has been collected.
        let object = self.locate(object.into()).unwrap_or(Address::NULL);
        state::root_paths(&mut self.machine, object)
    }

    /// Checks now what [`Options::verify_heap`](crate::Options::verify_heap) checks after each
    /// collection.
    pub fn verify_heap(&self) -> Result<(), Error> {
        let runtime = &self.machine.runtime;
        runtime
            .heap
            .verify(&runtime.memory, &self.machine.roots())
            .map_err(|corruption| self.error_of(corruption.into()))
    }

    /// From now on notes each allocation and move, for [`HeapView::history`]. It makes allocation
    /// slower.
    pub fn record_history(&mut self) {
        state::record_history(&mut self.machine);
    }

    /// The object that the subject stands for. An address from Rust must be its very reference,
    /// since one from before a collection may well lie inside some other object.
    fn locate(&mut self, subject: impl Into<Subject>) -> Result<Address, Error> {
        let subject = subject.into();
        if let Some(Start::Value(Value::Native(address))) = subject.bare() {
            return Ok(*address);
        }
        Ok(self.evaluate(subject)?.object(&mut self.machine)?)
    }

    fn current_variables(&mut self) -> Result<Vec<Variable>, Error> {
        match self.current_call() {
            Some(call) => self.variables_of(call),
            None => Err(Error::usage("no method of the program is running", None)),
        }
    }

    pub(super) fn variables_of(&mut self, call: ShownCall) -> Result<Vec<Variable>, Error> {
        let types = &self.machine.runtime.types;
        if !types.is_user_method(call.site.method) || !self.machine.mode().is_observed {
            let method = types.method_path(call.site.method);
            let message = format!("`{method}` is optimised, and cannot show its variables");
            let help = "only the program's own methods show them, once it has been asked to pause";
            return Err(Error::usage(message, Some(help.to_owned())));
        }
        Ok(state::variables_of(&mut self.machine, call.depth))
    }
}

fn no_object(address: Address) -> Error {
    Error::usage(format!("there is no object at {address}"), None)
}
