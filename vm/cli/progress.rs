//! Shows on stderr how far the work has come: a bar on a terminal, and lines elsewhere.
//!
//! It draws only when it is told something, so it takes no time from a run.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::streams::say;
use crate::wording::escaped;

#[derive(Clone)]
pub struct Progress(ProgressBar);

impl Progress {
    /// The bar is cleared away when this is dropped.
    pub fn new() -> Self {
        Self(ProgressBar::no_length().with_finish(ProgressFinish::AndClear))
    }

    /// For work that says enough where there is no terminal.
    pub fn of_steps(steps: u64) -> Self {
        let progress = Self::new();
        if progress.is_shown() {
            progress.begin_steps("", steps);
        }
        progress
    }

    pub fn is_shown(&self) -> bool {
        !self.0.is_hidden()
    }

    pub fn rename(&self, stage: impl FnOnce() -> String) {
        if self.is_shown() {
            self.0.set_message(stage());
        }
    }

    /// Starts a stage whose length is not known.
    pub fn begin(&self, stage: &str) {
        self.show(stage, "{wide_msg}");
    }

    /// Starts a stage of so many steps.
    pub fn begin_steps(&self, stage: &str, steps: u64) {
        self.0.set_length(steps);
        self.0.reset_eta();
        self.show(stage, "{msg} [{wide_bar}] {eta} left");
    }

    pub fn step(&self) {
        self.0.inc(1);
    }

    /// Takes the bar away while something else is written.
    pub fn pause<T>(&self, write: impl FnOnce() -> T) -> T {
        self.0.suspend(write)
    }

    fn show(&self, stage: &str, template: &str) {
        let stage = escaped(stage, &[]);
        if !self.is_shown() {
            say(&stage);
            return;
        }
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        self.0.set_style(style.progress_chars("=> "));
        self.0.set_message(stage);
    }
}
