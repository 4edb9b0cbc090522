//! The instructions that work on the bits of one number.

use crate::vectors::operand::Lane;
use crate::vectors::table::Row;

/// Castagnoli's, with its bits reversed.
const CRC_POLYNOMIAL: u32 = 0x82F6_3B78;

#[rustfmt::skip]
pub fn add(table: &mut Vec<Row>) {
    rows! { table, fixed:
        Exact "PopCount" "" [u32 u64] |a: T| T::of_bits(a.count_ones().into());
        Exact "LeadingZeroCount" "" [u32 u64] |a: T| T::of_bits(a.leading_zeros().into());
        Exact "TrailingZeroCount BitScanForward" "" [u32 u64] |a: T| T::of_bits(a.trailing_zeros().into());
        Exact "BitScanReverse" "" [u32 u64] |a: T| T::of_bits((a | 1).ilog2().into());
        Exact "AndNot" "" [u32 u64] |a: T, b: T| !a & b;
        Exact "ExtractLowestSetBit" "" [u32 u64] |a: T| a & a.wrapping_neg();
        Exact "GetMaskUpToLowestSetBit" "" [u32 u64] |a: T| a ^ a.wrapping_sub(1);
        Exact "ResetLowestSetBit" "" [u32 u64] |a: T| a & a.wrapping_sub(1);
        Exact "ZeroHighBits" "" [u32 u64] |a: T, count: T| field(a, 0, count as u8);
        Exact "BitFieldExtract" "" [u32 u64] |a: T, start: u8, length: u8| field(a, start, length);
        Exact "BitFieldExtract" "" [u32 u64] |a: T, control: u16| field(a, control as u8, (control >> 8) as u8);
        Exact "ParallelBitDeposit" "" [u32 u64] |a: T, mask: T| {
            T::of_bits(set_bits(mask.bits()).fold(0, |all, (from, to)| all | (a.bits() >> from & 1) << to))
        };
        Exact "ParallelBitExtract" "" [u32 u64] |a: T, mask: T| {
            T::of_bits(set_bits(mask.bits()).fold(0, |all, (to, from)| all | (a.bits() >> from & 1) << to))
        };
        Exact "MultiplyNoFlags" "" [u32/u64 u64/u128] |a: T, b: T| ((U::from(a) * U::from(b)) >> T::BITS) as T;
        Exact "Crc32" "" [u8 u16 u32] |crc: u32, data: T| crc32c(crc, &data.to_le_bytes());
        Exact "Crc32" "" [u64] |crc: u64, data: T| u64::from(crc32c(crc as u32, &data.to_le_bytes()));
    }
}

fn field<T: Lane>(value: T, start: u8, length: u8) -> T {
    T::of_bits(value.bits().unbounded_shr(start.into()) & !u64::MAX.unbounded_shl(length.into()))
}

/// For each, how many are set below it, and its position.
fn set_bits(mask: u64) -> impl Iterator<Item = (usize, u32)> {
    let rests = std::iter::successors(Some(mask), |&rest| Some(rest & rest.wrapping_sub(1)));
    rests
        .take_while(|&rest| rest != 0)
        .map(u64::trailing_zeros)
        .enumerate()
}

fn crc32c(crc: u32, bytes: &[u8]) -> u32 {
    static STEPS: [u32; 256] = {
        let mut steps = [0; 256];
        let mut byte = 0;
        while byte < steps.len() {
            let (mut crc, mut bit) = (byte as u32, 0);
            while bit < 8 {
                crc = (crc >> 1) ^ ((crc & 1) * CRC_POLYNOMIAL);
                bit += 1;
            }
            steps[byte] = crc;
            byte += 1;
        }
        steps
    };
    bytes.iter().fold(crc, |crc, &byte| {
        STEPS[usize::from(crc as u8 ^ byte)] ^ crc >> 8
    })
}
