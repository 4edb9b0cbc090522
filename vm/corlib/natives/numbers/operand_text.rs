//! Reads a format, or the text of a number. Working on one takes many times its size, so its length
//! is limited.

use crate::exec::Trap;
use crate::exec::native::{NativeCall, ReadOnlySpan};
use crate::types::Problem;

const MAX_LENGTH: usize = 4_000_000;

pub fn units(call: &NativeCall, text: ReadOnlySpan<u16>) -> Result<Vec<u16>, Trap> {
    let bytes = text.bytes(call)?;
    require_short(text.length)?;
    Ok(bytemuck::pod_collect_to_vec(bytes))
}

pub fn from_utf16(call: &NativeCall, text: ReadOnlySpan<u16>) -> Result<String, Trap> {
    Ok(String::from_utf16_lossy(&units(call, text)?))
}

pub fn from_utf8(call: &NativeCall, text: ReadOnlySpan<u8>) -> Result<String, Trap> {
    let bytes = text.bytes(call)?;
    require_short(text.length)?;
    Ok(String::from_utf8_lossy(bytes).into_owned())
}

fn require_short(length: usize) -> Result<(), Problem> {
    if length > MAX_LENGTH {
        return Err(Problem::unsupported(format!(
            "a number or a numeric format of over {MAX_LENGTH} characters is not supported"
        )));
    }
    Ok(())
}
