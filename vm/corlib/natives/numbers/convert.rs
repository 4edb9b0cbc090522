//! Converts any built-in number to any other, as `CreateChecked`, `CreateSaturating` and
//! `CreateTruncating` do.

use super::decimal::Decimal;
use super::half;
use super::number::{Failure, Integer, IntegerType, Kind, Number, Outcome};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnOverflow {
    Fail,
    Saturate,
    /// Keeps the low bits of an integer that becomes another integer, and otherwise saturates.
    Truncate,
}

impl OnOverflow {
    pub fn from_code(code: i32) -> Self {
        match code {
            0 => Self::Fail,
            1 => Self::Saturate,
            _ => Self::Truncate,
        }
    }
}

/// The bits of the converted number.
pub fn convert(number: Number, to: Kind, on_overflow: OnOverflow) -> Outcome<u128> {
    let approximation = to_double(number);
    let exact = match (number, to) {
        (Number::Integer(value, _), Kind::Integer(ty)) if on_overflow == OnOverflow::Truncate => {
            Ok(value.twos_complement() & ty.mask())
        }
        (_, Kind::Integer(ty)) => to_integer(number, ty),
        (Number::Integer(value, ty), Kind::Single) if ty.width <= 64 => Ok((value.magnitude
            as f32)
            .copysign(approximation as f32)
            .to_bits()
            .into()),
        (_, Kind::Half) => Ok(half::from_double(approximation).into()),
        (_, Kind::Single) => Ok((approximation as f32).to_bits().into()),
        (_, Kind::Double) => Ok(approximation.to_bits().into()),
        (_, Kind::Decimal) => to_decimal(number).map(Decimal::to_bits),
        (_, Kind::TimeSpan) => Err(Failure::Malformed),
    };
    if exact.is_ok() || on_overflow == OnOverflow::Fail {
        return exact;
    }
    let negative = approximation < 0.0;
    match to {
        _ if approximation.is_nan() => Ok(0),
        Kind::Integer(ty) => ty.encode(Integer {
            negative,
            magnitude: ty.limit(negative),
        }),
        _ => Ok(Decimal::limit(negative).to_bits()),
    }
}

fn to_double(number: Number) -> f64 {
    match number {
        Number::Integer(
            Integer {
                negative: true,
                magnitude,
            },
            _,
        ) => -(magnitude as f64),
        Number::Integer(value, _) => value.magnitude as f64,
        Number::Single(value) => value.into(),
        Number::Half(value) | Number::Double(value) => value,
        Number::Decimal(value) => value.to_float(),
        Number::TimeSpan(ticks) => ticks as f64,
    }
}

fn to_integer(number: Number, ty: IntegerType) -> Outcome<u128> {
    ty.encode(match (number, to_double(number)) {
        (Number::Integer(value, _), _) => value,
        (Number::Decimal(value), _) => value.whole_part(),
        // Only `UInt128` refuses a negative fraction.
        (_, value) if value < 0.0 && ty.width == 128 && !ty.signed => {
            return Err(Failure::Overflow);
        }
        (_, value) if value.abs() < u128::MAX as f64 => Integer {
            negative: value < 0.0,
            magnitude: value.abs() as u128,
        },
        _ => return Err(Failure::Overflow),
    })
}

fn to_decimal(number: Number) -> Outcome<Decimal> {
    match number {
        Number::Integer(value, _) => Decimal::from_integer(value),
        Number::Decimal(value) => Ok(value),
        Number::Half(_) | Number::Single(_) => Decimal::from_float(to_double(number), 7),
        _ => Decimal::from_float(to_double(number), 15),
    }
}
