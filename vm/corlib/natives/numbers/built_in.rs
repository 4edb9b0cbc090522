//! The natives that format, parse, convert and compute with the built-in numbers. A number crosses
//! as its kind and two `ulong`s, the low half of its bits first.

use super::arithmetic::{self, Operation};
use super::convert::{self, OnOverflow};
use super::digits::Text;
use super::number::{Kind, LengthOrFailure, Outcome, Status};
use super::parse::{self, NumberStyles};
use super::{operand_text, standard_format};
use crate::exec::Trap;
use crate::exec::native::{Native, NativeCall, Out, ReadOnlySpan, Span, StringObject, natives};
use crate::memory::Address;

pub const NATIVES: &[Native] = natives! {
    "System.NumberText" {
        Write => write,
        WriteUtf8 => write_utf8,
        NewString => new_string,
        Read => read,
        ReadUtf8 => read_utf8,
    }
    "System.NumberConversion" {
        Change => change,
    }
    "System.WideArithmetic" {
        Compute => compute,
    }
};

fn join(low: u64, high: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// The bits are zero after a failure.
fn give_bits(
    call: &mut NativeCall,
    outcome: Outcome<u128>,
    low: Out<u64>,
    high: Out<u64>,
) -> Result<Status, Trap> {
    let bits = outcome.unwrap_or(0);
    low.set(call, bits as u64)?;
    high.set(call, (bits >> 64) as u64)?;
    Ok(Status(outcome.err()))
}

fn write(
    call: &mut NativeCall,
    kind: Kind,
    low: u64,
    high: u64,
    format: ReadOnlySpan<u16>,
    destination: Span<u16>,
) -> Result<LengthOrFailure, Trap> {
    let format = operand_text::units(call, format)?;
    let mut text = Text::new();
    if let Err(failure) = standard_format::format(kind.decode(join(low, high)), &format, &mut text)
    {
        return Ok(LengthOrFailure(Err(failure)));
    }
    destination.write_if_fits(call, &text)?;
    Ok(LengthOrFailure(Ok(text.len())))
}

fn write_utf8(
    call: &mut NativeCall,
    kind: Kind,
    low: u64,
    high: u64,
    format: ReadOnlySpan<u16>,
    destination: Span<u8>,
) -> Result<LengthOrFailure, Trap> {
    let format = operand_text::units(call, format)?;
    let mut text = Text::new();
    if let Err(failure) = standard_format::format(kind.decode(join(low, high)), &format, &mut text)
    {
        return Ok(LengthOrFailure(Err(failure)));
    }
    let text = String::from_utf16_lossy(&text);
    destination.write_if_fits(call, text.as_bytes())?;
    Ok(LengthOrFailure(Ok(text.len())))
}

/// Gives null for a bad format.
fn new_string(
    call: &mut NativeCall,
    kind: Kind,
    low: u64,
    high: u64,
    format: ReadOnlySpan<u16>,
) -> Result<StringObject, Trap> {
    let format = operand_text::units(call, format)?;
    let mut text = Text::new();
    match standard_format::format(kind.decode(join(low, high)), &format, &mut text) {
        Ok(()) => StringObject::allocate(call, &text),
        Err(_) => Ok(StringObject(Address::NULL)),
    }
}

fn read(
    call: &mut NativeCall,
    kind: Kind,
    text: ReadOnlySpan<u16>,
    style: NumberStyles,
    low: Out<u64>,
    high: Out<u64>,
) -> Result<Status, Trap> {
    let text = operand_text::from_utf16(call, text)?;
    give_bits(call, parse::parse(kind, &text, style), low, high)
}

fn read_utf8(
    call: &mut NativeCall,
    kind: Kind,
    text: ReadOnlySpan<u8>,
    style: NumberStyles,
    low: Out<u64>,
    high: Out<u64>,
) -> Result<Status, Trap> {
    let text = operand_text::from_utf8(call, text)?;
    give_bits(call, parse::parse(kind, &text, style), low, high)
}

#[expect(clippy::too_many_arguments, reason = "each number crosses in halves")]
fn change(
    call: &mut NativeCall,
    from: Kind,
    low: u64,
    high: u64,
    to: Kind,
    on_overflow: OnOverflow,
    new_low: Out<u64>,
    new_high: Out<u64>,
) -> Result<Status, Trap> {
    let outcome = convert::convert(from.decode(join(low, high)), to, on_overflow);
    give_bits(call, outcome, new_low, new_high)
}

#[expect(clippy::too_many_arguments, reason = "each number crosses in halves")]
fn compute(
    call: &mut NativeCall,
    kind: Kind,
    operation: Operation,
    left_low: u64,
    left_high: u64,
    right_low: u64,
    right_high: u64,
    low: Out<u64>,
    high: Out<u64>,
) -> Result<Status, Trap> {
    let left = join(left_low, left_high);
    let right = join(right_low, right_high);
    give_bits(
        call,
        arithmetic::compute(kind, operation, left, right),
        low,
        high,
    )
}
