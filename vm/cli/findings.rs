//! Findings as other tools read them: cilvm's own JSON, and SARIF.

use cilvm::{Error, ErrorKind, Finding, HazardKind, Location, StackFrame};
use serde_json::{Value, json};

/// `error` is what ended the run, if it did not end by itself.
pub fn json(findings: &[Finding], error: Option<&Error>) -> Value {
    let finding = |Finding {
                       kind,
                       method,
                       diagnostic,
                       ..
                   }: &Finding| {
        let event = |label: &cilvm::Label| json!({ "message": label.message, "location": place(&label.location) });
        let frame = |frame: &StackFrame| json!({ "method": frame.method, "location": frame.location.as_ref().map(place) });
        json!({
            "kind": kind.name(),
            "method": method,
            "message": diagnostic.message,
            "location": diagnostic.location.as_ref().map(place),
            "events": diagnostic.labels.iter().map(event).collect::<Value>(),
            "notes": diagnostic.notes,
            "help": diagnostic.help,
            "stack": diagnostic.stack.iter().map(frame).collect::<Value>(),
        })
    };
    json!({ "findings": findings.iter().map(finding).collect::<Value>(), "error": other_failure(error) })
}

fn place(location: &Location) -> Value {
    let original = location
        .original()
        .map(|(file, line)| json!({ "file": file, "line": line }));
    json!({ "file": location.file(), "line": location.line(), "column": location.column(), "source": original })
}

/// Why the run was cut short, unless that was a finding.
fn other_failure(error: Option<&Error>) -> Option<String> {
    let last = error?.diagnostics().last()?;
    (*error?.kind() != ErrorKind::Hazard || last.code.is_none()).then(|| last.to_string())
}

pub fn sarif(findings: &[Finding], error: Option<&Error>) -> Value {
    let rule = |kind: &HazardKind| json!({ "id": kind.name(), "shortDescription": { "text": kind.summary() } });
    let failure = other_failure(error);
    let notifications: Value = failure
        .iter()
        .map(|text| json!({ "level": "error", "message": { "text": text } }))
        .collect();
    json!({
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": { "driver": {
                "name": "cilvm",
                "version": env!("CARGO_PKG_VERSION"),
                "rules": HazardKind::ALL.iter().map(rule).collect::<Value>(),
            } },
            "columnKind": "unicodeCodePoints",
            "invocations": [{ "executionSuccessful": failure.is_none(), "toolExecutionNotifications": notifications }],
            "results": findings.iter().map(sarif_result).collect::<Value>(),
        }],
    })
}

fn sarif_result(finding: &Finding) -> Value {
    let diagnostic = &finding.diagnostic;
    let text = [&diagnostic.message]
        .into_iter()
        .chain(&diagnostic.notes)
        .chain(&diagnostic.help)
        .cloned()
        .collect::<Vec<_>>();
    let mut result = json!({
        "ruleId": finding.kind.name(),
        "ruleIndex": HazardKind::ALL.iter().position(|&kind| kind == finding.kind),
        "level": "error",
        "message": { "text": text.join("\n") },
        "locations": [sarif_location(diagnostic.location.as_ref(), None, Some(&finding.method))],
    });
    let steps: Vec<Value> = diagnostic
        .labels
        .iter()
        .map(|label| json!({ "location": sarif_location(Some(&label.location), Some(&label.message), None) }))
        .collect();
    if !steps.is_empty() {
        result["codeFlows"] = json!([{ "threadFlows": [{ "locations": steps }] }]);
    }
    let frame = |frame: &StackFrame| json!({ "location": sarif_location(frame.location.as_ref(), None, Some(&frame.method)) });
    result["stacks"] = json!([{ "frames": diagnostic.stack.iter().map(frame).collect::<Value>() }]);
    result
}

/// Code scanning shows the file that is in the repository, so a `.line` directive's wins over the
/// IL.
fn sarif_location(
    location: Option<&Location>,
    message: Option<&str>,
    method: Option<&str>,
) -> Value {
    let mut value = json!({});
    if let Some(location) = location {
        let (file, region) = match location.original() {
            Some((file, line)) => (file, json!({ "startLine": line.max(1) })),
            None => (
                location.file(),
                json!({ "startLine": location.line(), "startColumn": location.column() }),
            ),
        };
        value["physicalLocation"] =
            json!({ "artifactLocation": { "uri": uri(file) }, "region": region });
    }
    if let Some(text) = message {
        value["message"] = json!({ "text": text });
    }
    if let Some(name) = method {
        value["logicalLocations"] = json!([{ "fullyQualifiedName": name, "kind": "function" }]);
    }
    value
}

fn uri(path: &str) -> String {
    let path = path.replace('\\', "/");
    let (scheme, rest) = match path.as_bytes() {
        [b'/', ..] => ("file://".to_owned(), &path[..]),
        [drive, b':', b'/', ..] if drive.is_ascii_alphabetic() => {
            (format!("file:///{}", &path[..2]), &path[2..])
        }
        _ => (String::new(), path.trim_start_matches("./")),
    };
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte);
    rest.bytes().fold(scheme, |uri, byte| {
        if is_plain(byte) {
            format!("{uri}{}", byte as char)
        } else {
            format!("{uri}%{byte:02X}")
        }
    })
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
