//! The file that `cilvm test --json` writes. Other tools rely on the names of its fields.

use cilvm::{Error, Finding};
use serde_json::{Value, json};

use super::summary::{count, missing};
use super::wording::{account, identity, replay_command};
use crate::findings;
use crate::test::record::{Outcome, Record};

const VERSION: u32 = 1;

/// `findings` has each hazard once.
pub fn json(records: &[Record], findings: &[Finding], error: Option<&Error>) -> String {
    let known: indexmap::IndexSet<_> = findings.iter().map(identity).collect();
    let cases = records.iter().map(|record| {
        let own = record.verdict.findings.iter();
        case(
            record,
            own.filter_map(|finding| known.get_index_of(&identity(finding)))
                .collect(),
        )
    });
    let gaps = missing(records).into_iter();
    let mut document = findings::json_value(findings, error);
    document["version"] = VERSION.into();
    document["cases"] = cases.collect();
    document["missing"] = gaps
        .map(|(feature, cases)| json!({ "feature": feature, "cases": cases }))
        .collect();
    for outcome in Outcome::ALL {
        document["summary"][outcome.word()] = count(records, outcome).into();
    }
    format!("{document:#}\n")
}

fn case(record: &Record, findings: Vec<usize>) -> Value {
    let (name, verdict) = (&record.name, &record.verdict);
    let has_run_badly = verdict.outcome > Outcome::Skipped;
    json!({
        "name": name.full(),
        "class": (!name.is_of_program()).then_some(&name.class),
        "method": name.method,
        "outcome": verdict.outcome.word(),
        "seconds": verdict.time.as_secs_f64(),
        "message": (verdict.outcome != Outcome::Passed).then_some(&verdict.message),
        "details": has_run_badly.then(|| account(record)),
        "output": has_run_badly.then_some(&verdict.output),
        "command": has_run_badly.then(|| replay_command(record)),
        "findings": findings,
    })
}
