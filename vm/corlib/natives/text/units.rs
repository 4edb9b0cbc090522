//! UTF-16 text as it lies in the guest's memory: perhaps unaligned, and perhaps ill-formed.

use crate::corlib::natives::direction::Direction;
use crate::deadline::Deadline;

/// One little-endian UTF-16 code unit.
pub type Unit = [u8; 2];

pub fn value(unit: Unit) -> u16 {
    u16::from_le_bytes(unit)
}

/// A surrogate without a partner comes as itself.
pub fn code_points(text: &[Unit]) -> impl Iterator<Item = u32> {
    char::decode_utf16(text.iter().copied().map(value))
        .map(|decoded| decoded.map_or_else(|lone| lone.unpaired_surrogate().into(), u32::from))
}

/// How many units the code point takes.
pub fn width(code_point: u32) -> usize {
    if code_point > 0xFFFF { 2 } else { 1 }
}

pub fn find_any(text: &[Unit], set: &[Unit], direction: Direction) -> Option<usize> {
    /// Beyond this many, a table is quicker than looking through the set for each unit.
    const FEW: usize = 64;
    if set.len().min(text.len()) <= FEW {
        return direction.position(text.iter(), |unit| set.contains(unit));
    }
    let mut is_in_set = vec![false; 1 << u16::BITS];
    for &unit in set {
        is_in_set[usize::from(value(unit))] = true;
    }
    direction.position(text.iter(), |&unit| is_in_set[usize::from(value(unit))])
}

pub fn find_lone_surrogate(text: &[Unit], mut deadline: Deadline) -> Option<usize> {
    let valid_length = deadline
        .over(code_points(text))
        .take_while(|&point| char::from_u32(point).is_some())
        .map(width)
        .sum();
    (valid_length < text.len()).then_some(valid_length)
}

#[cfg(test)]
pub fn of(text: &str) -> Vec<Unit> {
    text.encode_utf16().map(u16::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::{Deadline, Direction, find_any, find_lone_surrogate, of};

    #[test]
    fn finds_a_member_of_the_set_from_either_end() {
        let find = |text, set, direction| find_any(&of(text), &of(set), direction);
        assert_eq!(find("a,b;c", ";,", Direction::Forward), Some(1));
        assert_eq!(find("a,b;c", ";,", Direction::Backward), Some(3));
        assert_eq!(find("abc", "", Direction::Forward), None);
        let long_text = "a,b;c".repeat(20);
        let large_set = ";".repeat(100);
        assert_eq!(find(&long_text, &large_set, Direction::Forward), Some(3));
    }

    #[test]
    fn a_pair_is_not_a_lone_surrogate() {
        let text = of("a😀😀");
        let find = |text| find_lone_surrogate(text, Deadline::default());
        assert_eq!(find(&text), None);
        assert_eq!(find(&text[..4]), Some(3));
        assert_eq!(find(&text[2..]), Some(0));
    }
}
