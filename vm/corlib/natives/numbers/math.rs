//! The natives of `Math` and `MathF`.
//!
//! None depends on the host's C library. A `MathF` function goes through double where that agrees
//! with .NET more often.

use super::{elementary, rounded};
use crate::exec::native::{Native, natives};

pub const NATIVES: &[Native] = natives! {
    calculations:
    "System.Math" {
        Sin => rounded::sin,
        Cos => rounded::cos,
        Tan => rounded::tan,
        Asin => rounded::asin,
        Acos => rounded::acos,
        Atan => rounded::atan,
        Atan2 => rounded::atan2,
        Sinh => libm::sinh,
        Cosh => elementary::cosh,
        Tanh => elementary::tanh,
        Asinh => libm::asinh,
        Acosh => libm::acosh,
        Atanh => libm::atanh,
        Exp => rounded::exp,
        Log => rounded::log,
        Log2 => rounded::log2,
        Log10 => elementary::log10,
        Pow => rounded::pow,
        Cbrt => libm::cbrt,
        Round => f64::round_ties_even,
        RoundAwayFromZero => f64::round,
        IEEERemainder => libm::remainder,
        FusedMultiplyAdd => libm::fma,
        ScaleB => libm::scalbn,
        ILogB => elementary::binary_exponent,
        Hypot => libm::hypot,
        RootN => elementary::root,
        SinPi => elementary::sin_pi,
        CosPi => elementary::cos_pi,
        TanPi => elementary::tan_pi,
    }
    "System.MathF" {
        Sin => through_double(libm::sin),
        Cos => through_double(libm::cos),
        Tan => through_double(libm::tan),
        Asin => through_double(libm::asin),
        Acos => through_double(libm::acos),
        Atan => through_double(libm::atan),
        Atan2 => elementary::atan2_single,
        Sinh => libm::sinhf,
        Cosh => libm::coshf,
        Tanh => libm::tanhf,
        Asinh => libm::asinhf,
        Acosh => libm::acoshf,
        Atanh => libm::atanhf,
        Exp => through_double(libm::exp),
        Log => through_double(libm::log),
        Log2 => through_double(libm::log2),
        Log10 => libm::log10f,
        Pow => |x: f32, y: f32| libm::pow(x.into(), y.into()) as f32,
        Cbrt => libm::cbrtf,
        Round => f32::round_ties_even,
        RoundAwayFromZero => f32::round,
        IEEERemainder => libm::remainderf,
        FusedMultiplyAdd => libm::fmaf,
        ScaleB => libm::scalbnf,
        ILogB => |x: f32| elementary::binary_exponent(x.into()),
    }
};

fn through_double(function: fn(f64) -> f64) -> impl Fn(f32) -> f32 {
    move |x| function(x.into()) as f32
}
