//! The mask of an operation's result: the bits that change when its operands' unwritten ones do.
//!
//! It is found by trying a few values for those. So no bit is wrongly called unwritten, and for
//! masking, shifting, widening and comparing none is missed either.

use crate::lower::bytecode::Op;
use crate::vectors::{self, KernelId};

const SIGN: u64 = 1 << 63;
/// The least and the greatest value with and without a sign, and two that carry in between.
const PATTERNS: [u64; 6] = [
    0,
    u64::MAX,
    SIGN,
    !SIGN,
    0x5555_5555_5555_5555,
    0x9E37_79B9_7F4A_7C15,
];

/// Other values that one with this mask could have. The last is as near to `other` as can be.
fn variants(value: u64, mask: u64, other: u64) -> impl Iterator<Item = u64> + Clone {
    let count = if mask == 0 { 1 } else { PATTERNS.len() + 1 };
    let patterns = PATTERNS.into_iter().chain([other]).take(count);
    patterns.map(move |pattern| value & !mask | pattern & mask)
}

#[inline(never)]
pub fn derive_mask(op: Op, left: u64, right: u64, left_mask: u64, right_mask: u64) -> u64 {
    let evaluate = |left, right| op.evaluate(&[left, right]).or_else(|| op.evaluate(&[left]));
    let Some(real) = evaluate(left, right) else {
        return 0;
    };
    let mut changed = 0;
    for one in variants(left, left_mask, right) {
        for other in variants(right, right_mask, one) {
            changed |= evaluate(one, other).unwrap_or(real) ^ real;
        }
    }
    changed
}

pub fn derive_lanes(kernel: KernelId, values: [[u8; 32]; 3], masks: [[u8; 32]; 3]) -> [u8; 32] {
    let real = vectors::evaluate(kernel, values);
    let uniform = [0, 0xFF, 0x80, 0x7F, 0x55].map(|byte| [[byte; 32]; 3]);
    let opposite = [[0; 32], [0xFF; 32], [0; 32]];
    let alike = [values[1], values[0], values[0]];
    let mut changed = [0; 32];
    for patterns in uniform.into_iter().chain([opposite, alike]) {
        let varied = |which: usize| {
            std::array::from_fn(|at| {
                values[which][at] & !masks[which][at] | patterns[which][at] & masks[which][at]
            })
        };
        let result = vectors::evaluate(kernel, std::array::from_fn(varied));
        changed = std::array::from_fn(|at| changed[at] | result[at] ^ real[at]);
    }
    changed
}

#[cfg(test)]
mod tests {
    use super::{Op, derive_mask};

    #[test]
    fn written_bits_that_settle_a_result_leave_it_written() {
        assert_eq!(derive_mask(Op::And, 0, 0x0F, 0xFC, 0), 0x0C);
        assert_eq!(derive_mask(Op::Or, 0, 0x0F, 0xFC, 0), 0xF0);
        assert_eq!(derive_mask(Op::And, 0, 0, 0xFF, 0x0F), 0x0F);
        assert_eq!(derive_mask(Op::ShrU64, 0, 4, 0x1F, 0), 1);
        assert_eq!(derive_mask(Op::AddI64, 0x10, 0x20, 0x0F, 0), 0x0F);
        assert_eq!(derive_mask(Op::MulI32, 7, 0, 0xFF, 0), 0);
        assert_eq!(derive_mask(Op::ToU8, 0, 0, 0xF00, 0), 0);
        assert_eq!(derive_mask(Op::TrailingZeros, 4, 0, !7, 0), 0);
    }

    #[test]
    fn a_comparison_is_unwritten_just_if_it_could_go_either_way() {
        assert_eq!(derive_mask(Op::IfEq, 0x100, 0x1A7, 0xFF, 0), 1);
        assert_eq!(derive_mask(Op::IfEq, 0x100, 0x2A7, 0xFF, 0), 0);
        assert_eq!(derive_mask(Op::IsLt, 0x100, 0x200, 0xFF, 0), 0);
        assert_eq!(derive_mask(Op::IsLt, 0, 0, u64::MAX, 0), 1);
    }
}
