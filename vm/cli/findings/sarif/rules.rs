//! SARIF's rules: one for each kind of hazard.

use cilvm::HazardKind;
use serde_json::{Value, json};

use super::message::message;

pub fn all() -> Value {
    HazardKind::ALL.iter().map(|&kind| rule(kind)).collect()
}

/// Where the kind's rule is among `all`.
pub fn index_of(kind: HazardKind) -> Option<usize> {
    HazardKind::ALL.iter().position(|&other| other == kind)
}

/// The rules that the options have turned on or off.
pub fn overrides(sought: &[HazardKind]) -> Value {
    let mut overrides = Vec::new();
    for &kind in HazardKind::ALL {
        let is_sought = sought.contains(&kind);
        if is_sought != is_on_by_default(kind) {
            overrides.push(json!({
                "descriptor": { "id": kind.name(), "index": index_of(kind) },
                "configuration": { "enabled": is_sought },
            }));
        }
    }
    overrides.into()
}

fn is_on_by_default(kind: HazardKind) -> bool {
    kind != HazardKind::LeakedMemory
}

fn rule(kind: HazardKind) -> Value {
    let summary = kind.summary();
    let remedy = format!("To mend it: {}.", kind.help());
    let allowing = format!("`cilvm check --allow {kind}` passes over this kind.");
    let name: String = kind.name().split('-').map(capitalized).collect();
    json!({
        "id": kind.name(),
        "name": name,
        "shortDescription": message(summary),
        "fullDescription": message(&format!("{summary} {remedy}")),
        "help": message(&format!("{remedy}\n{allowing}")),
        "defaultConfiguration": { "enabled": is_on_by_default(kind), "level": "error" },
        // Each finding is something that a run has really done.
        "properties": {
            "tags": ["correctness"],
            "precision": "very-high",
            "problem.severity": "error",
        },
    })
}

fn capitalized(word: &str) -> String {
    let (first, rest) = word.split_at(1);
    first.to_uppercase() + rest
}
