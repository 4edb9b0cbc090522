//! Finds the name that someone probably meant.
//!
//! Names are compared word by word, so a long part that two share, such as a namespace or the class
//! in `Program::Main`, excuses no difference in the rest.

use std::cmp::Reverse;

/// Comparing costs the product of the lengths, and nobody types a name this long.
pub const LONGEST_COMPARED: usize = 200;

/// No more candidates are looked at, which keeps many errors in a huge generated file quick.
const MOST_CANDIDATES: usize = 2000;

/// A word may have one slip, and one more for each so many bytes.
const BYTES_PER_SLIP: usize = 6;
const MOST_SLIPS: usize = 3;

/// A word as long as this may be typed with a longer ending, as in `callvirtual`.
const SHORTEST_ABBREVIATION: usize = 5;

/// The candidate nearest to `wanted`, if one is near enough to have been meant. It is never
/// `wanted` itself.
pub fn closest<'a>(wanted: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut best = None;
    for candidate in candidates.into_iter().take(MOST_CANDIDATES) {
        let Some(slips) = slips(wanted, candidate) else {
            continue;
        };
        // Slips are likelier late in a word. Comparing the names last makes the choice the same in
        // any order.
        let rank = (slips, Reverse(shared_prefix(wanted, candidate)), candidate);
        if best.is_none_or(|best| rank < best) {
            best = Some(rank);
        }
    }
    best.map(|(.., candidate)| candidate)
}

/// How many letters were dropped, added, changed or swapped in typing `meant`. Case and the marks
/// between words count for nothing. `None` if the two are equal, or too unlike.
pub fn slips(typed: &str, meant: &str) -> Option<usize> {
    if typed == meant
        || typed.len() > LONGEST_COMPARED
        || typed.len().abs_diff(meant.len()) > MOST_SLIPS
    {
        return None;
    }
    let word_count = words(typed).count();
    if word_count == 0 {
        return None;
    }
    if word_count != words(meant).count() {
        let is_one_mark_apart = typed.len().abs_diff(meant.len()) <= 1 && edits(typed, meant) == 1;
        return is_one_mark_apart.then_some(1);
    }
    let mut total = 0;
    for (typed, meant) in words(typed).zip(words(meant)) {
        total += slips_in_word(typed, meant)?;
    }
    (total <= MOST_SLIPS).then_some(total)
}

fn words(name: &str) -> impl Iterator<Item = &str> {
    name.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
}

fn slips_in_word(typed: &str, meant: &str) -> Option<usize> {
    if typed == meant {
        return Some(0);
    }
    // One number is no misspelling of another.
    if typed.chars().all(char::is_numeric) {
        return None;
    }
    let is_spelt_out = meant.len() >= SHORTEST_ABBREVIATION && typed.starts_with(meant);
    let allowed = if is_spelt_out {
        MOST_SLIPS
    } else {
        1 + typed.len() / BYTES_PER_SLIP
    };
    if typed.len().abs_diff(meant.len()) > allowed {
        return None;
    }
    let edits = edits(typed, meant);
    let length = typed.chars().count().max(meant.chars().count());
    (edits <= allowed && edits < length).then_some(edits)
}

fn edits(left: &str, right: &str) -> usize {
    strsim::osa_distance(&left.to_lowercase(), &right.to_lowercase())
}

/// How many bytes the two start with alike.
pub fn shared_prefix(left: &str, right: &str) -> usize {
    left.bytes()
        .zip(right.bytes())
        .take_while(|(left, right)| left == right)
        .count()
}

#[cfg(test)]
mod tests {
    use super::closest;

    #[test]
    fn a_shared_word_excuses_no_difference_in_another() {
        let methods = ["Program::root", "Program::Run", "Programs::Main"];
        assert_eq!(closest("Program::Mian", methods), Some("Programs::Main"));
        assert_eq!(closest("Program::Mian", ["Program::root"]), None);
        assert_eq!(closest("get_Id", ["get_On"]), None);
        assert_eq!(closest("ldc.i4.10", ["ldc.i4.1"]), None);
    }

    #[test]
    fn a_word_may_be_spelt_out_or_cut_short() {
        assert_eq!(closest("ldstring", ["ldstr"]), Some("ldstr"));
        assert_eq!(closest("ldc.i", ["ldc.i4"]), Some("ldc.i4"));
        assert_eq!(closest("Running", ["Run"]), None);
    }

    #[test]
    fn a_mark_between_words_may_be_wrong_missing_or_extra() {
        assert_eq!(closest("Outer.Inner", ["Outer/Inner"]), Some("Outer/Inner"));
        assert_eq!(closest("ldarg0", ["ldarg.0"]), Some("ldarg.0"));
        assert_eq!(closest("count", ["_count"]), Some("_count"));
        assert_eq!(closest("!", ["?"]), None);
    }
}
