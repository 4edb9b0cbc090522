//! A case's name, and how it went.

use std::time::Duration;

use cilvm::{Diagnostic, Error, ErrorKind, Finding};

use crate::wording::escaped;

/// Of a longer text, the two ends are kept.
const MOST_KEPT_BYTES: usize = 64 << 10;

/// What goes wrong in a class, but in none of its cases, is told as a case of this name.
pub const CLEAN_UP: &str = "(clean-up)";

#[derive(Clone, Default)]
pub struct Name {
    /// Empty for a program, whose method is its path.
    pub class: String,
    pub method: String,
    /// What tells it from the method's other cases.
    pub row: String,
    /// The name that its author has given it, or nothing.
    pub display: String,
    pub traits: Vec<(String, String)>,
}

impl Name {
    pub fn of_method(class: &str, method: &str) -> Self {
        Self {
            class: escaped(class, &[]),
            method: escaped(method, &[]),
            ..Self::default()
        }
    }

    pub fn is_of_program(&self) -> bool {
        self.class.is_empty()
    }

    pub fn within_class(&self) -> String {
        format!("{}{}", self.method, self.row)
    }

    pub fn of_whole_method(&self) -> String {
        match self.is_of_program() {
            true => self.method.clone(),
            false => format!("{}.{}", self.class, self.method),
        }
    }

    /// No other case of its assembly has the same.
    pub fn full(&self) -> String {
        self.of_whole_method() + &self.row
    }
}

/// In rising order of weight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Passed,
    Skipped,
    Unsupported,
    Failed,
    Hazard,
}

impl Outcome {
    pub const ALL: [Self; 5] = [
        Self::Passed,
        Self::Skipped,
        Self::Unsupported,
        Self::Failed,
        Self::Hazard,
    ];

    pub fn word(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Skipped => "skipped",
            Self::Unsupported => "unsupported",
            Self::Failed => "failed",
            Self::Hazard => "hazard",
        }
    }

    pub fn is_bad(self) -> bool {
        self >= Self::Failed
    }
}

/// One of cilvm's own reasons why a case has not passed.
#[derive(Clone)]
pub struct Problem {
    pub diagnostic: Diagnostic,
    pub diff: Option<String>,
}

impl From<Diagnostic> for Problem {
    fn from(diagnostic: Diagnostic) -> Self {
        Self {
            diagnostic,
            diff: None,
        }
    }
}

#[derive(Clone)]
pub struct Verdict {
    pub outcome: Outcome,
    /// Why it failed or was skipped, or what is missing.
    pub message: String,
    /// The stack of an exception, and its causes.
    pub detail: String,
    pub problems: Vec<Problem>,
    pub findings: Vec<Finding>,
    pub output: String,
    pub time: Duration,
    pub has_timed_out: bool,
}

impl Verdict {
    pub fn new(outcome: Outcome, message: impl Into<String>) -> Self {
        Self {
            outcome,
            message: shortened(message.into()),
            detail: String::new(),
            problems: Vec::new(),
            findings: Vec::new(),
            output: String::new(),
            time: Duration::ZERO,
            has_timed_out: false,
        }
    }

    /// There is at least one.
    pub fn of_findings(findings: Vec<Finding>) -> Self {
        let message = findings[0].diagnostic.message.clone();
        Self {
            findings,
            ..Self::new(Outcome::Hazard, message)
        }
    }

    /// For an error other than a hazard that has ended a case's machine.
    pub fn of_error(error: &Error) -> Self {
        let outcome = match error.kind() {
            ErrorKind::Unsupported => Outcome::Unsupported,
            _ => Outcome::Failed,
        };
        let mut diagnostics = error.diagnostics().to_vec();
        let has_timed_out = *error.kind() == ErrorKind::Timeout;
        if has_timed_out {
            let help = "code is far slower here than on .NET: if it does end, raise --timeout";
            diagnostics[0].help = Some(help.to_owned());
        }
        Self {
            problems: diagnostics.iter().cloned().map(Problem::from).collect(),
            has_timed_out,
            ..Self::new(outcome, &diagnostics[0].message)
        }
    }
}

pub fn shortened(text: String) -> String {
    if text.len() <= MOST_KEPT_BYTES {
        return text;
    }
    let head = &text[..text.floor_char_boundary(MOST_KEPT_BYTES / 2)];
    let tail = &text[text.ceil_char_boundary(text.len() - MOST_KEPT_BYTES / 2)..];
    let left_out = text.len() - head.len() - tail.len();
    format!("{head}\n[{left_out} bytes are left out]\n{tail}")
}

/// Where a case stands among those of its class.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub suite: usize,
    pub method: usize,
    pub row: usize,
}

#[derive(Clone)]
pub struct Record {
    /// The number of its class or its program.
    pub unit: usize,
    pub place: Place,
    pub name: Name,
    /// Under `--seeds`, the first that gives this verdict.
    pub seed: Option<u64>,
    pub verdict: Verdict,
}
