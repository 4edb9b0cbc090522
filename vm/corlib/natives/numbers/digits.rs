//! A number as decimal digits, the form that formatting starts from and parsing ends with.

use std::fmt::{self, Write};

use smallvec::SmallVec;

/// UTF-16 text on its way to the program. Nearly all numbers fit without an allocation.
pub type Text = SmallVec<[u16; 64]>;

pub fn push(text: &mut Text, more: &str) {
    text.extend(more.encode_utf16());
}

/// Writes the value in decimal, with zeros before it to make up the width.
pub fn push_padded(text: &mut Text, value: u64, width: usize) {
    let start = text.len();
    let mut rest = value;
    loop {
        text.push(u16::from(b'0') + (rest % 10) as u16);
        rest /= 10;
        if rest == 0 && text.len() - start >= width {
            break;
        }
    }
    text[start..].reverse();
}

/// The unit as a character to match against. Half of a surrogate pair matches nothing of interest.
pub fn symbol(unit: u16) -> char {
    char::from_u32(unit.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
}

/// The value `0.digits × 10^point`.
#[derive(Clone, Debug, Default)]
pub struct Digits {
    pub negative: bool,
    /// ASCII, never starting with a zero. Zeros at the end are kept: a `decimal` shows them.
    pub digits: SmallVec<[u8; 64]>,
    pub point: i32,
}

impl Write for Digits {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.digits.extend_from_slice(text.as_bytes());
        Ok(())
    }
}

impl Digits {
    /// Reads what Rust prints for a number without a sign: digits, maybe a point, maybe an
    /// exponent.
    pub fn printed(negative: bool, number: fmt::Arguments) -> Self {
        let mut result = Self {
            negative,
            ..Self::default()
        };
        result
            .write_fmt(number)
            .expect("writing to memory succeeds");
        let exponent = result.take_exponent();
        let digits = &mut result.digits;
        let point = digits.iter().position(|&byte| byte == b'.');
        let whole_digits = point.unwrap_or(digits.len());
        if let Some(point) = point {
            digits.remove(point);
        }
        let zeros = result.strip_leading_zeros();
        if !result.is_zero() {
            result.point = exponent + whole_digits as i32 - zeros as i32;
        }
        result
    }

    /// Removes the `e` that Rust has printed, and all after it. Zero if there is none.
    fn take_exponent(&mut self) -> i32 {
        let Some(mark) = self.digits.iter().rposition(|&byte| byte == b'e') else {
            return 0;
        };
        let text = str::from_utf8(&self.digits[mark + 1..]).expect("a number is ASCII");
        let exponent = text.parse().expect("Rust prints a small exponent");
        self.digits.truncate(mark);
        exponent
    }

    /// Returns how many there were. The point is left as it is.
    pub fn strip_leading_zeros(&mut self) -> usize {
        let zeros = self.digits.iter().take_while(|&&byte| byte == b'0').count();
        self.digits.drain(..zeros);
        zeros
    }

    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    pub fn count(&self) -> i32 {
        self.digits.len() as i32
    }

    /// The digit at an index from the first significant one. There are zeros on both sides without
    /// end.
    pub fn at(&self, index: i32) -> u8 {
        match usize::try_from(index) {
            Ok(index) if index < self.digits.len() => self.digits[index],
            _ => b'0',
        }
    }

    /// Keeps `count` digits at most, rounding halves away from zero, and drops the zeros that end
    /// them.
    pub fn round(&mut self, count: i32) {
        let up = self.at(count) >= b'5';
        self.digits.truncate(count.max(0) as usize);
        let vanishing = if up { b'9' } else { b'0' };
        while self.digits.last() == Some(&vanishing) {
            self.digits.pop();
        }
        match (self.digits.last_mut(), up) {
            (Some(last), true) => *last += 1,
            (Some(_), false) => {}
            (None, true) => {
                self.digits.push(b'1');
                self.point += 1;
            }
            (None, false) => self.point = 0,
        }
    }

    /// The integer that the first `count` digits spell, unless it overflows.
    pub fn leading(&self, count: i32) -> Option<u128> {
        if self.is_zero() {
            return Some(0);
        }
        let mut sum = 0u128;
        for index in 0..count {
            let digit = self.at(index) - b'0';
            sum = sum.checked_mul(10)?.checked_add(digit.into())?;
        }
        Some(sum)
    }

    /// Whether any digit after the first `count` is not zero.
    pub fn has_more_than(&self, count: i32) -> bool {
        self.digits
            .iter()
            .skip(count.max(0) as usize)
            .any(|&digit| digit != b'0')
    }
}
