//! One run of a program.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::machine::build_machine;
use super::{Error, Options, Program, lookup};
use crate::exec::{Event, Fatal, FatalKind, Machine, Stream, Trap};
use crate::inspect::Finding;
use crate::runtime::Function;

/// A program with its own memory. Machines share nothing that changes, so many can run side by
/// side.
pub struct Vm {
    pub(super) machine: Box<Machine>,
    pub(super) program: Program,
    options: Options,
    progress: Progress,
    /// How long the program has run, without pauses.
    pub(super) elapsed: Duration,
}

#[derive(Clone)]
enum Progress {
    NotStarted,
    Paused,
    Ended(Result<i32, Error>),
}

impl Vm {
    /// Reserves the address space, and runs nothing yet.
    pub fn new(program: &Program, options: Options) -> Result<Self, Error> {
        options.validate()?;
        let machine = Box::new(build_machine(program, &options).map_err(|error| {
            Error::usage(
                error.to_string(),
                Some("lower --max-heap, which needs 5 times as much and 10 under `check`, or --max-stack".into()),
            )
        })?);
        Ok(Self {
            machine,
            program: program.clone(),
            options,
            progress: Progress::NotStarted,
            elapsed: Duration::ZERO,
        })
    }

    /// Runs the program to its end, from wherever it is, and returns its exit code.
    pub fn run(&mut self) -> Result<i32, Error> {
        loop {
            self.machine.is_stepping = false;
            match self.advance_program()? {
                Event::Exited(code) => return Ok(code),
                _ if self.take_interruption() => return Err(self.interrupted()),
                _ => {}
            }
        }
    }

    /// What the program has written to stdout, unless it has the process's own streams.
    pub fn output(&self) -> &str {
        self.machine.process.console.captured(Stream::Out)
    }

    /// The same for stderr.
    pub fn error_output(&self) -> &str {
        self.machine.process.console.captured(Stream::Error)
    }

    /// The hazards that [`Options::check`] has found so far, in order.
    ///
    /// ```
    /// use cilvm::{HazardKind, Options, Program, Vm};
    ///
    /// let program = Program::from_file("il-samples/hazards/unpinned-pointer.il")?;
    /// let mut vm = Vm::new(&program, Options::default().check(true))?;
    /// assert_eq!(vm.run().unwrap_err().exit_code(), 66);
    /// assert_eq!(vm.findings()[0].kind, HazardKind::UnpinnedPointer);
    /// # Ok::<(), cilvm::Error>(())
    /// ```
    pub fn findings(&self) -> Vec<Finding> {
        Finding::all(&self.machine)
    }

    /// A flag that stops the program soon after any thread, or a signal handler, sets it.
    pub fn interrupter(&self) -> Arc<AtomicBool> {
        self.machine.interrupt_request.clone()
    }

    /// Whether the flag was set. An observed program only pauses for it, and can go on.
    pub(super) fn take_interruption(&self) -> bool {
        self.machine
            .interrupt_request
            .swap(false, Ordering::Relaxed)
    }

    /// The first outcome is the one that lasts, unless a later one is an error.
    pub(super) fn end(&mut self, outcome: Result<i32, Error>) {
        if outcome.is_err() || !matches!(self.progress, Progress::Ended(_)) {
            self.progress = Progress::Ended(outcome);
        }
    }

    /// After a failure in the middle of an instruction, nothing more can run.
    pub(super) fn require_sound(&self) -> Result<(), Error> {
        match &self.progress {
            Progress::Ended(Err(error)) if !self.machine.is_idle() => Err(error.clone()),
            _ => Ok(()),
        }
    }

    /// Runs the entry point until the next event. Its return is `Exited`, and so is every call
    /// after that.
    pub(super) fn advance_program(&mut self) -> Result<Event, Error> {
        match &self.progress {
            Progress::Ended(outcome) => return outcome.clone().map(Event::Exited),
            Progress::Paused => {}
            Progress::NotStarted => {
                let main = lookup::entry_point(
                    &self.program,
                    &mut self.machine.runtime.types,
                    self.options.entry.as_deref(),
                )?;
                self.machine
                    .begin_call(Function::Entry(main), &[])
                    .map_err(|trap| self.error_of(trap))?;
                self.progress = Progress::Paused;
            }
        }
        let outcome = match self.advance() {
            Ok(Event::Returned(result)) => Ok(self.machine.runtime.memory.get(result)),
            Ok(Event::Exited(code)) => Ok(code),
            Ok(pause) => return Ok(pause),
            Err(error) => Err(error),
        };
        let outcome = self.with_findings(outcome);
        self.end(outcome.clone());
        outcome.map(Event::Exited)
    }

    /// A run in which anything was found ends in an error, however the program itself ended.
    fn with_findings(&self, outcome: Result<i32, Error>) -> Result<i32, Error> {
        if outcome.is_ok() {
            self.machine.report_leaks();
        }
        if self.machine.findings.found.borrow().is_empty() {
            return outcome;
        }
        Err(Error::from_findings(&self.machine, outcome.err()))
    }

    /// Runs whatever is on top of the machine's stack, against the clock.
    pub(super) fn advance(&mut self) -> Result<Event, Error> {
        let start = Instant::now();
        let deadline = |limit: Duration| {
            Some((
                start.checked_add(limit.saturating_sub(self.elapsed))?,
                limit,
            ))
        };
        self.machine
            .set_deadline(self.options.timeout.and_then(deadline));
        let event = self.machine.run();
        self.machine.set_deadline(None);
        self.elapsed += start.elapsed();
        event.map_err(|fatal| Error::from_fatal(&self.machine, fatal))
    }

    /// Tells where the program was when it paused for the interrupter, after anything that was
    /// found until then.
    pub(super) fn interrupted(&self) -> Error {
        let error = self.error_of(Fatal::new(FatalKind::Interrupted, "interrupted").into());
        self.with_findings(Err(error.clone()))
            .err()
            .unwrap_or(error)
    }

    /// For a failure of something that the host asked the machine to do, where nothing could catch
    /// an exception.
    pub(super) fn error_of(&self, trap: Trap) -> Error {
        let fatal = match trap {
            Trap::Fatal(fatal) => *fatal,
            Trap::Throw {
                kind,
                message,
                help,
            } => {
                let name = format!("System.{kind:?}Exception");
                let message = message.map_or(name.clone(), |message| format!("{name}: {message}"));
                Fatal {
                    help: help.map(|help| help.to_string()),
                    ..Fatal::new(FatalKind::Unhandled(name), message)
                }
            }
            Trap::Exit(_) | Trap::Diverted => {
                unreachable!("only a running program ends or diverts")
            }
        };
        Error::from_fatal(&self.machine, self.machine.located(fatal))
    }
}
