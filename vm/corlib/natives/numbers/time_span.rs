//! `TimeSpan` as text, in the invariant culture. A tick is 100 ns.

use super::digits::{Text, push, push_padded, symbol};
use super::number::{Failure, Outcome};

const FRACTION_DIGITS: usize = 7;
/// This and the units after it count ticks.
const SECOND: u64 = 10_000_000;
const MINUTE: u64 = 60 * SECOND;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

pub fn format(ticks: i64, format: &[u16], text: &mut Text) -> Outcome<()> {
    let duration = ticks.unsigned_abs();
    let letter = match format {
        [] => 'c',
        [letter] => symbol(*letter),
        _ => return custom(duration, format, text),
    };
    let (days, time, fraction) = match letter {
        'c' | 't' | 'T' => (r"d\.", r"hh\:mm\:ss", r"\.fffffff"),
        'g' => (r"d\:", r"h\:mm\:ss", r"\.FFFFFFF"),
        'G' => (r"d\:", r"hh\:mm\:ss", r"\.fffffff"),
        _ => return Err(Failure::Malformed),
    };
    let mut pattern = Text::new();
    if ticks < 0 {
        push(&mut pattern, r"\-");
    }
    if duration >= DAY || letter == 'G' {
        push(&mut pattern, days);
    }
    push(&mut pattern, time);
    if !duration.is_multiple_of(SECOND) || letter == 'G' {
        push(&mut pattern, fraction);
    }
    custom(duration, &pattern, text)
}

fn custom(duration: u64, mut rest: &[u16], text: &mut Text) -> Outcome<()> {
    while let Some((&first, after)) = rest.split_first() {
        rest = match (symbol(first), after) {
            ('\\', [escaped, after @ ..]) => {
                text.push(*escaped);
                after
            }
            ('%', [letter, after @ ..]) => {
                field(duration, symbol(*letter), 1, text)?;
                after
            }
            ('\'' | '"', _) => quoted(first, after, text)?,
            (letter, _) => {
                let width = rest.iter().take_while(|&&unit| unit == first).count();
                field(duration, letter, width, text)?;
                &rest[width..]
            }
        };
    }
    Ok(())
}

/// Copies up to the closing quote, and returns what follows it.
fn quoted<'a>(quote: u16, mut rest: &'a [u16], text: &mut Text) -> Outcome<&'a [u16]> {
    loop {
        rest = match rest {
            [first, after @ ..] if *first == quote => return Ok(after),
            [first, escaped, after @ ..] if symbol(*first) == '\\' => {
                text.push(*escaped);
                after
            }
            [first, after @ ..] => {
                text.push(*first);
                after
            }
            [] => return Err(Failure::Malformed),
        };
    }
}

/// Writes the part of the time that `width` repeats of the letter ask for.
fn field(duration: u64, letter: char, mut width: usize, text: &mut Text) -> Outcome<()> {
    let mut value = match (letter, width) {
        ('d', ..=8) => duration / DAY,
        ('h', ..=2) => duration % DAY / HOUR,
        ('m', ..=2) => duration % HOUR / MINUTE,
        ('s', ..=2) => duration % MINUTE / SECOND,
        ('f' | 'F', ..=FRACTION_DIGITS) => {
            duration % SECOND / 10u64.pow((FRACTION_DIGITS - width) as u32)
        }
        _ => return Err(Failure::Malformed),
    };
    // `F` leaves out the zeros that end the fraction.
    while letter == 'F' && width > 0 && value.is_multiple_of(10) {
        value /= 10;
        width -= 1;
    }
    if width > 0 {
        push_padded(text, value, width);
    }
    Ok(())
}

/// Reads `[-]d`, or `[-][d.]h:m[:s[.f]]`, where a colon may also follow the days.
pub fn parse(text: &str) -> Outcome<i64> {
    let text = text.trim();
    let is_negative = text.starts_with('-');
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let [days, hours, minutes, seconds, fraction] = split_fields(unsigned)?;
    let mut ticks = i128::from(fraction_ticks(fraction)?);
    ticks += i128::from(number(days)?) * i128::from(DAY);
    ticks += i128::from(number_below(hours, 24)? * HOUR);
    ticks += i128::from(number_below(minutes, 60)? * MINUTE);
    ticks += i128::from(number_below(seconds, 60)? * SECOND);
    i64::try_from(if is_negative { -ticks } else { ticks }).map_err(|_| Failure::Overflow)
}

/// The digits of the days, hours, minutes, seconds and fraction.
fn split_fields(text: &str) -> Outcome<[&str; 5]> {
    // One separator more than any form has is enough to refuse the text.
    let is_separator = |symbol: char| !symbol.is_ascii_digit();
    let separators: String = text.matches(is_separator).take(5).collect();
    let fields: Vec<_> = text.split(is_separator).take(6).collect();
    let past_a_day = |hours| number(hours).is_ok_and(|hours| hours > 23);
    let all_fields = match (separators.as_str(), &fields[..]) {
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
    if all_fields.contains(&"") {
        return Err(Failure::Malformed);
    }
    Ok(all_fields)
}

fn number(digits: &str) -> Outcome<u64> {
    digits.parse().map_err(|_| Failure::Overflow)
}

fn number_below(digits: &str, end: u64) -> Outcome<u64> {
    let value = number(digits)?;
    if value >= end {
        return Err(Failure::Overflow);
    }
    Ok(value)
}

/// More than seven decimals are rounded, but only if zeros at their start leave seven at most.
fn fraction_ticks(digits: &str) -> Outcome<u64> {
    let value = number_below(digits, SECOND)?;
    let unit = 10u64.pow(digits.len().min(18) as u32);
    Ok((value * SECOND + unit / 2) / unit)
}
