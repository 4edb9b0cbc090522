//! The file that `--sarif` writes: SARIF 2.1.0 with one run, and all that GitHub's code scanning
//! requires of it.

mod message;
mod places;
mod results;
mod rules;
mod uris;

use cilvm::{Diagnostic, Error, Finding, HazardKind};
use serde_json::{Value, json};

use super::failure::other_failures;
use message::message;
use uris::{ROOT_ID, Uris};

/// GitHub refuses a run that has more.
const MOST_RESULTS: usize = 25_000;

/// What came of one `cilvm check`.
pub struct Analysis<'a> {
    /// `None` if the program did not start, so that nothing was looked at.
    pub findings: Option<&'a [Finding]>,
    /// What ended the run, if it did not end by itself.
    pub error: Option<&'a Error>,
    /// The kinds that the options ask for.
    pub sought: Vec<HazardKind>,
}

pub fn sarif(analysis: &Analysis) -> String {
    let uris = Uris::in_working_directory();
    let mut run = json!({
        "tool": { "driver": {
            "name": "cilvm",
            "version": env!("CARGO_PKG_VERSION"),
            "semanticVersion": env!("CARGO_PKG_VERSION"),
            "rules": rules::all(),
        } },
        "columnKind": "utf16CodeUnits",
        "invocations": [invocation(analysis, &uris)],
    });
    if let Some(root) = uris.root() {
        run["originalUriBaseIds"] = json!({ ROOT_ID: { "uri": root } });
    }
    // An empty list would say that the program was looked at and is clean (SARIF 3.14.23).
    if let Some(findings) = analysis.findings {
        let kept = &findings[..findings.len().min(MOST_RESULTS)];
        run["results"] = results::all(kept, &uris);
    }
    let document = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    });
    format!("{document:#}\n")
}

fn invocation(analysis: &Analysis, uris: &Uris) -> Value {
    let failures = analysis.error.map_or(&[][..], other_failures);
    let mut notifications: Vec<Value> = failures
        .iter()
        .map(|failure| notification(failure, uris))
        .collect();
    let count = analysis.findings.map_or(0, <[Finding]>::len);
    if count > MOST_RESULTS {
        let text = format!("Only the first {MOST_RESULTS} of {count} findings are listed.");
        notifications.push(json!({ "level": "warning", "message": message(&text) }));
    }
    let mut invocation = json!({
        "executionSuccessful": failures.is_empty(),
        "ruleConfigurationOverrides": rules::overrides(&analysis.sought),
        "toolExecutionNotifications": notifications,
    });
    // GitHub makes an absolute URI relative to this.
    if let Some(root) = uris.root() {
        invocation["workingDirectory"] = json!({ "uri": root });
    }
    invocation
}

fn notification(failure: &Diagnostic, uris: &Uris) -> Value {
    let mut notification = json!({ "level": "error", "message": message::whole(failure) });
    if let Some(location) = &failure.location {
        let place = places::in_best_source(location, uris);
        notification["locations"] = json!([{ "physicalLocation": place }]);
    }
    notification
}
