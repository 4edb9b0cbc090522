//! The file that `--json` writes. Other tools rely on the names of its fields.

use cilvm::{Diagnostic, Error, Finding, Label, Location, LocationKind, StackFrame, ThreadStack};
use serde_json::{Value, json};

use super::failure::other_failures;

const MAIN_THREAD: u32 = 1;

/// `error` is what ended the run, if it did not end by itself.
pub fn json(findings: &[Finding], error: Option<&Error>) -> String {
    format!("{:#}\n", json_value(findings, error))
}

pub fn json_value(findings: &[Finding], error: Option<&Error>) -> Value {
    let failures = error.map(other_failures).unwrap_or_default();
    let failures: Vec<String> = failures.iter().map(Diagnostic::to_string).collect();
    json!({
        "findings": findings.iter().map(finding).collect::<Value>(),
        "error": (!failures.is_empty()).then(|| failures.join("\n")),
    })
}

fn finding(finding: &Finding) -> Value {
    let diagnostic = &finding.diagnostic;
    let mut notes: Vec<&str> = diagnostic.notes.iter().map(String::as_str).collect();
    notes.extend(diagnostic.source_notes());
    json!({
        "kind": finding.kind.name(),
        "method": finding.method,
        "assembly": finding.assembly,
        "message": diagnostic.message,
        "location": diagnostic.location.as_ref().map(location),
        "events": diagnostic.labels.iter().map(event).collect::<Value>(),
        "notes": notes,
        "help": diagnostic.help,
        "stack": diagnostic.stack.iter().map(frame).collect::<Value>(),
        "thread": diagnostic.thread.as_ref().map_or(MAIN_THREAD, |thread| thread.id),
        "other_stacks": diagnostic.other_stacks.iter().map(other_stack).collect::<Value>(),
        "seed": finding.seed,
    })
}

fn other_stack(other: &ThreadStack) -> Value {
    json!({ "message": other.heading, "stack": other.stack.iter().map(frame).collect::<Value>() })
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
    // The lines of a listing are in no file.
    let is_in_file = location.kind() != LocationKind::Listing;
    let mut fields = json!({
        "file": location.file(),
        "line": is_in_file.then(|| location.line()),
        "column": is_in_file.then(|| location.column()),
        "source": source,
    });
    if let Some(offset) = location.il_offset() {
        fields["il_offset"] = offset.into();
    }
    fields
}
