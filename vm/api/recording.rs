//! Recording a run: statistics, traces, and the page with a picture of every collection.

use super::{Error, ErrorKind, Vm};
use crate::inspect::report::{
    CollectionTracer, Ending, InstructionTracer, Recorder, Statistics, Tally, page,
};
use crate::inspect::state::{Stop, observer_or_default};

impl Vm {
    /// Starts counting for [`statistics`](Self::statistics).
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
        observer_or_default::<Tally>(&mut self.machine);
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
        self.record_statistics();
        observer_or_default::<Recorder>(&mut self.machine);
        self.machine.sees_allocations = true;
    }

    /// From now on writes a line to the program's stderr for each collection, and names the objects
    /// of a small one.
    pub fn trace_collections(&mut self) {
        observer_or_default::<CollectionTracer>(&mut self.machine);
    }

    /// As [`run`](Self::run), and before each instruction of the program writes it to the program's
    /// stderr, with the evaluation stack that it finds.
    pub fn run_tracing_instructions(&mut self) -> Result<i32, Error> {
        let mut tracer = InstructionTracer::default();
        loop {
            match self.step()? {
                Stop::Exited(code) => return Ok(code),
                Stop::Interrupted => return Err(self.interrupted()),
                _ => tracer.trace(&mut self.machine),
            }
        }
    }

    /// `None` unless they are being recorded.
    pub fn statistics(&self) -> Option<Statistics> {
        Some(
            self.machine
                .observer::<Tally>()?
                .statistics(&self.machine, self.elapsed),
        )
    }

    /// One self-contained HTML page about the run that ended with `outcome`. `None` unless it was
    /// recorded.
    pub fn report(&self, outcome: &Result<i32, Error>) -> Option<String> {
        let (summary, findings) = match outcome {
            Ok(code) => (format!("Exited with code {code}"), &[][..]),
            Err(error) => {
                let how = match error.kind() {
                    ErrorKind::Timeout => "Timed out",
                    ErrorKind::Interrupted => "Interrupted",
                    _ => "Stopped",
                };
                (
                    format!("{how} with exit code {}", error.exit_code()),
                    error.diagnostics(),
                )
            }
        };
        let ending = Ending {
            summary,
            findings,
            statistics: self.statistics()?,
        };
        Some(page(&self.machine, self.machine.observer()?, &ending))
    }
}
