//! What the terminal and the files both say of a case.

use cilvm::{Finding, HazardKind};

use crate::replay;
use crate::test::filter::Filter;
use crate::test::record::Record;

/// The options that a run of one case has no use for.
const OF_WHOLE_RUN: [&str; 8] = [
    "--filter", "--shard", "--seeds", "--jobs", "-j", "--junit", "--json", "--sarif",
];

/// The command that runs the case alone.
pub fn replay_command(record: &Record) -> String {
    let mut added = vec!["--filter".to_owned(), Filter::text_for(&record.name)];
    if let Some(seed) = record.seed {
        added.extend(["--seed".to_owned(), seed.to_string()]);
    }
    let added: Vec<&str> = added.iter().map(String::as_str).collect();
    replay::command(&OF_WHOLE_RUN, &added)
}

/// The same for one bug, whichever test reaches it.
pub fn identity(finding: &Finding) -> (HazardKind, String) {
    let place = finding.diagnostic.location.as_ref();
    let offset = place.and_then(cilvm::Location::il_offset);
    let place = place.map(ToString::to_string).unwrap_or_default();
    let mut identity = format!("{} {place} {offset:?}", finding.method);
    // Leaks of one allocator differ by who has called it.
    if finding.episode.is_some() {
        let callers = finding
            .diagnostic
            .stack
            .iter()
            .filter_map(|frame| frame.location.as_ref());
        identity.extend(callers.map(ToString::to_string));
    }
    (finding.kind, identity)
}

/// All that is known of why a case has not passed, without its output.
pub fn account(record: &Record) -> String {
    let verdict = &record.verdict;
    let mut parts = Vec::new();
    for problem in &verdict.problems {
        parts.push(format!("{:?}", problem.diagnostic));
        parts.extend(problem.diff.clone());
    }
    if parts.is_empty() {
        parts.extend(
            verdict
                .findings
                .iter()
                .map(|finding| format!("{:?}", finding.diagnostic)),
        );
    }
    if parts.is_empty() {
        parts.push(
            format!("{}\n{}", verdict.message, verdict.detail)
                .trim_end()
                .to_owned(),
        );
    }
    parts.join("\n")
}
