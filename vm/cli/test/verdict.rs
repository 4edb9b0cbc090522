//! Lists the ways in which a run differs from what its file states.

use cilvm::{Diagnostic, Error, HazardKind, Location, Vm};

use super::case::{Case, Checked, Stated};
use super::complaint;
use super::output::Expected;
use crate::render::{Renderer, printable};

/// What a program did.
pub struct Observed {
    outcome: Result<u8, Error>,
    /// The first one's kind and method.
    hazard: Option<(HazardKind, String)>,
    stdout: String,
    stderr: String,
}

impl Observed {
    pub fn never_started(error: Error) -> Self {
        Self {
            outcome: Err(error),
            hazard: None,
            stdout: String::new(),
            stderr: String::new(),
        }
    }

    pub fn of(vm: &Vm, outcome: Result<u8, Error>) -> Self {
        let hazard = vm
            .findings()
            .first()
            .map(|finding| (finding.kind, finding.method.clone()));
        Self {
            outcome,
            hazard,
            stdout: vm.output().to_owned(),
            stderr: vm.error_output().to_owned(),
        }
    }

    fn exit_code(&self) -> u8 {
        self.outcome
            .as_ref()
            .map_or_else(Error::exit_code, |&code| code)
    }

    fn diagnostics(&self) -> &[Diagnostic] {
        self.outcome.as_ref().err().map_or(&[], Error::diagnostics)
    }

    /// Source excerpts do not count: they may show the very comment that states the text.
    fn says(&self, text: &str) -> bool {
        self.diagnostics().iter().any(|diagnostic| {
            let labels = diagnostic.labels.iter().map(|label| &label.message);
            let parts = [&diagnostic.message]
                .into_iter()
                .chain(&diagnostic.notes)
                .chain(&diagnostic.help);
            parts.chain(labels).any(|part| part.contains(text))
        })
    }
}

pub struct Problem {
    diagnostic: Diagnostic,
    diff: Option<String>,
}

impl From<Diagnostic> for Problem {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            diagnostic,
            diff: None,
        }
    }
}

impl Problem {
    pub fn render(&self, renderer: &Renderer) -> String {
        let diff = self
            .diff
            .iter()
            .map(|diff| printable(diff) + "\n")
            .collect::<String>();
        format!("{}\n{diff}", renderer.render(&self.diagnostic, None))
    }
}

/// Nothing, if the test passes.
pub fn judge(case: &Case, observed: &Observed) -> Vec<Problem> {
    let mut wrong: Vec<Diagnostic> = wrong_ending(case, observed).into_iter().collect();
    if wrong.is_empty() {
        wrong.extend(
            case.lines
                .iter()
                .filter_map(|line| wrong_line(line, observed)),
        );
        wrong.extend(
            case.sayings
                .iter()
                .filter(|text| !observed.says(&text.value))
                .map(|text| {
                    complaint(
                        format!("expected a message from cilvm saying `{}`", text.value),
                        Some(&text.place),
                    )
                }),
        );
    }
    let streams = [
        ("stdout", &case.stdout, &observed.stdout),
        ("stderr", &case.stderr, &observed.stderr),
    ];
    let outputs = streams
        .into_iter()
        .filter_map(|(name, expected, text)| wrong_output(name, expected.as_ref()?, text));
    // What cilvm said about the run is the likeliest explanation of a wrong ending.
    let said = if wrong.is_empty() {
        &[]
    } else {
        observed.diagnostics()
    };
    wrong
        .into_iter()
        .chain(said.iter().cloned())
        .map(Problem::from)
        .chain(outputs)
        .collect()
}

fn wrong_ending(case: &Case, observed: &Observed) -> Option<Diagnostic> {
    let named = |kind: HazardKind, method: Option<&String>| match method {
        Some(method) => format!("{kind} in {method}"),
        None => kind.to_string(),
    };
    let code = observed.exit_code();
    let actual = observed
        .hazard
        .as_ref()
        .map_or(format!("exit {code}"), |(kind, method)| {
            named(*kind, Some(method))
        });
    let mismatch = |expected: &str, place| {
        Some(complaint(
            format!("expected {expected}, but got {actual}"),
            place,
        ))
    };
    match (&case.checked, &observed.hazard) {
        (
            Some(Stated {
                value: Checked::Hazard(kind, method),
                place,
            }),
            found,
        ) => {
            let is_it = |found: &(_, String)| {
                found.0 == *kind && method.as_ref().is_none_or(|name| *name == found.1)
            };
            if !found.as_ref().is_some_and(is_it) {
                return mismatch(&named(*kind, method.as_ref()), Some(place));
            }
        }
        (
            Some(Stated {
                value: Checked::Clean,
                place,
            }),
            Some(_),
        ) => return mismatch("no hazard", Some(place)),
        _ => {}
    }
    match &case.exit {
        Some(exit) if exit.value != code => {
            mismatch(&format!("exit {}", exit.value), Some(&exit.place))
        }
        None if code != 0 && observed.hazard.is_none() => mismatch("exit 0", None),
        _ => None,
    }
}

fn wrong_line(line: &Stated<u32>, observed: &Observed) -> Option<Diagnostic> {
    let is_there =
        |place: &Location| place.line() == line.value && place.file() == line.place.file();
    let mut places = observed
        .diagnostics()
        .iter()
        .filter_map(|diagnostic| diagnostic.location.as_ref());
    (!places.any(is_there)).then(|| {
        complaint(
            format!("expected a message from cilvm at line {}", line.value),
            Some(&line.place),
        )
    })
}

fn wrong_output(name: &str, expected: &Expected, actual: &str) -> Option<Problem> {
    let diff = Some(expected.difference(actual)?);
    let diagnostic = match expected {
        Expected::Lines(lines) => complaint(format!("{name} is not as stated"), Some(&lines.place)),
        Expected::File(path, _) => {
            complaint(format!("{name} differs from {}", path.display()), None)
        }
    };
    Some(Problem { diagnostic, diff })
}
