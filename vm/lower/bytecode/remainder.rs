//! `%` on floats, which is exact.

const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;

/// One division of integers serves wherever the quotient has under 64 bits.
#[inline(never)]
pub fn remainder(dividend: f64, divisor: f64) -> f64 {
    let exponent = |x: f64| x.abs().to_bits() >> FRACTION_BITS;
    let mantissa = |x: f64| x.to_bits() & ((1 << FRACTION_BITS) - 1) | 1 << FRACTION_BITS;
    if dividend.abs() < divisor.abs() {
        return dividend;
    }
    let shift = exponent(dividend).wrapping_sub(exponent(divisor));
    let has_normal_unit = exponent(divisor) > FRACTION_BITS.into();
    if !dividend.is_finite() || !divisor.is_finite() || !has_normal_unit || shift >= 64 {
        return dividend % divisor;
    }
    let rest = (u128::from(mantissa(dividend)) << shift) % u128::from(mantissa(divisor));
    let unit = f64::from_bits((exponent(divisor) - u64::from(FRACTION_BITS)) << FRACTION_BITS);
    (rest as i64 as f64 * unit).copysign(dividend)
}

#[cfg(test)]
mod tests {
    use super::remainder;

    #[test]
    fn it_agrees_with_the_general_method_to_the_bit() {
        let mut random = fastrand::Rng::with_seed(0);
        for _ in 0..200_000 {
            let divisor = f64::from_bits(random.u64(..) << random.u32(..53) >> random.u32(..2));
            let near = divisor.to_bits().wrapping_add(random.u64(..70 << 52));
            let dividend = f64::from_bits(near ^ random.u64(..2) << 63);
            let (quick, general) = (remainder(dividend, divisor), dividend % divisor);
            assert_eq!(
                quick.to_bits(),
                general.to_bits(),
                "{dividend:e} % {divisor:e}"
            );
        }
    }
}
