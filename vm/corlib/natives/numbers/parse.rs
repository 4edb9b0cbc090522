//! Reads numbers under any `NumberStyles`, in the invariant culture.

use std::str::FromStr;

use super::decimal::Decimal;
use super::digits::Digits;
use super::number::{Failure, Integer, IntegerType, Kind, Outcome};
use super::{half, time_span};

const LEADING_WHITE: i32 = 1 << 0;
const TRAILING_WHITE: i32 = 1 << 1;
const LEADING_SIGN: i32 = 1 << 2;
const TRAILING_SIGN: i32 = 1 << 3;
const PARENTHESES: i32 = 1 << 4;
const DECIMAL_POINT: i32 = 1 << 5;
const THOUSANDS: i32 = 1 << 6;
const EXPONENT: i32 = 1 << 7;
const CURRENCY: i32 = 1 << 8;
const HEX: i32 = 1 << 9;
const BINARY: i32 = 1 << 10;

/// Far outside every type's range, yet safe to add to.
const MAX_POINT: i64 = 1_000_000;

/// The bits of the number that the text spells.
pub fn parse(kind: Kind, text: &str, style: i32) -> Outcome<u128> {
    let scanner = Scanner { rest: text, style };
    match (kind, style & !(LEADING_WHITE | TRAILING_WHITE)) {
        (Kind::Integer(ty), HEX) => scanner.bits(16, ty),
        (Kind::Integer(ty), BINARY) => scanner.bits(2, ty),
        (_, ..0 | HEX..) => Err(Failure::BadStyle),
        (Kind::Integer(ty), _) => integer(&scanner.number()?, ty),
        (Kind::Half, _) => float(scanner).map(|value| half::from_double(value).into()),
        (Kind::Single, _) => float(scanner).map(|value: f32| value.to_bits().into()),
        (Kind::Double, _) => float(scanner).map(|value: f64| value.to_bits().into()),
        (Kind::Decimal, _) => Decimal::from_digits(&scanner.number()?).map(Decimal::to_bits),
        (Kind::TimeSpan, _) => time_span::parse(text).map(|ticks| (ticks as u64).into()),
    }
}

/// For an integer of any size: whether it has a minus, its digits, and their radix.
pub fn whole_digits(text: &str, style: i32, max_digits: usize) -> Outcome<(bool, String, u32)> {
    let scanner = Scanner { rest: text, style };
    let whole = match style & !(LEADING_WHITE | TRAILING_WHITE) {
        HEX => (false, scanner.bare_digits(16)?.to_owned(), 16),
        BINARY => (false, scanner.bare_digits(2)?.to_owned(), 2),
        ..0 | HEX.. => return Err(Failure::BadStyle),
        _ => match scanner.number()? {
            number if number.has_more_than(number.point) => return Err(Failure::Overflow),
            number => (
                number.negative,
                (0..number.point.max(1))
                    .map(|at| char::from(number.at(at)))
                    .collect(),
                10,
            ),
        },
    };
    if whole.1.len() > max_digits {
        Err(Failure::TooLong)
    } else {
        Ok(whole)
    }
}

fn integer(digits: &Digits, ty: IntegerType) -> Outcome<u128> {
    let magnitude = digits
        .leading(digits.point)
        .filter(|_| !digits.has_more_than(digits.point));
    ty.encode(Integer {
        negative: digits.negative,
        magnitude: magnitude.ok_or(Failure::Overflow)?,
    })
}

fn float<F: FromStr>(scanner: Scanner) -> Outcome<F> {
    let word = scanner.rest.trim();
    let plain = match scanner.number() {
        Ok(Digits {
            negative,
            digits,
            point,
        }) => {
            format!(
                "{}0.{}e{point}",
                if negative { "-" } else { "" },
                String::from_utf8_lossy(&digits)
            )
        }
        Err(failure) => match word.strip_prefix(['+', '-']).unwrap_or(word) {
            name if name.eq_ignore_ascii_case("Infinity") => word.to_owned(),
            // .NET's NaN has its sign bit set.
            name if name.eq_ignore_ascii_case("NaN") => "-NaN".to_owned(),
            _ => return Err(failure),
        },
    };
    plain.parse().map_err(|_| Failure::Malformed)
}

struct Scanner<'a> {
    rest: &'a str,
    style: i32,
}

impl<'a> Scanner<'a> {
    /// Consumes one of the characters, if the style has the flag.
    fn eat(&mut self, flag: i32, any_of: &[char]) -> bool {
        let after = self
            .rest
            .strip_prefix(any_of)
            .filter(|_| self.style & flag != 0);
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn skip_white(&mut self, flag: i32) {
        while self.eat(flag, &[' ', '\t', '\n', '\x0B', '\x0C', '\r']) {}
    }

    /// Whether the sign, if there is one, is a minus.
    fn sign(&mut self, flag: i32) -> Option<bool> {
        if self.eat(flag, &['-']) {
            Some(true)
        } else {
            self.eat(flag, &['+']).then_some(false)
        }
    }

    fn digit_run(&mut self, radix: u32) -> &'a str {
        let run;
        (run, self.rest) = self.rest.split_at(
            self.rest
                .bytes()
                .take_while(|&byte| char::from(byte).is_digit(radix))
                .count(),
        );
        run
    }

    fn finish(&self) -> Outcome<()> {
        if self.rest.bytes().all(|byte| byte == 0) {
            Ok(())
        } else {
            Err(Failure::Malformed)
        }
    }

    /// Hexadecimal or binary digits, which give the sign bit like any other.
    fn bits(self, radix: u32, ty: IntegerType) -> Outcome<u128> {
        let bits = u128::from_str_radix(self.bare_digits(radix)?, radix);
        bits.ok()
            .filter(|&bits| bits <= ty.mask())
            .ok_or(Failure::Overflow)
    }

    fn bare_digits(mut self, radix: u32) -> Outcome<&'a str> {
        self.skip_white(LEADING_WHITE);
        let run = self.digit_run(radix);
        self.skip_white(TRAILING_WHITE);
        self.finish()?;
        if run.is_empty() {
            Err(Failure::Malformed)
        } else {
            Ok(run)
        }
    }

    fn number(mut self) -> Outcome<Digits> {
        let mut negative = None;
        let mut in_parentheses = false;
        let mut has_currency = false;
        loop {
            if negative.is_none() || has_currency {
                self.skip_white(LEADING_WHITE);
            }
            if negative.is_none() {
                in_parentheses = self.eat(PARENTHESES, &['(']);
                negative = if in_parentheses {
                    Some(true)
                } else {
                    self.sign(LEADING_SIGN)
                };
                if negative.is_some() {
                    continue;
                }
            }
            if has_currency || !self.eat(CURRENCY, &['¤']) {
                break;
            }
            has_currency = true;
        }

        let mut digits = self.magnitude()?;

        loop {
            self.skip_white(TRAILING_WHITE);
            if negative.is_none()
                && let Some(sign) = self.sign(TRAILING_SIGN)
            {
                negative = Some(sign);
            } else if in_parentheses && self.eat(PARENTHESES, &[')']) {
                in_parentheses = false;
            } else if !has_currency && self.eat(CURRENCY, &['¤']) {
                has_currency = true;
            } else {
                break;
            }
        }
        self.finish()?;
        digits.negative = negative == Some(true);
        if in_parentheses {
            Err(Failure::Malformed)
        } else {
            Ok(digits)
        }
    }

    fn magnitude(&mut self) -> Outcome<Digits> {
        let mut digits = Digits::default();
        digits.digits.extend(self.digit_run(10).bytes());
        while !digits.digits.is_empty() && self.eat(THOUSANDS, &[',']) {
            digits.digits.extend(self.digit_run(10).bytes());
        }
        let whole = digits.digits.len();
        if self.eat(DECIMAL_POINT, &['.']) {
            digits.digits.extend(self.digit_run(10).bytes());
        }
        if digits.digits.is_empty() {
            return Err(Failure::Malformed);
        }
        let zeros = digits
            .digits
            .iter()
            .take_while(|&&digit| digit == b'0')
            .count();
        digits.digits.drain(..zeros);
        digits.point =
            (whole as i64 - zeros as i64 + self.exponent()?).clamp(-MAX_POINT, MAX_POINT) as i32;
        Ok(digits)
    }

    fn exponent(&mut self) -> Outcome<i64> {
        if !self.eat(EXPONENT, &['e', 'E']) {
            return Ok(0);
        }
        let negative = self.sign(EXPONENT) == Some(true);
        match self.digit_run(10) {
            "" => Err(Failure::Malformed),
            run => Ok(i64::from(run.parse().unwrap_or(u32::MAX)) * if negative { -1 } else { 1 }),
        }
    }
}
