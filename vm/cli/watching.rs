//! `--report`, `--trace` and `--stats`, for the commands that run one program to its end.

use std::path::PathBuf;

use cilvm::{Error, Vm};

use crate::outputs::{OutputFile, Outputs};
use crate::render::say;

#[derive(clap::Args)]
#[group(id = "watching")]
pub struct Arguments {
    /// Write a web page with a picture of every collection
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Print each collection (`gc`) or each instruction (`il`) to stderr; `gc,il` is both
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    trace: Vec<Trace>,
    /// Print the time, the collections and the bytes allocated, moved and lost to pins
    #[arg(long)]
    stats: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Trace {
    Gc,
    Il,
}

impl Arguments {
    /// The file that [`finish`](Self::finish) is to write the report to.
    pub fn reserve(&self, outputs: &mut Outputs) -> Result<Option<OutputFile>, Error> {
        outputs.reserve("--report", "the report to ", self.report.as_deref())
    }

    pub fn begin(&self, vm: &mut Vm) {
        if self.report.is_some() {
            vm.record_report();
        }
        if self.stats {
            vm.record_statistics();
        }
        if self.trace.contains(&Trace::Gc) {
            vm.trace_collections();
        }
    }

    pub fn is_tracing(&self) -> bool {
        !self.trace.is_empty()
    }

    pub fn traces_instructions(&self) -> bool {
        self.trace.contains(&Trace::Il)
    }

    pub fn run(&self, vm: &mut Vm) -> Result<i32, Error> {
        if self.traces_instructions() {
            vm.run_tracing_instructions()
        } else {
            vm.run()
        }
    }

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
