//! IEEE binary16, which has one sign bit, five of exponent and ten of fraction.

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7C00;
const QUIET: u16 = 0x200;
const FRACTION: u16 = 0x3FF;
const MIN_EXPONENT: i32 = -14;
/// How many more bits of fraction a double has.
const EXTRA_BITS: u32 = 42;

pub fn to_double(bits: u16) -> f64 {
    let fraction = bits & FRACTION;
    let size = match i32::from((bits & INFINITY) >> 10) {
        0 => libm::scalbn(fraction.into(), MIN_EXPONENT - 10),
        31 => f64::from_bits(f64::INFINITY.to_bits() | u64::from(fraction) << EXTRA_BITS),
        biased => libm::scalbn((fraction | 1 << 10).into(), biased + MIN_EXPONENT - 11),
    };
    if bits & SIGN == 0 { size } else { -size }
}

/// Rounds to the nearest, with halves going to even.
pub fn from_double(value: f64) -> u16 {
    let sign = if value.is_sign_negative() { SIGN } else { 0 };
    if value.is_nan() {
        return sign | INFINITY | QUIET | (value.to_bits() >> EXTRA_BITS) as u16 & FRACTION;
    }
    let exponent = libm::ilogb(value).clamp(MIN_EXPONENT, 16);
    // The leading one, and any carry out of the fraction, add to the exponent's field.
    let significand = libm::scalbn(value.abs(), 10 - exponent).round_ties_even();
    sign | (f64::from((exponent - MIN_EXPONENT) << 10) + significand).min(INFINITY.into()) as u16
}

/// The number with the fewest decimal digits that rounds to the same half as `size`.
pub fn shortest(size: f64) -> f64 {
    let candidates = (0..5).flat_map(|decimals| {
        let nearest: f64 = format!("{size:.decimals$e}").parse().unwrap_or(size);
        // Above a power of two the halves lie further apart, so the next number up can fit when the
        // nearest does not.
        let above = nearest + libm::exp10(libm::log10(size).floor() - decimals as f64);
        [
            nearest,
            format!("{above:.decimals$e}").parse().unwrap_or(size),
        ]
    });
    candidates
        .into_iter()
        .find(|&candidate| from_double(candidate) == from_double(size))
        .unwrap_or(size)
}
