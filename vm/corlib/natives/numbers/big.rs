//! The natives of `BigInteger`, whose values cross as little-endian bytes in two's complement.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::digits::{Digits, Text, push};
use super::number::{Failure, LengthOrFailure, Outcome};
use super::operand_text;
use super::parse::{self, NumberStyles, WholeDigits};
use super::standard_format::{self, StandardFormat};
use crate::exec::Trap;
use crate::exec::native::{
    Native, NativeCall, ReadOnlySpan, Span, StringObject, natives, shared_enum,
};
use crate::memory::Address;
use crate::types::Problem;

pub const NATIVES: &[Native] = natives! {
    "System.Numerics.BigArithmetic" {
        Compute => compute,
        ToDouble => to_double,
        Format => new_string,
        Parse => read,
    }
};

/// A native cannot be interrupted, and on numbers of this size the slowest takes seconds.
const MAX_BYTES: usize = 256 << 10;
const MAX_BITS: usize = 8 * MAX_BYTES;

fn too_large() -> Trap {
    Problem::unsupported(format!(
        "a BigInteger of over {MAX_BITS} bits is not supported"
    ))
    .into()
}

fn operand(call: &NativeCall, value: ReadOnlySpan<u8>) -> Result<BigInt, Trap> {
    let bytes = value.bytes(call)?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large());
    }
    Ok(BigInt::from_signed_bytes_le(bytes))
}

/// Gives the number of bytes, whether or not they fitted.
fn give_bytes(
    call: &mut NativeCall,
    outcome: Outcome<BigInt>,
    destination: Span<u8>,
) -> Result<LengthOrFailure, Trap> {
    let bytes = match outcome {
        Ok(value) => value.to_signed_bytes_le(),
        Err(Failure::TooLong) => return Err(too_large()),
        Err(failure) => return Ok(LengthOrFailure(Err(failure))),
    };
    destination.write_if_fits(call, &bytes)?;
    Ok(LengthOrFailure(Ok(bytes.len())))
}

shared_enum! {
    enum BigOperation as "System.Numerics.BigOperation" {
        Add,
        Subtract,
        Multiply,
        Divide,
        Remainder,
        And,
        Or,
        Xor,
        /// To the left, or to the right by a negative count.
        Shift,
    }
}

fn compute(
    call: &mut NativeCall,
    operation: BigOperation,
    left: ReadOnlySpan<u8>,
    right: ReadOnlySpan<u8>,
    destination: Span<u8>,
) -> Result<LengthOrFailure, Trap> {
    let left = operand(call, left)?;
    let right = operand(call, right)?;
    let outcome = match operation {
        BigOperation::Add => Ok(left + right),
        BigOperation::Subtract => Ok(left - right),
        BigOperation::Multiply => Ok(left * right),
        BigOperation::Divide | BigOperation::Remainder if right.is_zero() => {
            Err(Failure::DivideByZero)
        }
        BigOperation::Divide => Ok(left / right),
        BigOperation::Remainder => Ok(left % right),
        BigOperation::And => Ok(left & right),
        BigOperation::Or => Ok(left | right),
        BigOperation::Xor => Ok(left ^ right),
        BigOperation::Shift => match right.to_i64() {
            Some(count @ ..0) => Ok(left >> count.unsigned_abs()),
            Some(count) if count <= MAX_BITS as i64 => Ok(left << count),
            _ => Err(Failure::TooLong),
        },
    };
    give_bytes(call, outcome, destination)
}

/// .NET cuts off the bits that do not fit, and does not round.
fn to_double(call: &mut NativeCall, value: ReadOnlySpan<u8>) -> Result<f64, Trap> {
    let value = operand(call, value)?;
    let dropped_bits = value.bits().saturating_sub(f64::MANTISSA_DIGITS.into());
    let kept = (value.magnitude() >> dropped_bits).to_f64().unwrap_or(0.0);
    let magnitude = libm::scalbn(kept, dropped_bits as i32);
    Ok(if value.is_negative() {
        -magnitude
    } else {
        magnitude
    })
}

/// Gives null for a bad format.
fn new_string(
    call: &mut NativeCall,
    value: ReadOnlySpan<u8>,
    format: ReadOnlySpan<u16>,
) -> Result<StringObject, Trap> {
    let value = operand(call, value)?;
    let format = operand_text::units(call, format)?;
    let mut text = Text::new();
    match write(&value, &format, &mut text) {
        Ok(()) => StringObject::allocate(call, &text),
        Err(Failure::TooLong) => Err(too_large()),
        Err(_) => Ok(StringObject(Address::NULL)),
    }
}

fn write(value: &BigInt, format: &[u16], text: &mut Text) -> Outcome<()> {
    let is_negative = value.is_negative();
    let Some(StandardFormat {
        letter: letter @ ('D' | 'd' | 'G' | 'g' | 'R' | 'r' | 'X' | 'x' | 'B' | 'b'),
        precision,
    }) = StandardFormat::parse(format)?
    else {
        let digits = Digits::printed(is_negative, format_args!("{}", value.magnitude()));
        return standard_format::format_digits(&digits, format, text);
    };
    let width = precision.unwrap_or(0) as usize;
    if width > MAX_BITS {
        return Err(Failure::TooLong);
    }
    let digits = match letter {
        'X' => twos_complement_digits(value, 16, width).to_uppercase(),
        'x' => twos_complement_digits(value, 16, width),
        'B' | 'b' => twos_complement_digits(value, 2, width),
        _ => {
            if is_negative {
                push(text, "-");
            }
            padded(&value.magnitude().to_string(), width)
        }
    };
    push(text, &digits);
    Ok(())
}

/// At least `width` digits, and enough for the first bit of the first to be the sign.
fn twos_complement_digits(value: &BigInt, radix: u32, width: usize) -> String {
    let bits_per_digit = radix.ilog2() as usize;
    let bits_after_sign = if value.is_negative() {
        (!value).bits()
    } else {
        value.bits()
    };
    let count = (bits_after_sign as usize + 1)
        .div_ceil(bits_per_digit)
        .max(width);
    let mask = (BigInt::from(1) << (count * bits_per_digit)) - 1u8;
    padded(&(value & mask).to_str_radix(radix), count)
}

/// Rust's formatter refuses widths over 65,535.
fn padded(digits: &str, width: usize) -> String {
    "0".repeat(width.saturating_sub(digits.len())) + digits
}

fn read(
    call: &mut NativeCall,
    text: ReadOnlySpan<u16>,
    style: NumberStyles,
    destination: Span<u8>,
) -> Result<LengthOrFailure, Trap> {
    let text = operand_text::from_utf16(call, text)?;
    give_bytes(call, parse(&text, style), destination)
}

fn parse(text: &str, style: NumberStyles) -> Outcome<BigInt> {
    let WholeDigits {
        negative,
        digits,
        radix,
    } = parse::whole_digits(text, style)?;
    if digits.len() > 2 * MAX_BYTES {
        return Err(Failure::TooLong);
    }
    let value = BigInt::parse_bytes(digits.as_bytes(), radix).ok_or(Failure::Malformed)?;
    if radix == 10 {
        return Ok(if negative { -value } else { value });
    }
    // The first bit of hexadecimal or binary digits is the sign.
    let bit_count = digits.len() as u64 * u64::from(radix.ilog2());
    if value.bits() == bit_count {
        return Ok(value - (BigInt::from(1) << bit_count));
    }
    Ok(value)
}
