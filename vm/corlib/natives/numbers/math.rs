//! The natives of `Math` and `MathF`.
//!
//! None depends on the host's C library. A `MathF` function goes through double where that agrees
//! with .NET more often.

use super::{elementary, rounded};
use crate::exec::Natives;

macro_rules! for_both_widths {
    ($($name:literal $double:expr, $single:expr;)*) => {
        &[$(
            (concat!("System.Math::", $name), |call| call.ret($double(call.f64(0)))),
            (concat!("System.MathF::", $name), |call| call.ret($single(call.f32(0).into()) as f32)),
        )*]
    };
}

pub const FUNCTIONS_OF_ONE: Natives = for_both_widths! {
    "Sin" rounded::sin, libm::sin;
    "Cos" rounded::cos, libm::cos;
    "Tan" rounded::tan, libm::tan;
    "Asin" rounded::asin, libm::asin;
    "Acos" rounded::acos, libm::acos;
    "Atan" rounded::atan, libm::atan;
    "Sinh" libm::sinh, libm::sinhf;
    "Cosh" elementary::cosh, libm::coshf;
    "Tanh" elementary::tanh, libm::tanhf;
    "Asinh" libm::asinh, libm::asinhf;
    "Acosh" libm::acosh, libm::acoshf;
    "Atanh" libm::atanh, libm::atanhf;
    "Exp" rounded::exp, libm::exp;
    "Log" rounded::log, libm::log;
    "Log2" rounded::log2, libm::log2;
    "Log10" elementary::log10, libm::log10f;
    "Cbrt" libm::cbrt, libm::cbrtf;
    "Round" f64::round_ties_even, f32::round_ties_even;
    "RoundAwayFromZero" f64::round, f32::round;
};

pub const OTHER_FUNCTIONS: Natives = &[
    ("System.Math::Atan2", |call| {
        call.ret(rounded::atan2(call.f64(0), call.f64(1)))
    }),
    ("System.MathF::Atan2", |call| {
        call.ret(elementary::atan2_single(call.f32(0), call.f32(1)))
    }),
    ("System.Math::Pow", |call| {
        call.ret(rounded::pow(call.f64(0), call.f64(1)))
    }),
    ("System.MathF::Pow", |call| {
        call.ret(libm::pow(call.f32(0).into(), call.f32(1).into()) as f32)
    }),
    ("System.Math::IEEERemainder", |call| {
        call.ret(libm::remainder(call.f64(0), call.f64(1)))
    }),
    ("System.MathF::IEEERemainder", |call| {
        call.ret(libm::remainderf(call.f32(0), call.f32(1)))
    }),
    ("System.Math::FusedMultiplyAdd", |call| {
        call.ret(libm::fma(call.f64(0), call.f64(1), call.f64(2)))
    }),
    ("System.MathF::FusedMultiplyAdd", |call| {
        call.ret(libm::fmaf(call.f32(0), call.f32(1), call.f32(2)))
    }),
    ("System.Math::ScaleB", |call| {
        call.ret(libm::scalbn(call.f64(0), call.i32(1)))
    }),
    ("System.MathF::ScaleB", |call| {
        call.ret(libm::scalbnf(call.f32(0), call.i32(1)))
    }),
    ("System.Math::ILogB", |call| {
        call.ret(elementary::binary_exponent(call.f64(0)))
    }),
    ("System.MathF::ILogB", |call| {
        call.ret(elementary::binary_exponent(call.f32(0).into()))
    }),
    ("System.Math::Hypot", |call| {
        call.ret(libm::hypot(call.f64(0), call.f64(1)))
    }),
    ("System.Math::RootN", |call| {
        call.ret(elementary::root(call.f64(0), call.i32(1)))
    }),
    ("System.Math::SinPi", |call| {
        call.ret(elementary::sin_pi(call.f64(0)))
    }),
    ("System.Math::CosPi", |call| {
        call.ret(elementary::cos_pi(call.f64(0)))
    }),
    ("System.Math::TanPi", |call| {
        call.ret(elementary::sin_pi(call.f64(0)) / elementary::cos_pi(call.f64(0)))
    }),
    ("System.Math::MultiplyHigh", |call| {
        call.ret(call.u64(0).carrying_mul(call.u64(1), 0).1)
    }),
];
