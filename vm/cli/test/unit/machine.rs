//! One machine with the runner in it, and the calls that it takes.

use std::time::Instant;

use cilvm::{Error, ErrorKind, Finding, FromValue, Options, Program, Value, Vm};

use crate::arguments::Settings;
use crate::findings::is_only_hazards;
use crate::interrupt;
use crate::startup::new_vm;
use crate::test::record::{Outcome, Verdict, shortened};

pub const HOST: &str = "CilvmRunner.Host";

pub struct TestProgram {
    pub program: Program,
    pub options: Options,
    pub settings: Settings,
    /// The classes that serve the tests of others, once it has been surveyed.
    pub helpers: Vec<String>,
}

/// Why nothing more can be asked of a machine.
pub enum Halt {
    Ended(Box<Verdict>),
    /// The whole command is to stop.
    Interrupted(Error),
}

pub type Rows = Vec<Vec<String>>;

pub struct Machine {
    vm: Vm,
    /// The number of the latest episode.
    pub episode: u32,
    began: Instant,
    findings_told: usize,
}

impl Machine {
    /// The machine, and the label and the methods of each of the class's suites.
    pub fn open(
        program: &TestProgram,
        seed: Option<u64>,
        class: &str,
    ) -> Result<(Self, Rows), Halt> {
        let options = program.options.clone().entry(format!("{HOST}::End"));
        let options = seed.into_iter().fold(options, Options::seed);
        let vm = new_vm(&program.program, options, &program.settings)
            .map_err(|error| Halt::Ended(Box::new(Verdict::of_error(&error))))?;
        interrupt::enlist(&vm);
        let mut machine = Self {
            vm,
            episode: 0,
            began: Instant::now(),
            findings_told: 0,
        };
        machine.begin(class);
        let suites = machine.call(
            "Open",
            &[class.to_owned().into(), program.helpers.clone().into()],
        )?;
        Ok((machine, suites))
    }

    /// Reads a method's data, and returns how many cases it has.
    pub fn expand(&mut self, name: &str, suite: usize, method: usize) -> Result<usize, Halt> {
        self.begin(&format!("the data of {name}"));
        self.call("Expand", &[number(suite), number(method)])
    }

    pub fn describe(&mut self) -> Result<Rows, Halt> {
        self.call("Describe", &[])
    }

    pub fn needs_set_up(&mut self, row: usize) -> Result<bool, Halt> {
        self.call("NeedsSetUp", &[number(row)])
    }

    pub fn set_up(&mut self) -> Result<Verdict, Halt> {
        self.judge("the set-up", "SetUp", &[])
    }

    pub fn run(&mut self, name: &str, row: usize) -> Result<Verdict, Halt> {
        self.judge(name, "Run", &[number(row)])
    }

    pub fn may_leak(&self) -> bool {
        self.vm.episode_may_leak()
    }

    pub fn tear_down(&mut self) -> Result<Verdict, Halt> {
        self.judge("the tear-down", "TearDown", &[])
    }

    /// Runs the finalizers, and returns the leaks.
    pub fn end(mut self) -> Result<Vec<Finding>, Halt> {
        self.begin("the end");
        let Err(error) = self.vm.run() else {
            return Ok(Vec::new());
        };
        let findings = self.new_findings();
        match findings.first() {
            Some(first) if first.episode.is_some() => Ok(findings),
            Some(_) => Err(Halt::Ended(Box::new(
                self.completed(Verdict::of_findings(findings)),
            ))),
            None if is_only_hazards(&error) => Ok(findings),
            None => Err(self.halt(error)),
        }
    }

    fn begin(&mut self, episode: &str) {
        self.episode = self.vm.begin_episode(episode);
        self.began = Instant::now();
    }

    fn judge(&mut self, episode: &str, method: &str, arguments: &[Value]) -> Result<Verdict, Halt> {
        self.begin(episode);
        let (word, message, detail): (String, String, String) = self.call(method, arguments)?;
        let outcome = match word.as_str() {
            "passed" => Outcome::Passed,
            "skipped" => Outcome::Skipped,
            "unsupported" => Outcome::Unsupported,
            _ => Outcome::Failed,
        };
        let findings = self.new_findings();
        let verdict = self.completed(if findings.is_empty() {
            Verdict {
                detail: shortened(detail),
                ..Verdict::new(outcome, message)
            }
        } else {
            Verdict::of_findings(findings)
        });
        match word.as_str() {
            "abandoned" => Err(Halt::Ended(Box::new(verdict))),
            _ => Ok(verdict),
        }
    }

    fn call<T: FromValue>(&mut self, method: &str, arguments: &[Value]) -> Result<T, Halt> {
        let result = self.vm.call_as(&format!("{HOST}::{method}"), arguments);
        result.map_err(|error| self.halt(error))
    }

    /// A machine that goes on after hazards has those of earlier cases too.
    fn new_findings(&mut self) -> Vec<Finding> {
        let findings = self.vm.findings().split_off(self.findings_told);
        self.findings_told += findings.len();
        findings
    }

    fn halt(&mut self, error: Error) -> Halt {
        let findings = self.new_findings();
        let verdict = match error.kind() {
            ErrorKind::Interrupted => return Halt::Interrupted(error),
            _ if !findings.is_empty() => Verdict::of_findings(findings),
            _ => Verdict::of_error(&error),
        };
        Halt::Ended(Box::new(self.completed(verdict)))
    }

    fn completed(&self, verdict: Verdict) -> Verdict {
        Verdict {
            output: shortened([self.vm.output(), self.vm.error_output()].concat()),
            time: self.began.elapsed(),
            ..verdict
        }
    }
}

fn number(index: usize) -> Value {
    Value::I32(index as i32)
}
