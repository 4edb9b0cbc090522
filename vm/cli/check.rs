//! `cilvm check`

use std::path::PathBuf;

use cilvm::{Error, Finding, HazardKind};
use serde_json::Value;

use crate::arguments::RunArguments;
use crate::findings;
use crate::fitting::new_vm;
use crate::outputs::{Outputs, after_writing};
use crate::run::{exit_code, run_watched};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    run: RunArguments,
    /// Write the findings as JSON
    #[arg(long, value_name = "FILE", help_heading = "Findings")]
    json: Option<PathBuf>,
    /// Write the findings as SARIF 2.1.0, for code scanning
    #[arg(long, value_name = "FILE", help_heading = "Findings")]
    sarif: Option<PathBuf>,
    /// Go on after a hazard, and report each place once
    #[arg(long, help_heading = "Findings")]
    keep_going: bool,
    /// Do not report this kind of hazard, such as `leaked-pin`
    #[arg(
        long,
        value_name = "KIND",
        value_delimiter = ',',
        help_heading = "Findings"
    )]
    allow: Vec<HazardKind>,
    /// Also report native blocks that are never freed
    #[arg(long, help_heading = "Findings")]
    leaks: bool,
}

type Format = fn(&[Finding], Option<&Error>) -> Value;

pub fn run(arguments: &Arguments) -> Result<u8, Error> {
    let options = arguments
        .run
        .options()
        .check(true)
        .keep_going(arguments.keep_going)
        .report_leaks(arguments.leaks);
    let options = arguments
        .allow
        .iter()
        .fold(options, |options, &kind| options.allow(kind));
    let watching = &arguments.run.watching;

    let builder = arguments.run.sources.builder();
    let mut outputs = Outputs::beside(&builder);
    let json = outputs.reserve("--json", "", arguments.json.as_deref())?;
    let sarif = outputs.reserve("--sarif", "", arguments.sarif.as_deref())?;
    let report = watching.reserve(&mut outputs)?;

    let start = |program| new_vm(&program, options.inherit_streams(), &arguments.run.settings);
    let (outcome, found, mut written) = match arguments.run.build(builder).and_then(start) {
        Ok(mut vm) => {
            let outcome = run_watched(&mut vm, watching);
            let written = watching.finish(&vm, &outcome, report);
            (outcome, vm.findings(), written)
        }
        // A program that cannot start still replaces old findings.
        Err(error) => (Err(error), Vec::new(), Ok(())),
    };
    for (file, format) in [(json, findings::json as Format), (sarif, findings::sarif)] {
        if let Some(file) = file {
            let text = format!("{:#}\n", format(&found, outcome.as_ref().err()));
            written = after_writing(written, file.write(&text));
        }
    }
    after_writing(outcome, written).map(exit_code)
}
