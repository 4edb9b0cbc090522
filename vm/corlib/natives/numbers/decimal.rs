//! `System.Decimal`: a sign, a 96-bit integer, and the power of ten that divides it.
//!
//! A result is worked out exactly, then rounded once, halves to even, to as many decimals as fit.
//! The scale is observable, since `1.50` prints its zero, so each operation also picks the scale
//! that .NET does.

use std::cmp::Ordering;

use super::digits::Digits;
use super::number::{Failure, Integer, Outcome};
use super::u256::U256;

const MAX_MAGNITUDE: u128 = (1 << 96) - 1;
const MAX_SCALE: u32 = 28;

/// The values are those of `MidpointRounding`.
#[derive(Clone, Copy, Debug)]
pub enum Rounding {
    ToEven,
    AwayFromZero,
    ToZero,
    Down,
    Up,
}

impl Rounding {
    pub const ALL: [Self; 5] = [
        Self::ToEven,
        Self::AwayFromZero,
        Self::ToZero,
        Self::Down,
        Self::Up,
    ];
}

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
    /// The fields are the flags, the top 32 bits of the integer, and its low 64. A forged scale is
    /// capped.
    pub fn from_bits(bits: u128) -> Self {
        let flags = bits as u32;
        let magnitude = u128::from((bits >> 32) as u32) << 64 | bits >> 64;
        Self {
            negative: flags >> 31 != 0,
            magnitude,
            scale: (flags >> 16 & 0xFF).min(MAX_SCALE),
        }
    }

    pub fn to_bits(self) -> u128 {
        self.magnitude << 64
            | (self.magnitude >> 64) << 32
            | u128::from(u32::from(self.negative) << 31 | self.scale << 16)
    }

    /// The value of greatest magnitude with the given sign.
    pub fn limit(negative: bool) -> Self {
        Self {
            negative,
            magnitude: MAX_MAGNITUDE,
            scale: 0,
        }
    }

    pub fn from_integer(
        Integer {
            negative,
            magnitude,
        }: Integer,
    ) -> Outcome<Self> {
        Self::fit(negative, U256::product(magnitude, 1), 0, false)
    }

    pub fn from_digits(digits: &Digits) -> Outcome<Self> {
        // One digit more than can fit is enough to round by, with a note of whether any others
        // follow.
        let scale = (digits.count() - digits.point)
            .min(30 - digits.point)
            .clamp(0, MAX_SCALE as i32 + 1);
        let count = digits.point + scale;
        let exact = U256::product(digits.leading(count).ok_or(Failure::Overflow)?, 1);
        Self::fit(
            digits.negative,
            exact,
            scale as u32,
            digits.has_more_than(count),
        )
    }

    /// Keeps so many significant digits. Like .NET it scales in floating point, which can move the
    /// last of them.
    pub fn from_float(value: f64, significant: i32) -> Outcome<Self> {
        let size = value.abs();
        if size.is_nan() || size >= MAX_MAGNITUDE as f64 {
            return Err(Failure::Overflow);
        }
        let digits_at_most =
            (f64::from(libm::frexp(size).1) * std::f64::consts::LOG10_2).floor() as i32 + 1;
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
        let result = Self::fit(value < 0.0 && kept != 0, exact, scale.max(0) as u32, false)?;
        Ok(result.trimmed(if kept == 0 { 0 } else { least_scale }))
    }

    /// Rounds to what the type holds. `inexact` says that something was already dropped below the
    /// last digit.
    fn fit(negative: bool, mut exact: U256, mut scale: u32, mut inexact: bool) -> Outcome<Self> {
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

    /// The two magnitudes at the greater of their scales.
    fn aligned(self, other: Self) -> (U256, U256, u32) {
        let scale = self.scale.max(other.scale);
        let widen = |value: Self| U256::product(value.magnitude, power_of_ten(scale - value.scale));
        (widen(self), widen(other), scale)
    }

    pub fn compare(self, other: Self) -> Ordering {
        let sign =
            |value: Self| i8::from(value.magnitude != 0) * if value.negative { -1 } else { 1 };
        let (left, right, _) = self.aligned(other);
        sign(self).cmp(&sign(other)).then(if self.negative {
            right.cmp(&left)
        } else {
            left.cmp(&right)
        })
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
        // Even a zero has a sign. If they cancel it is that of the one with fewer decimals; of two
        // zeros, more.
        let tie = if self.magnitude == 0 {
            other.scale.cmp(&self.scale)
        } else {
            self.scale.cmp(&other.scale)
        };
        let other_wins = right.cmp(&left).then(tie) == Ordering::Greater;
        Self::fit(
            if other_wins {
                other.negative
            } else {
                self.negative
            },
            exact,
            scale,
            false,
        )
    }

    pub fn product(self, other: Self) -> Outcome<Self> {
        let exact = U256::product(self.magnitude, other.magnitude);
        let scale = self.scale + other.scale;
        // .NET gives a plain zero where it sees early that nothing is left, which depends on the
        // operands' sizes.
        let small = (self.magnitude | other.magnitude) >> 32 == 0;
        if if small {
            scale > MAX_SCALE + 19
        } else {
            self.magnitude == 0 || other.magnitude == 0
        } {
            return Ok(Self::from_bits(0));
        }
        Self::fit(self.negative != other.negative, exact, scale, false)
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
        let result = Self::fit(
            self.negative != divisor.negative,
            U256::product(magnitude, 1),
            scale,
            rest != 0,
        )?;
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
        let magnitude = (self.scale..scale).fold(self.magnitude % modulus.low, |rest, _| {
            rest * 10 % modulus.low
        });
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
            Rounding::Down => dropped != 0 && self.negative,
            Rounding::Up => dropped != 0 && !self.negative,
        };
        Self {
            negative: self.negative,
            magnitude: kept + u128::from(away),
            scale: self.scale.min(decimals),
        }
    }
}
