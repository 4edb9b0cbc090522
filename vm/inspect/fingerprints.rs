//! What lets a finding be known again after the program has been edited.
//!
//! A fingerprint comes from the kind, the method and the text of the faulty instruction or
//! statement. It has no line, offset or address, since an edit anywhere can change those.

use std::collections::HashMap;
use std::hash::Hasher;

use fnv::FnvHasher;

use super::{Finding, Location, LocationKind};

impl Finding {
    /// One for each finding, as SARIF and [`Suppressions`](crate::Suppressions) have it:
    /// `HASH:NUMBER`. Those with one hash are numbered in the order of the text.
    pub fn fingerprints(findings: &[Self]) -> Vec<String> {
        let mut in_text_order: Vec<usize> = (0..findings.len()).collect();
        in_text_order.sort_by_cached_key(|&index| {
            let location = findings[index].diagnostic.location.as_ref()?;
            Some((location.file(), location.line(), location.column()))
        });
        let mut counts = HashMap::new();
        let mut all = vec![String::new(); findings.len()];
        for index in in_text_order {
            let hash = findings[index].hash();
            let count = counts.entry(hash).or_insert(0);
            *count += 1;
            all[index] = format!("{hash:016x}:{count}");
        }
        all
    }

    /// FNV is the same on every system and in every version.
    pub(crate) fn hash(&self) -> u64 {
        let location = self.diagnostic.location.as_ref();
        let is_listing = location.is_some_and(|place| place.kind() == LocationKind::Listing);
        let code = location.map_or("", Location::text).split_whitespace();
        let code = code.filter(|word| !(is_listing && word.starts_with("IL_")));
        let mut hasher = FnvHasher::default();
        for word in [self.kind.name(), &self.method].into_iter().chain(code) {
            hasher.write(word.as_bytes());
            hasher.write(b" ");
        }
        hasher.finish()
    }
}
