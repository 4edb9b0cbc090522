//! The natives behind the numeric types. Only this file, `big` and `math` know the VM; the rest is
//! plain logic.

mod arithmetic;
mod big;
mod byte_text;
mod convert;
mod decimal;
mod digits;
mod elementary;
mod format;
mod half;
mod math;
mod number;
mod pair;
mod parse;
mod picture;
mod rounded;
#[cfg(test)]
mod tests;
mod time_span;
mod u256;

use self::arithmetic::Operation;
use self::byte_text::Notation;
use self::convert::OnOverflow;
use self::digits::Text;
use self::number::{Kind, Outcome};
use crate::exec::{NativeCall, NativeResult, Natives, Trap};
use crate::types::Problem;

pub(super) const FAMILIES: &[Natives] = &[
    NATIVES,
    big::NATIVES,
    math::FUNCTIONS_OF_ONE,
    math::OTHER_FUNCTIONS,
];

const NATIVES: Natives = &[
    ("System.NumberText::Write", write),
    ("System.NumberText::WriteUtf8", write_utf8),
    ("System.NumberText::NewString", new_string),
    ("System.NumberText::Read", read),
    ("System.NumberText::ReadUtf8", read_utf8),
    ("System.NumberConversion::Change", change),
    ("System.WideArithmetic::Compute", compute),
    ("System.ByteText::Write", write_bytes_as_text),
    ("System.ByteText::ReadBase64", read_base64),
    ("System.ByteText::ReadHex", read_hex),
];

/// A format, or the text of a number. Working on one takes many times its size.
fn short_span<'a>(call: &'a NativeCall, n: usize, unit_size: usize) -> Result<&'a [u8], Trap> {
    const MAX_LENGTH: usize = 4_000_000;
    let bytes = call.span(n, unit_size)?;
    if bytes.len() / unit_size > MAX_LENGTH {
        let message = format!(
            "a number or a numeric format of over {MAX_LENGTH} characters is not supported"
        );
        return Err(Problem::unsupported(message).into());
    }
    Ok(bytes)
}

fn short_text(call: &NativeCall, n: usize) -> Result<Vec<u16>, Trap> {
    short_span(call, n, 2).map(bytemuck::pod_collect_to_vec)
}

/// A number's bits, passed as two arguments with the low half first.
fn bits(call: &NativeCall, low: usize) -> u128 {
    u128::from(call.u64(low + 1)) << 64 | u128::from(call.u64(low))
}

/// Gives the bits, or zeros, to two `out` arguments, and returns a `NumberStatus`.
fn finish(call: &mut NativeCall, low: usize, outcome: Outcome<u128>) -> NativeResult {
    let bits = outcome.unwrap_or(0);
    call.set_out(low, bits as u64)?;
    call.set_out(low + 1, (bits >> 64) as u64)?;
    call.ret(outcome.map_or_else(|failure| failure as i32, |_| 0))
}

/// Formats the number that the first three arguments give.
fn format_number(call: &NativeCall, format: &[u16], text: &mut Text) -> Outcome<()> {
    format::format(
        Kind::from_code(call.i32(0))?.decode(bits(call, 1)),
        format,
        text,
    )
}

fn write(call: &mut NativeCall) -> NativeResult {
    let format = short_text(call, 3)?;
    let mut text = Text::new();
    if let Err(failure) = format_number(call, &format, &mut text) {
        return call.ret(failure as i32);
    }
    call.write_chars(4, &text)?;
    call.ret(text.len() as i32)
}

fn write_utf8(call: &mut NativeCall) -> NativeResult {
    let format = short_text(call, 3)?;
    let mut text = Text::new();
    if let Err(failure) = format_number(call, &format, &mut text) {
        return call.ret(failure as i32);
    }
    let text = String::from_utf16_lossy(&text);
    call.write_bytes(4, text.as_bytes())?;
    call.ret(text.len() as i32)
}

fn new_string(call: &mut NativeCall) -> NativeResult {
    let format = short_text(call, 3)?;
    let mut text = Text::new();
    match format_number(call, &format, &mut text) {
        Ok(()) => call.ret_string(&text),
        Err(_) => call.ret_null(),
    }
}

fn read(call: &mut NativeCall) -> NativeResult {
    let text = String::from_utf16_lossy(&short_text(call, 1)?);
    read_number(call, &text)
}

fn read_utf8(call: &mut NativeCall) -> NativeResult {
    let text = String::from_utf8_lossy(short_span(call, 1, 1)?).into_owned();
    read_number(call, &text)
}

fn read_number(call: &mut NativeCall, text: &str) -> NativeResult {
    let outcome =
        Kind::from_code(call.i32(0)).and_then(|kind| parse::parse(kind, text, call.i32(2)));
    finish(call, 3, outcome)
}

fn change(call: &mut NativeCall) -> NativeResult {
    let outcome = Kind::from_code(call.i32(0)).and_then(|from| {
        convert::convert(
            from.decode(bits(call, 1)),
            Kind::from_code(call.i32(3))?,
            OnOverflow::from_code(call.i32(4)),
        )
    });
    finish(call, 5, outcome)
}

fn compute(call: &mut NativeCall) -> NativeResult {
    let outcome = Kind::from_code(call.i32(0)).and_then(|kind| {
        arithmetic::compute(
            kind,
            Operation::from_code(call.i32(1))?,
            bits(call, 2),
            bits(call, 4),
        )
    });
    finish(call, 6, outcome)
}

fn write_bytes_as_text(call: &mut NativeCall) -> NativeResult {
    let bytes = call.span(0, 1)?;
    let notation = Notation::from_code(call.i32(1));
    let length = notation.length(bytes.len());
    if length <= call.span(2, 2)?.len() / 2 {
        let text = notation.encode(bytes);
        call.write_chars(2, &text)?;
    }
    call.ret(length as i64)
}

fn read_base64(call: &mut NativeCall) -> NativeResult {
    let Some(bytes) = byte_text::decode_base64(&call.chars(0)?) else {
        return call.ret(-1);
    };
    call.write_bytes(1, &bytes)?;
    call.ret(bytes.len() as i32)
}

fn read_hex(call: &mut NativeCall) -> NativeResult {
    let (bytes, digits) = byte_text::decode_hex(&call.chars(0)?, call.span(1, 1)?.len());
    call.write_bytes(1, &bytes)?;
    call.ret(digits as i32)
}
