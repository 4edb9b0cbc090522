//! `TimeSpan` as text, in the invariant culture. A tick is 100 ns.

use super::digits::{Text, push, push_padded, symbol};
use super::number::{Failure, Outcome};

const FRACTION_DIGITS: usize = 7;
const SECOND: u64 = 10_000_000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

pub fn format(ticks: i64, format: &[u16], text: &mut Text) -> Outcome<()> {
    let size = ticks.unsigned_abs();
    let letter = match format {
        [] => 'c',
        [letter] => symbol(*letter),
        _ => return custom(size, format, text),
    };
    let (days, time, fraction) = match letter {
        'c' | 't' | 'T' => (r"d\.", r"hh\:mm\:ss", r"\.fffffff"),
        'g' => (r"d\:", r"h\:mm\:ss", r"\.FFFFFFF"),
        'G' => (r"d\:", r"hh\:mm\:ss", r"\.fffffff"),
        _ => return Err(Failure::Malformed),
    };
    let mut pattern = Text::new();
    for (part, needed) in [
        (r"\-", ticks < 0),
        (days, size >= DAY || letter == 'G'),
        (time, true),
    ] {
        push(&mut pattern, if needed { part } else { "" });
    }
    if !size.is_multiple_of(SECOND) || letter == 'G' {
        push(&mut pattern, fraction);
    }
    custom(size, &pattern, text)
}

fn custom(size: u64, mut rest: &[u16], text: &mut Text) -> Outcome<()> {
    while let Some((&first, after)) = rest.split_first() {
        rest = match (symbol(first), after) {
            ('\\', [escaped, after @ ..]) => {
                text.push(*escaped);
                after
            }
            ('%', [letter, after @ ..]) => {
                field(size, symbol(*letter), 1, text)?;
                after
            }
            ('\'' | '"', _) => quoted(first, after, text)?,
            (letter, _) => {
                let width = rest.iter().take_while(|&&unit| unit == first).count();
                field(size, letter, width, text)?;
                &rest[width..]
            }
        };
    }
    Ok(())
}

/// Copies up to the closing quote, and returns what follows it.
fn quoted<'a>(quote: u16, mut rest: &'a [u16], text: &mut Text) -> Outcome<&'a [u16]> {
    loop {
        let unit;
        (unit, rest) = match rest {
            [first, after @ ..] if *first == quote => return Ok(after),
            [first, escaped, after @ ..] if symbol(*first) == '\\' => (escaped, after),
            [first, after @ ..] => (first, after),
            [] => return Err(Failure::Malformed),
        };
        text.push(*unit);
    }
}

fn field(size: u64, letter: char, mut width: usize, text: &mut Text) -> Outcome<()> {
    let mut value = match (letter, width) {
        ('d', ..=8) => size / DAY,
        ('h', ..=2) => size % DAY / HOUR,
        ('m', ..=2) => size % HOUR / MINUTE,
        ('s', ..=2) => size % MINUTE / SECOND,
        ('f' | 'F', ..=FRACTION_DIGITS) => {
            size % SECOND / 10u64.pow((FRACTION_DIGITS - width) as u32)
        }
        _ => return Err(Failure::Malformed),
    };
    while letter == 'F' && width > 0 && value.is_multiple_of(10) {
        (value, width) = (value / 10, width - 1);
    }
    if width > 0 {
        push_padded(text, value, width);
    }
    Ok(())
}

/// Reads `[-]d`, or `[-][d.]h:m[:s[.f]]`, where a colon may also follow the days.
pub fn parse(text: &str) -> Outcome<i64> {
    let text = text.trim();
    let (negative, text) = text
        .strip_prefix('-')
        .map_or((false, text), |rest| (true, rest));
    let is_separator = |symbol: char| !symbol.is_ascii_digit();
    let separators: String = text.matches(is_separator).take(5).collect();
    let fields: Vec<_> = text.split(is_separator).take(6).collect();
    let past_a_day = |hours| number(hours).is_ok_and(|hours| hours > 23);
    let [days, hours, minutes, seconds, fraction] = match (separators.as_str(), &fields[..]) {
        ("", &[d]) => [d, "0", "0", "0", "0"],
        (":", &[h, m]) => ["0", h, m, "0", "0"],
        ("::", &[d, h, m]) if past_a_day(d) => [d, h, m, "0", "0"],
        ("::", &[h, m, s]) => ["0", h, m, s, "0"],
        (".:", &[d, h, m]) => [d, h, m, "0", "0"],
        ("::.", &[h, m, "", f]) => ["0", h, m, "0", f],
        ("::.", &[h, m, s, f]) => ["0", h, m, s, f],
        (".::" | ":::", &[d, h, m, s]) => [d, h, m, s, "0"],
        (".::." | ":::.", &[d, h, m, "", f]) => [d, h, m, "0", f],
        (".::." | ":::.", &[d, h, m, s, f]) => [d, h, m, s, f],
        _ => return Err(Failure::Malformed),
    };
    if [days, hours, minutes, seconds, fraction].contains(&"") {
        return Err(Failure::Malformed);
    }

    let mut size = i128::from(fraction_ticks(fraction)?);
    for (field, unit, end) in [
        (days, DAY, u64::MAX),
        (hours, HOUR, 24),
        (minutes, MINUTE, 60),
        (seconds, SECOND, 60),
    ] {
        let count = Some(number(field)?)
            .filter(|&count| count < end)
            .ok_or(Failure::Overflow)?;
        size += i128::from(count) * i128::from(unit);
    }
    i64::try_from(if negative { -size } else { size }).map_err(|_| Failure::Overflow)
}

fn number(digits: &str) -> Outcome<u64> {
    digits.parse().map_err(|_| Failure::Overflow)
}

/// More than seven decimals are rounded, but only if zeros at their start leave seven at most.
fn fraction_ticks(digits: &str) -> Outcome<u64> {
    let value = Some(number(digits)?)
        .filter(|&value| value < SECOND)
        .ok_or(Failure::Overflow)?;
    let unit = 10u64.pow(digits.len().min(18) as u32);
    Ok((value * SECOND + unit / 2) / unit)
}
