//! The built-in numbers as they cross from C#: a kind, and up to 128 bits.

use super::decimal::Decimal;
use super::half;

/// Why an operation gave no result. The values are those of `NumberStatus` in C#.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Malformed = -1,
    Overflow = -2,
    DivideByZero = -3,
    BadStyle = -4,
    TooLong = -5,
}

pub type Outcome<T> = Result<T, Failure>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer(IntegerType),
    Half,
    Single,
    Double,
    Decimal,
    TimeSpan,
}

impl Kind {
    /// Takes a `NumberKind`.
    pub fn from_code(code: i32) -> Outcome<Self> {
        let integer = |width, signed| Self::Integer(IntegerType { width, signed });
        Ok(match code {
            4 => integer(16, false),
            5..=12 => integer(8 << ((code - 5) / 2), code % 2 == 1),
            13 => Self::Single,
            14 => Self::Double,
            15 => Self::Decimal,
            16 | 17 => integer(128, code == 16),
            18 => Self::TimeSpan,
            19 => Self::Half,
            _ => return Err(Failure::Malformed),
        })
    }

    /// Bits past the kind's size are ignored.
    pub fn decode(self, bits: u128) -> Number {
        match self {
            Self::Integer(ty) => Number::Integer(ty.decode(bits), ty),
            Self::Half => Number::Half(half::to_double(bits as u16)),
            Self::Single => Number::Single(f32::from_bits(bits as u32)),
            Self::Double => Number::Double(f64::from_bits(bits as u64)),
            Self::Decimal => Number::Decimal(Decimal::from_bits(bits)),
            Self::TimeSpan => Number::TimeSpan(bits as i64),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Number {
    Integer(Integer, IntegerType),
    Half(f64),
    Single(f32),
    Double(f64),
    Decimal(Decimal),
    TimeSpan(i64),
}

/// A value of any integer type, signed or not.
#[derive(Clone, Copy, Debug)]
pub struct Integer {
    pub negative: bool,
    pub magnitude: u128,
}

impl Integer {
    pub fn twos_complement(self) -> u128 {
        if self.negative {
            self.magnitude.wrapping_neg()
        } else {
            self.magnitude
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IntegerType {
    pub width: u32,
    pub signed: bool,
}

impl IntegerType {
    pub fn mask(self) -> u128 {
        u128::MAX >> (128 - self.width)
    }

    /// The greatest magnitude that a value of the given sign can have.
    pub fn limit(self, negative: bool) -> u128 {
        match (self.signed, negative) {
            (true, _) => self.mask() / 2 + u128::from(negative),
            (false, true) => 0,
            (false, false) => self.mask(),
        }
    }

    pub fn decode(self, bits: u128) -> Integer {
        let negative = bits & self.mask() > self.limit(false);
        Integer {
            negative,
            magnitude: if negative { bits.wrapping_neg() } else { bits } & self.mask(),
        }
    }

    pub fn encode(self, value: Integer) -> Outcome<u128> {
        if value.magnitude > self.limit(value.negative) {
            return Err(Failure::Overflow);
        }
        Ok(value.twos_complement() & self.mask())
    }
}
