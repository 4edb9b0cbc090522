//! .NET's standard numeric formats, such as `N2` and `X8`, in the invariant culture.

use std::fmt::LowerExp;
use std::str::FromStr;

use super::digits::{Digits, Text, push, push_padded, symbol};
use super::number::{Failure, Integer, IntegerType, Number, Outcome};
use super::{half, picture, time_span};

/// .NET takes a thousand times more, which would be gigabytes of zeros.
const MAX_PRECISION: i32 = 1_000_000;
/// No double has more significant digits than this, or more decimals.
const EXACT_DIGITS: i32 = 1100;

pub fn format(number: Number, format: &[u16], text: &mut Text) -> Outcome<()> {
    match number {
        Number::TimeSpan(ticks) => time_span::format(ticks, format, text),
        Number::Integer(value, ty) if format.is_empty() => integer(value, ty, 'D', 0, text),
        Number::Single(value) if !value.is_finite() => not_finite(value.into(), text),
        Number::Half(value) | Number::Double(value) if !value.is_finite() => {
            not_finite(value, text)
        }
        _ => finite(Source::BuiltIn(number), format, text),
    }
}

pub fn format_digits(digits: &Digits, format: &[u16], text: &mut Text) -> Outcome<()> {
    finite(Source::Exact(digits), format, text)
}

fn finite(source: Source, format: &[u16], text: &mut Text) -> Outcome<()> {
    let Some((letter, precision)) = standard(format)? else {
        picture::format(source.for_picture(), source.is_float(), format, text);
        return Ok(());
    };
    let decimals = precision.unwrap_or(2);
    let exponent_mark = if letter.is_ascii_lowercase() {
        "e"
    } else {
        "E"
    };
    match (letter.to_ascii_uppercase(), source) {
        ('D' | 'X' | 'B', Source::BuiltIn(Number::Integer(value, ty))) => {
            integer(value, ty, letter, precision.unwrap_or(0), text)?
        }
        ('F', _) => fixed(&source.to_decimals(decimals, 0), decimals, false, text),
        ('N', _) => fixed(&source.to_decimals(decimals, 0), decimals, true, text),
        ('P', _) => {
            fixed(&source.to_decimals(decimals, 2), decimals, true, text);
            push(text, " %");
        }
        ('C', _) => currency(source.to_decimals(decimals, 0), decimals, text),
        ('E', _) => {
            let decimals = precision.unwrap_or(6);
            scientific(
                &source.to_significant(decimals + 1),
                decimals,
                exponent_mark,
                3,
                text,
            );
        }
        ('R', _) if source.is_float() => general(source, None, exponent_mark, text),
        ('G' | 'R', _) => general(source, precision, exponent_mark, text),
        _ => return Err(Failure::Malformed),
    }
    Ok(())
}

/// The letter and precision of a standard format, or nothing for a custom one.
pub fn standard(format: &[u16]) -> Outcome<Option<(char, Option<i32>)>> {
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
        if precision >= Some(100_000_000) {
            return Err(Failure::Malformed);
        }
        precision = Some(precision.unwrap_or(0) * 10 + digit as i32);
    }
    // A general format's precision is only a limit, and pads nothing.
    if precision > Some(MAX_PRECISION) && !matches!(letter, 'G' | 'g' | 'R' | 'r') {
        return Err(Failure::TooLong);
    }
    Ok(Some((letter, precision)))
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

    /// The fewest digits that identify the number, and the most that its type ever needs.
    fn shortest(self) -> (Digits, i32) {
        let number = match self {
            Self::BuiltIn(number) => number,
            Self::Exact(digits) => return (digits.clone(), digits.count()),
        };
        match number {
            Number::Half(value) => (
                round_trip(value.is_sign_negative(), half::shortest(value.abs()), 5),
                5,
            ),
            Number::Single(value) => (round_trip(value.is_sign_negative(), value.abs(), 6), 9),
            Number::Double(value) => (round_trip(value.is_sign_negative(), value.abs(), 15), 17),
            Number::Integer(value, _) => (
                Digits::printed(value.negative, format_args!("{}", value.magnitude)),
                39,
            ),
            Number::Decimal(value) => (value.digits(), 29),
            Number::TimeSpan(ticks) => (
                Digits::printed(ticks < 0, format_args!("{}", ticks.unsigned_abs())),
                19,
            ),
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
            None => self.shortest().0,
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
            None => self.shortest().0,
        };
        digits.point += shift;
        let count = digits.point + decimals;
        self.round(&mut digits, count);
        digits
    }

    /// A custom format sees only the digits that the type is sure to hold, and rounds those again.
    fn for_picture(self) -> Digits {
        match self {
            Self::BuiltIn(Number::Half(_)) => self.to_significant(5),
            Self::BuiltIn(Number::Single(_)) => self.to_significant(7),
            Self::BuiltIn(Number::Double(_)) => self.to_significant(15),
            _ => self.shortest().0,
        }
    }

    fn round(self, digits: &mut Digits, count: i32) {
        digits.round(count);
        digits.negative &= self.is_float() || !digits.is_zero();
    }
}

/// The fewest digits that read back as `size`. Past the `sure` digits that its type always holds,
/// two spellings can be equally near. Rust then takes the greater, and .NET the even one.
fn round_trip<F: LowerExp + FromStr + PartialEq>(negative: bool, size: F, sure: usize) -> Digits {
    let shortest = Digits::printed(negative, format_args!("{size:e}"));
    if shortest.digits.len() > sure && shortest.digits.last().is_some_and(|digit| digit % 2 == 1) {
        let even = format!("{size:.*e}", shortest.digits.len() - 1);
        if even.parse().is_ok_and(|back: F| back == size) {
            return Digits::printed(negative, format_args!("{even}"));
        }
    }
    shortest
}

fn not_finite(value: f64, text: &mut Text) -> Outcome<()> {
    sign(value < 0.0, text);
    push(text, if value.is_nan() { "NaN" } else { "Infinity" });
    Ok(())
}

fn sign(negative: bool, text: &mut Text) {
    if negative {
        text.push(b'-'.into());
    }
}

fn integer(
    value: Integer,
    ty: IntegerType,
    letter: char,
    width: i32,
    text: &mut Text,
) -> Outcome<()> {
    let decimal = matches!(letter, 'D' | 'd');
    sign(decimal && value.negative, text);
    if let (true, Ok(small)) = (decimal, u64::try_from(value.magnitude)) {
        push_padded(text, small, width as usize);
        return Ok(());
    }
    let bits = value.twos_complement() & ty.mask();
    let digits = match letter {
        'X' => format!("{bits:X}"),
        'x' => format!("{bits:x}"),
        'B' | 'b' => format!("{bits:b}"),
        _ => value.magnitude.to_string(),
    };
    text.extend((digits.len()..width as usize).map(|_| b'0'.into()));
    push(text, &digits);
    Ok(())
}

fn fraction(digits: &Digits, first: i32, count: i32, text: &mut Text) {
    if count > 0 {
        text.push(b'.'.into());
        text.extend((first..first + count).map(|index| digits.at(index).into()));
    }
}

fn fixed(digits: &Digits, decimals: i32, grouped: bool, text: &mut Text) {
    sign(digits.negative, text);
    for place in (0..digits.point.max(1)).rev() {
        text.push(digits.at(digits.point - 1 - place).into());
        if grouped && place > 0 && place % 3 == 0 {
            text.push(b','.into());
        }
    }
    fraction(digits, digits.point, decimals, text);
}

fn currency(mut digits: Digits, decimals: i32, text: &mut Text) {
    let negative = std::mem::take(&mut digits.negative);
    push(text, if negative { "(¤" } else { "¤" });
    fixed(&digits, decimals, true, text);
    push(text, if negative { ")" } else { "" });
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

fn general(source: Source, precision: Option<i32>, exponent_mark: &str, text: &mut Text) {
    let (digits, widest) = match (precision, source) {
        (Some(count @ 1..), _) => (source.to_significant(count), count),
        (Some(_), Source::BuiltIn(Number::Decimal(_))) => (source.to_significant(29), 29),
        (None, Source::BuiltIn(Number::Decimal(value))) => {
            return fixed(&value.digits(), value.scale() as i32, false, text);
        }
        _ => source.shortest(),
    };
    if digits.point > widest || digits.point < -3 {
        scientific(&digits, digits.count() - 1, exponent_mark, 2, text);
    } else {
        fixed(&digits, digits.count() - digits.point, false, text);
    }
}
