//! Operations that only move lanes about.

use crate::vectors::lanes::{V128, V256};
use crate::vectors::operand::Lane;
use crate::vectors::table::Row;

#[rustfmt::skip]
pub fn add(table: &mut Vec<Row>) {
    rows! { table, both:
        Sized "BroadcastScalarToVector128 BroadcastScalarToVector256 LoadAndDuplicateToVector128" "Create"
            [u8 u16 u32 u64] |lane: T| V::splat(lane);
        Sized "BroadcastScalarToVector128 BroadcastScalarToVector256" "" [u8 u16 u32 u64] |a: V128<T>| V::splat(a[0]);
        Sized "LoadScalarVector128 ConvertScalarToVector128Int32 ConvertScalarToVector128UInt32 \
               ConvertScalarToVector128Int64 ConvertScalarToVector128UInt64"
            "CreateScalar CreateScalarUnsafe" [u8 u16 u32 u64] |lane: T| V::splat(0).with(0, lane);
        Sized "MoveLowAndDuplicate MoveAndDuplicate DuplicateEvenIndexed" "" [u32 u64]
            |a: V<T>| V::from_fn(|i| a[i & !1]);
        Sized "MoveHighAndDuplicate DuplicateOddIndexed" "" [u32] |a: V<T>| V::from_fn(|i| a[i | 1]);

        Sized "UnpackLow" "" [u8 u16 u32 u64]
            |a: V<T>, b: V<T>| V::by_halves(|half, place| [a, b][place % 2].at(half, place / 2));
        Sized "UnpackHigh" "" [u8 u16 u32 u64] |a: V<T>, b: V<T>| {
            V::by_halves(|half, place| [a, b][place % 2].at(half, (V::<T>::IN_HALF + place) / 2))
        };
        Sized "Blend" "" [u16 u32 u64]
            |a: V<T>, b: V<T>, control: u8| V::from_fn(|i| if control >> (i % 8) & 1 == 0 { a[i] } else { b[i] });
        // Integers of every size are blended by bytes.
        Any "BlendVariable" "" [u8]
            |a: V<T>, b: V<T>, mask: V<T>| V::from_fn(|i| if mask[i].has_top_bit() { b[i] } else { a[i] });
        Exact "BlendVariable" "" [f32 f64]
            |a: V<T>, b: V<T>, mask: V<T>| V::from_fn(|i| if mask[i].has_top_bit() { b[i] } else { a[i] });

        Sized "" "Shuffle ShuffleNative" [u8 u16 u32 u64]
            |a: V<T>, places: V<T>| places.map(|place| a.or_zero(place as usize));
        Sized "Shuffle" "" [u8] |a: V<T>, places: V<T>| V::by_halves(|half, place| {
            let place = places.at(half, place);
            a.at(half, place.into()) & T::mask(!place.has_top_bit())
        });
        Sized "Shuffle Permute" "" [u32]
            |a: V<T>, control: u8| V::by_halves(|half, place| a.at(half, quarter(control, place)));
        Sized "Permute" "" [u64] |a: V<T>, control: u8| V::from_fn(|i| a.at(i / 2, usize::from(control >> i)));
        Sized "Shuffle" "" [u32] |a: V<T>, b: V<T>, control: u8| {
            V::by_halves(|half, place| [a, b][place / 2].at(half, quarter(control, place)))
        };
        Sized "Shuffle" "" [u64]
            |a: V<T>, b: V<T>, control: u8| V::from_fn(|i| [a, b][i % 2].at(i / 2, usize::from(control >> i)));
        Sized "ShuffleLow" "" [u16] |a: V<T>, control: u8| {
            V::by_halves(|half, place| a.at(half, if place < 4 { quarter(control, place) } else { place }))
        };
        Sized "ShuffleHigh" "" [u16] |a: V<T>, control: u8| {
            V::by_halves(|half, place| a.at(half, if place < 4 { place } else { 4 + quarter(control, place - 4) }))
        };
        Sized "PermuteVar" "" [u32]
            |a: V<T>, places: V<T>| V::by_halves(|half, place| a.at(half, places.at(half, place) as usize));
        Sized "PermuteVar" "" [u64]
            |a: V<T>, places: V<T>| V::by_halves(|half, place| a.at(half, places.at(half, place) as usize >> 1));

        Any "ShiftLeftLogical128BitLane" "" [u8] |a: V<T>, count: u8| {
            V::by_halves(|half, place| place.checked_sub(count.into()).map_or(0, |from| a.at(half, from)))
        };
        Any "ShiftRightLogical128BitLane" "" [u8] |a: V<T>, count: u8| {
            V::by_halves(|half, place| match place + usize::from(count) {
                from @ ..16 => a.at(half, from),
                _ => 0,
            })
        };
        Any "AlignRight" "" [u8] |high: V<T>, low: V<T>, count: u8| {
            V::by_halves(|half, place| match place + usize::from(count) {
                from @ ..32 => [low, high][from / 16].at(half, from),
                _ => 0,
            })
        };
    }
    rows! { table, fixed:
        Exact "" "ShuffleNative" [u8 i8] |a: V128<T>, places: V128<T>| {
            places.map(|place| a.at(0, place.bits() as usize) & T::mask(!place.has_top_bit()))
        };
        Sized "MoveScalar" "" [u32 u64] |upper: V128<T>, value: V128<T>| upper.with(0, value[0]);
        Sized "MoveScalar" "" [u64] |a: V128<T>| a.with(1, 0);
        Any "MoveHighToLow" "" [u64] |a: V128<T>, b: V128<T>| a.with(0, b[1]);
        Any "MoveLowToHigh" "" [u64] |a: V128<T>, b: V128<T>| a.with(1, b[0]);
        Any "LoadLow" "" [u64] |a: V128<T>, loaded: T| a.with(0, loaded);
        Any "LoadHigh" "" [u64] |a: V128<T>, loaded: T| a.with(1, loaded);
        Exact "Extract" "" [u8 u16 i32 u32 i64 u64 f32] |a: V128<T>, place: u8| a.at(0, place.into());
        Sized "Insert" "" [u8 u16 u32 u64] |a: V128<T>, lane: T, place: u8| a.with(place.into(), lane);
        Sized "Insert" "" [u32] |a: V128<T>, b: V128<T>, control: u8| {
            let inserted = a.with(quarter(control, 2), b[quarter(control, 3)]);
            V128::from_fn(|i| inserted[i] & T::mask(control >> i & 1 == 0))
        };

        Any "BroadcastVector128ToVector256" "Create" [u64] |a: V128<T>| V256::from_fn(|i| a.at(0, i));
        Any "" "Create" [u64] |low: V128<T>, high: V128<T>| V256::by_halves(|half, place| [low, high][half][place]);
        Any "" "ToVector256 ToVector256Unsafe" [u64] |a: V128<T>| V256::from_fn(|i| a.or_zero(i));
        Any "" "GetLower" [u64] |a: V256<T>| V128::from_fn(|i| a.at(0, i));
        Any "" "GetUpper" [u64] |a: V256<T>| V128::from_fn(|i| a.at(1, i));
        Any "" "WithLower" [u64] |a: V256<T>, b: V128<T>| with_half(a, b, 0);
        Any "" "WithUpper" [u64] |a: V256<T>, b: V128<T>| with_half(a, b, 1);
        Any "InsertVector128" "" [u64] |a: V256<T>, b: V128<T>, half: u8| with_half(a, b, half);
        Any "ExtractVector128" "" [u64] |a: V256<T>, half: u8| V128::from_fn(|i| a.at(usize::from(half & 1), i));
        Any "Permute2x128" "" [u64] |a: V256<T>, b: V256<T>, control: u8| V256::by_halves(|half, place| {
            let control = usize::from(control >> (4 * half));
            [a, b][control >> 1 & 1].at(control & 1, place) & T::mask(control & 8 == 0)
        });
        Sized "Permute4x64" "" [u64] |a: V256<T>, control: u8| V256::from_fn(|i| a[quarter(control, i)]);
        Sized "PermuteVar8x32" "" [u32] |a: V256<T>, places: V256<T>| places.map(|place| a[place as usize % 8]);
    }
}

/// One of the four numbers of two bits that a control byte has.
#[inline(always)]
fn quarter(control: u8, which: usize) -> usize {
    usize::from(control >> (2 * which) & 3)
}

#[inline(always)]
fn with_half(whole: V256<u64>, part: V128<u64>, which: u8) -> V256<u64> {
    V256::by_halves(|half, place| {
        if half == usize::from(which & 1) {
            part[place]
        } else {
            whole.at(half, place)
        }
    })
}
