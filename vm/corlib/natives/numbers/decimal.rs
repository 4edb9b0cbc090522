//! `System.Decimal`: a sign, a 96-bit integer, and the power of ten that divides it.
//!
//! A result is worked out exactly, then rounded once, halves to even, to as many decimals as fit.
//! The scale is observable, since `1.50` prints its zero, so each operation also picks the scale
//! that .NET does.

use std::cmp::Ordering;
use std::f64::consts::LOG10_2;

use bytemuck::{Pod, Zeroable};

use super::digits::Digits;
use super::number::{Failure, Integer, Outcome};
use super::u256::U256;
use crate::exec::native::shared_enum;

const MAX_MAGNITUDE: u128 = (1 << 96) - 1;
const MAX_SCALE: u32 = 28;
/// The digits of the greatest magnitude.
pub const MAX_DIGITS: i32 = 29;

shared_enum! {
    pub enum Rounding as "System.MidpointRounding" {
        ToEven,
        AwayFromZero,
        ToZero,
        ToNegativeInfinity,
        ToPositiveInfinity,
    }
}

/// Laid out as the library's struct.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct DecimalFields {
    /// The sign and the scale.
    pub flags: u32,
    pub high: u32,
    pub low: u64,
}

const SIGN_SHIFT: u32 = 31;
const SCALE_SHIFT: u32 = 16;

#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    negative: bool,
    magnitude: u128,
    scale: u32,
}

fn power_of_ten(exponent: u32) -> u128 {
    10u128.pow(exponent)
}

/// Whether to round up to even, given how what was dropped compares with a half.
fn rounds_up(kept: u128, dropped: Ordering) -> bool {
    dropped == Ordering::Greater || (dropped == Ordering::Equal && kept % 2 == 1)
}

impl Decimal {
    const ZERO: Self = Self {
        negative: false,
        magnitude: 0,
        scale: 0,
    };

    /// A forged scale is capped.
    pub fn from_bits(bits: u128) -> Self {
        let DecimalFields { flags, high, low } = bytemuck::cast(bits);
        Self {
            negative: flags >> SIGN_SHIFT != 0,
            magnitude: u128::from(high) << 64 | u128::from(low),
            scale: (flags >> SCALE_SHIFT & 0xFF).min(MAX_SCALE),
        }
    }

    pub fn to_bits(self) -> u128 {
        bytemuck::cast(DecimalFields {
            flags: u32::from(self.negative) << SIGN_SHIFT | self.scale << SCALE_SHIFT,
            high: (self.magnitude >> 64) as u32,
            low: self.magnitude as u64,
        })
    }

    /// The value of greatest magnitude with the given sign.
    pub fn limit(negative: bool) -> Self {
        Self {
            negative,
            magnitude: MAX_MAGNITUDE,
            scale: 0,
        }
    }

    pub fn from_integer(value: Integer) -> Outcome<Self> {
        Self::fit(value.negative, value.magnitude.into(), 0)
    }

    pub fn from_digits(digits: &Digits) -> Outcome<Self> {
        // One digit more than can fit is enough to round by, with a note of whether any others
        // follow.
        let scale =
            (digits.count().min(MAX_DIGITS + 1) - digits.point).clamp(0, MAX_SCALE as i32 + 1);
        let count = digits.point + scale;
        let kept = digits.leading(count).ok_or(Failure::Overflow)?;
        let is_inexact = digits.has_more_than(count);
        Self::fit_truncated(digits.negative, kept.into(), scale as u32, is_inexact)
    }

    /// Keeps `significant` digits. Like .NET it scales in floating point, which can move the last
    /// of them.
    pub fn from_float(value: f64, significant: i32) -> Outcome<Self> {
        let size = value.abs();
        if size.is_nan() || size >= MAX_MAGNITUDE as f64 {
            return Err(Failure::Overflow);
        }
        let digits_at_most = (f64::from(libm::frexp(size).1) * LOG10_2).floor() as i32 + 1;
        let mut scale = (significant - digits_at_most).min(MAX_SCALE as i32);
        let factor = power_of_ten(scale.unsigned_abs()) as f64;
        let mut scaled = if scale < 0 {
            size / factor
        } else {
            size * factor
        };
        if scaled < power_of_ten(significant as u32 - 1) as f64 && scale < MAX_SCALE as i32 {
            scaled *= 10.0;
            scale += 1;
        }
        let kept = scaled.round_ties_even() as u128;
        let exact = U256::product(kept, power_of_ten(scale.min(0).unsigned_abs()));
        let least_scale = (scale - (significant - 1)).max(0) as u32;
        let result = Self::fit(value < 0.0 && kept != 0, exact, scale.max(0) as u32)?;
        Ok(result.trimmed(if kept == 0 { 0 } else { least_scale }))
    }

    /// Rounds an exact result to what the type holds.
    fn fit(negative: bool, exact: U256, scale: u32) -> Outcome<Self> {
        Self::fit_truncated(negative, exact, scale, false)
    }

    /// Rounds a result to what the type holds. It is inexact if something was already dropped below
    /// its last digit.
    fn fit_truncated(
        negative: bool,
        mut exact: U256,
        mut scale: u32,
        mut inexact: bool,
    ) -> Outcome<Self> {
        let mut dropped = 0;
        loop {
            if exact.high == 0 && scale <= MAX_SCALE {
                let against_half = dropped.cmp(&5).then(inexact.cmp(&false));
                let magnitude = exact
                    .low
                    .saturating_add(rounds_up(exact.low, against_half).into());
                if magnitude <= MAX_MAGNITUDE {
                    return Ok(Self {
                        negative,
                        magnitude,
                        scale,
                    });
                }
            }
            scale = scale.checked_sub(1).ok_or(Failure::Overflow)?;
            inexact |= dropped != 0;
            dropped = exact.pop_digit();
        }
    }

    pub fn scale(self) -> u32 {
        self.scale
    }

    pub fn digits(self) -> Digits {
        Digits::printed(
            self.negative && self.magnitude != 0,
            format_args!("{}e-{}", self.magnitude, self.scale),
        )
    }

    pub fn whole_part(self) -> Integer {
        Integer {
            negative: self.negative,
            magnitude: self.magnitude / power_of_ten(self.scale),
        }
    }

    /// Rounds at each step, as .NET does.
    pub fn to_float(self) -> f64 {
        let low = self.magnitude as u64;
        let size = (low as f64 + (self.magnitude - u128::from(low)) as f64)
            / power_of_ten(self.scale) as f64;
        if self.negative { -size } else { size }
    }

    /// Without the zeros that end the fraction, down to the given scale.
    pub fn trimmed(mut self, least_scale: u32) -> Self {
        while self.scale > least_scale && self.magnitude.is_multiple_of(10) {
            self.magnitude /= 10;
            self.scale -= 1;
        }
        self
    }

    /// The two magnitudes at the greater of their scales, and that scale.
    fn aligned(self, other: Self) -> (U256, U256, u32) {
        let scale = self.scale.max(other.scale);
        let widen = |value: Self| U256::product(value.magnitude, power_of_ten(scale - value.scale));
        (widen(self), widen(other), scale)
    }

    fn signum(self) -> i8 {
        match (self.magnitude, self.negative) {
            (0, _) => 0,
            (_, true) => -1,
            (_, false) => 1,
        }
    }

    pub fn compare(self, other: Self) -> Ordering {
        let (left, right, _) = self.aligned(other);
        let by_magnitude = if self.negative {
            right.cmp(&left)
        } else {
            left.cmp(&right)
        };
        self.signum().cmp(&other.signum()).then(by_magnitude)
    }

    pub fn negated(self) -> Self {
        Self {
            negative: !self.negative,
            ..self
        }
    }

    pub fn sum(self, other: Self) -> Outcome<Self> {
        let (left, right, scale) = self.aligned(other);
        let exact = if self.negative == other.negative {
            left.wrapping_add(right)
        } else {
            left.abs_diff(right)
        };
        // Even a zero has a sign. Operands that cancel give it the sign of the one with fewer
        // decimals, and two zeros that of the one with more.
        let tie = if self.magnitude == 0 {
            other.scale.cmp(&self.scale)
        } else {
            self.scale.cmp(&other.scale)
        };
        let other_wins = right.cmp(&left).then(tie) == Ordering::Greater;
        let negative = if other_wins {
            other.negative
        } else {
            self.negative
        };
        Self::fit(negative, exact, scale)
    }

    pub fn product(self, other: Self) -> Outcome<Self> {
        let scale = self.scale + other.scale;
        // .NET gives a plain zero where it sees early that nothing is left, which depends on the
        // operands' sizes. The product of two 32-bit numbers has at most 19 digits after its first.
        let are_small = (self.magnitude | other.magnitude) >> 32 == 0;
        let vanishes = if are_small {
            scale > MAX_SCALE + 19
        } else {
            self.magnitude == 0 || other.magnitude == 0
        };
        if vanishes {
            return Ok(Self::ZERO);
        }
        let exact = U256::product(self.magnitude, other.magnitude);
        Self::fit(self.negative != other.negative, exact, scale)
    }

    pub fn quotient(self, divisor: Self) -> Outcome<Self> {
        let mut magnitude = self
            .magnitude
            .checked_div(divisor.magnitude)
            .ok_or(Failure::DivideByZero)?;
        let mut rest = self.magnitude % divisor.magnitude;
        let mut scale = self.scale as i32 - divisor.scale as i32;
        let divides_at_once = rest == 0;
        // Long division, to one digit more than can fit.
        while (rest != 0 || scale < 0) && magnitude <= MAX_MAGNITUDE && scale <= MAX_SCALE as i32 {
            magnitude = magnitude * 10 + rest * 10 / divisor.magnitude;
            rest = rest * 10 % divisor.magnitude;
            scale += 1;
        }
        let scale = u32::try_from(scale).map_err(|_| Failure::Overflow)?;
        let negative = self.negative != divisor.negative;
        let result = Self::fit_truncated(negative, magnitude.into(), scale, rest != 0)?;
        Ok(if divides_at_once {
            result
        } else {
            result.trimmed(0)
        })
    }

    pub fn remainder(self, divisor: Self) -> Outcome<Self> {
        if divisor.magnitude == 0 {
            return Err(Failure::DivideByZero);
        }
        let (dividend, modulus, scale) = self.aligned(divisor);
        if dividend < modulus {
            return Ok(self);
        }
        // The modulus is the divisor's own magnitude, or is no more than this one, so it has 96
        // bits at most.
        let mut magnitude = self.magnitude % modulus.low;
        for _ in self.scale..scale {
            magnitude = magnitude * 10 % modulus.low;
        }
        Ok(Self {
            negative: self.negative,
            magnitude,
            scale,
        })
    }

    pub fn rounded(self, decimals: u32, rounding: Rounding) -> Self {
        let unit = power_of_ten(self.scale.saturating_sub(decimals));
        let kept = self.magnitude / unit;
        let dropped = self.magnitude % unit;
        let away = match rounding {
            Rounding::ToEven => rounds_up(kept, (dropped * 2).cmp(&unit)),
            Rounding::AwayFromZero => dropped * 2 >= unit,
            Rounding::ToZero => false,
            Rounding::ToNegativeInfinity => dropped != 0 && self.negative,
            Rounding::ToPositiveInfinity => dropped != 0 && !self.negative,
        };
        Self {
            negative: self.negative,
            magnitude: kept + u128::from(away),
            scale: self.scale.min(decimals),
        }
    }
}
