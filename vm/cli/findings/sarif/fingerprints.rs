//! What lets code scanning know a finding again after the program has been edited.
//!
//! A fingerprint comes from the kind, the method and the text of the faulty instruction or
//! statement. It has no line, offset or address, since an edit anywhere can change those.

use std::collections::HashMap;
use std::hash::Hasher;

use cilvm::{Finding, Location};
use fnv::FnvHasher;

/// One for each finding, as `HASH:NUMBER`. Those with one hash are numbered in the order of the
/// text, which depends on no input.
pub fn fingerprints(findings: &[Finding]) -> Vec<String> {
    let mut in_text_order: Vec<usize> = (0..findings.len()).collect();
    in_text_order.sort_by_cached_key(|&index| {
        let location = findings[index].diagnostic.location.as_ref()?;
        Some((location.file(), location.line(), location.column()))
    });
    let mut counts = HashMap::new();
    let mut all = vec![String::new(); findings.len()];
    for index in in_text_order {
        let hash = hash_of(&findings[index]);
        let count = counts.entry(hash).or_insert(0);
        *count += 1;
        all[index] = format!("{hash:016x}:{count}");
    }
    all
}

/// FNV is the same on every system and in every version.
fn hash_of(finding: &Finding) -> u64 {
    let location = finding.diagnostic.location.as_ref();
    let code = location.map_or("", Location::text);
    let mut hasher = FnvHasher::default();
    for word in [finding.kind.name(), &finding.method]
        .into_iter()
        .chain(code.split_whitespace())
    {
        hasher.write(word.as_bytes());
        hasher.write(b" ");
    }
    hasher.finish()
}
