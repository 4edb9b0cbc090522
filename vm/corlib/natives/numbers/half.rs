//! IEEE binary16, which has one sign bit, five of exponent and ten of fraction.

const SIGN: u16 = 0x8000;
const INFINITY: u16 = 0x7C00;
const QUIET: u16 = 0x200;
const FRACTION: u16 = 0x3FF;
const FRACTION_BITS: i32 = 10;
const BIAS: i32 = 15;
const MIN_EXPONENT: i32 = 1 - BIAS;
/// How many more bits of fraction a double has.
const EXTRA_BITS: u32 = 42;
/// So many decimal digits tell any two halves apart.
pub const DIGITS: i32 = 5;

pub fn to_double(bits: u16) -> f64 {
    let fraction = bits & FRACTION;
    let magnitude = match bits & INFINITY {
        0 => libm::scalbn(fraction.into(), MIN_EXPONENT - FRACTION_BITS),
        INFINITY => f64::from_bits(f64::INFINITY.to_bits() | u64::from(fraction) << EXTRA_BITS),
        exponent_field => {
            let exponent = i32::from(exponent_field >> FRACTION_BITS) - BIAS;
            let significand = 1 << FRACTION_BITS | fraction;
            libm::scalbn(significand.into(), exponent - FRACTION_BITS)
        }
    };
    if bits & SIGN == 0 {
        magnitude
    } else {
        -magnitude
    }
}

/// Rounds to the nearest, with halves going to even.
pub fn from_double(value: f64) -> u16 {
    let sign = if value.is_sign_negative() { SIGN } else { 0 };
    if value.is_nan() {
        let payload = (value.to_bits() >> EXTRA_BITS) as u16 & FRACTION;
        return sign | INFINITY | QUIET | payload;
    }
    let exponent = libm::ilogb(value).clamp(MIN_EXPONENT, BIAS + 1);
    let significand = libm::scalbn(value.abs(), FRACTION_BITS - exponent).round_ties_even();
    // The leading one, and any carry out of the fraction, add to the exponent's field.
    let bits = f64::from((exponent - MIN_EXPONENT) << FRACTION_BITS) + significand;
    sign | bits.min(INFINITY.into()) as u16
}

/// The number with the fewest decimal digits that rounds to the same half as `magnitude`.
pub fn shortest(magnitude: f64) -> f64 {
    let wanted = from_double(magnitude);
    for decimals in 0..DIGITS as usize {
        let rounded = |value: f64| format!("{value:.decimals$e}").parse().unwrap_or(magnitude);
        let nearest = rounded(magnitude);
        // Above a power of two the halves lie further apart, so the next number up can fit when the
        // nearest does not.
        let last_place = libm::exp10(libm::log10(magnitude).floor() - decimals as f64);
        for candidate in [nearest, rounded(nearest + last_place)] {
            if from_double(candidate) == wanted {
                return candidate;
            }
        }
    }
    magnitude
}
