//! Double-double arithmetic (Dekker, 1971): about 104 bits, from plain IEEE operations and so the
//! same everywhere.
//!
//! Nothing here guards against overflow or underflow; callers keep their operands well inside the
//! range.

/// The sum `high + low`, of which `high` is the nearest double.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub high: f64,
    pub low: f64,
}

/// Two halves of 26 bits, whose products are exact.
pub const fn split(x: f64) -> (f64, f64) {
    let spread = x * ((1 << 27) + 1) as f64;
    let upper = spread - (spread - x);
    (upper, x - upper)
}

impl Pair {
    pub const fn of(x: f64) -> Self {
        Self { high: x, low: 0.0 }
    }

    /// The exact sum.
    pub const fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let from_b = high - a;
        Self {
            high,
            low: (a - (high - from_b)) + (b - from_b),
        }
    }

    /// The same in half the steps. `a` must be a multiple of the last place of `b`, as zero and any
    /// larger number are.
    pub const fn ordered_sum(a: f64, b: f64) -> Self {
        let high = a + b;
        Self {
            high,
            low: b - (high - a),
        }
    }

    /// The exact product.
    pub const fn product(a: f64, b: f64) -> Self {
        let high = a * b;
        let (a1, a2) = split(a);
        let (b1, b2) = split(b);
        Self {
            high,
            low: (a1 * b1 - high) + a1 * b2 + a2 * b1 + a2 * b2,
        }
    }

    /// Adds a number that is small beside `high`.
    const fn corrected(self, small: f64) -> Self {
        Self::ordered_sum(self.high, self.low + small)
    }

    pub const fn plus(self, other: Self) -> Self {
        Self::sum(self.high, other.high).corrected(self.low + other.low)
    }

    pub const fn minus(self, other: Self) -> Self {
        self.plus(other.scaled(-1.0))
    }

    pub const fn times(self, other: Self) -> Self {
        Self::product(self.high, other.high)
            .corrected(self.high * other.low + self.low * other.high)
    }

    pub const fn over(self, divisor: Self) -> Self {
        let guess = Self::of(self.high / divisor.high);
        guess.corrected(self.minus(guess.times(divisor)).high / divisor.high)
    }

    /// The factor must be a power of two, or the negative of one.
    pub const fn scaled(self, factor: f64) -> Self {
        Self {
            high: self.high * factor,
            low: self.low * factor,
        }
    }
}
