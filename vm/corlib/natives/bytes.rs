//! Comparing, searching and hashing runs of bytes.

use memchr::memmem;

use crate::deadline::Deadline;
use crate::exec::{NativeCall, NativeResult, Natives};

pub(super) const NATIVES: Natives = &[
    ("System.Host::Mismatch", |call| {
        call.ret(mismatch(call.bytes(0, call.u64(2))?, call.bytes(1, call.u64(2))?) as u64)
    }),
    ("System.Host::Find", find),
    ("System.Host::HashBytes", |call| {
        call.ret(hash(call.bytes(0, call.u64(1))?))
    }),
];

fn mismatch(left: &[u8], right: &[u8]) -> usize {
    let same_words = left
        .as_chunks::<8>()
        .0
        .iter()
        .zip(right.as_chunks::<8>().0)
        .take_while(|(l, r)| l == r)
        .count();
    let start = 8 * same_words;
    start
        + left[start..]
            .iter()
            .zip(&right[start..])
            .take_while(|(l, r)| l == r)
            .count()
}

fn find(call: &mut NativeCall) -> NativeResult {
    let size = call.i32(4).max(1) as usize;
    let deadline = call.deadline();
    let bytes = |n: usize| call.bytes(n, call.i32(n + 1).max(0) as u64 * size as u64);
    let found = position(bytes(0)?, bytes(2)?, size, call.bool(5), deadline);
    call.ret(found.map_or(-1, |index| index as i32))
}

/// In elements of `size` bytes.
fn position(
    items: &[u8],
    wanted: &[u8],
    size: usize,
    is_last: bool,
    mut deadline: Deadline,
) -> Option<usize> {
    fn one<const N: usize>(items: &[u8], wanted: &[u8], is_last: bool) -> Option<usize> {
        let mut items = items.as_chunks::<N>().0.iter();
        if is_last {
            items.rposition(|item| item == wanted)
        } else {
            items.position(|item| item == wanted)
        }
    }
    match (size, wanted) {
        (1, &[byte]) => {
            return if is_last {
                memchr::memrchr(byte, items)
            } else {
                memchr::memchr(byte, items)
            };
        }
        (2, [_, _]) => return one::<2>(items, wanted, is_last),
        (4, [_, _, _, _]) => return one::<4>(items, wanted, is_last),
        (8, _) if wanted.len() == 8 => return one::<8>(items, wanted, is_last),
        _ => {}
    }
    // A match that starts inside an element is none, and may overlap one that is.
    let mut range = 0..items.len();
    loop {
        let window = items.get(range.clone())?;
        let found = range.start
            + if is_last {
                memmem::rfind(window, wanted)
            } else {
                memmem::find(window, wanted)
            }?;
        match (found % size, is_last) {
            (0, _) => return Some(found / size),
            _ if !deadline.has_time() => return None,
            (_, true) => range.end = found + wanted.len() - 1,
            (_, false) => range.start = found + 1,
        }
    }
}

/// The same on every machine, unlike the standard library's hashers.
fn hash(bytes: &[u8]) -> i32 {
    let mix = |state: u64, word: [u8; 8]| {
        (state ^ u64::from_le_bytes(word))
            .wrapping_mul(0x9E37_79B9_7F4A_7C15)
            .rotate_left(29)
    };
    let (words, rest) = bytes.as_chunks::<8>();
    let mut last = [0; 8];
    last.iter_mut().zip(rest).for_each(|(to, from)| *to = *from);
    let state = mix(words.iter().copied().fold(bytes.len() as u64, mix), last);
    (state.wrapping_mul(0xD6E8_FEB8_6659_FD93) >> 32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_match_inside_an_element_is_passed_over() {
        let items = [0, 1, 1, 1, 1, 1, 1, 0];
        assert_eq!(
            position(&items, &[1, 1, 1, 1], 2, false, Deadline::default()),
            Some(1)
        );
        assert_eq!(
            position(&items, &[1, 1, 1, 1], 2, true, Deadline::default()),
            Some(1)
        );
        assert_eq!(
            position(&items, &[0, 1, 1, 0], 2, false, Deadline::default()),
            None
        );
    }

    #[test]
    fn mismatch_counts_equal_bytes() {
        assert_eq!(mismatch(b"0123456789x", b"0123456789y"), 10);
        assert_eq!(mismatch(b"same", b"same"), 4);
    }
}
