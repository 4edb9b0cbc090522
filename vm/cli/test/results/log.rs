//! Tells each result on stderr. On a terminal, a bar stands for the unit tests that pass.

use std::collections::{HashMap, HashSet};

use cilvm::{Error, ErrorKind, HazardKind};

use super::wording::{identity, replay_command};
use crate::progress::Progress;
use crate::render::Renderer;
use crate::streams::{printable, say};
use crate::test::record::{Outcome, Record};
use crate::wording::{counted, escaped};

pub struct Log<'a> {
    renderer: &'a Renderer,
    progress: Progress,
    told: u64,
    bad: u64,
    /// For each hazard, the case with which its story was told.
    stories: HashMap<(HazardKind, String), String>,
    gaps: HashSet<String>,
}

impl<'a> Log<'a> {
    pub fn new(renderer: &'a Renderer, steps: u64) -> Self {
        Self {
            renderer,
            progress: Progress::of_steps(steps),
            told: 0,
            bad: 0,
            stories: HashMap::new(),
            gaps: HashSet::new(),
        }
    }

    pub fn advance(&self) {
        self.progress.step();
    }

    pub fn tell(&mut self, record: &Record) {
        let outcome = record.verdict.outcome;
        self.told += 1;
        self.bad += u64::from(outcome.is_bad());
        let progress = self.progress.clone();
        progress.rename(|| format!("{}, {} failing", counted(self.told, "case"), self.bad));
        if outcome != Outcome::Passed || record.name.is_of_program() || !progress.is_shown() {
            progress.pause(|| self.write(record));
        }
    }

    fn write(&mut self, record: &Record) {
        let (name, verdict) = (record.name.full(), &record.verdict);
        let reason = match verdict.message.lines().next() {
            Some(line) => format!(": {}", escaped(line, &[])),
            None => String::new(),
        };
        match verdict.outcome {
            Outcome::Passed => return say(&format!("ok   {name}")),
            Outcome::Skipped => return say(&format!("skip {name}{reason}")),
            Outcome::Unsupported => {
                say(&format!("UNSUPPORTED {name}{reason}"));
                if !self.gaps.insert(verdict.message.clone()) {
                    return;
                }
            }
            Outcome::Failed => say(&format!("FAIL {name}")),
            Outcome::Hazard => say(&format!("HAZARD {name}")),
        }
        self.explain(record);
        if !verdict.output.is_empty() {
            say("its output:");
            say(&set_in(&verdict.output));
        }
        if !record.name.is_of_program() || record.seed.is_some() {
            say(&printable(&format!(
                "to run it alone: {}\n",
                replay_command(record)
            )));
        }
    }

    fn explain(&mut self, record: &Record) {
        let verdict = &record.verdict;
        for problem in &verdict.problems {
            self.renderer.show(&problem.diagnostic);
            if let Some(diff) = &problem.diff {
                say(&printable(diff));
            }
            if record.name.is_of_program() {
                say("");
            }
        }
        match verdict.outcome {
            Outcome::Hazard => self.tell_stories(record),
            Outcome::Failed if verdict.problems.is_empty() => say(&set_in(&verdict.message)),
            _ => {}
        }
        if !verdict.detail.is_empty() {
            say(&set_in(&verdict.detail));
        }
    }

    fn tell_stories(&mut self, record: &Record) {
        for finding in &record.verdict.findings {
            if let Some(first) = self.stories.get(&identity(finding)) {
                say(&format!("  the same {} as in {first}", finding.kind));
                continue;
            }
            let story = Error::new(ErrorKind::Hazard, [finding.diagnostic.clone()]);
            self.renderer.report(&story);
            self.stories.insert(identity(finding), record.name.full());
        }
    }
}

/// So that none of a test's own lines can pass for one of cilvm's.
fn set_in(text: &str) -> String {
    let lines: Vec<String> = text
        .trim_end()
        .lines()
        .map(|line| format!("  {}", printable(line)))
        .collect();
    lines.join("\n")
}
