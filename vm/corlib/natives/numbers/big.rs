//! The natives of `BigInteger`, whose values cross as little-endian bytes in two's complement.

use num_bigint::{BigInt, Sign};
use num_traits::{Signed, ToPrimitive};

use super::digits::{Digits, Text, push};
use super::number::{Failure, Outcome};
use super::{format, parse, short_text};
use crate::exec::{NativeCall, NativeResult, Natives, Trap};
use crate::types::Problem;

pub const NATIVES: Natives = &[
    ("System.Numerics.BigArithmetic::Compute", compute),
    ("System.Numerics.BigArithmetic::ToDouble", to_double),
    ("System.Numerics.BigArithmetic::Format", format_big),
    ("System.Numerics.BigArithmetic::Parse", parse_big),
];

/// A native cannot be interrupted, and on numbers of this size the slowest takes seconds.
const MAX_BYTES: usize = 256 << 10;

fn too_large() -> Trap {
    Problem::unsupported(format!(
        "a BigInteger of over {} bits is not supported",
        MAX_BYTES * 8
    ))
    .into()
}

fn operand(call: &NativeCall, n: usize) -> Result<BigInt, Trap> {
    let bytes = call.span(n, 1)?;
    if bytes.len() > MAX_BYTES {
        Err(too_large())
    } else {
        Ok(BigInt::from_signed_bytes_le(bytes))
    }
}

/// Returns how many bytes the number has, and writes them if they fit.
fn finish(call: &mut NativeCall, destination: usize, outcome: Outcome<BigInt>) -> NativeResult {
    match outcome.map(|value| value.to_signed_bytes_le()) {
        Ok(bytes) => call
            .write_bytes(destination, &bytes)
            .and_then(|_| call.ret(bytes.len() as i32)),
        Err(Failure::TooLong) => Err(too_large()),
        Err(failure) => call.ret(failure as i32),
    }
}

/// The operation is the character of its operator.
fn compute(call: &mut NativeCall) -> NativeResult {
    let left = operand(call, 1)?;
    let right = operand(call, 2)?;
    let outcome = match call.i32(0) as u8 {
        b'+' => Ok(left + right),
        b'-' => Ok(left - right),
        b'*' => Ok(left * right),
        b'/' | b'%' if right.sign() == Sign::NoSign => Err(Failure::DivideByZero),
        b'/' => Ok(left / right),
        b'%' => Ok(left % right),
        b'&' => Ok(left & right),
        b'|' => Ok(left | right),
        b'^' => Ok(left ^ right),
        _ => match right.to_i64() {
            Some(count @ ..0) => Ok(left >> count.unsigned_abs()),
            Some(count) if count <= 8 * MAX_BYTES as i64 => Ok(left << count),
            _ => Err(Failure::TooLong),
        },
    };
    finish(call, 3, outcome)
}

/// .NET cuts off the bits that do not fit, and does not round.
fn to_double(call: &mut NativeCall) -> NativeResult {
    let value = operand(call, 0)?;
    let dropped = value.bits().saturating_sub(f64::MANTISSA_DIGITS.into());
    let size = libm::scalbn(
        (value.magnitude() >> dropped).to_f64().unwrap_or(0.0),
        dropped as i32,
    );
    call.ret(if value.is_negative() { -size } else { size })
}

fn format_big(call: &mut NativeCall) -> NativeResult {
    let mut text = Text::new();
    match write(&operand(call, 0)?, &short_text(call, 1)?, &mut text) {
        Ok(()) => call.ret_string(&text),
        Err(Failure::TooLong) => Err(too_large()),
        Err(_) => call.ret_null(),
    }
}

fn write(value: &BigInt, format: &[u16], text: &mut Text) -> Outcome<()> {
    let (letter, width) = format::standard(format)?.unwrap_or(('#', None));
    let (digits, filler) = match letter {
        'D' | 'd' | 'G' | 'g' | 'R' | 'r' => {
            push(text, if value.is_negative() { "-" } else { "" });
            (value.magnitude().to_string(), "0")
        }
        'X' => (
            with_sign_digit(value, 4).to_uppercase(),
            if value.is_negative() { "F" } else { "0" },
        ),
        'x' => (
            with_sign_digit(value, 4),
            if value.is_negative() { "f" } else { "0" },
        ),
        'B' | 'b' => (
            with_sign_digit(value, 1),
            if value.is_negative() { "1" } else { "0" },
        ),
        _ => {
            let digits =
                Digits::printed(value.is_negative(), format_args!("{}", value.magnitude()));
            return format::format_digits(&digits, format, text);
        }
    };
    let width = width.unwrap_or(0) as usize;
    if width > 8 * MAX_BYTES {
        return Err(Failure::TooLong);
    }
    push(
        text,
        &(filler.repeat(width.saturating_sub(digits.len())) + &digits),
    );
    Ok(())
}

/// The fewest digits of so many bits each whose first bit is the sign.
fn with_sign_digit(value: &BigInt, digit_bits: u64) -> String {
    let count = (if value.is_negative() {
        (!value).bits()
    } else {
        value.bits()
    } + 1)
        .div_ceil(digit_bits);
    let digits =
        (value & ((BigInt::from(1) << (count * digit_bits)) - 1u8)).to_str_radix(1 << digit_bits);
    "0".repeat(count as usize - digits.len()) + &digits
}

fn parse_big(call: &mut NativeCall) -> NativeResult {
    let outcome = read(
        &String::from_utf16_lossy(&short_text(call, 0)?),
        call.i32(1),
    );
    finish(call, 2, outcome)
}

fn read(text: &str, style: i32) -> Outcome<BigInt> {
    let (negative, digits, radix) = parse::whole_digits(text, style, 2 * MAX_BYTES)?;
    let value = BigInt::parse_bytes(digits.as_bytes(), radix).ok_or(Failure::Malformed)?;
    let width = digits.len() as u64 * u64::from(radix.ilog2());
    Ok(match radix {
        10 if negative => -value,
        2 | 16 if value.bits() == width => value - (BigInt::from(1) << width),
        _ => value,
    })
}
