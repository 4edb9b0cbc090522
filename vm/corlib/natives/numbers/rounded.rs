//! The common transcendental functions, nearly always rounded to the nearest double.
//!
//! .NET calls the C library, which is as careful with these, and programs print every digit. `libm`
//! is a last place off for several arguments in a hundred, `exp(1)` among them. So it decides the
//! special and extreme cases, and the rest are worked out, or corrected by a step of Newton's
//! method, in double-double arithmetic.

use std::f64::consts;

use super::double_double::{Pair, split};

const ONE: Pair = Pair::of(1.0);
const LN_2: Pair = Pair {
    high: consts::LN_2,
    low: 2.3190468138462996e-17,
};
const LOG2_E: Pair = ONE.over(LN_2);
/// π as a sum of three doubles.
const PI_PARTS: [f64; 3] = [consts::PI, 1.2246467991473532e-16, -2.9947698097183397e-33];
const PI: Pair = Pair {
    high: PI_PARTS[0],
    low: PI_PARTS[1],
};

/// The tables divide a doubling, and a half turn, into this many steps.
const STEPS: usize = 64;
const STEP: f64 = 1.0 / STEPS as f64;

/// `2^(i / STEPS)`, from the series of `exp`.
static POWERS: [Pair; STEPS] = {
    let mut table = [ONE; STEPS];
    let mut i = 0;
    while i < STEPS {
        let x = LN_2.times(Pair::of(i as f64 * STEP));
        let mut n = 30.0;
        while n > 0.0 {
            table[i] = ONE.plus(table[i].times(x).over(Pair::of(n)));
            n -= 1.0;
        }
        i += 1;
    }
    table
};

/// `sin(π i / STEPS)`, round the whole circle, from the series of `sin`.
static SINES: [Pair; 2 * STEPS] = {
    let mut table = [Pair::of(0.0); 2 * STEPS];
    let mut i = 1;
    while i <= STEPS / 2 {
        let x = PI.times(Pair::of(i as f64 * STEP));
        let mut series = ONE;
        let mut n = 40.0;
        while n > 0.0 {
            series = ONE.minus(series.times(x).times(x).over(Pair::of(n * (n + 1.0))));
            n -= 2.0;
        }
        let sine = series.times(x);
        table[i] = sine;
        table[STEPS - i] = sine;
        table[STEPS + i] = sine.scaled(-1.0);
        table[2 * STEPS - i] = sine.scaled(-1.0);
        i += 1;
    }
    table
};

/// An integer near `x`, without a call to round it.
fn nearest(x: f64) -> i64 {
    (x + 0.5f64.copysign(x)) as i64
}

/// Far enough from overflow and underflow for products of two to be exact.
fn is_moderate(x: f64) -> bool {
    (1e-120..1e120).contains(&x.abs())
}

/// Good to about 68 bits. The result must be a normal number.
fn exp_pair(x: Pair) -> Pair {
    let steps = nearest(x.high * (LOG2_E.high / STEP));
    let rest = x.minus(LN_2.times(Pair::of(steps as f64 * STEP)));
    let r = rest.high;
    // The series of `exp(r)` after `1 + r`.
    let from_fourth = 1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0 + r / 5040.0));
    let tail = r * r * (0.5 + r * (1.0 / 6.0 + r * from_fourth));
    let power = POWERS[steps.rem_euclid(STEPS as i64) as usize];
    let doublings = f64::from_bits(((1023 + steps.div_euclid(STEPS as i64)) as u64) << 52);
    power
        .plus(power.times(Pair::sum(r, tail + rest.low * (1.0 + r))))
        .scaled(doublings)
}

/// `x` must be positive and moderate.
fn log_pair(x: f64) -> Pair {
    let guess = libm::log(x);
    let f = x - 1.0;
    if f.abs() < 1e-6 {
        return Pair::sum(f, f * f * (f * (1.0 / 3.0 - f / 4.0) - 0.5));
    }
    Pair::sum(guess, Pair::of(x).minus(exp_pair(Pair::of(guess))).high / x)
}

/// The series of `sin(r)` and `cos(r)`, each without its first term, for up to half a step.
#[inline(always)]
fn series_tails(r: f64) -> (f64, f64) {
    let square = r * r;
    let from_fifth = 1.0 / 120.0 + square * (square * (1.0 / 362880.0) - 1.0 / 5040.0);
    let odd = r * square * (square * from_fifth - 1.0 / 6.0);
    let from_fourth = 1.0 / 24.0 + square * (square * (1.0 / 40320.0) - 1.0 / 720.0);
    (odd, square * (square * from_fourth - 0.5))
}

/// `SINES` for any number of steps, and so many quarter turns more.
fn sine_of_steps(steps: i64, quarters: i64) -> Pair {
    SINES[(steps + quarters * (STEPS as i64 / 2)).rem_euclid(SINES.len() as i64) as usize]
}

/// The sine of `x` and so many quarter turns, mostly in plain doubles. `None` if their error could
/// change the rounding, as for about one angle in a hundred (Ziv, 1991).
#[inline(always)]
fn quick_sine(x: f64, quarters: i64) -> Option<f64> {
    const PI_HALVES: (f64, f64) = split(consts::PI);
    const RELATIVE_ERROR: f64 = f64::EPSILON / 512.0;
    const ERROR_OF_REDUCTION: f64 = 1e-25;
    /// A sum with this has no fraction, and has the whole number in its low bits.
    const ROUNDER: f64 = (3u64 << 51) as f64;
    if !(1e-9..1e6).contains(&x.abs()) {
        return None;
    }
    let shifted = x * (consts::FRAC_1_PI / STEP) + ROUNDER;
    let steps = i64::from(shifted.to_bits() as i32);
    let half_turns = (shifted - ROUNDER) * STEP;
    let rest = Pair::ordered_sum(x - half_turns * PI_HALVES.0, -half_turns * PI_HALVES.1);
    let rest_low = rest.low - half_turns * PI_PARTS[1];
    let (odd, even) = series_tails(rest.high + rest_low);

    let (base, slope) = (
        sine_of_steps(steps, quarters),
        sine_of_steps(steps, quarters + 1),
    );
    let ((slope_top, slope_bottom), (rest_top, rest_bottom)) =
        (split(slope.high), split(rest.high));
    let main = Pair::ordered_sum(base.high, slope_top * rest_top);
    let linear = slope.high * (rest_bottom + rest_low) + (slope_bottom + slope.low) * rest_top;
    let tail = (main.low + base.low + linear + slope.high * odd) + base.high * even;
    let error = main.high.abs() * RELATIVE_ERROR + ERROR_OF_REDUCTION;
    let rounded = main.high + (tail + error);
    (rounded == main.high + (tail - error)).then_some(rounded)
}

/// An angle as a whole number of steps, and the sine and the cosine of what is left.
struct Angle {
    steps: i64,
    sine: Pair,
    cosine_less_one: f64,
}

impl Angle {
    /// `None` for an angle so small or so large that `libm` is to decide.
    fn new(x: f64) -> Option<Self> {
        if !(1e-9..1e9).contains(&x.abs()) {
            return None;
        }
        let steps = nearest(x * (consts::FRAC_1_PI / STEP));
        let mut rest = Pair::of(x);
        for part in PI_PARTS {
            rest = rest.minus(Pair::product(steps as f64 * STEP, part));
        }
        let r = rest.high;
        let (odd, even) = series_tails(r);
        Some(Self {
            steps,
            sine: Pair::sum(r, odd + rest.low),
            cosine_less_one: even - r * rest.low,
        })
    }

    /// The sine of the angle that is so many quarter turns further on.
    fn sine_after(&self, quarters: i64) -> Pair {
        let base = sine_of_steps(self.steps, quarters);
        let slope = sine_of_steps(self.steps, quarters + 1);
        base.plus(slope.times(self.sine))
            .plus(Pair::of(base.high * self.cosine_less_one))
    }

    fn sin(&self) -> Pair {
        self.sine_after(0)
    }

    fn cos(&self) -> Pair {
        self.sine_after(1)
    }
}

pub fn exp(x: f64) -> f64 {
    if x.abs() < 700.0 {
        exp_pair(Pair::of(x)).high
    } else {
        libm::exp(x)
    }
}

pub fn log(x: f64) -> f64 {
    if x > 0.0 && is_moderate(x) {
        log_pair(x).high
    } else {
        libm::log(x)
    }
}

pub fn log2(x: f64) -> f64 {
    if x > 0.0 && is_moderate(x) {
        log_pair(x).times(LOG2_E).high
    } else {
        libm::log2(x)
    }
}

pub fn pow(x: f64, y: f64) -> f64 {
    if y == 2.0 {
        return x * x;
    }
    // The exponent multiplies the logarithm's error.
    if is_moderate(x) && y.abs() <= 4096.0 && (x > 0.0 || y == nearest(y) as f64) {
        let exponent = log_pair(x.abs()).times(Pair::of(y));
        if exponent.high.abs() < 700.0 {
            let size = exp_pair(exponent).high;
            return if x < 0.0 && nearest(y) % 2 != 0 {
                -size
            } else {
                size
            };
        }
    }
    libm::pow(x, y)
}

pub fn sin(x: f64) -> f64 {
    let slowly = || Angle::new(x).map_or_else(|| libm::sin(x), |angle| angle.sin().high);
    quick_sine(x, 0).unwrap_or_else(slowly)
}

pub fn cos(x: f64) -> f64 {
    let slowly = || Angle::new(x).map_or_else(|| libm::cos(x), |angle| angle.cos().high);
    quick_sine(x, 1).unwrap_or_else(slowly)
}

pub fn tan(x: f64) -> f64 {
    match Angle::new(x) {
        Some(angle) => angle.sin().over(angle.cos()).high,
        None => libm::tan(x),
    }
}

pub fn asin(x: f64) -> f64 {
    let guess = libm::asin(x);
    match Angle::new(guess) {
        Some(angle) if x.abs() < 1.0 => {
            guess + Pair::of(x).minus(angle.sin()).high / angle.cos().high
        }
        _ => guess,
    }
}

pub fn acos(x: f64) -> f64 {
    let guess = libm::acos(x);
    match Angle::new(guess) {
        Some(angle) if x.abs() < 1.0 => {
            guess - Pair::of(x).minus(angle.cos()).high / angle.sin().high
        }
        _ => guess,
    }
}

pub fn atan(x: f64) -> f64 {
    atan2(x, 1.0)
}

pub fn atan2(y: f64, x: f64) -> f64 {
    let guess = libm::atan2(y, x);
    match Angle::new(guess) {
        Some(angle) if is_moderate(x) && is_moderate(y) => {
            let sin = angle.sin();
            let cos = angle.cos();
            let error = cos.times(Pair::of(y)).minus(sin.times(Pair::of(x)));
            guess + error.high / (x * cos.high + y * sin.high)
        }
        _ => guess,
    }
}

#[cfg(test)]
mod tests {
    use super::{Angle, quick_sine};

    #[test]
    fn the_quick_sine_is_the_careful_one_or_none() {
        let mut random = fastrand::Rng::with_seed(0);
        let mut refusals = 0;
        for trial in 0..1_000_000 {
            let x = (random.f64() - 0.5) * 10f64.powi(random.i32(-3..7));
            let careful = Angle::new(x).map(|angle| angle.sine_after(trial % 2).high);
            match quick_sine(x, trial % 2) {
                None => refusals += 1,
                quick => assert_eq!(quick, careful, "{x:e}"),
            }
        }
        assert!(refusals < 20_000, "{refusals}");
    }
}
