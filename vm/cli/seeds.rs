//! `--seeds A..B`: runs a program once for each seed, and finds the first whose run goes wrong.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use cilvm::{Diagnostic, Error, ErrorKind, Finding, Vm};

use crate::progress::Progress;
use crate::render::new_diagnostic;
use crate::streams::{self, say};
use crate::wording::counted;
use crate::{interrupt, parallel, replay};

pub type Seeds = RangeInclusive<u64>;

/// The options that a run of one seed has no use for.
const OF_ALL_SEEDS: [&str; 5] = ["--seeds", "--jobs", "-j", "--json", "--sarif"];

/// As in C#, `A..B` leaves B out.
pub fn parse(text: &str) -> Result<Seeds, String> {
    let mistake = || "give a range, such as `0..100` for 0 to 99, or `0..=100`".to_owned();
    let (first, end) = text.split_once("..").ok_or_else(mistake)?;
    let number = |text: &str| text.parse::<u64>().map_err(|_| mistake());
    let last = match end.strip_prefix('=') {
        Some(last) => Some(number(last)?),
        None => number(end)?.checked_sub(1),
    };
    match (number(first)?, last) {
        (first, Some(last)) if first <= last => Ok(first..=last),
        _ => Err("it has no seed in it: `A..B` leaves B out, and `A..=B` has it".to_owned()),
    }
}

pub struct Search {
    pub seeds: Seeds,
    pub jobs: usize,
    /// Every seed is tried, and each finding is told with the first seed that has it.
    pub keeps_going: bool,
}

/// How one seed's run has ended.
struct Run {
    outcome: Result<i32, Error>,
    findings: Vec<Finding>,
    output: String,
    error_output: String,
}

/// What the runs have shown. They are judged in order of seed, so the verdict is the same with any
/// number of jobs.
#[derive(Default)]
struct Verdict {
    tried: u64,
    /// That of the first seed which ran to its end.
    exit_code: Option<(u64, i32)>,
    findings: Vec<Finding>,
    kind: Option<ErrorKind>,
    diagnostics: Vec<Diagnostic>,
    told: HashSet<String>,
}

impl Search {
    /// `new_vm` makes the machine for a seed, with its output captured.
    pub fn run(
        &self,
        new_vm: impl Fn(u64) -> Result<Vm, Error> + Sync,
    ) -> (Result<i32, Error>, Vec<Finding>) {
        let _deferral = interrupt::defer();
        let (first, last) = (*self.seeds.start(), *self.seeds.end());
        let progress = Progress::new();
        let count = (last - first).saturating_add(1);
        progress.begin_steps(&format!("Trying seeds {first} to {last}"), count);
        let seeds = self.seeds.clone();
        let seeds = seeds.take_while(|_| !interrupt::is_stopping());

        let mut verdict = Verdict::default();
        let mut is_over = false;
        let mut early = BTreeMap::new();
        let work = |seed, send: &dyn Fn((u64, Run))| send((seed, run_one(seed, &new_vm)));
        parallel::for_each(self.jobs, seeds, work, |(seed, run)| {
            progress.step();
            early.insert(seed, run);
            while !is_over
                && let Some((seed, run)) = early.remove_entry(&first.wrapping_add(verdict.tried))
            {
                let is_hazard = !run.findings.is_empty();
                let has_failed = progress.pause(|| verdict.add(seed, run));
                if has_failed && !(is_hazard && self.keeps_going) {
                    is_over = true;
                    interrupt::stop_all();
                }
            }
        });
        drop(progress);
        verdict.conclude(count)
    }
}

fn run_one(seed: u64, new_vm: impl Fn(u64) -> Result<Vm, Error>) -> Run {
    let mut vm = match new_vm(seed) {
        Ok(vm) => vm,
        Err(error) => {
            return Run {
                outcome: Err(error),
                findings: Vec::new(),
                output: String::new(),
                error_output: String::new(),
            };
        }
    };
    interrupt::enlist(&vm);
    let outcome = vm.run();
    Run {
        outcome,
        findings: vm.findings(),
        output: vm.output().to_owned(),
        error_output: vm.error_output().to_owned(),
    }
}

impl Verdict {
    /// Returns whether the run went wrong. The output of the first that does is shown.
    fn add(&mut self, seed: u64, mut run: Run) -> bool {
        self.tried += 1;
        let error = match run.outcome {
            Ok(code) => match *self.exit_code.get_or_insert((seed, code)) {
                (_, usual) if usual == code => return false,
                (first, usual) => {
                    let message = format!("the exit code is {code}, and {usual} with seed {first}");
                    Error::new(ErrorKind::Aborted, [new_diagnostic(message, None)])
                }
            },
            Err(error) => error,
        };
        if self.kind.is_none() {
            streams::relay(&run.output, &run.error_output);
        }
        self.kind.get_or_insert(error.kind().clone());
        let command = replay::command(&OF_ALL_SEEDS, &["--seed", &seed.to_string()]);
        let note = format!("this is seed {seed}; to replay it, run `{command}`");
        // An error has a diagnostic for each finding first.
        let mut findings = run.findings.drain(..);
        for diagnostic in error.diagnostics() {
            let finding = findings.next();
            let place = diagnostic.location.as_ref().map(ToString::to_string);
            if self.told.insert(format!("{:?} {place:?}", diagnostic.code)) {
                let mut diagnostic = diagnostic.clone();
                diagnostic.notes.push(note.clone());
                if let Some(mut finding) = finding {
                    finding.diagnostic = diagnostic.clone();
                    self.findings.push(finding);
                }
                self.diagnostics.push(diagnostic);
            }
        }
        true
    }

    fn conclude(self, count: u64) -> (Result<i32, Error>, Vec<Finding>) {
        let outcome = match self.kind {
            Some(kind) => Err(Error::new(kind, self.diagnostics)),
            None if self.tried < count => {
                let message = format!("interrupted after {}", counted(self.tried, "seed"));
                Err(interrupt::error(message))
            }
            None => {
                say(&format!(
                    "Nothing was found with {}.",
                    counted(count, "seed")
                ));
                Ok(self.exit_code.map_or(0, |(_, code)| code))
            }
        };
        (outcome, self.findings)
    }
}
