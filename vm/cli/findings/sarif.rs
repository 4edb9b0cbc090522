//! The file that `--sarif` writes: SARIF 2.1.0, with one run, and a rule for each kind of hazard.

use cilvm::{Error, Finding, HazardKind, Label, Location, StackFrame};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::failure::other_failure;

/// All but `/` and the characters that a URI never reserves.
const ESCAPED_IN_PATHS: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'~');

/// `error` is what ended the run, if it did not end by itself.
pub fn sarif(findings: &[Finding], error: Option<&Error>) -> String {
    let document = json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "cilvm",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": HazardKind::ALL.iter().map(rule).collect::<Value>(),
            } },
            "columnKind": "unicodeCodePoints",
            "invocations": [invocation(error.and_then(other_failure))],
            "results": findings.iter().map(result).collect::<Value>(),
        }],
    });
    format!("{document:#}\n")
}

fn rule(kind: &HazardKind) -> Value {
    json!({ "id": kind.name(), "shortDescription": { "text": kind.summary() } })
}

fn invocation(failure: Option<String>) -> Value {
    let notifications = match &failure {
        Some(text) => json!([{ "level": "error", "message": { "text": text } }]),
        None => json!([]),
    };
    json!({
        "executionSuccessful": failure.is_none(),
        "toolExecutionNotifications": notifications,
    })
}

fn result(finding: &Finding) -> Value {
    let diagnostic = &finding.diagnostic;
    let mut lines = vec![diagnostic.message.clone()];
    lines.extend(diagnostic.notes.clone());
    lines.extend(diagnostic.help.clone());
    let mut result = json!({
        "ruleId": finding.kind.name(),
        "ruleIndex": HazardKind::ALL.iter().position(|&kind| kind == finding.kind),
        "level": "error",
        "message": { "text": lines.join("\n") },
        "locations": [location_in_method(diagnostic.location.as_ref(), &finding.method)],
    });
    if !diagnostic.labels.is_empty() {
        let events: Value = diagnostic.labels.iter().map(event).collect();
        result["codeFlows"] = json!([{ "threadFlows": [{ "locations": events }] }]);
    }
    let frames: Value = diagnostic.stack.iter().map(frame).collect();
    result["stacks"] = json!([{ "frames": frames }]);
    result
}

fn event(label: &Label) -> Value {
    json!({ "location": {
        "physicalLocation": physical_location(&label.location),
        "message": { "text": label.message },
    } })
}

fn frame(frame: &StackFrame) -> Value {
    json!({ "location": location_in_method(frame.location.as_ref(), &frame.method) })
}

fn location_in_method(location: Option<&Location>, method: &str) -> Value {
    let mut value = json!({});
    if let Some(location) = location {
        value["physicalLocation"] = physical_location(location);
    }
    value["logicalLocations"] = json!([{ "fullyQualifiedName": method, "kind": "function" }]);
    value
}

/// Code scanning shows what is in the repository, so the file of a `.line` directive beats the IL.
fn physical_location(location: &Location) -> Value {
    match location.original() {
        Some((file, line)) => json!({
            "artifactLocation": { "uri": uri(file) },
            "region": { "startLine": line.max(1) },
        }),
        None => json!({
            "artifactLocation": { "uri": uri(location.file()) },
            "region": { "startLine": location.line(), "startColumn": location.column() },
        }),
    }
}

/// The path may be another system's, since a `.line` directive is written where the C# is compiled.
fn uri(path: &str) -> String {
    let path = path.replace('\\', "/");
    let encoded = |text| utf8_percent_encode(text, ESCAPED_IN_PATHS);
    match path.as_bytes() {
        [b'/', ..] => format!("file://{}", encoded(&path)),
        [letter, b':', b'/', ..] if letter.is_ascii_alphabetic() => {
            let (drive, rest) = path.split_at("C:".len());
            format!("file:///{drive}{}", encoded(rest))
        }
        _ => encoded(path.trim_start_matches("./")).to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::uri;

    #[test]
    fn paths_become_uris() {
        assert_eq!(uri("./src/a b.cs"), "src/a%20b.cs");
        assert_eq!(uri("/home/é.il"), "file:///home/%C3%A9.il");
        assert_eq!(uri(r"C:\work\Pin.cs"), "file:///C:/work/Pin.cs");
    }
}
