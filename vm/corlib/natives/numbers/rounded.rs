//! The common transcendental functions, nearly always rounded to the nearest double.
//!
//! .NET calls the C library, which is as careful with these, and programs print every digit. `libm`
//! is a last place off for several arguments in a hundred, `exp(1)` among them. So it decides the
//! special and extreme cases, and the rest are worked out, or corrected by a step of Newton's
//! method, in double-double arithmetic.

use std::f64::consts;

use super::pair::Pair;

const ONE: Pair = Pair::of(1.0);
const LN_2: Pair = Pair {
    high: consts::LN_2,
    low: 2.3190468138462996e-17,
};
const LOG2_E: Pair = ONE.over(LN_2);
const PI_PARTS: [f64; 3] = [consts::PI, 1.2246467991473532e-16, -2.9947698097183397e-33];

/// The tables divide a doubling, and a half turn, into this many steps.
const STEPS: usize = 64;
const STEP: f64 = 1.0 / STEPS as f64;

/// `2^(i / STEPS)`.
static POWERS: [Pair; STEPS] = {
    let (mut table, mut i) = ([ONE; STEPS], 0);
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

/// `sin(π i / STEPS)`, round the whole circle.
static SINES: [Pair; 2 * STEPS] = {
    let (mut table, mut i) = ([Pair::of(0.0); 2 * STEPS], 1);
    while i <= STEPS / 2 {
        let x = Pair {
            high: PI_PARTS[0],
            low: PI_PARTS[1],
        }
        .times(Pair::of(i as f64 * STEP));
        let mut series = ONE;
        let mut n = 40.0;
        while n > 0.0 {
            series = ONE.minus(series.times(x).times(x).over(Pair::of(n * (n + 1.0))));
            n -= 2.0;
        }
        let sine = series.times(x);
        (table[i], table[STEPS - i]) = (sine, sine);
        (table[STEPS + i], table[2 * STEPS - i]) = (sine.scaled(-1.0), sine.scaled(-1.0));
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
    let tail = r
        * r
        * (0.5
            + r * (1.0 / 6.0
                + r * (1.0 / 24.0 + r * (1.0 / 120.0 + r * (1.0 / 720.0 + r / 5040.0)))));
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

/// An angle as a whole number of steps, and the sine and the cosine of what is left.
struct Angle {
    steps: i64,
    sine: Pair,
    cosine_less_one: f64,
}

impl Angle {
    fn new(x: f64) -> Option<Self> {
        if !(1e-9..1e9).contains(&x.abs()) {
            return None;
        }
        let steps = nearest(x * (consts::FRAC_1_PI / STEP));
        let rest = PI_PARTS.iter().fold(Pair::of(x), |rest, &part| {
            rest.minus(Pair::product(steps as f64 * STEP, part))
        });
        let r = rest.high;
        let square = rest.high * rest.high;
        let odd = r
            * square
            * (square * (1.0 / 120.0 + square * (square / 362880.0 - 1.0 / 5040.0)) - 1.0 / 6.0);
        let even =
            square * (square * (1.0 / 24.0 + square * (square / 40320.0 - 1.0 / 720.0)) - 0.5);
        Some(Self {
            steps,
            sine: Pair::sum(r, odd + rest.low),
            cosine_less_one: even - r * rest.low,
        })
    }

    /// The sine of the angle that is so many quarter turns further on.
    fn sine_after(&self, quarters: i64) -> Pair {
        let sine = |quarters: i64| {
            SINES
                [(self.steps + quarters * (STEPS as i64 / 2)).rem_euclid(2 * STEPS as i64) as usize]
        };
        let base = sine(quarters);
        let slope = sine(quarters + 1);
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
    Angle::new(x).map_or_else(|| libm::sin(x), |angle| angle.sin().high)
}

pub fn cos(x: f64) -> f64 {
    Angle::new(x).map_or_else(|| libm::cos(x), |angle| angle.cos().high)
}

pub fn tan(x: f64) -> f64 {
    Angle::new(x).map_or_else(|| libm::tan(x), |angle| angle.sin().over(angle.cos()).high)
}

pub fn asin(x: f64) -> f64 {
    let guess = libm::asin(x);
    let angle = Angle::new(guess).filter(|_| x.abs() < 1.0);
    angle.map_or(guess, |angle| {
        guess + Pair::of(x).minus(angle.sin()).high / angle.cos().high
    })
}

pub fn acos(x: f64) -> f64 {
    let guess = libm::acos(x);
    let angle = Angle::new(guess).filter(|_| x.abs() < 1.0);
    angle.map_or(guess, |angle| {
        guess - Pair::of(x).minus(angle.cos()).high / angle.sin().high
    })
}

pub fn atan(x: f64) -> f64 {
    atan2(x, 1.0)
}

pub fn atan2(y: f64, x: f64) -> f64 {
    let guess = libm::atan2(y, x);
    let Some(angle) = Angle::new(guess).filter(|_| is_moderate(x) && is_moderate(y)) else {
        return guess;
    };
    let sin = angle.sin();
    let cos = angle.cos();
    guess
        + cos.times(Pair::of(y)).minus(sin.times(Pair::of(x))).high / (x * cos.high + y * sin.high)
}
