//! The file that `--json` writes. Other tools rely on the names of its fields.

use cilvm::{Diagnostic, Error, Finding, Label, Location, StackFrame};
use serde_json::{Value, json};

use super::failure::other_failures;

/// `error` is what ended the run, if it did not end by itself.
pub fn json(findings: &[Finding], error: Option<&Error>) -> String {
    let failure = error.and_then(|error| other_failures(error).last());
    let document = json!({
        "findings": findings.iter().map(finding).collect::<Value>(),
        "error": failure.map(Diagnostic::to_string),
    });
    format!("{document:#}\n")
}

fn finding(finding: &Finding) -> Value {
    let diagnostic = &finding.diagnostic;
    json!({
        "kind": finding.kind.name(),
        "method": finding.method,
        "message": diagnostic.message,
        "location": diagnostic.location.as_ref().map(location),
        "events": diagnostic.labels.iter().map(event).collect::<Value>(),
        "notes": diagnostic.notes,
        "help": diagnostic.help,
        "stack": diagnostic.stack.iter().map(frame).collect::<Value>(),
    })
}

fn event(label: &Label) -> Value {
    json!({ "message": label.message, "location": location(&label.location) })
}

fn frame(frame: &StackFrame) -> Value {
    json!({ "method": frame.method, "location": frame.location.as_ref().map(location) })
}

fn location(location: &Location) -> Value {
    let source = location
        .original()
        .map(|(file, line)| json!({ "file": file, "line": line }));
    json!({
        "file": location.file(),
        "line": location.line(),
        "column": location.column(),
        "source": source,
    })
}
