//! Finds the name that someone probably meant.

/// Comparing costs the product of the lengths, and nobody types a name this long.
const LONGEST_COMPARED: usize = 200;

/// No more are looked at, which keeps many errors in a huge generated file quick.
pub const MOST_CANDIDATES: usize = 2000;

/// The candidate nearest to `wanted`, if one is near enough to be a slip. Case counts for nothing.
pub fn closest<'a>(wanted: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if wanted.len() > LONGEST_COMPARED {
        return None;
    }
    let lowercase = wanted.to_lowercase();
    let most_edits = (wanted.len() / 3).clamp(1, 4);
    candidates
        .into_iter()
        .take(MOST_CANDIDATES)
        .filter(|&candidate| {
            candidate != wanted && candidate.len().abs_diff(wanted.len()) <= most_edits
        })
        .map(|candidate| {
            (
                strsim::osa_distance(&lowercase, &candidate.to_lowercase()),
                candidate,
            )
        })
        .filter(|&(edits, _)| edits <= most_edits && edits < wanted.len())
        // Slips are likelier late in a word, and the name itself makes the choice the same in any
        // order.
        .min_by_key(|&(edits, candidate)| {
            (
                edits,
                wanted.len() - shared_prefix(wanted, candidate),
                candidate,
            )
        })
        .map(|(_, candidate)| candidate)
}

fn shared_prefix(left: &str, right: &str) -> usize {
    left.bytes()
        .zip(right.bytes())
        .take_while(|(left, right)| left == right)
        .count()
}
