//! What one test expects. Nothing that has one value may be stated twice.

use cilvm::Location;

use super::directive::{Expectation, Hazard, Mistake, Stream};
use super::expected_output::ExpectedOutput;

/// Something that a test expects, and the comment that says so.
pub struct Stated<T> {
    pub value: T,
    pub place: Location,
}

pub enum CheckResult {
    Clean,
    Hazard(Hazard),
}

#[derive(Default)]
pub struct Expectations {
    pub exit_code: Option<Stated<u8>>,
    /// The test runs under `check` only if this is stated.
    pub check_result: Option<Stated<CheckResult>>,
    /// The lines that cilvm's messages must point at.
    pub message_lines: Vec<Stated<u32>>,
    /// The texts that cilvm's messages must contain.
    pub message_parts: Vec<Stated<String>>,
    pub stdout: Option<ExpectedOutput>,
    pub stderr: Option<ExpectedOutput>,
}

impl Expectations {
    pub fn add(&mut self, expectation: Expectation, place: Location) -> Result<(), Mistake> {
        match expectation {
            Expectation::Exit(value) => {
                let stated = Stated { value, place };
                state_once(&mut self.exit_code, stated, "the exit code")?;
            }
            Expectation::Clean => self.state_check_result(CheckResult::Clean, place)?,
            Expectation::Hazard(hazard) => {
                self.state_check_result(CheckResult::Hazard(hazard), place)?;
            }
            Expectation::AtLine(value) => self.message_lines.push(Stated { value, place }),
            Expectation::Saying(value) => self.message_parts.push(Stated { value, place }),
            Expectation::Line(stream, line) => match self.output(stream) {
                Some(ExpectedOutput::Lines { patterns, .. }) if !patterns.is_empty() => {
                    patterns.push(line);
                }
                _ => self.state_output(stream, vec![line], place)?,
            },
            Expectation::NoOutput(stream) => self.state_output(stream, Vec::new(), place)?,
        }
        Ok(())
    }

    fn output(&mut self, stream: Stream) -> &mut Option<ExpectedOutput> {
        match stream {
            Stream::Stdout => &mut self.stdout,
            Stream::Stderr => &mut self.stderr,
        }
    }

    fn state_check_result(&mut self, value: CheckResult, place: Location) -> Result<(), Mistake> {
        let stated = Stated { value, place };
        state_once(&mut self.check_result, stated, "what `check` finds")
    }

    fn state_output(
        &mut self,
        stream: Stream,
        patterns: Vec<String>,
        place: Location,
    ) -> Result<(), Mistake> {
        let output = self.output(stream);
        let earlier = match output {
            Some(ExpectedOutput::Lines { place, .. }) => format!("line {}", place.line()),
            Some(ExpectedOutput::File { path, .. }) => path.display().to_string(),
            None => {
                *output = Some(ExpectedOutput::Lines { patterns, place });
                return Ok(());
            }
        };
        Err(stated_twice("this output", &earlier))
    }
}

fn state_once<T>(
    slot: &mut Option<Stated<T>>,
    stated: Stated<T>,
    what: &str,
) -> Result<(), Mistake> {
    match slot.replace(stated) {
        Some(earlier) => Err(stated_twice(
            what,
            &format!("line {}", earlier.place.line()),
        )),
        None => Ok(()),
    }
}

fn stated_twice(what: &str, earlier: &str) -> Mistake {
    Mistake::new(
        format!("{what} is stated twice"),
        format!("{earlier} states it too"),
    )
}
