//! Deflate, zlib, gzip and CRC-32.

use super::contexts::{find, keep};
use crate::exec::Trap;
use crate::exec::native::{
    ByRef, Native, NativeCall, Out, ReadOnlySpan, Span, natives, shared_enum,
};
use crate::exec::world::{Codec, CodecStatus, Compression};

pub const NATIVES: &[Native] = natives! {
    "Imports.Codecs" {
        StartCompressing => start_compressing,
        StartDecompressing => start_decompressing,
        Advance => advance,
        End => end,
        Crc32 => crc32,
    }
};

shared_enum! {
    impl CodecStatus as "Imports.CodecStatus" {
        Ok = 0,
        StreamEnd = 1,
        NeedsDictionary = 2,
        Misused = -2,
        BadData = -3,
        NoProgress = -5,
    }
}

/// What one step may write. That bounds its time too.
const MAX_OUTPUT: usize = 64 << 10;

/// Zero if there is none.
fn keep_codec(call: &mut NativeCall, codec: Option<Codec>) -> Result<isize, Trap> {
    match codec {
        Some(codec) => keep(call, |world| &mut world.codecs, codec, Codec::HOST_BYTES),
        None => Ok(0),
    }
}

fn start_compressing(
    call: &mut NativeCall,
    level: i32,
    window_bits: i32,
    memory_level: i32,
    strategy: i32,
) -> Result<isize, Trap> {
    let settings = Compression {
        level,
        window_bits,
        memory_level,
        strategy,
    };
    keep_codec(call, Codec::compressor(settings))
}

fn start_decompressing(call: &mut NativeCall, window_bits: i32) -> Result<isize, Trap> {
    keep_codec(call, Codec::decompressor(window_bits))
}

/// Each step is offered all the input that is left, since the compressed bytes depend on where that
/// ends. So only what it has read counts as work, and is shown to `check`.
#[allow(
    clippy::too_many_arguments,
    reason = "they are the fields of zlib's stream"
)]
fn advance(
    call: &mut NativeCall,
    number: isize,
    input: ByRef,
    input_length: i32,
    output: Span<u8>,
    flush: i32,
    read: Out<i32>,
    written: Out<i32>,
) -> Result<CodecStatus, Trap> {
    let mut buffer = vec![0; output.checked_length(call)?.min(MAX_OUTPUT)];
    let input_start = input.address(call);
    let memory = &call.machine.runtime.memory;
    let offered = match input_length {
        ..=0 => &[],
        length => memory.slice(memory.extent(input_start, length as u64)?),
    };
    let codec = find(&mut call.machine.process.world.codecs, number)?;
    let (read_before, written_before) = codec.totals();
    let status = codec.advance(offered, &mut buffer, flush);
    let (read_after, written_after) = codec.totals();

    input.bytes(call, read_after - read_before)?;
    buffer.truncate((written_after - written_before) as usize);
    output.write_if_fits(call, &buffer)?;
    read.set(call, (read_after - read_before) as i32)?;
    written.set(call, buffer.len() as i32)?;
    Ok(status)
}

fn end(call: &mut NativeCall, number: isize) {
    call.machine.process.world.codecs.remove(number);
}

fn crc32(call: &mut NativeCall, so_far: i32, bytes: ReadOnlySpan<u8>) -> Result<i32, Trap> {
    Ok(zlib_rs::crc32::crc32(so_far as u32, bytes.bytes(call)?) as i32)
}
