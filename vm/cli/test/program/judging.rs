//! Lists the ways in which a run differs from what its file states.

use cilvm::{Diagnostic, Error, Finding, Location, Vm};

use super::directive::Hazard;
use super::expectations::{CheckResult, Expectations, Stated};
use super::expected_output::ExpectedOutput;
use crate::exit_code;
use crate::render::new_diagnostic;
use crate::test::record::Problem;

/// What a program did.
pub struct Observed {
    outcome: Result<u8, Error>,
    first_hazard: Option<Hazard>,
    pub findings: Vec<Finding>,
    stdout: String,
    stderr: String,
}

impl Observed {
    pub fn never_started(error: Error) -> Self {
        Self {
            outcome: Err(error),
            first_hazard: None,
            findings: Vec::new(),
            stdout: String::new(),
            stderr: String::new(),
        }
    }

    pub fn of(vm: &Vm, outcome: Result<u8, Error>) -> Self {
        let findings = vm.findings();
        let first_hazard = findings.first().map(|finding| Hazard {
            kind: finding.kind,
            method: Some(finding.method.clone()),
        });
        Self {
            outcome,
            first_hazard,
            findings,
            stdout: vm.output().to_owned(),
            stderr: vm.error_output().to_owned(),
        }
    }

    fn exit_code(&self) -> u8 {
        match &self.outcome {
            Ok(code) => *code,
            Err(error) => error.exit_code(),
        }
    }

    /// What cilvm said about the run.
    fn messages(&self) -> &[Diagnostic] {
        match &self.outcome {
            Ok(_) => &[],
            Err(error) => error.diagnostics(),
        }
    }

    fn ending(&self) -> String {
        match &self.first_hazard {
            Some(hazard) => hazard.to_string(),
            None => format!("exit {}", self.exit_code()),
        }
    }

    fn has_hazard(&self, expected: &Hazard) -> bool {
        self.first_hazard.as_ref().is_some_and(|found| {
            let is_in_method = expected.method.is_none() || expected.method == found.method;
            found.kind == expected.kind && is_in_method
        })
    }

    /// The line is one of the file that states it.
    fn points_at(&self, line: &Stated<u32>) -> bool {
        self.messages()
            .iter()
            .filter_map(|diagnostic| diagnostic.location.as_ref())
            .any(|place| place.line() == line.value && is_in_same_file(place, &line.place))
    }

    /// Source excerpts do not count: they may show the very comment that states the text.
    fn says(&self, text: &str) -> bool {
        self.messages().iter().any(|diagnostic| {
            let labels = diagnostic.labels.iter().map(|label| &label.message);
            std::iter::once(&diagnostic.message)
                .chain(&diagnostic.notes)
                .chain(&diagnostic.help)
                .chain(labels)
                .any(|part| part.contains(text))
        })
    }
}

/// A PDB has its own spelling of a source's path.
fn is_in_same_file(one: &Location, other: &Location) -> bool {
    one.file() == other.file() || same_file::is_same_file(one.file(), other.file()).unwrap_or(false)
}

/// The list is empty if the test passes.
pub fn judge(expected: &Expectations, observed: &Observed) -> Vec<Problem> {
    let mut diagnostics = match wrong_ending(expected, observed) {
        Some(diagnostic) => vec![diagnostic],
        None => missing_messages(expected, observed),
    };
    if !diagnostics.is_empty() {
        // What cilvm said about the run is the likeliest explanation.
        diagnostics.extend_from_slice(observed.messages());
    }
    let mut problems: Vec<Problem> = diagnostics.into_iter().map(Problem::from).collect();
    if let Some(stdout) = &expected.stdout {
        problems.extend(wrong_output("stdout", stdout, &observed.stdout));
    }
    if let Some(stderr) = &expected.stderr {
        problems.extend(wrong_output("stderr", stderr, &observed.stderr));
    }
    problems
}

fn wrong_ending(expected: &Expectations, observed: &Observed) -> Option<Diagnostic> {
    let mismatch = |ending: &str, place: Option<&Location>| {
        let message = format!("expected {ending}, but got {}", observed.ending());
        Some(new_diagnostic(message, place))
    };
    let has_any_hazard = observed.first_hazard.is_some();
    if let Some(Stated { value, place }) = &expected.check_result {
        match value {
            CheckResult::Clean if has_any_hazard => return mismatch("no hazard", Some(place)),
            CheckResult::Hazard(hazard) if !observed.has_hazard(hazard) => {
                return mismatch(&hazard.to_string(), Some(place));
            }
            _ => {}
        }
    }
    let code = observed.exit_code();
    match &expected.exit_code {
        Some(Stated { value, place }) if *value != code => {
            mismatch(&format!("exit {value}"), Some(place))
        }
        None if code != exit_code::SUCCESS && !has_any_hazard => mismatch("exit 0", None),
        _ => None,
    }
}

fn missing_messages(expected: &Expectations, observed: &Observed) -> Vec<Diagnostic> {
    let mut missing = Vec::new();
    for line in &expected.message_lines {
        if !observed.points_at(line) {
            let message = format!("expected a message from cilvm at line {}", line.value);
            missing.push(new_diagnostic(message, Some(&line.place)));
        }
    }
    for part in &expected.message_parts {
        if !observed.says(&part.value) {
            let message = format!("expected a message from cilvm saying `{}`", part.value);
            missing.push(new_diagnostic(message, Some(&part.place)));
        }
    }
    missing
}

fn wrong_output(stream: &str, expected: &ExpectedOutput, actual: &str) -> Option<Problem> {
    let diff = expected.difference(actual)?;
    let diagnostic = match expected {
        ExpectedOutput::Lines { place, .. } => {
            new_diagnostic(format!("{stream} is not as stated"), Some(place))
        }
        ExpectedOutput::File { path, .. } => {
            new_diagnostic(format!("{stream} differs from {}", path.display()), None)
        }
    };
    Some(Problem {
        diagnostic,
        diff: Some(diff),
    })
}
