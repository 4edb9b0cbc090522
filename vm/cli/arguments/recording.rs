//! `--report`, `--trace` and `--stats`: what is recorded of a run, and shown after it.

use std::path::PathBuf;

use cilvm::{Error, Vm};
use clap::{Args, ValueEnum};

use crate::interrupt;
use crate::outputs::{OutputFile, Outputs};
use crate::streams::say;

#[derive(Args)]
pub struct Recording {
    /// Write a web page with a picture of every collection
    #[arg(long, value_name = "FILE.html")]
    report: Option<PathBuf>,
    /// Print each collection (`gc`) or each instruction (`il`) to stderr; `gc,il` is both
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    trace: Vec<Trace>,
    /// Print the time, the collections and the bytes allocated, moved and lost to pins
    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Trace {
    Gc,
    Il,
}

impl Recording {
    pub fn is_wanted(&self) -> bool {
        self.has_report() || self.is_tracing() || self.stats
    }

    pub fn has_report(&self) -> bool {
        self.report.is_some()
    }

    pub fn is_tracing(&self) -> bool {
        !self.trace.is_empty()
    }

    pub fn traces_instructions(&self) -> bool {
        self.trace.contains(&Trace::Il)
    }

    /// The file that [`finish`](Self::finish) is to write the report to.
    pub fn reserve_report(&self, outputs: &mut Outputs) -> Result<Option<OutputFile>, Error> {
        outputs.reserve("--report", "the report to ", self.report.as_deref())
    }

    /// Readies a machine that has not run yet: it records what was asked for, and heeds Ctrl-C.
    pub fn begin(&self, vm: &mut Vm) {
        interrupt::forward_to(vm);
        if self.has_report() {
            vm.record_report();
        }
        if self.stats {
            vm.record_statistics();
        }
        if self.trace.contains(&Trace::Gc) {
            vm.trace_collections();
        }
    }

    /// [Begins](Self::begin), and runs the program to its end.
    pub fn run(&self, vm: &mut Vm) -> Result<i32, Error> {
        self.begin(vm);
        if self.traces_instructions() {
            vm.run_tracing_instructions()
        } else {
            vm.run()
        }
    }

    /// Prints the statistics and writes the report.
    pub fn finish(
        &self,
        vm: &Vm,
        outcome: &Result<i32, Error>,
        report: Option<OutputFile>,
    ) -> Result<(), Error> {
        if self.stats
            && let Some(statistics) = vm.statistics()
        {
            say(&statistics.to_string());
        }
        if let Some(file) = report
            && let Some(page) = vm.report(outcome)
        {
            file.write(&page)?;
        }
        Ok(())
    }
}
