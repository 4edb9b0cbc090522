//! Recording a run: statistics, traces, and the page with a picture of every collection.

use super::error::{Error, ErrorKind};
use super::vm::Vm;
use crate::inspect::profile::Profile;
use crate::inspect::report::{Ending, InstructionTracer, Statistics, Watcher, page};
use crate::inspect::state::Stop;

impl Vm {
    /// Starts counting for [`statistics`](Self::statistics), from zero each time.
    ///
    /// ```
    /// # fn main() -> Result<(), cilvm::Error> {
    /// let program = cilvm::Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// let mut vm = cilvm::Vm::new(&program, cilvm::Options::default())?;
    /// vm.record_statistics();
    /// vm.run()?;
    /// assert_eq!(vm.statistics().map(|totals| totals.objects_moved), Some(1));
    /// # Ok(()) }
    /// ```
    pub fn record_statistics(&mut self) {
        Watcher::count(&mut self.machine, self.elapsed);
    }

    /// Starts a new [`profile`](Self::profile), which needs
    /// [`Options::count_instructions`](crate::Options::count_instructions). A method that is
    /// waiting for a call to return is in its stacks only from then on.
    pub fn record_profile(&mut self) -> Result<(), Error> {
        if !self.machine.mode().counts {
            let help = "make the `Vm` with `Options::count_instructions(true)`";
            return Err(Error::usage(
                "a profile needs instructions to be counted",
                Some(help.to_owned()),
            ));
        }
        self.machine.meter.start_profile();
        Ok(())
    }

    /// Starts drawing each collection for [`report`](Self::report), and counting too. It changes no
    /// address.
    ///
    /// ```
    /// # fn main() -> Result<(), cilvm::Error> {
    /// let program = cilvm::Program::from_file("il-samples/pin-vs-aspointer.il")?;
    /// let mut vm = cilvm::Vm::new(&program, cilvm::Options::default())?;
    /// vm.record_report();
    /// let outcome = vm.run();
    /// assert!(vm.report(&outcome).is_some_and(|page| page.contains("Counter")));
    /// # Ok(()) }
    /// ```
    pub fn record_report(&mut self) {
        Watcher::draw(&mut self.machine, self.elapsed);
    }

    /// From now on writes a line to the program's stderr for each collection, and names the objects
    /// of a small one.
    pub fn trace_collections(&mut self) {
        Watcher::trace(&mut self.machine);
    }

    /// As [`run`](Self::run), and before each instruction of the program writes it to the program's
    /// stderr, with the evaluation stack that it finds.
    pub fn run_tracing_instructions(&mut self) -> Result<i32, Error> {
        let mut tracer = InstructionTracer::default();
        loop {
            match self.step()? {
                Stop::Exited(code) => return Ok(code),
                Stop::Interrupted => return Err(self.interrupted()),
                // The limit is about to keep this instruction from being executed.
                _ if self.machine.meter.left() == 0 => {}
                _ => tracer.trace(&mut self.machine),
            }
        }
    }

    /// `None` unless they are being recorded.
    pub fn statistics(&self) -> Option<Statistics> {
        Watcher::statistics(&self.machine, self.elapsed)
    }

    /// Where the IL instructions were executed. `None` unless that is being recorded.
    pub fn profile(&self) -> Option<Profile> {
        let profiler = self.machine.meter.profiler()?;
        Some(Profile::of(&self.machine, profiler))
    }

    /// One self-contained HTML page about the run that ended with `outcome`. `None` unless it was
    /// recorded.
    pub fn report(&self, outcome: &Result<i32, Error>) -> Option<String> {
        let recorder = Watcher::recorder(&self.machine)?;
        let ending = Ending {
            summary: summary_of(outcome),
            findings: outcome.as_ref().err().map_or(&[], Error::diagnostics),
            time: self.elapsed,
        };
        Some(page(&self.machine, recorder, &ending))
    }
}

fn summary_of(outcome: &Result<i32, Error>) -> String {
    let error = match outcome {
        Ok(code) => return format!("Exited with code {code}"),
        Err(error) => error,
    };
    let how = match error.kind() {
        ErrorKind::Timeout => "Timed out",
        ErrorKind::InstructionLimit => "Ran out of instructions",
        ErrorKind::Interrupted => "Interrupted",
        _ => "Stopped",
    };
    format!("{how} with exit code {}", error.exit_code())
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/bench.md")]
struct BenchManual;
