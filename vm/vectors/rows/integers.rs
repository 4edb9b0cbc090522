//! Arithmetic, logic, shifts and comparisons on integer lanes.

use crate::vectors::lanes::V128;
use crate::vectors::operand::Lane;
use crate::vectors::table::Row;

#[rustfmt::skip]
pub fn add(table: &mut Vec<Row>) {
    rows! { table, both:
        Any "And" "op_BitwiseAnd BitwiseAnd" [u64] |a: V<T>, b: V<T>| a.zip(b, |a, b| a & b);
        Any "Or" "op_BitwiseOr BitwiseOr" [u64] |a: V<T>, b: V<T>| a.zip(b, |a, b| a | b);
        Any "Xor" "op_ExclusiveOr Xor" [u64] |a: V<T>, b: V<T>| a.zip(b, |a, b| a ^ b);
        Any "AndNot" "" [u64] |a: V<T>, b: V<T>| a.zip(b, |a, b| !a & b);
        Any "" "AndNot" [u64] |a: V<T>, b: V<T>| a.zip(b, |a, b| a & !b);
        Any "" "op_OnesComplement OnesComplement" [u64] |a: V<T>| a.map(|a| !a);
        Any "" "ConditionalSelect" [u64]
            |mask: V<T>, a: V<T>, b: V<T>| V::from_fn(|i| mask[i] & a[i] | !mask[i] & b[i]);
        Any "TestZ" "" [u64] |a: V<T>, b: V<T>| a.all(b, |a, b| a & b == 0);
        Any "TestC" "" [u64] |a: V<T>, b: V<T>| a.all(b, |a, b| !a & b == 0);
        Any "TestNotZAndNotC" "" [u64]
            |a: V<T>, b: V<T>| a.any(b, |a, b| a & b != 0) && a.any(b, |a, b| !a & b != 0);

        Sized "Add" "op_Addition Add" [u8 u16 u32 u64] |a: V<T>, b: V<T>| a.zip(b, T::wrapping_add);
        Sized "Subtract" "op_Subtraction Subtract" [u8 u16 u32 u64]
            |a: V<T>, b: V<T>| a.zip(b, T::wrapping_sub);
        Sized "MultiplyLow" "op_Multiply Multiply" [u8 u16 u32 u64]
            |a: V<T>, b: V<T>| a.zip(b, T::wrapping_mul);
        Sized "" "op_Multiply Multiply" [u8 u16 u32 u64] |a: V<T>, b: T| a.map(|a| a.wrapping_mul(b));
        Sized "" "op_UnaryNegation Negate" [u8 u16 u32 u64] |a: V<T>| a.map(T::wrapping_neg);
        Exact "AddSaturate" "AddSaturate" [i8 u8 i16 u16] |a: V<T>, b: V<T>| a.zip(b, T::saturating_add);
        Exact "SubtractSaturate" "SubtractSaturate" [i8 u8 i16 u16]
            |a: V<T>, b: V<T>| a.zip(b, T::saturating_sub);
        Exact "Min" "Min MinNative" [i8 u8 i16 u16 i32 u32 i64 u64] |a: V<T>, b: V<T>| a.zip(b, T::min);
        Exact "Max" "Max MaxNative" [i8 u8 i16 u16 i32 u32 i64 u64] |a: V<T>, b: V<T>| a.zip(b, T::max);
        Exact "" "Abs" [i8 i16 i32 i64] |a: V<T>| a.map(T::wrapping_abs);
        Exact "Abs" "" [i8/u8 i16/u16 i32/u32] |a: V<T>| V::<U>::from_fn(|i| a[i].unsigned_abs());
        Exact "Sign" "" [i8 i16 i32] |a: V<T>, b: V<T>| a.zip(b, |a, b| a.wrapping_mul(b.signum()));
        Exact "Average" "" [u8 u16]
            |a: V<T>, b: V<T>| a.zip(b, |a, b| ((u32::from(a) + u32::from(b) + 1) >> 1) as T);
        Exact "" "Sum" [i8 u8 i16 u16 i32 u32 i64 u64]
            |a: V<T>| a.lanes().iter().copied().fold(0, T::wrapping_add);

        Exact "MultiplyHigh" "" [i16/i32 u16/u32]
            |a: V<T>, b: V<T>| a.zip(b, |a, b| ((U::from(a) * U::from(b)) >> 16) as T);
        Exact "MultiplyHighRoundScale" "" [i16]
            |a: V<T>, b: V<T>| a.zip(b, |a, b| ((i32::from(a) * i32::from(b) + 0x4000) >> 15) as T);
        Exact "Multiply" "" [i32/i64 u32/u64]
            |a: V<T>, b: V<T>| V::from_fn(|i| U::from(a[2 * i]) * U::from(b[2 * i]));
        Exact "MultiplyAddAdjacent" "" [i16] |a: V<T>, b: V<T>| {
            let product = |i: usize| i32::from(a[i]) * i32::from(b[i]);
            V::from_fn(|i| product(2 * i).wrapping_add(product(2 * i + 1)))
        };
        Exact "MultiplyAddAdjacent" "" [u8] |a: V<T>, b: V<i8>| {
            let product = |i: usize| i16::from(a[i]) * i16::from(b[i]);
            V::from_fn(|i| product(2 * i).saturating_add(product(2 * i + 1)))
        };
        Exact "HorizontalAdd" "" [i16 i32] |a: V<T>, b: V<T>| a.pairwise(b, T::wrapping_add);
        Exact "HorizontalSubtract" "" [i16 i32] |a: V<T>, b: V<T>| a.pairwise(b, T::wrapping_sub);
        Exact "HorizontalAddSaturate" "" [i16] |a: V<T>, b: V<T>| a.pairwise(b, T::saturating_add);
        Exact "HorizontalSubtractSaturate" "" [i16] |a: V<T>, b: V<T>| a.pairwise(b, T::saturating_sub);
        Exact "SumAbsoluteDifferences" "" [u8] |a: V<T>, b: V<T>| V::<u16>::from_fn(|i| match i % 4 {
            0 => (2 * i..2 * i + 8).map(|i| u16::from(a[i].abs_diff(b[i]))).sum(),
            _ => 0,
        });
        Exact "MultipleSumAbsoluteDifferences" "" [u8] |a: V<T>, b: V<T>, control: u8| {
            V::<u16>::by_halves(|half, place| {
                let control = usize::from(control >> (3 * half));
                let (left, right) = ((control & 4) + place, 4 * (control & 3));
                (0..4).map(|i| u16::from(a.at(half, left + i).abs_diff(b.at(half, right + i)))).sum()
            })
        };

        Sized "CompareEqual" "Equals" [u8 u16 u32 u64] |a: V<T>, b: V<T>| a.compare(b, |a, b| a == b);
        Any "" "op_Equality EqualsAll" [u64] |a: V<T>, b: V<T>| a.all(b, |a, b| a == b);
        Any "" "op_Inequality" [u64] |a: V<T>, b: V<T>| a.any(b, |a, b| a != b);
        Sized "" "EqualsAny" [u8 u16 u32 u64] |a: V<T>, b: V<T>| a.any(b, |a, b| a == b);
        Exact "CompareGreaterThan" "GreaterThan" [i8 u8 i16 u16 i32 u32 i64 u64 f32 f64]
            |a: V<T>, b: V<T>| a.compare(b, |a, b| a > b);
        Exact "CompareLessThan" "LessThan" [i8 u8 i16 u16 i32 u32 i64 u64 f32 f64]
            |a: V<T>, b: V<T>| a.compare(b, |a, b| a < b);
        Exact "CompareGreaterThanOrEqual" "GreaterThanOrEqual" [i8 u8 i16 u16 i32 u32 i64 u64 f32 f64]
            |a: V<T>, b: V<T>| a.compare(b, |a, b| a >= b);
        Exact "CompareLessThanOrEqual" "LessThanOrEqual" [i8 u8 i16 u16 i32 u32 i64 u64 f32 f64]
            |a: V<T>, b: V<T>| a.compare(b, |a, b| a <= b);
        Sized "MoveMask" "ExtractMostSignificantBits" [u8 u16 u32 u64] |a: V<T>| a.top_bits();

        // A portable count wraps round, where x86's shifts everything out.
        Sized "" "op_LeftShift ShiftLeft" [u8 u16 u32 u64]
            |a: V<T>, count: u32| a.map(|a| a.wrapping_shl(count));
        Sized "" "op_UnsignedRightShift ShiftRightLogical op_RightShift" [u8 u16 u32 u64]
            |a: V<T>, count: u32| a.map(|a| a.wrapping_shr(count));
        Exact "" "op_RightShift ShiftRightArithmetic" [i8/i8 i16/i16 i32/i32 i64/i64 f32/i32 f64/i64]
            |a: V<T>, count: i32| a.map(|a| T::of_bits((a.bits() as U).wrapping_shr(count as u32).bits()));
        Sized "ShiftLeftLogical" "" [u16 u32 u64] |a: V<T>, count: u8| a.map(|a| a.unbounded_shl(count.into()));
        Sized "ShiftRightLogical" "" [u16 u32 u64] |a: V<T>, count: u8| a.map(|a| a.unbounded_shr(count.into()));
        Exact "ShiftRightArithmetic" "" [i16 i32] |a: V<T>, count: u8| a.map(|a| a.unbounded_shr(count.into()));
        Sized "ShiftLeftLogical" "" [u16 u32 u64]
            |a: V<T>, count: V128<T>| a.map(|a| a.unbounded_shl(count_in(count)));
        Sized "ShiftRightLogical" "" [u16 u32 u64]
            |a: V<T>, count: V128<T>| a.map(|a| a.unbounded_shr(count_in(count)));
        Exact "ShiftRightArithmetic" "" [i16 i32]
            |a: V<T>, count: V128<T>| a.map(|a| a.unbounded_shr(count_in(count)));
        Sized "ShiftLeftLogicalVariable" "" [u32 u64]
            |a: V<T>, counts: V<T>| a.zip(counts, |a, count| a.unbounded_shl(capped(count.bits())));
        Sized "ShiftRightLogicalVariable" "" [u32 u64]
            |a: V<T>, counts: V<T>| a.zip(counts, |a, count| a.unbounded_shr(capped(count.bits())));
        Exact "ShiftRightArithmeticVariable" "" [i32]
            |a: V<T>, counts: V<u32>| V::from_fn(|i| a[i].unbounded_shr(counts[i]));
    }
    rows! { table, fixed:
        Exact "MinHorizontal" "" [u16] |a: V128<T>| {
            let place = (0..8).min_by_key(|&i| a[i]).unwrap_or(0);
            V128::splat(0).with(0, a[place]).with(1, place as T)
        };
    }
}

/// The count is the vector's low 8 bytes, whatever its lanes are.
#[inline(always)]
fn count_in<T: Lane>(vector: V128<T>) -> u32 {
    capped(bytemuck::pod_read_unaligned(
        &bytemuck::cast_slice(vector.lanes())[..8],
    ))
}

#[inline(always)]
fn capped(count: u64) -> u32 {
    count.min(64) as u32
}
