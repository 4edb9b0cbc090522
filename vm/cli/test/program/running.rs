//! Runs one program that is a test, and tells how it went.

use std::path::PathBuf;
use std::time::Instant;

use cilvm::{Diagnostic, Error, ErrorKind};

use super::case::{Case, output_path};
use super::judging::{self, Observed};
use crate::arguments::Recording;
use crate::outputs::Outputs;
use crate::startup::new_vm;
use crate::streams::{printable, say};
use crate::test::record::{Name, Outcome, Problem, Verdict};
use crate::{exit_code, interrupt};

pub struct ProgramTest {
    pub path: PathBuf,
    /// What the file states, or the mistakes in that.
    pub case: Result<Case, Vec<Diagnostic>>,
}

impl ProgramTest {
    pub fn name(&self) -> Name {
        Name::of_method("", &self.path.to_string_lossy())
    }

    /// The files that it reads, as far as they are known without a build.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let mut files = vec![self.path.clone(), output_path(&self.path)];
        files.extend(self.case.iter().flat_map(|case| case.setup.text_inputs()));
        files
    }

    /// A failure of the program is a verdict. An `Err` ends the whole command.
    pub fn run(&self, seed: Option<u64>, recording: &Recording) -> Result<Verdict, Error> {
        let case = match &self.case {
            Ok(case) => case,
            Err(mistakes) => return Ok(failed(mistakes.iter().cloned().map(Problem::from))),
        };
        let start = Instant::now();
        let observed = observe(case, seed, recording)?;
        let problems = judging::judge(&case.expectations, &observed);
        let verdict = if problems.is_empty() {
            Verdict::new(Outcome::Passed, "")
        } else {
            Verdict {
                findings: observed.findings,
                ..failed(problems)
            }
        };
        Ok(Verdict {
            time: start.elapsed(),
            ..verdict
        })
    }
}

fn failed(problems: impl IntoIterator<Item = Problem>) -> Verdict {
    let problems: Vec<Problem> = problems.into_iter().collect();
    let message = problems[0].diagnostic.message.clone();
    Verdict {
        problems,
        ..Verdict::new(Outcome::Failed, message)
    }
}

fn observe(case: &Case, seed: Option<u64>, recording: &Recording) -> Result<Observed, Error> {
    let setup = &case.setup;
    let inputs = setup.gather();
    let mut outputs = Outputs::beside(&inputs);
    outputs.protect(output_path(&setup.path));
    let report = recording.reserve_report(&mut outputs)?;
    let options = seed.into_iter().fold(case.options(), cilvm::Options::seed);
    let started = setup
        .settings
        .load(inputs)
        .and_then(|program| new_vm(&program, options, &setup.settings));
    let mut vm = match started {
        Ok(vm) => vm,
        Err(error) if *error.kind() == ErrorKind::Interrupted => return Err(error),
        Err(error) => return Ok(Observed::never_started(error)),
    };

    interrupt::enlist(&vm);
    let outcome = recording.run(&mut vm);
    // A trace goes to the program's stderr, which a test captures.
    if recording.is_tracing() {
        for line in vm.error_output().lines() {
            say(&printable(line));
        }
    }
    recording.finish(&vm, &outcome, report)?;
    match outcome.map(exit_code::of_program) {
        Err(error) if *error.kind() == ErrorKind::Interrupted => Err(error),
        outcome => Ok(Observed::of(&vm, outcome)),
    }
}
