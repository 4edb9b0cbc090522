//! Converts any built-in number to any other, as `CreateChecked`, `CreateSaturating` and
//! `CreateTruncating` do.

use super::decimal::Decimal;
use super::half;
use super::number::{
    DOUBLE_DIGITS, Failure, Integer, IntegerType, Kind, Number, Outcome, SINGLE_DIGITS,
};
use crate::exec::native::shared_enum;

shared_enum! {
    pub enum OnOverflow as "System.OnOverflow" {
        Throw,
        Saturate,
        /// Keeps the low bits of an integer that becomes another integer, and otherwise saturates.
        Truncate,
    }
}

/// The bits of the converted number.
pub fn convert(number: Number, to: Kind, on_overflow: OnOverflow) -> Outcome<u128> {
    if let (Number::Integer(value, _), Kind::Integer(ty), OnOverflow::Truncate) =
        (number, to, on_overflow)
    {
        return Ok(value.twos_complement() & ty.mask());
    }
    match convert_checked(number, to) {
        Err(_) if on_overflow != OnOverflow::Throw => saturate(to_double(number), to),
        outcome => outcome,
    }
}

fn convert_checked(number: Number, to: Kind) -> Outcome<u128> {
    match to {
        Kind::Integer(ty) => to_integer(number, ty),
        Kind::Half => Ok(half::from_double(to_double(number)).into()),
        Kind::Single => Ok(to_single(number).to_bits().into()),
        Kind::Double => Ok(to_double(number).to_bits().into()),
        Kind::Decimal => to_decimal(number).map(Decimal::to_bits),
        Kind::TimeSpan => Err(Failure::Malformed),
    }
}

/// The end of the kind's range that a value beyond it is nearest to.
fn saturate(value: f64, to: Kind) -> Outcome<u128> {
    if value.is_nan() {
        return Ok(0);
    }
    let negative = value < 0.0;
    match to {
        Kind::Integer(ty) => ty.encode(Integer {
            negative,
            magnitude: ty.limit(negative),
        }),
        _ => Ok(Decimal::limit(negative).to_bits()),
    }
}

fn to_single(number: Number) -> f32 {
    let through_double = to_double(number) as f32;
    match number {
        // .NET rounds these once, and the 128-bit integers twice.
        Number::Integer(value, ty) if ty.width <= 64 => {
            (value.magnitude as f32).copysign(through_double)
        }
        _ => through_double,
    }
}

fn to_double(number: Number) -> f64 {
    match number {
        Number::Integer(value, _) if value.negative => -(value.magnitude as f64),
        Number::Integer(value, _) => value.magnitude as f64,
        Number::Single(value) => value.into(),
        Number::Half(value) | Number::Double(value) => value,
        Number::Decimal(value) => value.to_float(),
        Number::TimeSpan(ticks) => ticks as f64,
    }
}

fn to_integer(number: Number, ty: IntegerType) -> Outcome<u128> {
    match number {
        Number::Integer(value, _) => ty.encode(value),
        Number::Decimal(value) => ty.encode(value.whole_part()),
        _ => float_to_integer(to_double(number), ty),
    }
}

fn float_to_integer(value: f64, ty: IntegerType) -> Outcome<u128> {
    let negative = value < 0.0;
    // The other unsigned types take a negative fraction as zero.
    let is_uint128 = ty.width == 128 && !ty.signed;
    if value.is_nan() || value.abs() >= u128::MAX as f64 || (negative && is_uint128) {
        return Err(Failure::Overflow);
    }
    ty.encode(Integer {
        negative,
        magnitude: value.abs() as u128,
    })
}

fn to_decimal(number: Number) -> Outcome<Decimal> {
    match number {
        Number::Integer(value, _) => Decimal::from_integer(value),
        Number::Decimal(value) => Ok(value),
        Number::Half(_) | Number::Single(_) => {
            Decimal::from_float(to_double(number), SINGLE_DIGITS)
        }
        _ => Decimal::from_float(to_double(number), DOUBLE_DIGITS),
    }
}
