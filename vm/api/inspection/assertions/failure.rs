//! Why a claim is false, and how that is laid out.

use super::story::{Fact, title};
use crate::api::inspection::subject::Subject;
use crate::api::{Error, Vm};
use crate::inspect::state::Mistake;
use crate::wording::escaped;

pub(super) type Verdict<T = ()> = Result<T, Failure>;

pub(super) struct Failure {
    /// What follows the word "but".
    reason: String,
    pub facts: Vec<Fact>,
    help: Option<String>,
}

impl Failure {
    pub fn new(reason: impl Into<String>) -> Self {
        Self {
            reason: reason.into(),
            facts: Vec::new(),
            help: None,
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        let help = Some(help.into());
        Self { help, ..self }
    }

    /// The text of the panic: one sentence, and under it a line for each fact.
    pub fn report(mut self, vm: &mut Vm, subject: &Subject, claim: &str) -> String {
        if let Some(position) = vm.position() {
            self.facts.push(Fact::new("paused in", position));
        }
        if let Some(help) = self.help {
            self.facts.push(Fact::new("help", help));
        }
        let sentence = format!(
            "expected {} {claim}, but {}",
            title(vm, subject),
            self.reason
        );
        let mut lines = vec![escaped(&sentence, &[])];
        let width = self.facts.iter().map(|fact| fact.label.len()).max();
        let width = width.unwrap_or(0);
        for Fact { label, text } in self.facts {
            lines.push(format!("  {label:>width$}: {}", escaped(&text, &[])));
        }
        lines.join("\n")
    }
}

/// For a subject that cannot be evaluated.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let diagnostic = &error.diagnostics()[0];
        Self {
            help: diagnostic.help.clone(),
            ..Self::new(&diagnostic.message)
        }
    }
}

impl From<Mistake> for Failure {
    fn from(mistake: Mistake) -> Self {
        Error::from(mistake).into()
    }
}
