//! SARIF's results: each finding, with its story as a code flow and its running methods as a stack.

use cilvm::{Diagnostic, Finding, Location, StackFrame};
use serde_json::{Value, json};

use super::message::{message, whole};
use super::uris::Uris;
use super::{places, rules};
use crate::wording::counted;

pub fn all(findings: &[Finding], uris: &Uris) -> Value {
    findings
        .iter()
        .zip(Finding::fingerprints(findings))
        .map(|(finding, fingerprint)| result(finding, &fingerprint, uris))
        .collect()
}

fn result(finding: &Finding, fingerprint: &str, uris: &Uris) -> Value {
    let diagnostic = &finding.diagnostic;
    // A finalizer of the library's runs under none of the program's methods, and GitHub shows no
    // result that has no place.
    let last_event = diagnostic.labels.last().map(|label| &label.location);
    let place = diagnostic.location.as_ref().or(last_event);
    let mut result = json!({
        "ruleId": finding.kind.name(),
        "ruleIndex": rules::index_of(finding.kind),
        "level": "error",
        "message": whole(diagnostic),
        "locations": [location_in_method(place, &finding.method, uris)],
        "partialFingerprints": { "primaryLocationLineHash": fingerprint },
    });
    if let Some(in_il) = place.and_then(|place| places::in_il_behind_source(place, uris)) {
        result["relatedLocations"] = json!([{
            "id": 1,
            "physicalLocation": in_il,
            "message": message("the instruction in the IL"),
        }]);
    }
    if !diagnostic.labels.is_empty() {
        result["codeFlows"] = json!([code_flow(diagnostic, uris)]);
    }
    let mut stacks = Vec::new();
    let thread = diagnostic.thread.as_ref().map(ToString::to_string);
    stacks.extend(stack(
        thread,
        &diagnostic.stack,
        diagnostic.frames_omitted,
        uris,
    ));
    for other in &diagnostic.other_stacks {
        let heading = Some(other.heading.clone());
        stacks.extend(stack(heading, &other.stack, other.frames_omitted, uris));
    }
    if !stacks.is_empty() {
        result["stacks"] = stacks.into();
    }
    result
}

fn code_flow(diagnostic: &Diagnostic, uris: &Uris) -> Value {
    let mut events = Vec::new();
    for (order, label) in (1..).zip(&diagnostic.labels) {
        events.push(json!({
            "executionOrder": order,
            "location": {
                "physicalLocation": places::in_best_source(&label.location, uris),
                "message": message(&label.message),
            },
        }));
    }
    json!({ "threadFlows": [{ "locations": events }] })
}

fn stack(
    heading: Option<String>,
    running: &[StackFrame],
    omitted: usize,
    uris: &Uris,
) -> Option<Value> {
    let mut frames = Vec::new();
    for frame in running {
        let location = location_in_method(frame.location.as_ref(), &frame.method, uris);
        frames.push(json!({ "location": location }));
    }
    let mut sentences = Vec::from_iter(heading.map(|heading| format!("{heading}.")));
    if omitted > 0 {
        sentences.push(format!(
            "Left out of the middle: {}.",
            counted(omitted, "frame")
        ));
    }
    let mut stack = json!({ "frames": frames });
    if !sentences.is_empty() {
        stack["message"] = message(&sentences.join(" "));
    }
    (!running.is_empty()).then_some(stack)
}

fn location_in_method(place: Option<&Location>, method: &str, uris: &Uris) -> Value {
    let mut location = json!({});
    if let Some(place) = place {
        location["physicalLocation"] = places::in_best_source(place, uris);
    }
    if !method.is_empty() {
        location["logicalLocations"] =
            json!([{ "fullyQualifiedName": method, "kind": "function" }]);
    }
    location
}
