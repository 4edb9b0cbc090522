//! `cilvm check`

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use cilvm::{Error, Finding, HazardKind};
use serde_json::Value;

use crate::arguments::RunArguments;
use crate::findings;
use crate::fitting::new_vm;
use crate::render::{printable, say};

const CANNOT_WRITE: u8 = 2;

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
    #[arg(long, value_name = "KIND", value_delimiter = ',', help_heading = "Findings")]
    allow: Vec<HazardKind>,
    /// Also report native blocks that are never freed
    #[arg(long, help_heading = "Findings")]
    leaks: bool,
}

type Format = fn(&[Finding], Option<&Error>) -> Value;

pub fn run(arguments: &Arguments) -> Result<u8, Error> {
    let options = arguments.run.options().check(true).keep_going(arguments.keep_going).report_leaks(arguments.leaks);
    let options = arguments.allow.iter().fold(options, |options, &kind| options.allow(kind));
    let start = |program| new_vm(&program, options.inherit_streams(), &arguments.run.settings);
    let vm = arguments.run.program().and_then(start);

    // Before the run, so that a mistyped path costs no time. A program that cannot start still replaces old findings.
    let mut files = Vec::new();
    for (path, format) in [(&arguments.json, findings::json as Format), (&arguments.sarif, findings::sarif)] {
        let Some(path) = path else { continue };
        match File::create(path) {
            Ok(file) => files.push((path, file, format)),
            Err(cause) => return Ok(cannot_write(path, &cause)),
        }
    }
    let (outcome, found) = match vm {
        Ok(mut vm) => (crate::run::run_watched(&mut vm, &arguments.run.watching), vm.findings()),
        Err(error) => (Err(error), Vec::new()),
    };
    for (path, mut file, format) in files {
        if let Err(cause) = file.write_all(format!("{:#}\n", format(&found, outcome.as_ref().err())).as_bytes()) {
            let code = cannot_write(path, &cause);
            return outcome.map(|_| code);
        }
    }
    outcome
}

fn cannot_write(path: &Path, cause: &std::io::Error) -> u8 {
    say(&printable(&format!("error: cannot write {}: {cause}", path.display())));
    CANNOT_WRITE
}
