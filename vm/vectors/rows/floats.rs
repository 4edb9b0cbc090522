//! Arithmetic and comparisons on floating-point lanes.

use num_traits::Float;

use crate::vectors::lanes::{Lanes, V128};
use crate::vectors::operand::Lane;
use crate::vectors::table::Row;

#[rustfmt::skip]
pub fn add(table: &mut Vec<Row>) {
    rows! { table, both:
        Exact "Add" "op_Addition Add" [f32 f64] |a: V<T>, b: V<T>| calculated([a, b], |[a, b], _| a + b);
        Exact "Subtract" "op_Subtraction Subtract" [f32 f64]
            |a: V<T>, b: V<T>| calculated([a, b], |[a, b], _| a - b);
        Exact "Multiply" "op_Multiply Multiply" [f32 f64]
            |a: V<T>, b: V<T>| calculated([a, b], |[a, b], _| a * b);
        Exact "Divide" "op_Division Divide" [f32 f64] |a: V<T>, b: V<T>| calculated([a, b], |[a, b], _| a / b);
        Exact "" "op_Multiply Multiply" [f32 f64] |a: V<T>, b: T| calculated([a, V::splat(b)], |[a, b], _| a * b);
        Exact "" "op_Division Divide" [f32 f64] |a: V<T>, b: T| calculated([a, V::splat(b)], |[a, b], _| a / b);
        Exact "AddSubtract" "" [f32 f64]
            |a: V<T>, b: V<T>| calculated([a, b], |[a, b], i| if i % 2 == 0 { a - b } else { a + b });
        Exact "" "op_UnaryNegation Negate" [f32 f64] |a: V<T>| a.map(|a| -a);
        Exact "" "Abs" [f32 f64] |a: V<T>| a.map(T::abs);
        Exact "Sqrt" "Sqrt SquareRoot" [f32 f64] |a: V<T>| calculated([a], |[a], _| a.sqrt());
        // Each maker's processors estimate these in their own way.
        Exact "Reciprocal" "" [f32] |a: V<T>| calculated([a], |[a], _| 1.0 / flushed(a)).map(flushed);
        Exact "ReciprocalSqrt" "" [f32] |a: V<T>| calculated([a], |[a], _| 1.0 / flushed(a).sqrt());

        Exact "Floor RoundToNegativeInfinity" "Floor" [f32 f64] |a: V<T>| calculated([a], |[a], _| a.floor());
        Exact "Ceiling RoundToPositiveInfinity" "Ceiling" [f32 f64] |a: V<T>| calculated([a], |[a], _| a.ceil());
        Exact "RoundToZero" "Truncate" [f32 f64] |a: V<T>| calculated([a], |[a], _| a.trunc());
        Exact "RoundToNearestInteger RoundCurrentDirection" "Round" [f32 f64]
            |a: V<T>| calculated([a], |[a], _| a.round_ties_even());

        Exact "MultiplyAdd" "FusedMultiplyAdd" [f32 f64]
            |a: V<T>, b: V<T>, c: V<T>| calculated([a, b, c], |[a, b, c], _| a.mul_add(b, c));
        Exact "MultiplySubtract" "" [f32 f64]
            |a: V<T>, b: V<T>, c: V<T>| calculated([a, b, c], |[a, b, c], _| a.mul_add(b, -c));
        Exact "MultiplyAddNegated" "" [f32 f64]
            |a: V<T>, b: V<T>, c: V<T>| calculated([a, b, c], |[a, b, c], _| a.mul_add(-b, c));
        Exact "MultiplySubtractNegated" "" [f32 f64]
            |a: V<T>, b: V<T>, c: V<T>| calculated([a, b, c], |[a, b, c], _| a.mul_add(-b, -c));
        Exact "MultiplyAddSubtract" "" [f32 f64] |a: V<T>, b: V<T>, c: V<T>| {
            calculated([a, b, c], |[a, b, c], i| a.mul_add(b, if i % 2 == 0 { -c } else { c }))
        };
        Exact "MultiplySubtractAdd" "" [f32 f64] |a: V<T>, b: V<T>, c: V<T>| {
            calculated([a, b, c], |[a, b, c], i| a.mul_add(b, if i % 2 == 0 { c } else { -c }))
        };

        Exact "HorizontalAdd" "" [f32 f64] |a: V<T>, b: V<T>| a.pairwise(b, sum);
        Exact "HorizontalSubtract" "" [f32 f64] |a: V<T>, b: V<T>| a.pairwise(b, |a, b| settled(a - b, [a, b]));
        Exact "" "Sum" [f32 f64] |a: V<T>| a.reduce(sum);
        Exact "" "Dot" [f32 f64] |a: V<T>, b: V<T>| calculated([a, b], |[a, b], _| a * b).reduce(sum);
        Exact "DotProduct" "" [f32 f64] |a: V<T>, b: V<T>, control: u8| {
            let products = calculated([a, b], |[a, b], _| a * b);
            let chosen = |bit: usize, value: T| if control >> bit & 1 == 1 { value } else { 0.0 };
            V::by_halves(|half, place| {
                chosen(place, V128::from_fn(|i| chosen(4 + i, products.at(half, i))).reduce(sum))
            })
        };

        // x86 gives the second operand unless the first is strictly beyond it.
        Exact "Min" "MinNative" [f32 f64] |a: V<T>, b: V<T>| a.zip(b, |a, b| if a < b { a } else { b });
        Exact "Max" "MaxNative" [f32 f64] |a: V<T>, b: V<T>| a.zip(b, |a, b| if a > b { a } else { b });
        Exact "" "Min" [f32 f64] |a: V<T>, b: V<T>| {
            a.zip(b, |a, b| if a < b || a.is_nan() || a == b && a.has_top_bit() { a } else { b })
        };
        Exact "" "Max" [f32 f64] |a: V<T>, b: V<T>| {
            a.zip(b, |a, b| if a > b || a.is_nan() || a == b && b.has_top_bit() { a } else { b })
        };

        Exact "CompareEqual" "Equals" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| a == b);
        Exact "" "Equals" [f32/i32 f64/i64] |a: V<T>, b: V<T>| V::from_fn(|i| U::mask(a[i] == b[i]));
        Exact "CompareNotEqual" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| a != b);
        Exact "CompareUnordered" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| holds(3, a, b));
        Exact "CompareNotLessThan" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| holds(5, a, b));
        Exact "CompareNotLessThanOrEqual" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| holds(6, a, b));
        Exact "CompareOrdered" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| holds(7, a, b));
        Exact "CompareNotGreaterThanOrEqual" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| holds(9, a, b));
        Exact "CompareNotGreaterThan" "" [f32 f64] |a: V<T>, b: V<T>| a.compare(b, |a, b| holds(10, a, b));
        Exact "Compare" "" [f32 f64] |a: V<T>, b: V<T>, mode: u8| a.compare(b, |a, b| holds(mode, a, b));
        Exact "" "op_Equality EqualsAll" [f32 f64] |a: V<T>, b: V<T>| a.all(b, |a, b| a == b);
        Exact "" "op_Inequality" [f32 f64] |a: V<T>, b: V<T>| a.any(b, |a, b| a != b);
        Exact "" "EqualsAny" [f32 f64] |a: V<T>, b: V<T>| a.any(b, |a, b| a == b);

        // On these lanes only the signs are tested.
        Exact "TestZ" "" [f32 f64] |a: V<T>, b: V<T>| a.top_bits() & b.top_bits() == 0;
        Exact "TestC" "" [f32 f64] |a: V<T>, b: V<T>| !a.top_bits() & b.top_bits() == 0;
        Exact "TestNotZAndNotC" "" [f32 f64]
            |a: V<T>, b: V<T>| a.top_bits() & b.top_bits() != 0 && !a.top_bits() & b.top_bits() != 0;
    }
    rows! { table, fixed:
        Exact "CompareScalarOrderedEqual CompareScalarUnorderedEqual" "" [f32 f64]
            |a: V128<T>, b: V128<T>| a[0] == b[0];
        Exact "CompareScalarOrderedNotEqual CompareScalarUnorderedNotEqual" "" [f32 f64]
            |a: V128<T>, b: V128<T>| a[0] != b[0];
        Exact "CompareScalarOrderedLessThan CompareScalarUnorderedLessThan" "" [f32 f64]
            |a: V128<T>, b: V128<T>| a[0] < b[0];
        Exact "CompareScalarOrderedLessThanOrEqual CompareScalarUnorderedLessThanOrEqual" "" [f32 f64]
            |a: V128<T>, b: V128<T>| a[0] <= b[0];
        Exact "CompareScalarOrderedGreaterThan CompareScalarUnorderedGreaterThan" "" [f32 f64]
            |a: V128<T>, b: V128<T>| a[0] > b[0];
        Exact "CompareScalarOrderedGreaterThanOrEqual CompareScalarUnorderedGreaterThanOrEqual" "" [f32 f64]
            |a: V128<T>, b: V128<T>| a[0] >= b[0];
    }
}

/// Lane by lane, with x86's NaNs. The formula also gets the lane's number.
#[inline(always)]
fn calculated<T: Lane + Float, const HALVES: usize, const N: usize>(
    operands: [Lanes<T, HALVES>; N],
    formula: impl Fn([T; N], usize) -> T,
) -> Lanes<T, HALVES> {
    let lanes_at = |index: usize| std::array::from_fn(|which| operands[which][index]);
    let result = Lanes::from_fn(|index| formula(lanes_at(index), index));
    if result.any(result, |lane, _| lane.is_nan()) {
        return with_settled_nans(result, operands);
    }
    result
}

#[cold]
#[inline(never)]
fn with_settled_nans<T: Lane + Float, const HALVES: usize, const N: usize>(
    result: Lanes<T, HALVES>,
    operands: [Lanes<T, HALVES>; N],
) -> Lanes<T, HALVES> {
    Lanes::from_fn(|index| settled(result[index], operands.map(|operand| operand[index])))
}

/// Rust leaves open which NaN comes out. On x86 it is the first operand that is one, made quiet,
/// and else the negative quiet one.
#[inline]
fn settled<T: Lane + Float, const N: usize>(result: T, operands: [T; N]) -> T {
    if !result.is_nan() {
        return result;
    }
    let quiet_bit = if size_of::<T>() == 4 {
        1 << 22
    } else {
        1 << 51
    };
    let first = operands.into_iter().find(|operand| operand.is_nan());
    T::of_bits(first.unwrap_or(T::neg_infinity()).bits() | quiet_bit)
}

#[inline]
fn sum<T: Lane + Float>(a: T, b: T) -> T {
    settled(a + b, [a, b])
}

fn flushed(value: f32) -> f32 {
    if value.is_subnormal() {
        0f32.copysign(value)
    } else {
        value
    }
}

/// `mode` is a `FloatComparisonMode`. Those from 16 on differ only in which NaNs they signal.
#[inline(always)]
fn holds<T: Float>(mode: u8, a: T, b: T) -> bool {
    let is_unordered = a.is_nan() || b.is_nan();
    let plain = match mode & 3 {
        0 => a == b,
        1 => a < b,
        2 => a <= b,
        _ => is_unordered,
    };
    // One bit negates it, and the next changes the answer for NaNs.
    plain ^ (mode & 4 != 0) ^ (mode & 8 != 0 && is_unordered)
}
