//! Reads all that one file states: how it is to be run, and what should happen.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use cilvm::{Diagnostic, Location, Options};

use super::comments::comments_in;
use super::directive::{self, Directive, Mistake};
use super::expectations::Expectations;
use super::expected_output::ExpectedOutput;
use super::setup::Setup;
use crate::arguments::{Reading, Settings};
use crate::render::new_diagnostic;

pub struct Case {
    /// Whether the file has a directive, or a `.out` file beside it.
    pub states_anything: bool,
    pub setup: Setup,
    pub expectations: Expectations,
}

impl Case {
    /// `reading` and `settings` are the command's. An `Err` lists every mistake in the file.
    pub fn read(
        path: &Path,
        reading: &Reading,
        settings: &Settings,
    ) -> Result<Self, Vec<Diagnostic>> {
        let (mut case, mut mistakes) = Self::read_leniently(path, reading, settings)?;
        // A file that names its own encoding has its other directives in that encoding too.
        if case.setup.reading.encoding != reading.encoding {
            let reading = Reading {
                encoding: case.setup.reading.encoding,
                ..reading.clone()
            };
            (case, mistakes) = Self::read_leniently(path, &reading, settings)?;
        }
        if mistakes.is_empty() {
            Ok(case)
        } else {
            Err(mistakes)
        }
    }

    pub fn options(&self) -> Options {
        self.setup.options().check(self.runs_under_check())
    }

    fn runs_under_check(&self) -> bool {
        self.expectations.check_result.is_some()
    }

    /// The case as far as it is stated properly, and its mistakes. Only an unreadable file fails.
    fn read_leniently(
        path: &Path,
        reading: &Reading,
        settings: &Settings,
    ) -> Result<(Self, Vec<Diagnostic>), Vec<Diagnostic>> {
        let setup = Setup::new(path, reading, settings);
        let comments = comments_in(path, reading).map_err(|error| error.diagnostics().to_vec())?;
        let stdout = read_output_file(path)?;
        let mut case = Self {
            states_anything: stdout.is_some(),
            setup,
            expectations: Expectations {
                stdout,
                ..Expectations::default()
            },
        };

        let mut mistakes = Vec::new();
        for comment in &comments {
            if let Err(mistake) = case.add_comment(comment) {
                let mut diagnostic = new_diagnostic(mistake.message, Some(comment));
                diagnostic.help = Some(mistake.help);
                mistakes.push(diagnostic);
            }
        }
        if case.setup.sought.is_given() && !case.runs_under_check() {
            let message =
                "--allow, --leaks and --strict do nothing unless `clean` or a hazard is expected";
            mistakes.push(new_diagnostic(message, None));
        }
        Ok((case, mistakes))
    }

    fn add_comment(&mut self, comment: &Location) -> Result<(), Mistake> {
        let directives = directive::parse(comment.text())?;
        if directives.is_empty() {
            return Ok(());
        }
        if comment.has_undecodable_bytes() {
            return Err(Mistake::new(
                "this directive has bytes that are not valid in the file's encoding",
                "name the file's encoding with `--encoding`, or save it as UTF-8",
            ));
        }
        self.states_anything = true;
        for directive in directives {
            match directive {
                Directive::Expect(expected) => self.expectations.add(expected, comment.clone())?,
                Directive::Given(given) => self.setup.add(given)?,
            }
        }
        Ok(())
    }
}

/// Where a test may keep the output that it expects.
pub fn output_path(test: &Path) -> PathBuf {
    test.with_extension("out")
}

fn read_output_file(test: &Path) -> Result<Option<ExpectedOutput>, Vec<Diagnostic>> {
    let path = output_path(test);
    match fs::read(&path) {
        Ok(bytes) => {
            let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
            let text = text.into_owned();
            Ok(Some(ExpectedOutput::File { path, text }))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => {
            let message = format!("cannot read {}: {error}", path.display());
            Err(vec![new_diagnostic(message, None)])
        }
    }
}
