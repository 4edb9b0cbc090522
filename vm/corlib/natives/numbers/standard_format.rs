//! .NET's standard numeric formats, such as `N2` and `X8`, in the invariant culture.

use std::fmt::LowerExp;
use std::iter::repeat_n;
use std::str::FromStr;

use super::digits::{Digits, Text, push, push_padded, symbol};
use super::number::{DOUBLE_DIGITS, Failure, Integer, IntegerType, Number, Outcome, SINGLE_DIGITS};
use super::{custom_format, decimal, half, time_span};

/// .NET takes a thousand times more, which would be gigabytes of zeros.
const MAX_PRECISION: i32 = 1_000_000;
/// No double has more significant digits than this, or more decimals.
const EXACT_DIGITS: i32 = 1100;

/// A letter and perhaps a precision. Any other format is a custom one.
pub struct StandardFormat {
    pub letter: char,
    pub precision: Option<i32>,
}

impl StandardFormat {
    /// `None` for a custom format.
    pub fn parse(format: &[u16]) -> Outcome<Option<Self>> {
        /// .NET refuses a precision of ten digits.
        const NINE_DIGITS: i32 = 100_000_000;
        let mut symbols = format
            .iter()
            .map(|&unit| symbol(unit))
            .take_while(|&symbol| symbol != '\0');
        let letter = symbols.next().unwrap_or('G');
        if !letter.is_ascii_alphabetic() {
            return Ok(None);
        }
        let mut precision = None;
        for symbol in symbols {
            let Some(digit) = symbol.to_digit(10) else {
                return Ok(None);
            };
            if precision >= Some(NINE_DIGITS) {
                return Err(Failure::Malformed);
            }
            precision = Some(precision.unwrap_or(0) * 10 + digit as i32);
        }
        // A general format's precision is only a limit, and pads nothing.
        if precision > Some(MAX_PRECISION) && !matches!(letter, 'G' | 'g' | 'R' | 'r') {
            return Err(Failure::TooLong);
        }
        Ok(Some(Self { letter, precision }))
    }
}

/// Writes the number in a standard or a custom format.
pub fn format(number: Number, format: &[u16], text: &mut Text) -> Outcome<()> {
    match number {
        Number::TimeSpan(ticks) => time_span::format(ticks, format, text)?,
        Number::Integer(value, ty) if format.is_empty() => integer(value, ty, 'D', 0, text),
        Number::Single(value) if !value.is_finite() => not_finite(value.into(), text),
        Number::Half(value) | Number::Double(value) if !value.is_finite() => {
            not_finite(value, text)
        }
        _ => finite(Source::BuiltIn(number), format, text)?,
    }
    Ok(())
}

pub fn format_digits(digits: &Digits, format: &[u16], text: &mut Text) -> Outcome<()> {
    finite(Source::Exact(digits), format, text)
}

fn finite(source: Source, format: &[u16], text: &mut Text) -> Outcome<()> {
    let Some(StandardFormat { letter, precision }) = StandardFormat::parse(format)? else {
        custom_format::format(source.for_custom_format(), source.is_float(), format, text);
        return Ok(());
    };
    let decimals = precision.unwrap_or(2);
    let mark = if letter.is_ascii_lowercase() {
        "e"
    } else {
        "E"
    };
    match (letter.to_ascii_uppercase(), source) {
        ('D' | 'X' | 'B', Source::BuiltIn(Number::Integer(value, ty))) => {
            integer(value, ty, letter, precision.unwrap_or(0) as usize, text);
        }
        ('F', _) => fixed(
            &source.to_decimals(decimals, 0),
            decimals,
            Grouping::None,
            text,
        ),
        ('N', _) => fixed(
            &source.to_decimals(decimals, 0),
            decimals,
            Grouping::Thousands,
            text,
        ),
        ('P', _) => {
            let percent = source.to_decimals(decimals, 2);
            fixed(&percent, decimals, Grouping::Thousands, text);
            push(text, " %");
        }
        ('C', _) => currency(source.to_decimals(decimals, 0), decimals, text),
        ('E', _) => {
            const EXPONENT_WIDTH: usize = 3;
            let decimals = precision.unwrap_or(6);
            let digits = source.to_significant(decimals + 1);
            scientific(&digits, decimals, mark, EXPONENT_WIDTH, text);
        }
        ('R', _) if source.is_float() => general(source, None, mark, text),
        ('G' | 'R', _) => general(source, precision, mark, text),
        _ => return Err(Failure::Malformed),
    }
    Ok(())
}

/// A finite number, which gives its digits to whatever precision a format wants.
#[derive(Clone, Copy)]
enum Source<'a> {
    BuiltIn(Number),
    Exact(&'a Digits),
}

impl Source<'_> {
    fn float(self) -> Option<f64> {
        match self {
            Self::BuiltIn(Number::Single(value)) => Some(value.into()),
            Self::BuiltIn(Number::Half(value) | Number::Double(value)) => Some(value),
            _ => None,
        }
    }

    fn is_float(self) -> bool {
        self.float().is_some()
    }

    /// The fewest digits that identify the number.
    fn shortest(self) -> Digits {
        let number = match self {
            Self::BuiltIn(number) => number,
            Self::Exact(digits) => return digits.clone(),
        };
        match number {
            Number::Half(value) => {
                let magnitude = half::shortest(value.abs());
                round_trip(value.is_sign_negative(), magnitude, half::DIGITS as u32)
            }
            Number::Single(value) => round_trip(value.is_sign_negative(), value.abs(), f32::DIGITS),
            Number::Double(value) => round_trip(value.is_sign_negative(), value.abs(), f64::DIGITS),
            Number::Integer(value, _) => {
                Digits::printed(value.negative, format_args!("{}", value.magnitude))
            }
            Number::Decimal(value) => value.digits(),
            Number::TimeSpan(ticks) => {
                Digits::printed(ticks < 0, format_args!("{}", ticks.unsigned_abs()))
            }
        }
    }

    /// The most digits that a number of this type ever needs.
    fn max_digits(self) -> i32 {
        match self {
            Self::BuiltIn(Number::Half(_)) => half::DIGITS,
            Self::BuiltIn(Number::Single(_)) => 9,
            Self::BuiltIn(Number::Double(_)) => 17,
            Self::BuiltIn(Number::Integer(..)) => 39,
            Self::BuiltIn(Number::Decimal(_)) => decimal::MAX_DIGITS,
            Self::BuiltIn(Number::TimeSpan(_)) => 19,
            Self::Exact(digits) => digits.count(),
        }
    }

    /// Floats round their exact value, with halves going to even. The other types round halves away
    /// from zero.
    fn to_significant(self, count: i32) -> Digits {
        let mut digits = match self.float() {
            Some(value) => {
                let decimals = count.min(EXACT_DIGITS) as usize - 1;
                Digits::printed(
                    value.is_sign_negative(),
                    format_args!("{:.decimals$e}", value.abs()),
                )
            }
            None => self.shortest(),
        };
        self.round(&mut digits, count);
        digits
    }

    /// The number times `10^shift`, rounded to so many decimals.
    fn to_decimals(self, decimals: i32, shift: i32) -> Digits {
        let mut digits = match self.float() {
            Some(value) => {
                let decimals = (decimals + shift).min(EXACT_DIGITS) as usize;
                Digits::printed(
                    value.is_sign_negative(),
                    format_args!("{:.decimals$}", value.abs()),
                )
            }
            None => self.shortest(),
        };
        digits.point += shift;
        let count = digits.point + decimals;
        self.round(&mut digits, count);
        digits
    }

    /// A custom format sees only the digits that the type is sure to hold, and rounds those again.
    fn for_custom_format(self) -> Digits {
        match self {
            Self::BuiltIn(Number::Half(_)) => self.to_significant(half::DIGITS),
            Self::BuiltIn(Number::Single(_)) => self.to_significant(SINGLE_DIGITS),
            Self::BuiltIn(Number::Double(_)) => self.to_significant(DOUBLE_DIGITS),
            _ => self.shortest(),
        }
    }

    /// Only a float keeps its sign when it rounds to zero.
    fn round(self, digits: &mut Digits, count: i32) {
        digits.round(count);
        digits.negative &= self.is_float() || !digits.is_zero();
    }
}

/// The fewest digits that read back as `magnitude`. Past the digits that its type is sure to hold,
/// two spellings can be equally near. Rust then takes the greater, and .NET the even one.
fn round_trip<F>(negative: bool, magnitude: F, sure_digits: u32) -> Digits
where
    F: LowerExp + FromStr + PartialEq,
{
    let shortest = Digits::printed(negative, format_args!("{magnitude:e}"));
    let count = shortest.digits.len();
    let is_odd = shortest.digits.last().is_some_and(|digit| digit % 2 == 1);
    if count > sure_digits as usize && is_odd {
        let even = format!("{magnitude:.*e}", count - 1);
        if even.parse().is_ok_and(|back: F| back == magnitude) {
            return Digits::printed(negative, format_args!("{even}"));
        }
    }
    shortest
}

fn not_finite(value: f64, text: &mut Text) {
    sign(value < 0.0, text);
    push(text, if value.is_nan() { "NaN" } else { "Infinity" });
}

fn sign(negative: bool, text: &mut Text) {
    if negative {
        text.push(b'-'.into());
    }
}

fn integer(value: Integer, ty: IntegerType, letter: char, width: usize, text: &mut Text) {
    if matches!(letter, 'D' | 'd') {
        sign(value.negative, text);
        if let Ok(small) = u64::try_from(value.magnitude) {
            push_padded(text, small, width);
            return;
        }
    }
    let bits = value.twos_complement() & ty.mask();
    let digits = match letter {
        'X' => format!("{bits:X}"),
        'x' => format!("{bits:x}"),
        'B' | 'b' => format!("{bits:b}"),
        _ => value.magnitude.to_string(),
    };
    text.extend(repeat_n(b'0'.into(), width.saturating_sub(digits.len())));
    push(text, &digits);
}

/// Writes the point and `count` digits from the one at index `first`, if there are any to write.
fn fraction(digits: &Digits, first: i32, count: i32, text: &mut Text) {
    if count > 0 {
        text.push(b'.'.into());
        text.extend((first..first + count).map(|index| digits.at(index).into()));
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Grouping {
    None,
    Thousands,
}

fn fixed(digits: &Digits, decimals: i32, grouping: Grouping, text: &mut Text) {
    sign(digits.negative, text);
    for place in (0..digits.point.max(1)).rev() {
        text.push(digits.at(digits.point - 1 - place).into());
        if grouping == Grouping::Thousands && place > 0 && place % 3 == 0 {
            text.push(b','.into());
        }
    }
    fraction(digits, digits.point, decimals, text);
}

fn currency(mut digits: Digits, decimals: i32, text: &mut Text) {
    // Parentheses stand for the minus.
    let (before, after) = if digits.negative {
        ("(¤", ")")
    } else {
        ("¤", "")
    };
    digits.negative = false;
    push(text, before);
    fixed(&digits, decimals, Grouping::Thousands, text);
    push(text, after);
}

fn scientific(digits: &Digits, decimals: i32, mark: &str, exponent_width: usize, text: &mut Text) {
    sign(digits.negative, text);
    text.push(digits.at(0).into());
    fraction(digits, 1, decimals, text);
    let exponent = if digits.is_zero() {
        0
    } else {
        digits.point - 1
    };
    push(text, mark);
    push(text, if exponent < 0 { "-" } else { "+" });
    push_padded(text, exponent.unsigned_abs().into(), exponent_width);
}

fn general(source: Source, precision: Option<i32>, mark: &str, text: &mut Text) {
    const EXPONENT_WIDTH: usize = 2;
    let significant = match (precision, source) {
        (None, Source::BuiltIn(Number::Decimal(value))) => {
            fixed(&value.digits(), value.scale() as i32, Grouping::None, text);
            return;
        }
        (Some(0), Source::BuiltIn(Number::Decimal(_))) => Some(decimal::MAX_DIGITS),
        (Some(0), _) => None,
        _ => precision,
    };
    let digits = match significant {
        Some(count) => source.to_significant(count),
        None => source.shortest(),
    };
    let max_whole_digits = significant.unwrap_or(source.max_digits());
    if digits.point > max_whole_digits || digits.point < -3 {
        scientific(&digits, digits.count() - 1, mark, EXPONENT_WIDTH, text);
    } else {
        fixed(&digits, digits.count() - digits.point, Grouping::None, text);
    }
}
