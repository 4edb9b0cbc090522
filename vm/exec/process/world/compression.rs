//! Deflate, zlib and gzip streams in progress. The numbers that set one up are zlib's.

use zlib_rs::{Deflate, DeflateConfig, Inflate, InflateError, Status};

/// zlib's return codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodecStatus {
    Ok,
    StreamEnd,
    NeedsDictionary,
    Misused,
    BadData,
    NoProgress,
}

pub struct Compression {
    pub level: i32,
    pub window_bits: i32,
    pub memory_level: i32,
    pub strategy: i32,
}

pub enum Codec {
    Compressor(Deflate),
    Decompressor(Inflate),
}

impl Codec {
    /// At least what one takes of the host's memory.
    pub const HOST_BYTES: usize = 512 << 10;

    /// `None` for settings that are out of range, at which the crate would panic.
    pub fn compressor(settings: Compression) -> Option<Self> {
        let is_valid = matches!(settings.level, -1..=9)
            && matches!(settings.window_bits, -15..=-9 | 9..=15 | 25..=31)
            && matches!(settings.memory_level, 1..=9);
        let config = DeflateConfig {
            level: settings.level,
            window_bits: settings.window_bits,
            mem_level: settings.memory_level,
            strategy: settings.strategy.try_into().ok()?,
            ..DeflateConfig::default()
        };
        is_valid.then(|| Self::Compressor(Deflate::new_with_config(config)))
    }

    pub fn decompressor(window_bits: i32) -> Option<Self> {
        let is_valid = matches!(window_bits, -15..=-8 | 8..=15 | 24..=31);
        let has_header = window_bits > 0;
        let bits = window_bits.unsigned_abs() as u8;
        is_valid.then(|| Self::Decompressor(Inflate::new(has_header, bits)))
    }

    /// How many bytes it has read and written in all.
    pub fn totals(&self) -> (u64, u64) {
        match self {
            Self::Compressor(stream) => (stream.total_in(), stream.total_out()),
            Self::Decompressor(stream) => (stream.total_in(), stream.total_out()),
        }
    }

    /// Goes on until the input or the room for output runs out.
    pub fn advance(&mut self, input: &[u8], output: &mut [u8], flush: i32) -> CodecStatus {
        let outcome = match self {
            Self::Compressor(stream) => {
                let Ok(flush) = flush.try_into() else {
                    return CodecStatus::Misused;
                };
                let outcome = stream.compress(input, output, flush);
                outcome.map_err(|_| CodecStatus::Misused)
            }
            Self::Decompressor(stream) => {
                let Ok(flush) = flush.try_into() else {
                    return CodecStatus::Misused;
                };
                let outcome = stream.decompress(input, output, flush);
                outcome.map_err(|error| match error {
                    InflateError::NeedDict { .. } => CodecStatus::NeedsDictionary,
                    InflateError::DataError => CodecStatus::BadData,
                    InflateError::StreamError | InflateError::MemError => CodecStatus::Misused,
                })
            }
        };
        match outcome {
            Ok(Status::Ok) => CodecStatus::Ok,
            Ok(Status::StreamEnd) => CodecStatus::StreamEnd,
            Ok(Status::BufError) => CodecStatus::NoProgress,
            Err(status) => status,
        }
    }
}
