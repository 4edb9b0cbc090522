//! Just enough 256-bit arithmetic for the exact product or sum of two 128-bit numbers.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct U256 {
    pub high: u128,
    pub low: u128,
}

impl From<u128> for U256 {
    fn from(low: u128) -> Self {
        Self { high: 0, low }
    }
}

impl U256 {
    pub fn product(left: u128, right: u128) -> Self {
        let (low, high) = left.carrying_mul(right, 0);
        Self { high, low }
    }

    pub fn wrapping_add(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        let (high, _) = self.high.carrying_add(other.high, carry);
        Self { high, low }
    }

    pub fn abs_diff(self, other: Self) -> Self {
        let greater = self.max(other);
        let lesser = self.min(other);
        let (low, borrow) = greater.low.overflowing_sub(lesser.low);
        Self {
            high: greater.high - lesser.high - u128::from(borrow),
            low,
        }
    }

    /// Divides by ten, and returns the digit that fell off.
    pub fn pop_digit(&mut self) -> u8 {
        let upper = (self.high % 10) << 64 | self.low >> 64;
        let lower = (upper % 10) << 64 | u128::from(self.low as u64);
        *self = Self {
            high: self.high / 10,
            low: (upper / 10) << 64 | (lower / 10),
        };
        (lower % 10) as u8
    }
}
