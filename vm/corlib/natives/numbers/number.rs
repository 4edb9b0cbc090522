//! The built-in numbers as they cross from C#: a kind, and up to 128 bits.

use super::decimal::Decimal;
use super::half;
use crate::exec::Trap;
use crate::exec::native::{Argument, NativeCall, NativeType, Returned, SharedEnum, shared_enum};
use crate::memory::Address;

shared_enum! {
    /// Why an operation gave no result. The library's enum also has zero, for success.
    pub enum Failure as "System.NumberStatus" {
        Malformed = -1,
        Overflow = -2,
        DivideByZero = -3,
        BadStyle = -4,
        TooLong = -5,
    }
}

pub type Outcome<T> = Result<T, Failure>;

/// A native's result that says whether it failed, and why.
pub struct Status(pub Option<Failure>);

impl Returned for Status {
    const TYPE: NativeType = <Failure as Returned>::TYPE;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        self.0.map_or(0, Failure::code).give(call)
    }
}

/// A native's `int` result, which is negative for a failure.
pub struct LengthOrFailure(pub Outcome<usize>);

impl Returned for LengthOrFailure {
    const TYPE: NativeType = NativeType::Int32;

    fn give(self, call: &mut NativeCall) -> Result<(), Trap> {
        match self.0 {
            Ok(length) => (length as i32).give(call),
            Err(failure) => failure.give(call),
        }
    }
}

shared_enum! {
    /// How C# names a [`Kind`]. Up to `Decimal`, the values are those of `TypeCode`.
    enum NumberKind as "System.NumberKind" {
        Char = 4,
        SByte,
        Byte,
        Int16,
        UInt16,
        Int32,
        UInt32,
        Int64,
        UInt64,
        Single,
        Double,
        Decimal,
        Int128,
        UInt128,
        TimeSpan,
        Half,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Integer(IntegerType),
    Half,
    Single,
    Double,
    Decimal,
    TimeSpan,
}

impl Argument for Kind {
    const TYPE: NativeType = <NumberKind as Argument>::TYPE;

    fn read(call: &NativeCall, slot: Address) -> Result<Self, Trap> {
        Ok(match NumberKind::read(call, slot)? {
            NumberKind::SByte => Self::signed(8),
            NumberKind::Byte => Self::unsigned(8),
            NumberKind::Int16 => Self::signed(16),
            NumberKind::UInt16 | NumberKind::Char => Self::unsigned(16),
            NumberKind::Int32 => Self::signed(32),
            NumberKind::UInt32 => Self::unsigned(32),
            NumberKind::Int64 => Self::signed(64),
            NumberKind::UInt64 => Self::unsigned(64),
            NumberKind::Int128 => Self::signed(128),
            NumberKind::UInt128 => Self::unsigned(128),
            NumberKind::Half => Self::Half,
            NumberKind::Single => Self::Single,
            NumberKind::Double => Self::Double,
            NumberKind::Decimal => Self::Decimal,
            NumberKind::TimeSpan => Self::TimeSpan,
        })
    }
}

impl Kind {
    pub const fn signed(width: u32) -> Self {
        Self::Integer(IntegerType {
            width,
            signed: true,
        })
    }

    pub const fn unsigned(width: u32) -> Self {
        Self::Integer(IntegerType {
            width,
            signed: false,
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

/// The significant digits that .NET takes of a `float`, for a `decimal` or a custom format.
pub const SINGLE_DIGITS: i32 = 7;
/// The significant digits that .NET takes of a `double`, for a `decimal` or a custom format.
pub const DOUBLE_DIGITS: i32 = 15;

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
    pub fn negated(self) -> Self {
        Self {
            negative: !self.negative,
            ..self
        }
    }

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
    /// In bits.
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
        let magnitude = if negative { bits.wrapping_neg() } else { bits };
        Integer {
            negative,
            magnitude: magnitude & self.mask(),
        }
    }

    pub fn encode(self, value: Integer) -> Outcome<u128> {
        if value.magnitude > self.limit(value.negative) {
            return Err(Failure::Overflow);
        }
        Ok(value.twos_complement() & self.mask())
    }
}
