//! Reads the numbers, characters and strings in a typed call. They are spelt as in C#.

use std::str::Chars;

use crate::api::Error;
use crate::inspect::state::Value;

/// `None` for a word that is no number, `true`, `false` or `null`.
pub fn literal(word: &str) -> Result<Option<Value>, Error> {
    let value = match word {
        "null" => Value::NULL,
        "true" => true.into(),
        "false" => false.into(),
        "NaN" => f64::NAN.into(),
        "Infinity" => f64::INFINITY.into(),
        "-Infinity" => f64::NEG_INFINITY.into(),
        _ => match number(&word.to_ascii_lowercase()) {
            Number::Fits(value) => value,
            Number::OutOfRange => {
                return Err(Error::usage(format!("{word} is out of range"), None));
            }
            Number::Malformed => return Ok(None),
        },
    };
    Ok(Some(value))
}

enum Number {
    Fits(Value),
    OutOfRange,
    Malformed,
}

/// `word` is in lower case.
fn number(word: &str) -> Number {
    let unsigned = word.strip_prefix(['-', '+']).unwrap_or(word);
    if !unsigned.starts_with(|first: char| first.is_ascii_digit() || first == '.') {
        return Number::Malformed;
    }
    let unsigned = unsigned.replace('_', "");
    let body = unsigned.trim_end_matches(['u', 'l']);
    let (digits, radix) = match body.strip_prefix("0x") {
        Some(hexadecimal) => (hexadecimal, 16),
        None => (body, 10),
    };
    if digits.is_empty() || !digits.chars().all(|digit| digit.is_digit(radix)) {
        return float(&word.replace('_', ""));
    }
    match i128::from_str_radix(digits, radix) {
        Ok(magnitude) if word.starts_with('-') => integer(-magnitude, &unsigned[body.len()..]),
        Ok(magnitude) => integer(magnitude, &unsigned[body.len()..]),
        Err(_) => Number::OutOfRange,
    }
}

/// The first of the types that the suffix allows, and that holds the number.
fn integer(number: i128, suffix: &str) -> Number {
    let int32 = i32::try_from(number).ok().map(Value::I32);
    let uint32 = u32::try_from(number).ok().map(Value::U32);
    let int64 = i64::try_from(number).ok().map(Value::I64);
    let uint64 = u64::try_from(number).ok().map(Value::U64);
    let value = match suffix {
        "" => int32.or(int64).or(uint64),
        "u" => uint32.or(uint64),
        "l" => int64.or(uint64),
        "ul" | "lu" => uint64,
        _ => return Number::Malformed,
    };
    value.map_or(Number::OutOfRange, Number::Fits)
}

fn float(word: &str) -> Number {
    let parsed = match word.strip_suffix('f') {
        Some(digits) => digits.parse().map(Value::F32),
        None => word
            .strip_suffix('d')
            .unwrap_or(word)
            .parse()
            .map(Value::F64),
    };
    match parsed {
        Ok(value) if value.float().is_some_and(f64::is_finite) => Number::Fits(value),
        Ok(_) => Number::OutOfRange,
        Err(_) => Number::Malformed,
    }
}

/// The string or the character at the start of `text`, and the text after it.
pub fn quoted(text: &str) -> Result<(Value, &str), Error> {
    let mut characters = text.chars();
    let quote = characters.next();
    let mut units = Vec::new();
    loop {
        match characters.next() {
            None => {
                return Err(Error::usage(
                    format!("{text} lacks its closing quote"),
                    None,
                ));
            }
            closing if closing == quote => break,
            Some('\\') => units.push(escaped_unit(&mut characters).ok_or_else(|| {
                let help = r#"the escapes are \\ \" \' \0 \b \f \n \r \t and \uXXXX"#;
                Error::usage(format!("{text} has a bad escape"), Some(help.to_owned()))
            })?),
            Some(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
        }
    }
    let rest = characters.as_str();
    let written = &text[..text.len() - rest.len()];
    let value = match (quote, &units[..]) {
        (Some('\''), &[unit]) => Value::Char(unit),
        (Some('\''), _) => {
            let help = "a string is in double quotes".to_owned();
            return Err(Error::usage(
                format!("{written} is not one `char`"),
                Some(help),
            ));
        }
        _ => Value::Literal(
            String::from_utf16(&units)
                .map_err(|_| Error::usage(format!("{written} has half a surrogate pair"), None))?,
        ),
    };
    Ok((value, rest))
}

/// Reads what follows a backslash.
fn escaped_unit(characters: &mut Chars) -> Option<u16> {
    let character = match characters.next()? {
        'u' => {
            let mut unit = 0;
            for _ in 0..4 {
                unit = 16 * unit + characters.next()?.to_digit(16)? as u16;
            }
            return Some(unit);
        }
        '0' => '\0',
        'b' => '\u{8}',
        'f' => '\u{c}',
        'n' => '\n',
        'r' => '\r',
        't' => '\t',
        itself @ ('\\' | '/' | '"' | '\'') => itself,
        _ => return None,
    };
    Some(character as u16)
}
