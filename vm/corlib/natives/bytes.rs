//! Comparing, searching and hashing runs of bytes.

use memchr::memmem;

use super::direction::Direction;
use crate::deadline::Deadline;
use crate::exec::Trap;
use crate::exec::native::{ByRef, Index, Native, NativeCall, natives};

pub const NATIVES: &[Native] = natives! {
    "System.Host" {
        Mismatch => mismatch,
        Find => find,
        HashBytes => hash_bytes,
    }
};

fn mismatch(call: &mut NativeCall, left: ByRef, right: ByRef, count: usize) -> Result<isize, Trap> {
    let count = count as u64;
    let same = common_prefix_length(left.any_bytes(call, count)?, right.any_bytes(call, count)?);
    let compared = count.min(same as u64 + 1);
    left.used(call, 0..compared)?;
    right.used(call, 0..compared)?;
    Ok(same as isize)
}

fn common_prefix_length(left: &[u8], right: &[u8]) -> usize {
    let (left_words, _) = left.as_chunks::<8>();
    let (right_words, _) = right.as_chunks::<8>();
    let words = left_words.iter().zip(right_words);
    let start = 8 * words.take_while(|(left, right)| left == right).count();
    let rest = left[start..].iter().zip(&right[start..]);
    start + rest.take_while(|(left, right)| left == right).count()
}

fn find(
    call: &mut NativeCall,
    items: ByRef,
    length: i32,
    wanted: ByRef,
    wanted_length: i32,
    element_size: i32,
    direction: Direction,
) -> Result<Option<Index>, Trap> {
    let element_size = element_size.max(1) as u64;
    let deadline = call.deadline();
    let size = length.max(0) as u64 * element_size;
    let bytes = items.any_bytes(call, size)?;
    let wanted = wanted.bytes(call, wanted_length.max(0) as u64 * element_size)?;
    let found = position(bytes, wanted, element_size as usize, direction, deadline);
    let searched = match (found, direction) {
        (None, _) => 0..size,
        (Some(index), Direction::Forward) => 0..index as u64 * element_size + wanted.len() as u64,
        (Some(index), Direction::Backward) => index as u64 * element_size..size,
    };
    items.used(call, searched)?;
    Ok(found.map(Index))
}

/// Where `wanted` is among `items`, counted in elements.
fn position(
    items: &[u8],
    wanted: &[u8],
    element_size: usize,
    direction: Direction,
    deadline: Deadline,
) -> Option<usize> {
    match (element_size, wanted.len(), direction) {
        (1, 1, Direction::Forward) => memchr::memchr(wanted[0], items),
        (1, 1, Direction::Backward) => memchr::memrchr(wanted[0], items),
        (2, 2, _) => position_of_element::<2>(items, wanted, direction),
        (4, 4, _) => position_of_element::<4>(items, wanted, direction),
        (8, 8, _) => position_of_element::<8>(items, wanted, direction),
        _ => position_of_run(items, wanted, element_size, direction, deadline),
    }
}

fn position_of_element<const SIZE: usize>(
    items: &[u8],
    wanted: &[u8],
    direction: Direction,
) -> Option<usize> {
    let (elements, _) = items.as_chunks::<SIZE>();
    direction.position(elements.iter(), |element| element == wanted)
}

fn position_of_run(
    items: &[u8],
    wanted: &[u8],
    element_size: usize,
    direction: Direction,
    mut deadline: Deadline,
) -> Option<usize> {
    let mut range = 0..items.len();
    loop {
        let window = items.get(range.clone())?;
        let in_window = match direction {
            Direction::Forward => memmem::find(window, wanted)?,
            Direction::Backward => memmem::rfind(window, wanted)?,
        };
        let found = range.start + in_window;
        if found % element_size == 0 {
            return Some(found / element_size);
        }
        if !deadline.has_time() {
            return None;
        }
        // These bytes start inside an element, so they are no match, but they may overlap one.
        match direction {
            Direction::Forward => range.start = found + 1,
            Direction::Backward => range.end = found + wanted.len() - 1,
        }
    }
}

/// The same on every machine, unlike the standard library's hashers.
fn hash_bytes(call: &mut NativeCall, first: ByRef, count: usize) -> Result<i32, Trap> {
    let mix = |state: u64, word: [u8; 8]| {
        (state ^ u64::from_le_bytes(word))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
    };
    let (words, rest) = first.bytes(call, count as u64)?.as_chunks::<8>();
    let mut last_word = [0; 8];
    for (place, &byte) in last_word.iter_mut().zip(rest) {
        *place = byte;
    }
    let state = mix(words.iter().copied().fold(count as u64, mix), last_word);
    Ok((state.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32) as i32)
}

#[cfg(test)]
mod tests {
    use super::{Deadline, Direction, common_prefix_length, position};

    #[test]
    fn a_match_inside_an_element_is_passed_over() {
        let items = [0, 1, 1, 1, 1, 1, 1, 0];
        let find = |wanted, direction| position(&items, wanted, 2, direction, Deadline::default());
        assert_eq!(find(&[1, 1, 1, 1], Direction::Forward), Some(1));
        assert_eq!(find(&[1, 1, 1, 1], Direction::Backward), Some(1));
        assert_eq!(find(&[0, 1, 1, 0], Direction::Forward), None);
    }

    #[test]
    fn the_common_prefix_ends_at_the_first_difference() {
        assert_eq!(common_prefix_length(b"0123456789x", b"0123456789y"), 10);
        assert_eq!(common_prefix_length(b"same", b"same"), 4);
    }
}
