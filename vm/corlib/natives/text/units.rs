//! UTF-16 text as it lies in the guest's memory: perhaps unaligned, and perhaps ill-formed.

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

pub fn width(code_point: u32) -> usize {
    if code_point > 0xFFFF { 2 } else { 1 }
}

pub fn find_any(text: &[Unit], set: &[Unit], last: bool) -> Option<usize> {
    /// Beyond this many, a table is quicker than looking through the set for each unit.
    const FEW: usize = 64;
    let mut table = Vec::new();
    if set.len().min(text.len()) > FEW {
        table.resize(1 << 16, false);
        set.iter()
            .for_each(|&unit| table[usize::from(value(unit))] = true);
    }
    let wanted = |unit: &Unit| {
        table
            .get(usize::from(value(*unit)))
            .copied()
            .unwrap_or_else(|| set.contains(unit))
    };
    if last {
        text.iter().rposition(wanted)
    } else {
        text.iter().position(wanted)
    }
}

pub fn find_lone_surrogate(text: &[Unit], mut deadline: Deadline) -> Option<usize> {
    let valid = deadline
        .over(code_points(text))
        .take_while(|&point| char::from_u32(point).is_some())
        .map(width)
        .sum();
    (valid < text.len()).then_some(valid)
}

#[cfg(test)]
pub fn of(text: &str) -> Vec<Unit> {
    text.encode_utf16().map(u16::to_le_bytes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_a_member_of_the_set_from_either_end() {
        assert_eq!(find_any(&of("a,b;c"), &of(";,"), false), Some(1));
        assert_eq!(find_any(&of("a,b;c"), &of(";,"), true), Some(3));
        assert_eq!(
            find_any(&of(&"a,b;c".repeat(20)), &of(&";".repeat(100)), false),
            Some(3)
        );
        assert_eq!(find_any(&of("abc"), &[], false), None);
    }

    #[test]
    fn a_pair_is_not_a_lone_surrogate() {
        let text = of("a😀😀");
        assert_eq!(find_lone_surrogate(&text, Deadline::default()), None);
        assert_eq!(
            find_lone_surrogate(&text[..4], Deadline::default()),
            Some(3)
        );
        assert_eq!(
            find_lone_surrogate(&text[2..], Deadline::default()),
            Some(0)
        );
    }
}
