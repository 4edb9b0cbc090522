//! Runs the host's calls: to their end at once, or a part at a time.
//!
//! Calls nest, each on top of whatever was paused. While one is in progress, the methods that step
//! and resume drive the innermost, and not the program.

use super::preparing::PreparedCall;
use crate::api::{Error, ErrorKind, Vm};
use crate::exec::{Event, Stepping};
use crate::inspect::state::{
    self, CallEnding, Failure, Fitter, PassedVariable, Stop, Value, result_at,
};
use crate::memory::Address;
use crate::runtime::{DeclaredSite, ThreadId};
use crate::types::TypeId;

/// A call that has begun, and whose result has not been taken.
pub struct StartedCall {
    returns: TypeId,
    variables: Vec<PassedVariable>,
    thread: ThreadId,
    /// Of the frame that waits for it, if any does.
    depth_of_caller: Option<usize>,
    /// What `Vm::collections_at_pause` was for that frame.
    collections_at_pause: u64,
    /// `None` until it has returned.
    result: Option<Value>,
}

impl Vm {
    /// Calls a method or a constructor: before the program starts, while it is paused, or after its
    /// end. An instance method takes `this` as its first argument.
    ///
    /// Of overloads it takes the one that the arguments fit best. The name may state type
    /// arguments and a signature, as in `Sorter::Sort<int32>(int32[])`. After an exception that the
    /// method does not catch, the program can go on. Any other failure of the method ends it.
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
        self.begin(&call)?;
        // From here on the arguments live only as long as the method keeps them.
        drop(call);
        self.run_through()
    }

    /// As [`call`](Self::call), with no search and no checks but those of the `Ref`s.
    pub fn call_prepared(&mut self, call: &PreparedCall) -> Result<Value, Error> {
        if call.heap != self.machine.runtime.heap.id {
            let message = format!("another `Vm` has prepared this call of `{}`", call.name);
            return Err(Error::usage(message, None));
        }
        self.begin(call)?;
        self.run_through()
    }

    /// Starts a [`call`](Self::call), and pauses it as a first [`step`](Self::step) would. The
    /// steps, `run_to` and `resume` then go on with it, and [`finish_call`](Self::finish_call)
    /// gives its result.
    pub fn start_call(&mut self, method: &str, arguments: &[Value]) -> Result<Stop, Error> {
        let call = self.prepare_call(method, arguments)?;
        self.begin_observed(call)?;
        self.step()
    }

    /// Starts a [`call`](Self::call), and runs it until the instruction with this label is next. If
    /// the method has no such label, that of any other method counts.
    pub fn call_to(&mut self, method: &str, arguments: &[Value], label: &str) -> Result<(), Error> {
        let call = self.prepare_call(method, arguments)?;
        let sites = match self.own_site(&call, arguments.first(), label) {
            Some(site) => vec![site],
            None => self.sites_labelled(None, label)?,
        };
        let outer_calls = self.calls.len();
        self.begin_observed(call)?;
        let outcome = self.run_to_sites(&sites, &format!("`{label}`"));
        if self.calls.len() > outer_calls && self.has_call_returned() {
            self.calls.pop();
        }
        outcome
    }

    /// Runs the innermost call that is in progress to its end, past any breakpoints, and gives its
    /// result. Whatever was paused beneath it is then current again.
    pub fn finish_call(&mut self) -> Result<Value, Error> {
        loop {
            let Some(call) = self.calls.last_mut() else {
                let help = "`start_call` and `call_to` begin one".to_owned();
                return Err(Error::usage("no call is in progress", Some(help)));
            };
            if let Some(result) = call.result.take() {
                self.calls.pop();
                return Ok(result);
            }
            self.machine.debugging.step(Stepping::Off);
            match self.advance_call()? {
                Event::Returned(_) => {}
                Event::Exited(code) => {
                    let message =
                        format!("the program ended with exit code {code} during the call");
                    return Err(Error::usage(message, None));
                }
                _ if self.take_interruption() => return Err(self.interrupted()),
                _ => {}
            }
        }
    }

    /// Runs the innermost call until its next event. Once it has returned, the event stays that
    /// until [`finish_call`](Self::finish_call).
    pub(in crate::api) fn advance_call(&mut self) -> Result<Event, Error> {
        if self.has_call_returned() {
            return Ok(Event::Returned(Address::NULL));
        }
        let event = self.advance().map_err(|error| self.abandon_call(error))?;
        match event {
            Event::Returned(address) => self.keep_result(address),
            Event::Exited(code) => {
                self.calls.clear();
                self.end(Ok(code));
            }
            Event::Step | Event::Thrown(_) => {}
        }
        Ok(event)
    }

    /// Whether the innermost call has only its result left to give.
    pub(in crate::api) fn has_call_returned(&self) -> bool {
        self.calls.last().is_some_and(|call| call.result.is_some())
    }

    fn begin(&mut self, call: &PreparedCall) -> Result<(), Error> {
        self.require_sound()?;
        let depth_of_caller = self.depth_of_top_frame();
        let variables = state::begin_call(&mut self.machine, call.function, &call.arguments)
            .map_err(|failure| {
                let what = format!("a variable cannot be passed to `{}`", call.name);
                self.error_of_making(&what, failure)
            })?;
        self.calls.push(StartedCall {
            returns: call.returns,
            variables,
            thread: self.machine.scheduler.current(),
            depth_of_caller,
            collections_at_pause: self.collections_at_pause,
            result: None,
        });
        Ok(())
    }

    fn begin_observed(&mut self, call: PreparedCall) -> Result<(), Error> {
        if self.machine.is_idle() {
            self.machine.observe();
        }
        self.require_sound()?;
        if !self.machine.mode().is_observed {
            let message = "a call cannot pause, since the program has exited in optimised code";
            let help = "pause the program once before it exits, or use a new `Vm`".to_owned();
            return Err(Error::usage(message, Some(help)));
        }
        self.begin(&call)
    }

    /// Nobody is to go on with a call that was not meant to pause, so an interruption ends it.
    fn run_through(&mut self) -> Result<Value, Error> {
        let count = self.calls.len();
        self.finish_call().map_err(|error| {
            if self.calls.len() == count {
                self.abandon_call(error)
            } else {
                error
            }
        })
    }

    fn keep_result(&mut self, address: Address) {
        let call = self.calls.last_mut().expect("a call has returned");
        let runtime = &mut self.machine.runtime;
        for variable in call.variables.drain(..) {
            variable.read_back(runtime, CallEnding::Returned);
        }
        call.result = Some(result_at(runtime, call.returns, address));
        self.collections_at_pause = call.collections_at_pause;
    }

    /// The program can go on only if an exception has taken all of the call's frames away.
    fn abandon_call(&mut self, error: Error) -> Error {
        let call = self.calls.pop().expect("a call has failed");
        let is_exception = matches!(error.kind(), ErrorKind::UnhandledException(_));
        let is_own = is_exception && self.machine.scheduler.current() == call.thread;
        if is_own && self.depth_of_top_frame() == call.depth_of_caller {
            for variable in &call.variables {
                variable.read_back(&mut self.machine.runtime, CallEnding::Threw);
            }
            self.collections_at_pause = call.collections_at_pause;
        } else {
            self.calls.clear();
            self.end(Err(error.clone()));
        }
        error
    }

    pub(super) fn error_of_making(&mut self, what: &str, failure: Failure) -> Error {
        match failure {
            Failure::Refused(mismatch) => {
                Error::usage(format!("{what}: {mismatch}"), mismatch.help)
            }
            Failure::Trapped(trap) => {
                let error = self.error_of(trap);
                // Allocating may collect, and a collection that fails leaves its work half done.
                if *error.kind() == ErrorKind::CorruptHeap {
                    self.calls.clear();
                    self.end(Err(error.clone()));
                }
                error
            }
        }
    }

    /// The labelled instruction of the method that the call reaches, which may be an override.
    fn own_site(
        &mut self,
        call: &PreparedCall,
        first: Option<&Value>,
        label: &str,
    ) -> Option<DeclaredSite> {
        let mut method = call.function.method();
        let mut fitter = Fitter::new(&mut self.machine);
        if fitter.types().method(method).declaration.is_virtual()
            && let Some(receiver) = first.and_then(|first| fitter.natural_type(first))
        {
            method = fitter
                .types()
                .implementation(receiver, method)
                .unwrap_or(method);
        }
        let types = &self.machine.runtime.types;
        self.program
            .symbols
            .labelled_site(types, types.method_definition(method), label)
    }

    fn depth_of_top_frame(&self) -> Option<usize> {
        let mut frames = self.machine.frames_of(self.machine.scheduler.current());
        frames.next().map(|frame| frame.depth)
    }
}
