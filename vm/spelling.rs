//! Finds the name that someone probably meant.

use std::cmp::Reverse;

/// Comparing costs the product of the lengths, and nobody types a name this long.
const LONGEST_COMPARED: usize = 200;

/// No more candidates are looked at, which keeps many errors in a huge generated file quick.
pub const MOST_CANDIDATES: usize = 2000;

/// The candidate nearest to `wanted`, if one is near enough to be a slip. Case counts for nothing.
pub fn closest<'a>(wanted: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if wanted.len() > LONGEST_COMPARED {
        return None;
    }
    let lowercase = wanted.to_lowercase();
    let most_edits = (wanted.len() / 3).clamp(1, 4);
    let mut best = None;
    for candidate in candidates.into_iter().take(MOST_CANDIDATES) {
        if candidate == wanted || candidate.len().abs_diff(wanted.len()) > most_edits {
            continue;
        }
        let edits = strsim::osa_distance(&lowercase, &candidate.to_lowercase());
        if edits > most_edits || edits >= wanted.len() {
            continue;
        }
        // Slips are likelier late in a word. Comparing the names last makes the choice the same in
        // any order.
        let rank = (edits, Reverse(shared_prefix(wanted, candidate)), candidate);
        if best.is_none_or(|best| rank < best) {
            best = Some(rank);
        }
    }
    best.map(|(.., candidate)| candidate)
}

fn shared_prefix(left: &str, right: &str) -> usize {
    left.bytes()
        .zip(right.bytes())
        .take_while(|(left, right)| left == right)
        .count()
}
