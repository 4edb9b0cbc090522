//! The figures of an earlier `cilvm bench`, and which exact counts have risen since.

use std::fs;
use std::path::Path;

use cilvm::Error;
use serde::Deserialize;

use super::benchmark::Benchmark;
use super::results::{Counts, FORMAT_VERSION, Results};
use super::units::{change, grouped};
use crate::streams::{printable, say};

const WRITING_HELP: &str = "`cilvm bench --json FILE` writes a baseline";

/// The one field that every version of the format has.
#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

pub fn read(path: &Path) -> Result<Results, Error> {
    let name = path.display();
    let refusal = |message: String| Error::usage(message, Some(WRITING_HELP.to_owned()));
    let not_a_baseline = |error| refusal(format!("{name} is not a baseline: {error}"));
    let bytes = fs::read(path).map_err(|error| refusal(format!("cannot read {name}: {error}")))?;
    // An editor or a shell on Windows may have saved it again, with a byte-order mark.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let Versioned { version } = serde_json::from_str(&text).map_err(not_a_baseline)?;
    if version != FORMAT_VERSION {
        return Err(refusal(format!(
            "{name} has version {version} of the format, and this cilvm reads {FORMAT_VERSION}"
        )));
    }
    serde_json::from_str(&text).map_err(not_a_baseline)
}

/// Refuses a baseline that has none of the benchmarks. If it is to be `binding`, it must have all,
/// since a benchmark that it lacks could never fail.
pub fn require_match(
    baseline: &Results,
    benchmarks: &[Benchmark],
    is_binding: bool,
) -> Result<(), Error> {
    let missing: Vec<&str> = benchmarks
        .iter()
        .map(|benchmark| benchmark.name.as_str())
        .filter(|name| baseline.benchmark(name).is_none())
        .collect();
    if !missing.is_empty() {
        let message = format!("the baseline lacks {}", listed(&missing));
        if is_binding || missing.len() == benchmarks.len() {
            let present: Vec<&str> = baseline.benchmarks.iter().map(|old| &*old.name).collect();
            let help = format!("it has {}; {WRITING_HELP}", listed(&present));
            return Err(Error::usage(message, Some(help)));
        }
        say(&format!("note: {}", printable(&message)));
    }
    if baseline.cilvm != env!("CARGO_PKG_VERSION") {
        let version = printable(&baseline.cilvm);
        say(&format!(
            "note: the baseline is from cilvm {version}, whose library may do other work"
        ));
    }
    Ok(())
}

fn listed(names: &[&str]) -> String {
    if names.is_empty() {
        return "nothing".to_owned();
    }
    format!("`{}`", names.join("`, `"))
}

/// A sentence for each count that is over `allowed_percent` above the baseline's.
pub fn regressions(results: &Results, baseline: &Results, allowed_percent: f64) -> Vec<String> {
    let mut found = Vec::new();
    for new in &results.benchmarks {
        let Some(old) = baseline.benchmark(&new.name) else {
            continue;
        };
        for (label, count) in BINDING_COUNTS {
            let before = count(&old.counts);
            let now = count(&new.counts);
            let rise = now.saturating_sub(before);
            if rise as f64 * 100.0 > before as f64 * allowed_percent {
                found.push(format!(
                    "{}: {label} rose from {} to {} ({})",
                    new.name,
                    grouped(before),
                    grouped(now),
                    change(before as f64, now as f64)
                ));
            }
        }
    }
    found
}

type LabelledCount = (&'static str, fn(&Counts) -> u64);

/// The program's own instructions are not among them: it may well do itself what took the library
/// more.
const BINDING_COUNTS: [LabelledCount; 4] = [
    ("instructions", |counts| counts.instructions),
    ("objects allocated", |counts| counts.objects_allocated),
    ("bytes allocated", |counts| counts.bytes_allocated),
    ("collections", |counts| counts.collections),
];
