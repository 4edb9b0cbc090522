//! One run of a program.

use std::fmt;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::entry_point;
use super::error::{Error, ErrorKind};
use super::inspection::StartedCall;
use super::machine::{build_machine, natives};
use super::options::Options;
use super::program::Program;
use crate::exec::{Event, Fatal, FatalKind, Machine, Stepping, Stream, TimeLimit, Trap};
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
    /// What `elapsed` was when the time that the options allow began.
    timeout_start: Duration,
    /// How many collections there had been when the program last paused.
    pub(super) collections_at_pause: u64,
    /// The host's calls that are in progress, innermost last.
    pub(super) calls: Vec<StartedCall>,
}

enum Progress {
    NotStarted,
    Paused,
    Ended(Result<i32, Error>),
}

impl Vm {
    /// Reserves the address space, and runs nothing yet.
    pub fn new(program: &Program, options: Options) -> Result<Self, Error> {
        options.validate()?;
        let types = program.types(&options)?;
        let machine = build_machine(program, types, &options).map_err(|error| {
            let help = "lower --max-heap, which needs 5 times as much and 10 under `check`, or \
                        --max-stack";
            Error::usage(error.to_string(), Some(help.to_owned()))
        })?;
        Ok(Self {
            machine: Box::new(machine),
            program: program.clone(),
            options,
            progress: Progress::NotStarted,
            elapsed: Duration::ZERO,
            timeout_start: Duration::ZERO,
            collections_at_pause: 0,
            calls: Vec::new(),
        })
    }

    /// For the program in one file, with the default options.
    pub fn from_file(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(&Program::from_file(path)?, Options::default())
    }

    /// For the program in this text, with the default options. Messages call it `name`.
    pub fn from_text(name: &str, text: &str) -> Result<Self, Error> {
        Self::new(&Program::from_text(name, text)?, Options::default())
    }

    /// Runs the program to its end, from wherever it is, and returns its exit code. Any call that
    /// is in progress is finished first.
    pub fn run(&mut self) -> Result<i32, Error> {
        loop {
            self.machine.debugging.step(Stepping::Off);
            match self.advance_program()? {
                Event::Exited(code) => return Ok(code),
                Event::Returned(_) => drop(self.finish_call()?),
                _ if self.take_interruption() => return Err(self.interrupted()),
                _ => {}
            }
        }
    }

    /// Removes the temporary folder of every machine in this process. Dropping a machine removes its
    /// own, so this is for a process that is about to end without doing that.
    pub fn remove_temporary_folders() {
        #[cfg(feature = "installed")]
        crate::exec::world::remove_temporary_folders();
    }

    /// What the program has written to stdout, unless it has the process's own streams.
    pub fn output(&self) -> &str {
        self.machine.process.console.captured(Stream::Out)
    }

    /// What the program has written to stderr, unless it has the process's own streams.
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
        self.machine.limits.interrupter()
    }

    /// How much of the run so far went into turning methods into bytecode, each when it was first
    /// called.
    pub fn time_lowering(&self) -> Duration {
        self.machine.time_lowering()
    }

    /// Gives the program all of [`Options::timeout`] and [`Options::max_instructions`] again, so
    /// that they can limit each [`call`](Self::call) by itself.
    pub fn renew_limits(&mut self) {
        self.timeout_start = self.elapsed;
        self.machine.meter.renew();
    }

    /// Clears the interrupter's flag, and returns whether it was set. An observed program only
    /// pauses for it, and can go on.
    pub(super) fn take_interruption(&self) -> bool {
        self.machine.limits.take_interruption()
    }

    /// Notes how the program has ended. The first outcome lasts, unless a later one is an error.
    pub(super) fn end(&mut self, outcome: Result<i32, Error>) {
        if outcome.is_err() || !matches!(self.progress, Progress::Ended(_)) {
            self.progress = Progress::Ended(outcome);
        }
    }

    /// After a failure in the middle of an instruction, nothing more can run.
    pub(super) fn require_sound(&self) -> Result<(), Error> {
        match &self.progress {
            Progress::Ended(Err(error))
                if !self.machine.is_idle() || *error.kind() == ErrorKind::CorruptHeap =>
            {
                Err(error.clone())
            }
            _ => Ok(()),
        }
    }

    /// Runs the entry point until the next event. When the entry point returns, the event is
    /// `Exited`, and it stays so however often this is called again. While a call of the host's is
    /// in progress, it runs that instead.
    pub(super) fn advance_program(&mut self) -> Result<Event, Error> {
        if !self.calls.is_empty() {
            return self.advance_call();
        }
        match &self.progress {
            Progress::Ended(outcome) => return outcome.clone().map(Event::Exited),
            Progress::Paused => {}
            Progress::NotStarted => self.start()?,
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

    fn start(&mut self) -> Result<(), Error> {
        let types = &mut self.machine.runtime.types;
        let entry_point = match &self.options.entry {
            Some(name) => entry_point::named_entry_point(&self.program, types, name)?,
            None => entry_point::marked_entry_point(&self.program, types)?,
        };
        self.machine
            .begin_call(Function::Entry(entry_point))
            .map_err(|trap| self.error_of(trap))?;
        self.progress = Progress::Paused;
        Ok(())
    }

    /// A run in which anything was found ends in an error, however the program itself ended.
    fn with_findings(&mut self, outcome: Result<i32, Error>) -> Result<i32, Error> {
        if outcome.is_ok() {
            self.machine.report_leaks();
        }
        if self.has_findings() {
            return Err(Error::from_findings(&self.machine, outcome.err()));
        }
        outcome
    }

    fn has_findings(&self) -> bool {
        !self.machine.checking.detections().is_empty()
    }

    /// Runs whatever is on top of the machine's stack, against the clock.
    pub(super) fn advance(&mut self) -> Result<Event, Error> {
        let start = Instant::now();
        self.machine.set_time_limit(self.time_limit_from(start));
        let event = self.machine.run(natives());
        self.machine.set_time_limit(None);
        self.elapsed += start.elapsed();
        event.map_err(|fatal| Error::from_fatal(&self.machine, *fatal))
    }

    /// `None` also for a timeout that lies beyond what the clock can tell.
    fn time_limit_from(&self, now: Instant) -> Option<TimeLimit> {
        let allowed = self.options.timeout?;
        let used = self.elapsed - self.timeout_start;
        let ends_at = now.checked_add(allowed.saturating_sub(used))?;
        Some(TimeLimit { ends_at, allowed })
    }

    /// The error for a program that has paused for the interrupter: where it was, after anything
    /// that was found until then.
    pub(super) fn interrupted(&self) -> Error {
        let error = self.error_of(Fatal::new(FatalKind::Interrupted, "interrupted").into());
        if self.has_findings() {
            return Error::from_findings(&self.machine, Some(error));
        }
        error
    }

    /// For a failure of something that the host asked the machine to do, where nothing could catch
    /// an exception.
    pub(super) fn error_of(&self, trap: Trap) -> Error {
        let fatal = match trap {
            Trap::Fatal(fatal) => *fatal,
            Trap::Throw {
                kind,
                message,
                advice,
            } => {
                let name = kind.class_name();
                let message = match message {
                    Some(message) => format!("{name}: {message}"),
                    None => name.to_owned(),
                };
                Fatal::new(FatalKind::Unhandled(name.to_owned()), message).with_advice(advice)
            }
            Trap::Exit(_) | Trap::Retry => {
                unreachable!("only a running program ends, or has an instruction retried")
            }
        };
        Error::from_fatal(&self.machine, self.machine.located(fatal))
    }
}

impl fmt::Debug for Vm {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Vm")
            .field("program", &self.program.name())
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
