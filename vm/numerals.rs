//! Reads the integers that people type in paths and in the debugger's commands.
//!
//! It imports nothing of the crate, because the `cilvm` binary includes this file too.

/// Decimal, or hexadecimal after `0x`. An `i128` holds every `i64` and every `u64`.
pub fn integer(text: &str) -> Option<i128> {
    let (sign, digits) = match text.strip_prefix('-') {
        Some(digits) => (-1, digits),
        None => (1, text),
    };
    let magnitude = match digits.strip_prefix("0x").or(digits.strip_prefix("0X")) {
        Some(hexadecimal) => u64::from_str_radix(hexadecimal, 16).ok()?,
        None => digits.parse().ok()?,
    };
    Some(sign * i128::from(magnitude))
}
