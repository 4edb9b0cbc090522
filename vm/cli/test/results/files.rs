//! The files of `--junit`, `--json` and `--sarif`.

use std::collections::HashSet;

use cilvm::{Error, Finding, HazardKind, Program};

use super::json::json;
use super::junit::junit;
use super::wording::identity;
use crate::arguments::Suppressing;
use crate::findings::{Analysis, sarif};
use crate::inputs::Inputs;
use crate::outputs::{OutputFile, Outputs, after_writing};
use crate::test::arguments::TestArguments;
use crate::test::discovery::{Discovery, Unit};
use crate::test::record::Record;

pub struct Files<'a> {
    suppressing: &'a Suppressing,
    suppressions: Option<OutputFile>,
    junit: Option<OutputFile>,
    json: Option<OutputFile>,
    sarif: Option<OutputFile>,
    sought: Vec<HazardKind>,
}

impl<'a> Files<'a> {
    pub fn reserve(arguments: &'a TestArguments, discovery: &Discovery) -> Result<Self, Error> {
        let none = Inputs::new(Program::builder(), None);
        let mut outputs = Outputs::beside(&none);
        let suppressing = &arguments.suppressing;
        let paths = [&arguments.junit, &arguments.json, &arguments.sarif];
        if paths.iter().any(|path| path.is_some()) || suppressing.is_writing() {
            let mut inputs = [&arguments.paths[..], &discovery.inputs].concat();
            for unit in &discovery.units {
                if let Unit::Program(test) = unit {
                    inputs.extend(test.inputs());
                }
            }
            inputs.into_iter().for_each(|input| outputs.protect(input));
            arguments.recording.reserve_report(&mut outputs)?;
        }
        Ok(Self {
            suppressing,
            suppressions: suppressing.reserve(&mut outputs)?,
            junit: outputs.reserve("--junit", "", arguments.junit.as_deref())?,
            json: outputs.reserve("--json", "", arguments.json.as_deref())?,
            sarif: outputs.reserve("--sarif", "", arguments.sarif.as_deref())?,
            sought: arguments.sought.kinds(),
        })
    }

    /// `error` is what has cut the run short.
    pub fn write(self, records: &[Record], error: Option<&Error>) -> Result<(), Error> {
        let findings = distinct_findings(records);
        let mut written = Ok(());
        if let Some(file) = self.suppressions.filter(|_| !records.is_empty()) {
            written = self.suppressing.write(file, &findings);
        }
        if let Some(file) = self.junit {
            written = after_writing(written, file.write(&junit(records, error)));
        }
        if let Some(file) = self.json {
            written = after_writing(written, file.write(&json(records, &findings, error)));
        }
        if let Some(file) = self.sarif {
            let analysis = Analysis {
                findings: (error.is_none() || !records.is_empty()).then_some(&findings),
                error,
                sought: self.sought,
            };
            written = after_writing(written, file.write(&sarif(&analysis)));
        }
        written
    }
}

/// Each with the first case that reaches it.
fn distinct_findings(records: &[Record]) -> Vec<Finding> {
    let mut seen = HashSet::new();
    let mut findings = Vec::new();
    for record in records {
        for finding in &record.verdict.findings {
            if seen.insert(identity(finding)) {
                let mut finding = finding.clone();
                let note = format!("the test {} reaches this", record.name.full());
                finding.diagnostic.notes.push(note);
                findings.push(finding);
            }
        }
    }
    findings
}
