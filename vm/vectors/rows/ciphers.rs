//! The rounds of AES (FIPS 197), and multiplication without carries.

use std::ops::BitXor;
use std::sync::LazyLock;

use crate::vectors::lanes::V128;
use crate::vectors::table::Row;

type State = V128<u8>;

/// The first rows of the matrices that mix a column, and that undo it.
const MIXING: [u8; 4] = [2, 3, 1, 1];
const UNMIXING: [u8; 4] = [14, 11, 13, 9];

/// The substitution box, and its inverse.
static BOXES: LazyLock<[[u8; 256]; 2]> = LazyLock::new(|| {
    let mut boxes = [[0; 256]; 2];
    for byte in 0..=u8::MAX {
        let inverse = (1..=u8::MAX)
            .find(|&other| times(byte, other) == 1)
            .unwrap_or(0);
        let substitute = (0..5).fold(0x63, |sum, turn| sum ^ inverse.rotate_left(turn));
        boxes[0][usize::from(byte)] = substitute;
        boxes[1][usize::from(substitute)] = byte;
    }
    boxes
});

#[rustfmt::skip]
pub fn add(table: &mut Vec<Row>) {
    rows! { table, fixed:
        Exact "Encrypt" "" [u8] |state: State, key: State| mixed(forward(state), MIXING).zip(key, T::bitxor);
        Exact "EncryptLast" "" [u8] |state: State, key: State| forward(state).zip(key, T::bitxor);
        Exact "Decrypt" "" [u8] |state: State, key: State| mixed(backward(state), UNMIXING).zip(key, T::bitxor);
        Exact "DecryptLast" "" [u8] |state: State, key: State| backward(state).zip(key, T::bitxor);
        Exact "InverseMixColumns" "" [u8] |state: State| mixed(state, UNMIXING);
        // Of words 1 and 3: the word substituted, and then that rotated and with the constant.
        Exact "KeygenAssist" "" [u8] |key: State, constant: u8| State::from_fn(|i| {
            let (word, rotation) = ((i / 4) | 1, i / 4 % 2);
            let substitute = BOXES[0][usize::from(key[4 * word + (i + rotation) % 4])];
            if i % 8 == 4 { substitute ^ constant } else { substitute }
        });
        Sized "CarrylessMultiply" "" [u64] |a: V128<T>, b: V128<T>, control: u8| {
            let (a, b) = (a.at(0, control.into()), b.at(0, usize::from(control >> 4)));
            let product = carryless_product(a, b);
            V128::from_fn(|i| (product >> (64 * i)) as T)
        };
    }
}

/// Multiplies every fifth bit at a time. The sums then have room for their carries between them.
fn carryless_product(a: u64, b: u64) -> u128 {
    const EVERY_FIFTH: u128 = (u128::MAX / 31) >> 3 << 5 | 1;
    let fifth = |factor: u64, first: usize| u128::from(factor & (EVERY_FIFTH as u64) << first);
    let mut product = 0;
    for place in 0..5 {
        let mut sums = 0;
        for of_a in 0..5 {
            sums ^= fifth(a, of_a) * fifth(b, (5 + place - of_a) % 5);
        }
        product |= sums & EVERY_FIFTH << place;
    }
    product
}

/// `ShiftRows` and `SubBytes`. A column's bytes lie together.
fn forward(state: State) -> State {
    State::from_fn(|i| BOXES[0][usize::from(state.at(0, i + 4 * (i % 4)))])
}

fn backward(state: State) -> State {
    State::from_fn(|i| BOXES[1][usize::from(state.at(0, i + 16 - 4 * (i % 4)))])
}

#[inline(always)]
fn mixed(state: State, factors: [u8; 4]) -> State {
    State::from_fn(|i| {
        (0..4).fold(0, |sum, step| {
            sum ^ times(state[i / 4 * 4 + (i + step) % 4], factors[step])
        })
    })
}

/// In AES's field.
#[inline(always)]
fn times(mut a: u8, b: u8) -> u8 {
    let mut product = 0;
    for bit in 0..8 {
        product ^= a * (b >> bit & 1);
        a = (a << 1) ^ (0x1B * (a >> 7));
    }
    product
}
