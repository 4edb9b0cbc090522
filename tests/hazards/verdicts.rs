//! Runs programs under `check`, and compares what is found with the verdict that is expected.

use cilvm::{Diagnostic, Error, ErrorKind, Finding, Options, Program};

use crate::checked;

/// The runs in which a verdict must hold.
#[derive(Clone, Copy)]
pub enum Stress {
    Without,
    With,
    WithAndWithout,
}

impl Stress {
    fn settings(self) -> &'static [bool] {
        match self {
            Self::Without => &[false],
            Self::With => &[true],
            Self::WithAndWithout => &[false, true],
        }
    }
}

pub struct Verdict {
    /// `clean`, or how `KIND in METHOD: MESSAGE` starts.
    pub start: String,
    pub stress: Stress,
}

impl Verdict {
    /// Reads what follows `// expect: `, which is `VERDICT [in METHOD] [with --gc-stress]`.
    pub fn parse(text: &str) -> Self {
        let (start, stress) = match text.strip_suffix(" with --gc-stress") {
            Some(start) => (start, Stress::With),
            None => (text, Stress::WithAndWithout),
        };
        let start = start.to_owned();
        Self { start, stress }
    }

    fn fits(&self, found: &str, is_stressed: bool) -> bool {
        // A pointer does not keep its object alive, so under stress the object may be gone as well
        // as unpinned.
        let is_gone = is_stressed
            && self.start.starts_with("unpinned-pointer")
            && found.contains("been collected");
        found.starts_with(&self.start) || is_gone
    }
}

/// Collects the verdicts that are wrong, so that one run shows them all.
#[derive(Default)]
pub struct Trial {
    count: usize,
    wrong: Vec<String>,
}

impl Trial {
    /// Also requires the same story with the optimiser as without it.
    pub fn judge(&mut self, title: &str, program: &Program, options: &Options, verdict: &Verdict) {
        self.count += 1;
        for &is_stressed in verdict.stress.settings() {
            let title = format!("{title}, stress {is_stressed}");
            let options = options.clone().gc_stress(is_stressed);
            let (vm, outcome) = checked(program, options.clone());
            let findings = vm.findings();
            let found = describe(&findings, outcome);
            if !verdict.fits(&found, is_stressed) {
                let expected = &verdict.start;
                self.wrong
                    .push(format!("{title}: expected {expected}, found {found}"));
            }

            let (unoptimized, _) = checked(program, options.optimize(false));
            let with = stories(findings);
            let without = stories(unoptimized.findings());
            if with != without {
                self.wrong.push(format!(
                    "{title}: with the optimiser {with:?}, and without it {without:?}"
                ));
            }
        }
    }

    #[track_caller]
    pub fn assert_right(self, fewest_cases: usize) {
        assert!(
            self.wrong.is_empty(),
            "{} verdicts are wrong:\n{}",
            self.wrong.len(),
            self.wrong.join("\n")
        );
        assert!(self.count >= fewest_cases, "only {} cases", self.count);
    }
}

fn describe(findings: &[Finding], outcome: Result<i32, Error>) -> String {
    match (findings, outcome) {
        ([], Ok(_)) => "clean".to_owned(),
        ([only], Err(error)) if *error.kind() == ErrorKind::Hazard => {
            format!("{} in {}: {}", only.kind, only.method, only.diagnostic)
        }
        (_, outcome) => format!("{:?}", outcome.map_err(|error| error.to_string())),
    }
}

/// All that is said but the size and address of the last access, since the optimiser may copy a
/// struct field by field.
fn stories(findings: Vec<Finding>) -> Vec<Diagnostic> {
    let mut stories = Vec::new();
    for finding in findings {
        let mut story = finding.diagnostic;
        if let Some(fault) = story.labels.last_mut() {
            fault.message.clear();
        }
        stories.push(story);
    }
    stories
}
