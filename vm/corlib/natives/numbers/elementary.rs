//! The functions of `Math` that `libm` lacks, or defines differently.

use std::f64::consts::{LOG10_E, PI};

use super::rounded;

pub fn binary_exponent(x: f64) -> i32 {
    if x.is_nan() { i32::MAX } else { libm::ilogb(x) }
}

pub fn root(x: f64, n: i32) -> f64 {
    let odd = n % 2 != 0;
    match n {
        _ if n == 0 || (x < 0.0 && !odd) => f64::NAN,
        2 => x.abs().sqrt(),
        3 => libm::cbrt(x),
        _ => rounded::pow(x.abs(), 1.0 / f64::from(n)).copysign(if odd { x } else { 1.0 }),
    }
}

/// The sine of `x` half turns, exact where that is a whole number of quarter turns.
pub fn sin_pi(x: f64) -> f64 {
    let turn = libm::remainder(x, 2.0);
    let folded = turn.abs().min(1.0 - turn.abs());
    let size = if folded <= 0.25 {
        rounded::sin(folded * PI)
    } else {
        rounded::cos((0.5 - folded) * PI)
    };
    size.copysign(if size == 0.0 { x } else { turn })
}

pub fn cos_pi(x: f64) -> f64 {
    let turn = libm::remainder(x, 2.0).abs();
    let folded = turn.min(1.0 - turn);
    let size = if folded <= 0.25 {
        rounded::cos(folded * PI)
    } else {
        rounded::sin((0.5 - folded) * PI)
    };
    if turn > 0.5 { -size } else { size }
}

pub fn tan_pi(x: f64) -> f64 {
    sin_pi(x) / cos_pi(x)
}

/// Splits off the binary exponent, as the C library under .NET does. That is not always the nearest
/// double.
pub fn log10(x: f64) -> f64 {
    /// The start of log10(2), short enough for its product with an exponent to be exact.
    const LOG10_2_HIGH: f64 = 0.30102999566361177;
    const LOG10_2_LOW: f64 = 3.694239077158931e-13;
    if !x.is_normal() || x < 0.0 {
        return libm::log10(x);
    }
    let exponent = libm::ilogb(x) + i32::from(x < 1.0);
    let fraction = LOG10_E * rounded::log(libm::scalbn(x, -exponent));
    f64::from(exponent) * LOG10_2_LOW + fraction + f64::from(exponent) * LOG10_2_HIGH
}

pub fn cosh(x: f64) -> f64 {
    if !(0.35..700.0).contains(&x.abs()) {
        return libm::cosh(x);
    }
    let growing = rounded::exp(x.abs());
    0.5 * growing + 0.5 / growing
}

pub fn tanh(x: f64) -> f64 {
    let size = if x.abs() >= 1.0 {
        1.0 - 2.0 / (libm::expm1(2.0 * x.abs()) + 2.0)
    } else {
        let shrinking = libm::expm1(-2.0 * x.abs());
        shrinking / (shrinking + 2.0)
    };
    size.copysign(x)
}

/// For `x == 1`, libm takes a short cut on which a right angle is rounded down.
pub fn atan2_single(y: f32, x: f32) -> f32 {
    if x == 1.0 {
        libm::atan(y.into()) as f32
    } else {
        libm::atan2f(y, x)
    }
}
