//! `cilvm check`: runs a program while looking for memory hazards, and writes what it found.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use cilvm::{Error, Finding, Options, Program, Vm};

use crate::arguments::{RunArguments, Sought, Suppressing};
use crate::outputs::{Outputs, after_writing};
use crate::seeds::{self, Search, Seeds};
use crate::startup::new_vm;
use crate::{exit_code, findings, parallel};

#[derive(clap::Args)]
pub struct CheckArguments {
    #[command(flatten)]
    run: RunArguments,
    /// Write the findings as JSON
    #[arg(long, value_name = "FILE", help_heading = "Findings")]
    json: Option<PathBuf>,
    /// Write the findings as SARIF 2.1.0, for code scanning
    #[arg(long, value_name = "FILE", help_heading = "Findings")]
    sarif: Option<PathBuf>,
    /// Go on after a hazard, and report each place once
    #[arg(long, help_heading = "Findings")]
    keep_going: bool,
    #[command(flatten, next_help_heading = "Findings")]
    sought: Sought,
    #[command(flatten, next_help_heading = "Findings")]
    suppressing: Suppressing,
    /// Try the schedule of each seed from A up to but without B, until one goes wrong
    #[arg(
        long,
        value_name = "A..B",
        value_parser = seeds::parse,
        conflicts_with_all = ["seed", "report", "trace", "stats"],
        help_heading = "Schedules"
    )]
    seeds: Option<Seeds>,
    /// How many seeds to try at a time [default: the number of cores]
    #[arg(
        short,
        long,
        value_name = "N",
        requires = "seeds",
        help_heading = "Schedules"
    )]
    jobs: Option<NonZeroUsize>,
}

impl CheckArguments {
    fn keeps_going(&self) -> bool {
        self.keep_going || self.suppressing.is_writing()
    }
}

pub fn run(arguments: &CheckArguments) -> Result<u8, Error> {
    let recording = &arguments.run.recording;
    let suppressing = &arguments.suppressing;
    suppressing.read()?;
    let inputs = arguments.run.gather();
    let mut outputs = Outputs::beside(&inputs);
    let suppressions = suppressing.reserve(&mut outputs)?;
    let json = outputs.reserve("--json", "", arguments.json.as_deref())?;
    let sarif = outputs.reserve("--sarif", "", arguments.sarif.as_deref())?;
    let report = recording.reserve_report(&mut outputs)?;

    let mut found = None;
    let mut written = Ok(());
    // A program that cannot start still replaces the findings of an earlier run.
    let outcome = arguments.run.settings.load(inputs).and_then(|program| {
        if let Some(seeds) = arguments.seeds.clone() {
            let (outcome, findings) = search(arguments, &program, seeds);
            found = Some(findings);
            return outcome;
        }
        let mut vm = start(arguments, &program, arguments.run.options())?;
        let outcome = recording.run(&mut vm);
        written = recording.finish(&vm, &outcome, report);
        found = Some(vm.findings());
        outcome
    });

    let error = outcome.as_ref().err();
    if let (Some(file), Some(found)) = (suppressions, &found) {
        written = after_writing(written, suppressing.write(file, found));
    }
    let has_gone_on = |error: &Error| arguments.keeps_going() && findings::is_only_hazards(error);
    if error.is_none_or(has_gone_on) {
        suppressing.warn_of_unmatched(&arguments.sought.kinds());
    }
    if let Some(file) = json {
        let text = findings::json(found.as_deref().unwrap_or_default(), error);
        written = after_writing(written, file.write(&text));
    }
    if let Some(file) = sarif {
        let analysis = findings::Analysis {
            findings: found.as_deref(),
            error,
            sought: arguments.sought.kinds(),
        };
        written = after_writing(written, file.write(&findings::sarif(&analysis)));
    }
    after_writing(outcome, written).map(exit_code::of_program)
}

fn search(
    arguments: &CheckArguments,
    program: &Program,
    seeds: Seeds,
) -> (Result<i32, Error>, Vec<Finding>) {
    let search = Search {
        seeds,
        jobs: parallel::job_count(arguments.jobs),
        keeps_going: arguments.keeps_going(),
    };
    search.run(|seed| {
        start(
            arguments,
            program,
            arguments.run.captured_options().seed(seed),
        )
    })
}

fn start(arguments: &CheckArguments, program: &Program, options: Options) -> Result<Vm, Error> {
    let options = options.check(true).keep_going(arguments.keep_going);
    let options = arguments
        .suppressing
        .add_to(arguments.sought.add_to(options));
    new_vm(program, options, &arguments.run.settings)
}
