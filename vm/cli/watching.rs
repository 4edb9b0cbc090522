//! `--report`, `--trace` and `--stats`, for the commands that run one program to its end.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use cilvm::{Error, Vm};

use crate::arguments::has_il_extension;
use crate::render::{printable, say};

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
    pub fn begin(&self, vm: &mut Vm) -> Result<(), Error> {
        if let Some(path) = &self.report {
            reserve(path)?;
            vm.record_report();
        }
        if self.stats {
            vm.record_statistics();
        }
        if self.trace.contains(&Trace::Gc) {
            vm.trace_collections();
        }
        Ok(())
    }

    pub fn is_tracing(&self) -> bool {
        !self.trace.is_empty()
    }

    pub fn traces_instructions(&self) -> bool {
        self.trace.contains(&Trace::Il)
    }

    pub fn run(&self, vm: &mut Vm) -> Result<i32, Error> {
        if self.traces_instructions() { vm.run_tracing_instructions() } else { vm.run() }
    }

    pub fn finish(&self, vm: &mut Vm, outcome: &Result<i32, Error>) -> Result<(), Error> {
        if let Some(statistics) = vm.statistics().filter(|_| self.stats) {
            say(&statistics.to_string());
        }
        let Some((path, page)) = self.report.as_ref().and_then(|path| Some((path, vm.report(outcome)?))) else {
            return Ok(());
        };
        match fs::write(path, page).map_err(|error| unwritable(path, &error)) {
            // The program's own failure is the greater news, so it keeps its message and exit code.
            Err(error) if outcome.is_err() => say(&format!("error: {}", printable(&error.to_string()))),
            written => written?,
        }
        Ok(())
    }
}

/// Finds out before the run whether the page can be written. An earlier page stays until the new one is ready.
fn reserve(path: &Path) -> Result<(), Error> {
    // `--report a.il b.il` is a forgotten file name.
    if has_il_extension(path) {
        let message = format!("the report would be written over the IL file {}", path.display());
        return Err(Error::usage(message, Some("name the page first, as in `--report out.html`".into())));
    }
    File::options().append(true).create(true).open(path).map(drop).map_err(|error| unwritable(path, &error))
}

fn unwritable(path: &Path, error: &io::Error) -> Error {
    Error::usage(format!("cannot write the report to {}: {error}", path.display()), None)
}
