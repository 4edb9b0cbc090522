//! Case as .NET has it under invariant globalization: Unicode's simple mappings, one code point to
//! one.
//!
//! No mapping leaves its plane, so changing case keeps the length of a text.

use super::unicode::is_assigned;
use super::units::{self, Unit, code_points};
use crate::corlib::natives::direction::Direction;
use crate::deadline::Deadline;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Case {
    Upper,
    Lower,
}

impl Case {
    #[inline]
    pub fn apply(self, code_point: u32) -> u32 {
        match (char::from_u32(code_point), self) {
            (Some(c), Self::Upper) if c.is_ascii() => c.to_ascii_uppercase().into(),
            (Some(c), Self::Lower) if c.is_ascii() => c.to_ascii_lowercase().into(),
            (Some(c), _) => self.apply_beyond_ascii(c),
            (None, _) => code_point,
        }
    }

    fn apply_beyond_ascii(self, c: char) -> u32 {
        let mapped = match (self, c) {
            // .NET keeps the dotless i and the long s apart from I and S.
            (Self::Upper, 'ı' | 'ſ') => None,
            // Rust knows only the full mappings, which spell out the iota under these Greek
            // letters.
            (Self::Upper, 'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ') => {
                return u32::from(c) + 8;
            }
            (Self::Upper, 'ᾳ' | 'ῃ' | 'ῳ') => return u32::from(c) + 9,
            (Self::Upper, _) => only(c.to_uppercase()),
            (Self::Lower, _) => only(c.to_lowercase()),
        };
        // Rust's tables may be newer than ours, and the result must not depend on the compiler.
        mapped
            .filter(|&mapped| is_assigned(c) && is_assigned(mapped))
            .unwrap_or(c)
            .into()
    }
}

/// A mapping to several characters is no simple mapping.
fn only(mut chars: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if chars.len() == 1 { chars.next() } else { None }
}

pub fn is_in(text: &[Unit], case: Case, mut deadline: Deadline) -> bool {
    deadline
        .over(code_points(text))
        .all(|point| case.apply(point) == point)
}

pub fn change(text: &mut [Unit], case: Case, mut deadline: Deadline) {
    let mut index = 0;
    while index < text.len() && deadline.goes_on() {
        let rest = &mut text[index..];
        let point = code_points(rest).next().unwrap_or_default();
        if let Some(changed) = char::from_u32(case.apply(point)) {
            for (place, unit) in rest.iter_mut().zip(changed.encode_utf16(&mut [0; 2])) {
                *place = unit.to_le_bytes();
            }
        }
        index += units::width(point);
    }
}

/// The difference between the first code points that differ in upper case, or else between the
/// lengths.
pub fn compare(left: &[Unit], right: &[Unit], deadline: &mut Deadline) -> i32 {
    let upper = |point| Case::Upper.apply(point) as i32;
    for (in_left, in_right) in deadline.over(code_points(left).zip(code_points(right))) {
        let difference = upper(in_left) - upper(in_right);
        if difference != 0 {
            return difference;
        }
    }
    left.len() as i32 - right.len() as i32
}

pub fn find(
    text: &[Unit],
    wanted: &[Unit],
    direction: Direction,
    mut deadline: Deadline,
) -> Option<usize> {
    let last_start = text.len().checked_sub(wanted.len())?;
    // Once the time is up everything compares equal, which ends the search.
    direction.position(0..last_start + 1, |start| {
        compare(&text[start..start + wanted.len()], wanted, &mut deadline) == 0
    })
}

#[cfg(test)]
mod tests {
    use super::units::of;
    use super::{Case, Deadline, Direction, Unit, change, compare, find, is_in};

    fn changed(text: &str, case: Case) -> Vec<Unit> {
        let mut text = of(text);
        change(&mut text, case, Deadline::default());
        text
    }

    #[test]
    fn mappings_are_simple() {
        assert_eq!(changed("straße éıſᾀ𐐨", Case::Upper), of("STRAßE Éıſᾈ𐐀"));
        assert_eq!(changed("İΣÉ𐐀", Case::Lower), of("İσé𐐨"));
        assert!(is_in(&of("ß1É"), Case::Upper, Deadline::default()));
        assert!(!is_in(&of("ß1É"), Case::Lower, Deadline::default()));
    }

    #[test]
    fn comparison_gives_the_difference() {
        assert_eq!(compare(&of("a"), &of("D"), &mut Deadline::default()), -3);
        assert_eq!(compare(&of("_"), &of("a"), &mut Deadline::default()), 30);
        assert_eq!(compare(&of("a"), &of("Abcd"), &mut Deadline::default()), -3);
    }

    #[test]
    fn search_ignores_case() {
        let find_in = |text, direction| find(&of(text), &of("éa"), direction, Deadline::default());
        assert_eq!(find_in("xÉaéA", Direction::Forward), Some(1));
        assert_eq!(find_in("xÉaéA", Direction::Backward), Some(3));
        assert_eq!(find_in("é", Direction::Forward), None);
    }
}
