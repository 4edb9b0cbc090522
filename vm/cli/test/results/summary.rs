//! The last lines of a run: what is missing, and how many cases had each outcome.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::test::discovery::Unit;
use crate::test::record::{Outcome, Record};
use crate::wording::{counted, escaped};

/// `--json` has them all.
const MOST_RANKED: usize = 10;

pub fn count(records: &[Record], outcome: Outcome) -> usize {
    let with_it = records
        .iter()
        .filter(|record| record.verdict.outcome == outcome);
    with_it.count()
}

/// What the unsupported cases need, with their numbers, the commonest first.
pub fn missing(records: &[Record]) -> Vec<(&str, usize)> {
    let mut counts = BTreeMap::new();
    for verdict in records.iter().map(|record| &record.verdict) {
        if verdict.outcome == Outcome::Unsupported {
            *counts.entry(verdict.message.as_str()).or_insert(0) += 1;
        }
    }
    let mut ranked: Vec<(&str, usize)> = counts.into_iter().collect();
    ranked.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
    ranked
}

pub fn summary(records: &[Record], units: &[Unit], is_whole: bool) -> String {
    let mut text = String::new();
    let missing = missing(records);
    if !missing.is_empty() {
        text += "What is missing, by the cases that need it:\n";
    }
    for (feature, cases) in missing.iter().take(MOST_RANKED) {
        let _ = writeln!(text, "{cases:>6}  {}", escaped(feature, &[]));
    }
    if missing.len() > MOST_RANKED {
        let _ = writeln!(text, "        and {} more", missing.len() - MOST_RANKED);
    }
    if !is_whole {
        text += "The run was cut short, so there may be more cases.\n";
    }
    let count = |outcome| count(records, outcome);
    let _ = write!(
        text,
        "{} passed, {} failed",
        count(Outcome::Passed),
        count(Outcome::Failed)
    );
    // A program has no other outcome.
    if units.iter().any(|unit| matches!(unit, Unit::Class(_))) {
        let hazards = counted(count(Outcome::Hazard), "hazard");
        let (skipped, unsupported) = (count(Outcome::Skipped), count(Outcome::Unsupported));
        let _ = write!(
            text,
            ", {hazards}, {skipped} skipped, {unsupported} unsupported"
        );
    }
    text
}
