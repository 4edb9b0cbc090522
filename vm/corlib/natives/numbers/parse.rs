//! Reads numbers under any `NumberStyles`, in the invariant culture.

use std::str::FromStr;

use bitflags::bitflags;

use super::decimal::Decimal;
use super::digits::Digits;
use super::number::{Failure, Integer, IntegerType, Kind, Outcome};
use super::{half, time_span};
use crate::exec::native::shared_flags;

bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub struct NumberStyles: i32 {
        const ALLOW_LEADING_WHITE = 1 << 0;
        const ALLOW_TRAILING_WHITE = 1 << 1;
        const ALLOW_LEADING_SIGN = 1 << 2;
        const ALLOW_TRAILING_SIGN = 1 << 3;
        const ALLOW_PARENTHESES = 1 << 4;
        const ALLOW_DECIMAL_POINT = 1 << 5;
        const ALLOW_THOUSANDS = 1 << 6;
        const ALLOW_EXPONENT = 1 << 7;
        const ALLOW_CURRENCY_SYMBOL = 1 << 8;
        const ALLOW_HEX_SPECIFIER = 1 << 9;
        const ALLOW_BINARY_SPECIFIER = 1 << 10;
    }
}

shared_flags!(NumberStyles as "System.Globalization.NumberStyles");

impl NumberStyles {
    /// A hexadecimal or binary style may allow nothing else but white space.
    fn radix(self) -> Outcome<u32> {
        let radix_bits = Self::ALLOW_HEX_SPECIFIER | Self::ALLOW_BINARY_SPECIFIER;
        let beside_white = self.difference(Self::ALLOW_LEADING_WHITE | Self::ALLOW_TRAILING_WHITE);
        match beside_white {
            Self::ALLOW_HEX_SPECIFIER => Ok(16),
            Self::ALLOW_BINARY_SPECIFIER => Ok(2),
            _ if Self::all().difference(radix_bits).contains(self) => Ok(10),
            _ => Err(Failure::BadStyle),
        }
    }
}

/// A limit on the place of the decimal point: far outside every type's range, yet safe to add to.
const MAX_POINT: i64 = 1_000_000;

/// The bits of the number that the text spells.
pub fn parse(kind: Kind, text: &str, style: NumberStyles) -> Outcome<u128> {
    let scanner = Scanner { rest: text, style };
    match (kind, style.radix()?) {
        (Kind::Integer(ty), 10) => integer(&scanner.number()?, ty),
        (Kind::Integer(ty), radix) => scanner.bits(radix, ty),
        (Kind::Half, 10) => Ok(half::from_double(float(scanner)?).into()),
        (Kind::Single, 10) => Ok(float::<f32>(scanner)?.to_bits().into()),
        (Kind::Double, 10) => Ok(float::<f64>(scanner)?.to_bits().into()),
        (Kind::Decimal, 10) => Ok(Decimal::from_digits(&scanner.number()?)?.to_bits()),
        (Kind::TimeSpan, 10) => Ok(time_span::parse(text)?.cast_unsigned().into()),
        _ => Err(Failure::BadStyle),
    }
}

/// An integer of any size, as it is written.
pub struct WholeDigits {
    pub negative: bool,
    pub digits: String,
    pub radix: u32,
}

pub fn whole_digits(text: &str, style: NumberStyles) -> Outcome<WholeDigits> {
    let scanner = Scanner { rest: text, style };
    let radix = style.radix()?;
    if radix != 10 {
        return Ok(WholeDigits {
            negative: false,
            digits: scanner.bare_digits(radix)?.to_owned(),
            radix,
        });
    }
    let number = scanner.number()?;
    if number.has_more_than(number.point) {
        return Err(Failure::Overflow);
    }
    let digits = (0..number.point.max(1)).map(|index| char::from(number.at(index)));
    Ok(WholeDigits {
        negative: number.negative,
        digits: digits.collect(),
        radix,
    })
}

fn integer(digits: &Digits, ty: IntegerType) -> Outcome<u128> {
    if digits.has_more_than(digits.point) {
        return Err(Failure::Overflow);
    }
    ty.encode(Integer {
        negative: digits.negative,
        magnitude: digits.leading(digits.point).ok_or(Failure::Overflow)?,
    })
}

/// Rewrites the number as Rust spells it, and lets Rust round it.
fn float<F: FromStr>(scanner: Scanner) -> Outcome<F> {
    let word = scanner.rest.trim();
    let spelling = match scanner.number() {
        Ok(number) => {
            let sign = if number.negative { "-" } else { "" };
            let digits = String::from_utf8_lossy(&number.digits);
            format!("{sign}0.{digits}e{}", number.point)
        }
        Err(failure) => match word.strip_prefix(['+', '-']).unwrap_or(word) {
            name if name.eq_ignore_ascii_case("Infinity") => word.to_owned(),
            // .NET's NaN has its sign bit set.
            name if name.eq_ignore_ascii_case("NaN") => "-NaN".to_owned(),
            _ => return Err(failure),
        },
    };
    spelling.parse().map_err(|_| Failure::Malformed)
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Plus,
    Minus,
}

/// What has been found before and after a number's digits.
#[derive(Default)]
struct Surroundings {
    sign: Option<Sign>,
    has_open_parenthesis: bool,
    has_currency: bool,
}

struct Scanner<'a> {
    rest: &'a str,
    style: NumberStyles,
}

impl<'a> Scanner<'a> {
    /// Consumes one of the characters, if the style has the flag.
    fn eat(&mut self, flag: NumberStyles, any_of: &[char]) -> bool {
        if self.style.contains(flag)
            && let Some(after) = self.rest.strip_prefix(any_of)
        {
            self.rest = after;
            return true;
        }
        false
    }

    fn eat_currency(&mut self) -> bool {
        self.eat(NumberStyles::ALLOW_CURRENCY_SYMBOL, &['¤'])
    }

    fn skip_white(&mut self, flag: NumberStyles) {
        while self.eat(flag, &[' ', '\t', '\n', '\x0B', '\x0C', '\r']) {}
    }

    fn sign(&mut self, flag: NumberStyles) -> Option<Sign> {
        if self.eat(flag, &['-']) {
            Some(Sign::Minus)
        } else if self.eat(flag, &['+']) {
            Some(Sign::Plus)
        } else {
            None
        }
    }

    fn digit_run(&mut self, radix: u32) -> &'a str {
        let is_digit = |byte: &u8| char::from(*byte).is_digit(radix);
        let length = self.rest.bytes().take_while(is_digit).count();
        let (run, rest) = self.rest.split_at(length);
        self.rest = rest;
        run
    }

    /// .NET allows null characters after a number.
    fn expect_end(&self) -> Outcome<()> {
        if self.rest.bytes().any(|byte| byte != 0) {
            return Err(Failure::Malformed);
        }
        Ok(())
    }

    /// Hexadecimal or binary digits, which give the sign bit like any other.
    fn bits(self, radix: u32, ty: IntegerType) -> Outcome<u128> {
        match u128::from_str_radix(self.bare_digits(radix)?, radix) {
            Ok(bits) if bits <= ty.mask() => Ok(bits),
            _ => Err(Failure::Overflow),
        }
    }

    fn bare_digits(mut self, radix: u32) -> Outcome<&'a str> {
        self.skip_white(NumberStyles::ALLOW_LEADING_WHITE);
        let run = self.digit_run(radix);
        self.skip_white(NumberStyles::ALLOW_TRAILING_WHITE);
        self.expect_end()?;
        if run.is_empty() {
            return Err(Failure::Malformed);
        }
        Ok(run)
    }

    fn number(mut self) -> Outcome<Digits> {
        let mut found = Surroundings::default();
        self.prefix(&mut found);
        let mut digits = self.magnitude()?;
        self.suffix(&mut found);
        self.expect_end()?;
        if found.has_open_parenthesis {
            return Err(Failure::Malformed);
        }
        digits.negative = found.sign == Some(Sign::Minus);
        Ok(digits)
    }

    fn prefix(&mut self, found: &mut Surroundings) {
        loop {
            // White space may follow a sign only once there has been a currency symbol.
            if found.sign.is_none() || found.has_currency {
                self.skip_white(NumberStyles::ALLOW_LEADING_WHITE);
            }
            if found.sign.is_none() && self.eat(NumberStyles::ALLOW_PARENTHESES, &['(']) {
                found.has_open_parenthesis = true;
                found.sign = Some(Sign::Minus);
            } else if found.sign.is_none()
                && let Some(sign) = self.sign(NumberStyles::ALLOW_LEADING_SIGN)
            {
                found.sign = Some(sign);
            } else if !found.has_currency && self.eat_currency() {
                found.has_currency = true;
            } else {
                return;
            }
        }
    }

    fn suffix(&mut self, found: &mut Surroundings) {
        loop {
            self.skip_white(NumberStyles::ALLOW_TRAILING_WHITE);
            if found.sign.is_none()
                && let Some(sign) = self.sign(NumberStyles::ALLOW_TRAILING_SIGN)
            {
                found.sign = Some(sign);
            } else if found.has_open_parenthesis
                && self.eat(NumberStyles::ALLOW_PARENTHESES, &[')'])
            {
                found.has_open_parenthesis = false;
            } else if !found.has_currency && self.eat_currency() {
                found.has_currency = true;
            } else {
                return;
            }
        }
    }

    fn magnitude(&mut self) -> Outcome<Digits> {
        let mut number = Digits::default();
        let digits = &mut number.digits;
        digits.extend(self.digit_run(10).bytes());
        while !digits.is_empty() && self.eat(NumberStyles::ALLOW_THOUSANDS, &[',']) {
            digits.extend(self.digit_run(10).bytes());
        }
        let whole_digits = digits.len();
        if self.eat(NumberStyles::ALLOW_DECIMAL_POINT, &['.']) {
            digits.extend(self.digit_run(10).bytes());
        }
        if digits.is_empty() {
            return Err(Failure::Malformed);
        }
        let zeros = number.strip_leading_zeros();
        let point = whole_digits as i64 - zeros as i64 + self.exponent()?;
        number.point = point.clamp(-MAX_POINT, MAX_POINT) as i32;
        Ok(number)
    }

    fn exponent(&mut self) -> Outcome<i64> {
        if !self.eat(NumberStyles::ALLOW_EXPONENT, &['e', 'E']) {
            return Ok(0);
        }
        let sign = self.sign(NumberStyles::ALLOW_EXPONENT);
        let run = self.digit_run(10);
        if run.is_empty() {
            return Err(Failure::Malformed);
        }
        // An exponent too large to read is as good as any other that is out of range.
        let magnitude = i64::from(run.parse().unwrap_or(u32::MAX));
        Ok(if sign == Some(Sign::Minus) {
            -magnitude
        } else {
            magnitude
        })
    }
}
