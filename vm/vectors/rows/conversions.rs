//! Operations whose result has other lanes than their operands.

use crate::vectors::lanes::{V128, V256};
use crate::vectors::table::Row;

#[rustfmt::skip]
pub fn add(table: &mut Vec<Row>) {
    rows! { table, both:
        Exact "ConvertToVector128Int16 ConvertToVector256Int16" "" [i8 u8]
            |a: V128<T>| V::from_fn(|i| i16::from(a[i]));
        Exact "ConvertToVector128Int32 ConvertToVector256Int32" "" [i8 u8 i16 u16]
            |a: V128<T>| V::from_fn(|i| i32::from(a[i]));
        Exact "ConvertToVector128Int64 ConvertToVector256Int64" "" [i8 u8 i16 u16 i32 u32]
            |a: V128<T>| V::from_fn(|i| i64::from(a[i]));
        Exact "ConvertToVector128Double ConvertToVector256Double" "" [i32 f32]
            |a: V128<T>| V::from_fn(|i| f64::from(a[i]));
        Exact "" "WidenLower" [i8/i16 u8/u16 i16/i32 u16/u32 i32/i64 u32/u64 f32/f64]
            |a: V<T>| V::from_fn(|i| U::from(a[i]));
        Exact "" "WidenUpper" [i8/i16 u8/u16 i16/i32 u16/u32 i32/i64 u32/u64 f32/f64]
            |a: V<T>| V::from_fn(|i| U::from(a[V::<U>::COUNT + i]));

        Sized "" "Narrow" [u16/u8 u32/u16 u64/u32]
            |a: V<T>, b: V<T>| V::from_fn(|i| [a, b][i / V::<T>::COUNT][i % V::<T>::COUNT] as U);
        Exact "" "Narrow" [f64/f32]
            |a: V<T>, b: V<T>| V::from_fn(|i| [a, b][i / V::<T>::COUNT][i % V::<T>::COUNT] as U);
        Exact "PackSignedSaturate PackUnsignedSaturate" "" [i16/i8 i16/u8 i32/i16 i32/u16] |a: V<T>, b: V<T>| {
            V::by_halves(|half, place| {
                let lane = [a, b][place / V::<T>::IN_HALF].at(half, place);
                lane.clamp(U::MIN.into(), U::MAX.into()) as U
            })
        };

        Exact "ConvertToVector128Single ConvertToVector256Single" "ConvertToSingle ConvertToDouble"
            [i32/f32 u32/f32 i64/f64 u64/f64] |a: V<T>| V::from_fn(|i| a[i] as U);
        Exact "ConvertToVector128Single" "" [f64] |a: V<T>| V128::from_fn(|i| a.or_zero(i) as f32);
        Exact "" "ConvertToInt32 ConvertToUInt32 ConvertToInt64 ConvertToUInt64" [f32/i32 f32/u32 f64/i64 f64/u64]
            |a: V<T>| V::from_fn(|i| a[i] as U);
        Exact "ConvertToVector128Int32 ConvertToVector256Int32" "" [f32]
            |a: V<T>| V::from_fn(|i| int32(a[i].round_ties_even().into()));
        Exact "ConvertToVector128Int32WithTruncation ConvertToVector256Int32WithTruncation" "ConvertToInt32Native"
            [f32] |a: V<T>| V::from_fn(|i| int32(a[i].into()));
        Exact "ConvertToVector128Int32" "" [f64] |a: V<T>| V128::from_fn(|i| int32(a.or_zero(i).round_ties_even()));
        Exact "ConvertToVector128Int32WithTruncation" "" [f64] |a: V<T>| V128::from_fn(|i| int32(a.or_zero(i)));
    }
    rows! { table, fixed:
        Exact "ConvertToInt32" "" [f32 f64] |a: V128<T>| int32(widened(a[0]).round_ties_even());
        Exact "ConvertToInt64" "" [f32 f64] |a: V128<T>| int64(widened(a[0]).round_ties_even());
        Exact "ConvertToInt32WithTruncation" "" [f32 f64] |a: V128<T>| int32(widened(a[0]));
        Exact "ConvertToInt64WithTruncation" "" [f32 f64] |a: V128<T>| int64(widened(a[0]));
        Exact "ConvertToInt32 ConvertToUInt32 ConvertToInt64 ConvertToUInt64" "" [i32 u32 i64 u64] |a: V128<T>| a[0];
        Exact "ConvertToInt32 ConvertToUInt32" "" [i32 u32] |a: V256<T>| a[0];
        Exact "ConvertScalarToVector128Single ConvertScalarToVector128Double" "" [i32/f32 i64/f32 i32/f64 i64/f64]
            |upper: V128<U>, value: T| upper.with(0, value as U);
        Exact "ConvertScalarToVector128Single ConvertScalarToVector128Double" "" [f64/f32 f32/f64]
            |upper: V128<U>, value: V128<T>| upper.with(0, value[0] as U);
    }
}

/// x86 gives the least integer for NaN, and for whatever is out of range on either side.
#[inline(always)]
fn int32(value: f64) -> i32 {
    if value < 2_147_483_648.0 {
        value as i32
    } else {
        i32::MIN
    }
}

fn int64(value: f64) -> i64 {
    if value < 9_223_372_036_854_775_808.0 {
        value as i64
    } else {
        i64::MIN
    }
}

fn widened(lane: impl Into<f64>) -> f64 {
    lane.into()
}
